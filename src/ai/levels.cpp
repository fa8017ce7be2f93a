#include "ai/levels.h"

namespace wordring {
namespace {

/// What an unspent card tends to bring on a later turn: about the step from an overlap of 2 to one of 3.
constexpr int cardWorth = 5;

/// Depends on the words so far, so that games with one seed and different moves have nothing else in common.
Random turnRandom(const Wrestle& position, Seed seed)
{
    // The low streams deal racks and start words.
    constexpr std::uint64_t firstStream = std::uint64_t{1} << 40;
    Random random(seed, firstStream + position.turnsPlayed());
    for (const Letter letter : chainEnds(position.chain().letters()))
        random = Random(Seed{random.next()}, static_cast<std::uint64_t>(letter));
    return random;
}

/// Whether most of the list's roots show no meaning, judging by an even sample.
bool isMostlyUnexplained(const Lexicon& lexicon)
{
    constexpr WordId sampled = 500;
    int excess = 0;
    for (WordId id = 0; id < lexicon.size(); id += lexicon.size() / sampled + 1) {
        if (const WordFacts facts = lexicon.facts(id); facts.root)
            excess += facts.unexplained ? 1 : -1;
    }
    return excess > 0;
}

/// The most that the next player can score once `word` has made the chain `chain`.
int replyPoints(const Options& options, const Wrestle& position, WordView chain, WordView word)
{
    if (position.turnsLeft() == 1)
        return 0;
    int longest = 0;
    for (const CardPlay& play : cardPlays(chain, position.hand((position.seatToMove() + 1) % position.seats())))
        longest = std::max(longest, options.longestOverlap(play.chain, word));
    return overlapPoints(longest);
}

/// The most that the next player can score by one of the two tricks, with Remove too if they hold it.
int trickPoints(const Options& options, const Wrestle& position, WordView chain, WordView word)
{
    const int plain = overlapPoints(options.longestTrick(chain, word));
    if (!position.hand((position.seatToMove() + 1) % position.seats()).has(Card::Remove))
        return plain;
    // Taking off one letter leaves a short word very often, and that isn't worth the card.
    const int removed = overlapPoints(options.longestTrick(chain.substr(0, chain.size() - 1), word));
    return std::max(plain, removed - 2 * cardWorth);
}

/// The words with exactly this overlap that the level thinks of.
std::vector<Word> wordsInMind(const LevelRow& level, std::size_t breadth, const Lexicon& lexicon,
                              const Wrestle& position, const Options& options, const CardPlay& play, int overlap,
                              Random& random)
{
    if (level.spotPercent == 100)
        return options.sample(play.chain, overlap, breadth, random);
    // However many words there are, a person runs through only so many.
    constexpr std::size_t mostTried = 30;
    std::vector<Word> tried = options.sample(play.chain, overlap, std::max(mostTried, breadth), random);
    // The rules allow `pinched` once Remove has made `pinc` of `pinch`, but from an AI it would look like cheating.
    if (play.cards == CardOrder{Card::Remove})
        std::erase_if(tried,
                      [&](const Word& word) { return position.judge({{}, word}, lexicon).verdict != Verdict::Ok; });
    std::vector<Word> words;
    for (const Word& word : tried) {
        if (words.size() < breadth && comesToMind(level, factsOfWord(lexicon, word), random))
            words.push_back(word);
    }
    // Anybody can go on from one letter.
    if (words.empty() && !tried.empty() && overlap <= 1)
        words.push_back(tried.front());
    return words;
}

/// The moves that the level thinks of, the best first.
std::vector<ScoredMove> movesInMind(const LevelRow& level, const Lexicon& lexicon, const Wrestle& position,
                                    Vocabulary vocabulary, Seed seed)
{
    Random random = turnRandom(position, seed);
    const Options options(lexicon, position, vocabulary);
    const std::size_t mostCards = random.percent(level.cardPercent) ? level.cardsAtOnce : 0;
    const bool wary = level.depth != Depth::None && random.percent(level.lookPercent);
    // A level that never says a contrived word still sees one coming.
    vocabulary.contrived = true;
    const Options replies(lexicon, position, vocabulary);
    const bool guarded = level.guardPercent > 0 && position.rule() == WordRule::Usual && position.turnsLeft() > 1 &&
                         random.percent(level.guardPercent);
    constexpr std::size_t guardedBreadth = 4;
    const std::size_t breadth = std::max(level.breadth, guarded ? guardedBreadth : 0);
    std::vector<std::pair<ScoredMove, Familiarity>> found;
    for (const CardPlay& play : options.plays()) {
        if (play.cards.size() > mostCards)
            break;
        // Shorter overlaps are there in case all the long ones leave too much open.
        int overlapsWanted = (wary || guarded) && play.cards.empty() ? 3 : 1;
        for (int overlap = options.longestOverlap(play.chain); overlap >= 0 && overlapsWanted > 0; --overlap) {
            // To a person, a word that ignores the chain looks like a fault, not like caution.
            if (overlap == 0 && !found.empty() && level.spotPercent < 100)
                break;
            const auto words = wordsInMind(level, breadth, lexicon, position, options, play, overlap, random);
            overlapsWanted -= words.empty() ? 0 : 1;
            for (const Word& word : words) {
                const int points = overlapPoints(overlap);
                const Word after = play.chain + word.substr(overlap);
                const int reply = std::max(wary ? replyPoints(replies, position, after, word) : 0,
                                           guarded ? trickPoints(options, position, after, word) : 0);
                found.emplace_back(ScoredMove{{play.cards, word}, points, points - reply},
                                   factsOfWord(lexicon, word).familiarity);
            }
        }
    }
    std::ranges::stable_sort(found, std::greater{}, [&](const auto& move) {
        const CardOrder& cards = move.first.move.cards;
        return std::tuple(move.first.value - cardCost(position, cards), -std::ssize(cards), move.second);
    });
    std::vector<ScoredMove> moves;
    moves.reserve(found.size());
    for (auto& move : found)
        moves.push_back(std::move(move.first));
    return moves;
}

} // namespace

int cardCost(const Wrestle& position, const CardOrder& cards)
{
    const bool lastTurn = position.turnsLeft() <= position.seats();
    return lastTurn ? 0 : cardWorth * static_cast<int>(cards.size());
}

int handWorth(const Wrestle& position, int seat)
{
    const bool hasTurn = position.turnsLeft() >= position.seats() - seat;
    const auto held = std::ranges::count_if(allCards, [&](Card card) { return position.hand(seat).has(card); });
    return hasTurn ? cardWorth * static_cast<int>(held) : 0;
}

std::vector<Vocabulary> vocabulariesOf(const LevelRow& level, const Lexicon& lexicon)
{
    // Keeping to the few words that we can explain would be no game.
    if (isMostlyUnexplained(lexicon))
        return {inoffensiveWords};
    // A short list is there to be learnt, so every level has read it.
    constexpr WordId shortList = 2000;
    if (lexicon.size() <= shortList)
        return {explainedWords, inoffensiveWords};
    return {{.least = level.knows, .unexplained = false, .contrived = level.level > Level::Hard},
            explainedWords,
            inoffensiveWords};
}

bool comesToMind(const LevelRow& level, WordFacts facts, Random& random)
{
    // Each grade above the level's least adds a fifth to the chance.
    constexpr int gradesToDouble = 5;
    // The words that it has learnt from a player's list are fresh in its mind.
    const Familiarity familiarity = facts.familiarity < level.knows ? Familiarity::Common : facts.familiarity;
    const int grades = static_cast<int>(familiarity) - static_cast<int>(level.knows);
    return random.below(100 * gradesToDouble) < level.spotPercent * (gradesToDouble + grades);
}

WordFacts factsOfWord(const Lexicon& lexicon, WordView word)
{
    const auto id = lexicon.find(word);
    return id ? lexicon.facts(*id) : WordFacts{};
}

Move levelMove(const LevelRow& level, const Lexicon& lexicon, const Wrestle& position, Seed seed)
{
    // With no reply to weigh, there is time to look for the most familiar of many equal words.
    constexpr std::size_t lastBreadth = 200;
    LevelRow mind = level;
    if (level.depth != Depth::None && position.turnsLeft() == 1)
        mind.breadth = lastBreadth;
    for (const Vocabulary vocabulary : vocabulariesOf(level, lexicon)) {
        auto moves = movesInMind(mind, lexicon, position, vocabulary, seed);
        // When the only words left have long overlaps, it looks until it finds one.
        if (moves.empty())
            moves = rankByReply(lexicon, position, vocabulary, 1, seed);
        if (!moves.empty())
            return moves.front().move;
    }
    return {};
}

Move greedyMove(const Lexicon& lexicon, const Wrestle& position, Seed seed)
{
    Random random = turnRandom(position, seed);
    const Options options(lexicon, position, inoffensiveWords);
    const CardPlay& play = *std::ranges::max_element(
        options.plays(), {}, [&](const CardPlay& each) { return options.longestOverlap(each.chain); });
    const auto words = options.sample(play.chain, options.longestOverlap(play.chain), 1, random);
    return words.empty() ? Move{} : Move{play.cards, words.front()};
}

ScoredMove scoreByReply(const Lexicon& lexicon, const Wrestle& position, const Move& move)
{
    Wrestle after = position;
    const int points = after.play(move).points();
    const Options options(lexicon, position, inoffensiveWords);
    return {move, points, points - replyPoints(options, position, after.chain().letters(), move.word)};
}

std::vector<ScoredMove> rankByReply(const Lexicon& lexicon, const Wrestle& position, Vocabulary vocabulary,
                                    std::size_t breadth, Seed seed)
{
    return movesInMind({.breadth = breadth}, lexicon, position, vocabulary, seed);
}

} // namespace wordring
