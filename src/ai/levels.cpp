#include "ai/levels.h"

namespace wordring {
namespace {

constexpr std::array modestOverlaps{1, 1, 1, 2, 2, 2, 2, 2, 3, 3};
/// What an unspent card tends to bring on a later turn: about the step from an overlap of 2 to one of 3.
constexpr int cardWorth = 5;

Random turnRandom(const Wrestle& position, Seed seed)
{
    // The low streams deal racks and start words.
    constexpr std::uint64_t firstStream = std::uint64_t{1} << 40;
    return Random(seed, firstStream + position.turnsPlayed());
}

/// A word with the longest overlap up to `aim`, or failing that with the shortest beyond it.
std::optional<Move> moveNear(const Options& options, const CardPlay& play, int aim, Random& random)
{
    const int longest = options.longestOverlap(play.chain);
    aim = std::clamp(aim, 0, longest);
    for (int step = 0; step <= longest; ++step) {
        const auto words = options.sample(play.chain, step <= aim ? aim - step : step, 1, random);
        if (!words.empty())
            return Move{play.cards, words.front()};
    }
    return std::nullopt;
}

template <typename Cost>
const CardPlay& richestPlay(const Options& options, Cost cost)
{
    return *std::ranges::max_element(options.plays(), {}, [&](const CardPlay& play) {
        return overlapPoints(options.longestOverlap(play.chain)) - cost(play.cards);
    });
}

std::optional<Move> modestMove(const Options& options, Random& random)
{
    const int aim = modestOverlaps[random.below(modestOverlaps.size())];
    return moveNear(options, options.plays().front(), aim, random);
}

std::optional<Move> eagerMove(const Options& options, const Wrestle& position, const LevelRow& level, Random& random)
{
    const bool overlooks = random.percent(level.oversightPercent);
    const CardPlay& play = richestPlay(options, [&](const CardOrder& cards) { return cardCost(position, cards); });
    const int longest = options.longestOverlap(play.chain);
    const bool settles = overlooks && play.cards.empty() && longest > 2;
    return moveNear(options, play, settles ? longest - 1 : longest, random);
}

/// The most that the next player can score once `word` has made the chain `chain`.
int replyPoints(const Options& options, const Wrestle& position, std::string_view chain, std::string_view word)
{
    if (position.turnsLeft() == 1)
        return 0;
    int longest = 0;
    for (const CardPlay& play : cardPlays(chain, position.hand((position.seatToMove() + 1) % position.seats())))
        longest = std::max(longest, options.longestOverlap(play.chain, word));
    return overlapPoints(longest);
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

Move levelMove(const LevelRow& level, const Lexicon& lexicon, const Wrestle& position, Seed seed)
{
    Random random = turnRandom(position, seed);
    // A player's own list may have few words that the level knows, or none.
    for (const Vocabulary vocabulary : {Vocabulary{level.knows}, inoffensiveWords}) {
        if (level.style == Style::Wary) {
            if (const auto ranked = rankByReply(lexicon, position, vocabulary, level.breadth, seed); !ranked.empty())
                return ranked.front().move;
            continue;
        }
        const Options options(lexicon, position, vocabulary);
        if (const auto move = level.style == Style::Modest ? modestMove(options, random)
                                                           : eagerMove(options, position, level, random))
            return *move;
    }
    return {};
}

Move greedyMove(const Lexicon& lexicon, const Wrestle& position, Seed seed)
{
    Random random = turnRandom(position, seed);
    const Options options(lexicon, position, inoffensiveWords);
    const CardPlay& play = richestPlay(options, [](const CardOrder&) { return 0; });
    return moveNear(options, play, maxWordLength, random).value_or(Move{});
}

ScoredMove scoreByReply(const Lexicon& lexicon, const Wrestle& position, const Move& move)
{
    Wrestle after = position;
    const int points = after.play(move).points();
    const Options options(lexicon, position, inoffensiveWords);
    return {move, points, points - replyPoints(options, position, after.chain().text(), move.word)};
}

std::vector<ScoredMove> rankByReply(const Lexicon& lexicon, const Wrestle& position, Vocabulary vocabulary,
                                    std::size_t breadth, Seed seed)
{
    Random random = turnRandom(position, seed);
    const Options options(lexicon, position, vocabulary);
    std::vector<ScoredMove> moves;
    for (const CardPlay& play : options.plays()) {
        // Shorter overlaps are there in case all the long ones leave too much open.
        int overlapsWanted = play.cards.empty() ? 3 : 1;
        for (int overlap = options.longestOverlap(play.chain); overlap >= 0 && overlapsWanted > 0; --overlap) {
            const auto words = options.sample(play.chain, overlap, breadth, random);
            overlapsWanted -= words.empty() ? 0 : 1;
            for (const std::string& word : words) {
                const int points = overlapPoints(overlap);
                const int reply = replyPoints(options, position, play.chain + word.substr(overlap), word);
                moves.push_back({{play.cards, word}, points, points - reply});
            }
        }
    }
    std::ranges::stable_sort(moves, std::greater{}, [&](const ScoredMove& scored) {
        return scored.value - cardCost(position, scored.move.cards);
    });
    return moves;
}

} // namespace wordring
