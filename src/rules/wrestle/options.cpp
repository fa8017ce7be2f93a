#include "rules/wrestle/options.h"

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
        if (!m_vocabulary.has(m_lexicon.facts(id)))
            continue;
        Word word = m_lexicon.word(id);
        if (!m_position.usedWords().contains(word) && !overlapsBeyond(chain, word, overlap))
            words.push_back(std::move(word));
    }
    return words;
}

int Options::longestOverlap(WordView chain, WordView except) const
{
    for (std::size_t length = std::min(chain.size(), maxWordLength); length > 0; --length) {
        const WordRange range = m_lexicon.withPrefix(chain.substr(chain.size() - length));
        for (WordId id = range.begin; id < range.end; ++id) {
            if (!m_vocabulary.has(m_lexicon.facts(id)))
                continue;
            const Word word = m_lexicon.word(id);
            if (word != except && !m_position.usedWords().contains(word))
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
