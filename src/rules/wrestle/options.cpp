#include "rules/wrestle/options.h"

#include <utility>

namespace wordring {
namespace {

bool overlapsBeyond(WordView chain, WordView word, std::size_t overlap)
{
    for (std::size_t length = overlap + 1; length <= word.size(); ++length) {
        if (chain.ends_with(word.substr(0, length)))
            return true;
    }
    return false;
}

} // namespace

const std::vector<CardOrder>& cardOrders()
{
    using enum Card;
    static const std::vector<CardOrder> orders{{},
                                               {Mirror},
                                               {Remove},
                                               {Flip},
                                               {Remove, Mirror},
                                               {Flip, Mirror},
                                               {Flip, Remove},
                                               {Remove, Flip},
                                               {Flip, Remove, Mirror},
                                               {Remove, Flip, Mirror}};
    return orders;
}

Word chainEnds(WordView chain)
{
    constexpr std::size_t kept = maxWordLength + 8; // Every seat may yet remove a letter.
    if (chain.size() <= 2 * kept)
        return Word(chain);
    return Word(chain.substr(0, kept)).append(chain.substr(chain.size() - kept));
}

std::vector<CardPlay> cardPlays(WordView chain, Hand hand)
{
    std::vector<CardPlay> plays;
    const Chain before(chainEnds(chain));
    for (const CardOrder& cards : cardOrders()) {
        if (!std::ranges::all_of(cards, [&](Card card) { return hand.has(card) && before.allows(card); }))
            continue;
        Chain after = before;
        for (const Card card : cards)
            after.apply(card);
        plays.push_back({cards, after.letters()});
    }
    return plays;
}

Options::Options(const Lexicon& lexicon, const Wrestle& position, Vocabulary vocabulary)
    : m_lexicon(lexicon), m_position(position), m_vocabulary(vocabulary),
      m_plays(cardPlays(position.chain().letters(), position.hand(position.seatToMove())))
{
}

bool Options::knows(WordId id, std::size_t overlap) const
{
    constexpr std::size_t longOverlap = 4;
    const WordFacts facts = m_lexicon.facts(id);
    if (!m_vocabulary.has(facts) || m_vocabulary.contrived || overlap < longOverlap)
        return m_vocabulary.has(facts);
    // From these grades up, nine words in ten are in real use. A derived word owes part of its grade to its relative.
    return facts.familiarity >= Familiarity(m_lexicon.stemOf(id, Kinship::Derivation) ? 23 : 21);
}

bool Options::isPlayable(WordId id, const Word& word, WordView chain) const
{
    return !m_position.usedWords().contains(word) &&
           !overlapsBeyond(chain, word, longestOverlapOf(m_lexicon, id, word.size(), m_position.rule()));
}

bool Options::hasWordFor(WordView chain) const
{
    for (WordId id = 0; id < m_lexicon.size(); ++id) {
        if (knows(id, 0) && isPlayable(id, m_lexicon.word(id), chain))
            return true;
    }
    return false;
}

int Options::longestTrick(WordView chain, WordView except) const
{
    constexpr std::size_t shortestTrick = 3;
    for (std::size_t length = std::min(chain.size(), maxWordLength); length >= shortestTrick; --length) {
        const WordView end = chain.substr(chain.size() - length);
        const WordRange range = m_lexicon.withPrefix(end);
        for (WordId id = range.begin; id < range.end; ++id) {
            const bool isTail = id == range.begin && m_lexicon.facts(id).everyday() && m_lexicon.word(id) == end;
            if (!inoffensiveWords.has(m_lexicon.facts(id)) ||
                !(isTail ||
                  std::cmp_less_equal(m_lexicon.stemOf(id, Kinship::Derivation).value_or(maxWordLength + 1), length)))
                continue;
            if (const Word word = m_lexicon.word(id); word != except && isPlayable(id, word, chain))
                return static_cast<int>(length);
        }
    }
    return 0;
}

std::vector<Word> Options::sample(WordView chain, int overlap, std::size_t count, Random& random) const
{
    std::vector<Word> words;
    const WordRange range = m_lexicon.withPrefix(chain.substr(chain.size() - overlap));
    if (range.empty())
        return words;
    // A prime above any lexicon's size steps through every word once, and scatters the picks.
    constexpr std::uint64_t stride = 2'654'435'761;
    const std::uint64_t size = range.end - range.begin;
    const std::uint64_t first = random.below(size);
    for (std::uint64_t step = 0; step < size && words.size() < count; ++step) {
        const auto id = static_cast<WordId>(range.begin + (first + step * stride) % size);
        if (!knows(id, overlap))
            continue;
        Word word = m_lexicon.word(id);
        if (!overlapsBeyond(chain, word, overlap) && isPlayable(id, word, chain))
            words.push_back(std::move(word));
    }
    return words;
}

int Options::longestOverlap(WordView chain, WordView except) const
{
    for (std::size_t length = std::min(chain.size(), maxWordLength); length > 0; --length) {
        const WordRange range = m_lexicon.withPrefix(chain.substr(chain.size() - length));
        for (WordId id = range.begin; id < range.end; ++id) {
            if (!knows(id, length))
                continue;
            const Word word = m_lexicon.word(id);
            if (word != except && isPlayable(id, word, chain))
                return static_cast<int>(length);
        }
    }
    return 0;
}

int overlapOf(const Wrestle& position, const Move& move)
{
    return position.chainAfter(move.cards).value_or(position.chain()).overlap(move.word);
}

int pointsOf(const Wrestle& position, const Move& move)
{
    return overlapPoints(overlapOf(position, move));
}

} // namespace wordring
