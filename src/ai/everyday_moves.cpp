#include "ai/everyday_moves.h"

namespace wordring {
namespace {

using WordTest = bool (*)(WordFacts);

constexpr int fullEase = 100;
constexpr std::size_t wordsPerOverlap = 8;
/// Two letters can nearly always be taken, so only more are worth a warning.
constexpr int harmlessOverlap = 2;

int easeOf(Familiarity familiarity)
{
    // The lowest everyday grades hold words that everybody understands and nobody thinks of, such as "gruesomely".
    constexpr std::array belowCommon{4, 35, 60, 80};
    // A word below them is tried only on a list that has no other.
    if (familiarity >= Familiarity::Common || familiarity < Familiarity::Everyday)
        return fullEase;
    return belowCommon[static_cast<int>(familiarity) - static_cast<int>(Familiarity::Everyday)];
}

/// A card is worth less as the chances to use it run out, and each further one makes a move harder to see.
int priceOfCards(const Wrestle& position, const CardOrder& cards)
{
    constexpr std::array byTurnsToCome{2, 4, 6};
    constexpr int further = 4;
    const int count = static_cast<int>(cards.size());
    const int turnsToCome = position.rounds() - position.round();
    return count * byTurnsToCome[std::min(turnsToCome, 2)] + std::max(0, count - 1) * further;
}

int reachOf(WordView chain)
{
    return static_cast<int>(std::min(chain.size(), maxWordLength));
}

int overlapWith(WordView chain, WordView word)
{
    std::size_t length = std::min(word.size(), chain.size());
    while (!chain.ends_with(word.substr(0, length)))
        --length;
    return static_cast<int>(length);
}

/// The ends of the chain after a move, which is all that a reply can reach.
Word endsAfter(const Wrestle& position, const Move& move)
{
    Chain chain(chainEnds(position.chain().letters()));
    for (const Card card : move.cards)
        chain.apply(card);
    return chain.letters() + move.word.substr(chain.overlap(move.word));
}

struct GradedWord {
    Word word;
    int ease = 0;
};

struct WordFinder {
    const Lexicon& lexicon;
    const Wrestle& position;
    WordTest allows = isPresentable;
    /// Counts as played.
    WordView taken = {};

    /// The most familiar unplayed words with exactly this overlap.
    std::vector<GradedWord> plainest(WordView chain, int overlap, std::size_t count) const
    {
        std::vector<std::pair<Familiarity, WordId>> heap;
        const WordRange range = lexicon.withPrefix(chain.substr(chain.size() - overlap));
        for (WordId id = range.begin; id < range.end; ++id) {
            if (const WordFacts facts = lexicon.facts(id); allows(facts))
                heap.emplace_back(facts.familiarity, id);
        }
        std::ranges::make_heap(heap);
        std::vector<GradedWord> words;
        for (; !heap.empty() && words.size() < count; heap.pop_back()) {
            std::ranges::pop_heap(heap);
            Word word = lexicon.word(heap.back().second);
            if (word != taken && !position.usedWords().contains(word) && overlapWith(chain, word) == overlap &&
                overlap <= longestOverlapOf(lexicon, heap.back().second, word.size(), position.rule()))
                words.push_back({std::move(word), easeOf(heap.back().first)});
        }
        return words;
    }
};

Prospect weighed(const Lexicon& lexicon, const Wrestle& position, Prospect prospect)
{
    prospect.cardPrice = priceOfCards(position, prospect.move.cards);
    if (position.turnsLeft() <= 1)
        return prospect;
    const WordFinder finder{.lexicon = lexicon, .position = position, .taken = prospect.move.word};
    const Word chain = endsAfter(position, prospect.move);
    int threat = 0;
    for (int overlap = reachOf(chain); overlap > harmlessOverlap; --overlap) {
        for (GradedWord& found : finder.plainest(chain, overlap, 1)) {
            const int likely = (overlapPoints(overlap) - overlapPoints(harmlessOverlap)) * found.ease / fullEase;
            if (likely > threat) {
                threat = likely;
                prospect.reply = {std::move(found.word), overlapPoints(overlap)};
            }
        }
    }
    // The reply may be overlooked, and at a full table it helps only one rival of several.
    prospect.risk = threat * 3 / (2 * position.seats());
    return prospect;
}

std::vector<Prospect> movesOf(const WordFinder& finder)
{
    const Wrestle& position = finder.position;
    std::vector<Prospect> moves;
    // The longest overlap that a word which comes readily to mind has without cards.
    int ready = 0;
    for (const CardPlay& play : cardPlays(position.chain().letters(), position.hand(position.seatToMove()))) {
        for (int overlap = reachOf(play.chain); overlap >= 0; --overlap) {
            const bool wanted =
                play.cards.empty() ? moves.empty() || overlap >= std::max(1, ready - 1) : overlap > std::max(1, ready);
            if (!wanted)
                break;
            for (GradedWord& found : finder.plainest(play.chain, overlap, wordsPerOverlap)) {
                if (play.cards.empty() && found.ease == fullEase)
                    ready = std::max(ready, overlap);
                moves.push_back(weighed(finder.lexicon, position,
                                        {{play.cards, std::move(found.word)}, overlapPoints(overlap), found.ease}));
            }
        }
    }
    return moves;
}

} // namespace

bool isPresentable(WordFacts facts)
{
    return familiarWords.has(facts) && !facts.unpleasant;
}

std::vector<Prospect> everydayMoves(const Lexicon& lexicon, const Wrestle& position)
{
    // A player's own list may have no everyday word.
    const std::array<WordTest, 3> tests{
        isPresentable, [](WordFacts facts) { return inoffensiveWords.has(facts) && !facts.unpleasant; },
        [](WordFacts facts) { return inoffensiveWords.has(facts); }};
    for (const WordTest allows : tests) {
        if (auto moves = movesOf({lexicon, position, allows}); !moves.empty())
            return moves;
    }
    return {};
}

Prospect prospectOf(const Lexicon& lexicon, const Wrestle& position, const Move& move)
{
    return weighed(lexicon, position, {move, pointsOf(position, move), fullEase});
}

bool leavesLessThan(const Lexicon& lexicon, const Wrestle& position, const Move& move, int points)
{
    const Options options(lexicon, position, familiarWords);
    return overlapPoints(options.longestOverlap(endsAfter(position, move), move.word)) < points;
}

} // namespace wordring
