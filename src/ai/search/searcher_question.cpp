// The Searcher's first turn, which threads share out.

#include "ai/search/group_search.h"

namespace wordring::search {

std::optional<Answer> Searcher::answer(Question& question)
{
    m_question = &question;
    m_logs.startOn(question.width);
    m_reserved.dropSince(0);
    while (m_used.depth() > 0)
        m_used.pop();
    if (question.lastWord)
        m_used.push(*question.lastWord);
    try {
        countPosition(); // Even where the table has every answer, the budget must be able to end the search.
        return answerShare(question);
    } catch (const Interrupted&) {
        return std::nullopt;
    }
}

std::span<const Searcher::Option> Searcher::firstOptions(const State& state)
{
    constexpr int mostOptions = cardRunCount * (maxWordLength + 1);
    std::vector<Option>& options = frame().options;
    options.clear();
    auto placement = frame().placements.begin();
    for (const CardRun& run : cardRunsFor(state)) {
        if (!placement->make(state, run, m_index))
            continue;
        for (const PrefixId prefix : Overlaps(m_index, placement->reading.prefix)) {
            const Prefix& words = m_index.prefix(prefix);
            // Among equals, the order of cardRunsFor() stands.
            const int rank =
                mostOptions * -promiseOf(placement->state, words, m_index, m_used) + static_cast<int>(options.size());
            options.push_back({&*placement, prefix, overlapPoints(words.length), rank});
        }
        ++placement;
    }
    std::ranges::sort(options, {}, &Option::rank);
    return options;
}

Answer Searcher::answerShare(Question& question)
{
    const State& state = question.state;
    if (TurnMask denied = 0; !m_used.anyWord(m_index.prefix(emptyPrefix), state.polite, denied))
        return {question.nextTask++ == 0 ? searchPass(state, question.need).value : -infinity};

    // Every thread counts through the same tasks, and does those whose number it draws.
    const RootId sliceSize = m_workshop.tuning.sliceSize;
    Answer best;
    int task = 0;
    int drawn = question.nextTask++;
    for (const Option& option : firstOptions(state)) {
        const Prefix& words = m_index.prefix(option.prefix);
        const bool sliced =
            question.width >= everyWordLoosely && words.size() > sliceSize && words.length <= WordIndex::sortedLength;
        const RootId slices = sliced ? (words.size() + sliceSize - 1) / sliceSize : 1;
        for (RootId slice = 1; slice <= slices; ++slice) {
            if (task++ != drawn)
                continue;
            const Group group{option.placement->state, option.prefix, sliced ? slice : 0, state.mover};
            const int need = question.need - option.points;
            const Proof proof =
                question.vocabulary ? GroupSearch(*this, group, need).run(noRoot) : recallOrSearch(group, need);
            best.value = std::max(best.value, option.points + proof.bound.value);
            if (proof.witness != noRoot) {
                const std::span<const Card> cards = option.placement->cards;
                return {best.value, {{cards.begin(), cards.end()}, std::string(m_index.spell(proof.witness))}};
            }
            drawn = question.nextTask++;
        }
    }
    return best;
}

} // namespace wordring::search
