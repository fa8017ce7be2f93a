#include "rules/wrestle/wrestle.h"

#include <cassert>

namespace wordring {

Wrestle::Wrestle(const Word& start, int seats, int rounds)
    : m_start(start), m_rounds(rounds), m_chain(start), m_scores(seats), m_hands(seats), m_used{m_start}
{
}

std::optional<Chain> Wrestle::chainAfter(const CardOrder& cards) const
{
    Chain changed = m_chain;
    Hand left = hand(seatToMove());
    for (const Card card : cards) {
        if (!left.has(card) || !changed.allows(card))
            return std::nullopt;
        left.spend(card);
        changed.apply(card);
    }
    return changed;
}

bool Wrestle::anyWordLeft(const Lexicon& lexicon) const
{
    for (WordId id = 0; id < lexicon.size(); ++id) {
        if (lexicon.facts(id).root && !m_used.contains(lexicon.word(id)))
            return true;
    }
    return false;
}

Judgement Wrestle::judge(const Move& move, const Lexicon& lexicon) const
{
    if (!move.isPass()) {
        if (!lexicon.language().isLetters(move.word))
            return {Verdict::NotLetters};
        const auto id = lexicon.find(move.word);
        if (!id)
            return {Verdict::NotInDictionary};
        if (!lexicon.facts(*id).root)
            return {Verdict::Inflection, lexicon.rootOf(*id)};
    }
    return {judgeForm(move)};
}

Verdict Wrestle::judgeForm(const Move& move) const
{
    if (move.isPass())
        return move.cards.empty() ? Verdict::Ok : Verdict::CardUnavailable;
    if (m_used.contains(move.word))
        return Verdict::Repeated;
    return move.cards.empty() || chainAfter(move.cards) ? Verdict::Ok : Verdict::CardUnavailable;
}

const WrestleTurn& Wrestle::play(const Move& move)
{
    assert(!finished() && judgeForm(move) == Verdict::Ok);
    const int seat = seatToMove();
    for (const Card card : move.cards) {
        m_hands[seat].spend(card);
        m_chain.apply(card);
    }
    const int overlap = m_chain.overlap(move.word);
    m_chain.append(WordView(move.word).substr(overlap), seat);
    m_scores[seat] += overlapPoints(overlap);
    if (!move.isPass())
        m_used.insert(move.word);
    return m_turns.emplace_back(WrestleTurn{seat, move, overlap});
}

} // namespace wordring
