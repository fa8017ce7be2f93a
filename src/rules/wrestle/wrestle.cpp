#include "rules/wrestle/wrestle.h"

#include "rules/wrestle/options.h"

#include <cassert>

namespace wordring {

int longestOverlapOf(const Lexicon& lexicon, WordId id, std::size_t length, WordRule rule)
{
    const int whole = static_cast<int>(length);
    const int usual = lexicon.stemOf(id, Kinship::Inflection).value_or(whole + 1) - 1;
    return rule == WordRule::Usual ? usual
                                   : std::min(usual, lexicon.stemOf(id, Kinship::Derivation).value_or(whole) - 1);
}

Wrestle::Wrestle(const Word& start, int seats, int rounds, WordRule rule)
    : m_start(start), m_rounds(rounds), m_rule(rule), m_chain(start), m_scores(seats), m_hands(seats), m_used{m_start}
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
    const Options options(lexicon, *this, {.offensive = true});
    return std::ranges::any_of(options.plays(), [&](const CardPlay& play) { return options.hasWordFor(play.chain); });
}

Judgement Wrestle::judge(const Move& move, const Lexicon& lexicon) const
{
    if (move.isPass())
        return {judgeForm(move)};
    if (!lexicon.language().isLetters(move.word))
        return {Verdict::NotLetters};
    const auto id = lexicon.find(move.word);
    if (!id)
        return {Verdict::NotInDictionary};
    if (!lexicon.facts(*id).root)
        return {Verdict::Inflection, lexicon.rootOf(*id)};

    // Cards that can't be played give no chain to overlap.
    const std::optional<Chain> chain = chainAfter(move.cards);
    const int overlap = chain ? chain->overlap(move.word) : 0;
    if (overlap > longestOverlapOf(lexicon, *id, move.word.size(), WordRule::Usual))
        return {Verdict::Inflection, lexicon.relativeOf(*id, Kinship::Inflection)};
    const Verdict form = judgeForm(move);
    if (form != Verdict::Ok || overlap <= longestOverlapOf(lexicon, *id, move.word.size(), m_rule))
        return {form};
    if (overlap == std::ssize(move.word))
        return {Verdict::AddsNothing};
    return {Verdict::Related, lexicon.relativeOf(*id, Kinship::Derivation)};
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
