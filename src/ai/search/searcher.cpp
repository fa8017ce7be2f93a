#include "ai/search/searcher.h"

#include "ai/search/group_search.h"

namespace wordring::search {
namespace {

constexpr int likelyWinRank = -infinity;
constexpr int likelyLossRank = infinity;

/// Marks a bound as holding for this chain only, if its reach exceeds the chain. The same goes for a chain of one
/// letter, where the bound also depends on Remove not being allowed.
Bound onChain(Bound bound, const ChainView& chain)
{
    bound.reach = chain.size() > 1 ? bound.reach.within(chain) : Reach{Reach::whole, Reach::whole};
    return bound;
}

/// Whether the cards bring so little that a narrow search can leave the move out.
bool isWasteful(const Placement& placement, const Prefix& words)
{
    const ChainView& chain = placement.state.chain;
    const auto has = [&](Card card) { return std::ranges::count(placement.cards, card) > 0; };
    if ((has(Card::Remove) || has(Card::Mirror)) && words.length < 2)
        return true;
    int unchanged = 0;
    while (unchanged < words.length && chain.isOwnMirror(chain.fromEnd(unchanged)))
        ++unchanged;
    return has(Card::Mirror) && unchanged == words.length;
}

} // namespace

Searcher::Searcher(Workshop& workshop, std::size_t logBytes)
    : m_workshop(workshop), m_index(workshop.index), m_used(m_index, workshop.usedBefore),
      m_reserved(m_index, workshop.table), m_ranking(m_index, m_used, workshop.salt), m_logs(logBytes),
      m_frames(maxHorizon + 1)
{
}

void Searcher::countPosition()
{
    constexpr std::uint32_t batch = 64;
    if (++m_uncounted < batch)
        return;
    const Budget& budget = m_workshop.budget;
    const std::uint64_t positions = m_workshop.positions += std::exchange(m_uncounted, 0);
    if (m_question->closed || positions >= budget.positions || budget.stop.stop_requested() ||
        Clock::now() >= budget.deadline)
        throw Interrupted{};
}

Proof Searcher::recallOrSearch(const Group& group, int need)
{
    const bool worthRecalling = group.state.turnsLeft > 2 || m_index.prefix(group.prefix).size() > 1;
    const Recollection known =
        worthRecalling ? m_workshop.table.recall(group, need, m_question->width, m_used) : Recollection{};
    return known.proof ? *known.proof : GroupSearch(*this, group, need).run(known.likelyWitness);
}

Bound Searcher::searchTurn(const State& state, int need, Aim aim)
{
    countPosition();
    if (state.turnsLeft <= 1)
        return state.turnsLeft == 1 ? onChain(searchLastTurn(state, need), state.chain) : Bound{0};
    Turn turn{state, need, m_reserved.mark()};
    if (m_workshop.scarce && !hasMove(state, turn.losses)) {
        turn.losses.cover(searchPass(state, need));
        return onChain(turn.losses, state.chain);
    }

    frame().options.clear();
    auto placement = frame().placements.begin();
    for (const CardRun& run : cardRunsFor(state)) {
        if (!placement->make(state, run, m_index))
            continue;
        if (const auto win = sortOut(turn, *placement++))
            return onChain(*win, state.chain);
    }
    return onChain(searchOptions(turn, aim).value_or(turn.losses), state.chain);
}

bool Searcher::hasMove(const State& state, Bound& losses)
{
    Placement placement;
    for (const CardRun& run : cardRunsFor(state)) {
        if (!placement.make(state, run, m_index))
            continue;
        if (const auto some =
                m_used.anyWord(m_index.prefix(emptyPrefix), placement.state.chain, state.polite, losses.denied)) {
            // If this word were used up, the mover might have to pass, and the search of its words doesn't cover a
            // pass.
            m_reserved.add(some->reserved);
            losses.reach.widen(Reach{some->reach}.before(placement.cards));
            return true;
        }
    }
    losses.reach = {Reach::whole, Reach::whole};
    return false;
}

Bound Searcher::searchLastTurn(const State& state, int need)
{
    if (need <= 0)
        return {0};
    Bound losses{0};
    Placement placement;
    for (const CardRun& run : cardRunsFor(state)) {
        if (!placement.make(state, run, m_index))
            continue;
        const Prefix* shortestEnough = nullptr;
        SomeWord enough;
        const Prefix* words = &m_index.prefix(placement.reading.prefix);
        for (; overlapPoints(words->length) >= need; words = &m_index.prefix(words->shorter)) {
            if (const auto someWord = m_used.anyWord(*words, placement.state.chain, state.polite, losses.denied))
                std::tie(shortestEnough, enough) = std::tie(words, *someWord);
        }
        if (shortestEnough != nullptr) {
            m_reserved.add(enough.reserved);
            return {overlapPoints(shortestEnough->length), Reach{enough.reach}.before(placement.cards)};
        }
        losses.cover({overlapPoints(words->length), placement.reach()});
    }
    return losses;
}

Bound Searcher::searchPass(const State& state, int need)
{
    State next = state;
    next.mover = state.waiter;
    next.waiter = state.kept();
    next.polite = !state.polite;
    --next.turnsLeft;
    m_used.push(noRoot);
    Bound bound = searchTurn(next, 1 - need, Aim::Likely);
    m_used.pop();
    bound.value = -bound.value;
    return bound;
}

std::optional<Bound> Searcher::adopt(Turn& turn, const Option& option, const Proof& proof)
{
    const bool wins = proof.witness != noRoot;
    if (wins)
        m_reserved.dropSince(turn.start);
    m_reserved.add(proof.reserved);
    const Bound bound{option.points + proof.bound.value, proof.bound.reach.before(option.placement->cards),
                      proof.bound.denied};
    if (wins)
        return bound;
    turn.losses.cover(bound);
    return std::nullopt;
}

/// Settles the placement's options that take little work, and queues the rest in the frame for searchOptions().
std::optional<Bound> Searcher::sortOut(Turn& turn, const Placement& placement)
{
    const State& placed = placement.state;
    turn.losses.reach.widen(placement.reach());
    // This bound ignores earlier letters, so it holds for every prefix.
    std::optional<Bound> ceiling = placed.turnsLeft == 2 ? flipCeiling(placed, m_index, m_used) : std::nullopt;
    for (const PrefixId prefix : Overlaps(m_index, placement.reading.prefix)) {
        const Prefix& words = m_index.prefix(prefix);
        Option option{&placement, prefix, overlapPoints(words.length)};
        const Group group{placed, prefix, 0, turn.state.mover};
        const int need = turn.need - option.points;
        if (words.size() == 1 && !m_used.anyWord(words, placed.chain, placed.polite, turn.losses.denied))
            continue;
        if (m_question->width < everyWordLoosely && placed.turnsLeft > 2 && isWasteful(placement, words))
            continue;
        Recollection known;
        if (ceiling && ceiling->value < need)
            known.proof = Proof{*ceiling};
        else if (placed.turnsLeft > 2)
            known = m_workshop.table.recall(group, need, m_question->width, m_used);
        else if (promiseOf(placed, words, m_index, m_used) >= turn.need) // This late, the guess is nearly exact.
            known.proof = recallOrSearch(group, need);

        if (!known.proof) {
            option.rank = known.likelyWitness != noRoot ? likelyWinRank : known.likelyLoss ? likelyLossRank : 0;
            frame().options.push_back(option);
        } else if (const auto win = adopt(turn, option, *known.proof)) {
            return win;
        } else if (prefix == emptyPrefix && known.proof->bound.reach.tail == 0 &&
                   m_question->width >= everyWordLoosely) {
            ceiling = known.proof->bound;
        }
    }
    return std::nullopt;
}

std::optional<Bound> Searcher::searchOptions(Turn& turn, Aim aim)
{
    std::vector<Option>& options = frame().options;
    const int count = static_cast<int>(options.size());
    for (int index = 0; index < count && turn.state.turnsLeft > 2; ++index) {
        Option& option = options[index];
        if (option.rank == 0 && aim == Aim::Likely)
            option.rank = -count * promiseOf(option.placement->state, m_index.prefix(option.prefix), m_index, m_used);
        option.rank += index;
    }
    if (turn.state.turnsLeft > 2)
        std::ranges::sort(options, {}, &Option::rank);
    for (const Option& option : options) {
        const Group group{option.placement->state, option.prefix, 0, turn.state.mover};
        const int need = turn.need - option.points;
        // A search of an earlier option may have settled this one since the table was asked.
        if (const auto win = adopt(turn, option, recallOrSearch(group, need)))
            return win;
    }
    return std::nullopt;
}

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
            // Ties keep the order of cardRunsFor().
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
    if (Bound losses; m_workshop.scarce && !hasMove(state, losses))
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
                return {best.value, {{cards.begin(), cards.end()}, m_index.word(proof.witness)}};
            }
            drawn = question.nextTask++;
        }
    }
    return best;
}

} // namespace wordring::search
