#include "ai/search/group_search.h"

#include "ai/search/sweep.h"

namespace wordring::search {
namespace {

/// How many of a prefix's safest words are tried before a sweep of all.
constexpr int triesBeforeSweep = 4;
constexpr int failuresAmongSpares = 20;

/// A narrow search is wider in its first turns, where a missed word costs most.
int triesAt(int depth, Width width)
{
    if (width >= everyWordLoosely)
        return triesBeforeSweep;
    return width * (depth < 2 ? 4 : depth < 4 ? 2 : 1);
}

/// Remembers the short endings of words that have lost, so that other words with those endings can be skipped.
class LostEndings {
public:
    explicit LostEndings(const WordIndex& index) : m_index(index) {}

    void add(RootId id, int letters)
    {
        if (letters <= 4 && m_count < m_endings.size())
            m_endings[m_count++] = {m_index.ending(id), letters};
    }

    bool include(RootId id) const
    {
        return std::ranges::any_of(std::span(m_endings).first(m_count), [&](const Ending& lost) {
            return WordIndex::shareEnding(m_index.ending(id), lost.letters, lost.length);
        });
    }

private:
    struct Ending {
        std::uint64_t letters;
        int length;
    };

    const WordIndex& m_index;
    std::array<Ending, 32> m_endings;
    std::size_t m_count = 0;
};

} // namespace

GroupSearch::GroupSearch(Searcher& searcher, const Group& group, int need)
    : m_searcher(searcher), m_tuning(searcher.m_workshop.tuning), m_index(searcher.m_index), m_used(searcher.m_used),
      m_reserved(searcher.m_reserved), m_frame(searcher.frame()), m_group(group), m_state(group.state),
      m_words(m_index.prefix(group.prefix)), m_need(need), m_start(m_reserved.mark()),
      m_width(searcher.m_question->width), m_isFirstTurn(m_state.turnsLeft == searcher.m_question->state.turnsLeft),
      m_vocabulary(m_isFirstTurn ? searcher.m_question->vocabulary : std::nullopt), m_losses{.reach = {m_words.length}}
{
    const ChainView chain = m_state.chain;
    if (m_frame.chain.size() < chain.size() + maxWordLength)
        m_frame.chain.resize(chain.size() + 2 * maxWordLength);
    Place* const letters = m_frame.chain.data();
    for (int index = 0; index < chain.size(); ++index)
        letters[index] = chain.fromStart(index);
}

Proof GroupSearch::run(RootId likelyWitness)
{
    if (m_words.size() <= m_tuning.fewWords) {
        tryEach();
    } else {
        if (m_group.slice <= 1)
            tryLikely(likelyWitness);
        if (!m_win && m_width >= everyWordLoosely)
            Sweep(*this).run();
    }
    // Reserved words need no recording at depth 0, where no earlier turn can have used them, or at the widths that give
    // no true bounds.
    const bool reserves = m_used.depth() > 0 && m_width == everyWord;
    if (m_win && reserves && !m_isFirstTurn)
        findSpares(*m_win);
    Proof proof = m_win.value_or(Proof{m_losses});
    proof.bound.reach = proof.bound.reach.within(m_state.chain);
    if (reserves)
        proof.reserved.set = m_reserved.mergeSince(m_start);
    m_reserved.dropSince(m_start);
    if (!m_vocabulary && (m_state.turnsLeft > 2 || m_words.size() > 1))
        m_searcher.m_workshop.table.store(m_group, proof, m_need, m_width, m_used);
    return proof;
}

bool GroupSearch::offered(RootId id) const
{
    return m_used.offered(id, m_state.polite) && m_index.longestOverlap(id) >= m_words.length &&
           (!m_vocabulary || m_vocabulary->has(m_index.facts(id)));
}

Bound GroupSearch::reply(RootId id, Aim aim)
{
    const Places added = m_index.places(id).subspan(m_words.length);
    std::ranges::copy(added, m_frame.chain.begin() + m_state.chain.size());
    const ChainView chain({m_frame.chain.data(), m_state.chain.size() + added.size()}, m_index.mirrors());
    const State next{.chain = chain,
                     .tail = {&m_index.read(chain, id, m_frame.tail)},
                     .head = m_state.head,
                     .mover = m_state.waiter,
                     .waiter = m_state.kept(),
                     .turnsLeft = m_state.turnsLeft - 1,
                     .polite = !m_state.polite};
    m_used.push(id);
    const Bound bound = m_searcher.searchTurn(next, 1 - m_need, aim);
    m_used.pop();
    return bound; // NOLINT(clang-analyzer-core.StackAddressEscape): a Bound holds only numbers.
}

/// Whether the reply's bound depends only on the word itself and the chain's old first letters, so that it holds
/// whatever the word's overlap is.
bool GroupSearch::standsAlone(RootId id, const Bound& reply) const
{
    return reply.reach.tail <= std::ssize(m_index.places(id)) && reply.reach.head <= m_state.chain.size();
}

GroupSearch::SharedLetters GroupSearch::tryWord(RootId id, Aim aim)
{
    const Reservations::Mark mark = m_reserved.mark();
    const Bound answer = reply(id, aim);
    const Places word = m_index.places(id);
    const TurnMask thisTurn = TurnMask{1} << m_used.depth();
    const int beforeWord = std::max(answer.reach.tail - static_cast<int>(word.size()), 0);
    Bound bound{-answer.value, {m_words.length + beforeWord, answer.reach.head}, answer.denied & ~thisTurn};
    if (bound.value < m_need) {
        m_losses.cover(bound);
        const bool general = standsAlone(id, answer) && (answer.denied & thisTurn) == 0;
        return general && answer.reach.tail <= WordIndex::endingLength ? SharedLetters(answer.reach.tail)
                                                                       : std::nullopt;
    }
    // The word may really overlap by more than the prefix. If the win doesn't depend on the overlap, that only scores
    // more, so the win counts unless the rules refuse that overlap. Any other win needs the overlap to be exact.
    const OverlapCheck check =
        checkOverlap(m_state.chain, word, standsAlone(id, answer) ? m_index.longestOverlap(id) : m_words.length);
    if (check.longer) {
        m_reserved.dropSince(mark);
        m_losses.reach.widen({check.reach});
        return std::nullopt;
    }
    bound.reach.widen({check.reach});
    m_reserved.dropBetween(m_start, mark);
    m_win = Proof{bound, {.word = id}, id};
    return std::nullopt;
}

void GroupSearch::tryOrDeny(RootId id, Aim aim)
{
    if (!offered(id) || m_win)
        return;
    if (m_used.turnOf(id) != 0)
        m_losses.denied |= m_used.turnOf(id);
    else
        tryWord(id, aim);
}

void GroupSearch::tryEach()
{
    m_searcher.m_ranking.rank(m_words, m_state, std::nullopt, m_frame.words);
    for (const RootId id : m_frame.words) {
        // A word that repeats its own letters would otherwise be tried under each of its many overlaps.
        if (const OverlapCheck check = checkOverlap(m_state.chain, m_index.places(id), m_words.length); check.longer)
            m_losses.reach.widen({check.reach});
        else
            tryOrDeny(id, Aim::Likely);
    }
}

/// Tries the word that won in a similar position, and then a few words that offer the opponent least.
void GroupSearch::tryLikely(RootId likelyWitness)
{
    if (likelyWitness != noRoot && m_used.playable(likelyWitness, m_state.polite))
        tryWord(likelyWitness, Aim::Likely);
    if (m_win)
        return;
    if (m_vocabulary)
        m_searcher.m_ranking.rank(m_words, m_state, m_vocabulary, m_frame.words);
    int tries = triesAt(m_used.depth(), m_width);
    LostEndings lost(m_index);
    for (const RootId id : m_vocabulary ? m_frame.words : m_searcher.m_ranking.safest(m_group.prefix, m_state)) {
        if (id == likelyWitness || !m_used.playable(id, m_state.polite) || lost.include(id))
            continue;
        const SharedLetters letters = tryWord(id, Aim::Likely);
        if (m_win || --tries == 0 || letters == 0)
            return;
        if (letters)
            lost.add(id, *letters);
    }
    // A narrow search need not record the used words that it skipped, unless it found no other word to try.
    if (m_losses.value == -infinity)
        m_losses.denied |= m_used.turnsIn(m_words);
}

/// Looks for more winning words than the earlier turns could have used up. If there are that many, one is always free,
/// so the proof need not reserve any of them.
void GroupSearch::findSpares(Proof& win)
{
    if (m_words.size() < m_tuning.fewestForSpares || m_used.depth() < m_tuning.sparesFromDepth)
        return;
    const Reservations::Mark start = m_reserved.mark();
    Bound all = win.bound;
    int wanted = m_used.depth();
    int failuresLeft = failuresAmongSpares;
    LostEndings lost(m_index);
    for (const RootId id : m_searcher.m_ranking.safest(m_group.prefix, m_state)) {
        if (id == win.witness || !m_used.playable(id, m_state.polite) || lost.include(id))
            continue;
        const OverlapCheck check = checkOverlap(m_state.chain, m_index.places(id), m_index.longestOverlap(id));
        if (check.longer)
            continue;
        const Reservations::Mark mark = m_reserved.mark();
        const Bound answer = reply(id, Aim::Likely);
        if (-answer.value >= m_need && standsAlone(id, answer)) {
            all.value = std::min(all.value, -answer.value);
            all.reach.widen({check.reach, answer.reach.head});
            all.denied |= answer.denied & ~(TurnMask{1} << m_used.depth());
            if (--wanted > 0)
                continue;
            win = Proof{all, {}, win.witness};
            return;
        }
        m_reserved.dropSince(mark);
        if (--failuresLeft == 0)
            break;
        if (-answer.value < m_need)
            lost.add(id, answer.reach.tail);
    }
    m_reserved.dropSince(start);
}

} // namespace wordring::search
