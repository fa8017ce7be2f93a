#include "ai/search/duel.h"

#include <future>
#include <thread>

namespace wordring::search {
namespace {

/// Each thread has about this much memory of its own, which comes out of the table's.
constexpr std::size_t threadBytes = 1 << 20;

Budget withThreads(Budget budget, const Tuning& tuning)
{
    const auto most = static_cast<unsigned>(std::max<std::size_t>(tuning.bytes / 2 / threadBytes, 1));
    budget.threads = std::clamp(budget.threads > 0 ? budget.threads : std::thread::hardware_concurrency(), 1U, most);
    return budget;
}

Cards cardsOf(Hand hand)
{
    Cards cards = 0;
    for (const Card card : allCards)
        cards |= hand.has(card) ? bitOf(card) : Cards{0};
    return cards;
}

/// The State of a position, with the memory that it points to.
class Start {
public:
    Start(const WordIndex& index, const Wrestle& position, int horizon, bool polite)
        : m_chain(index.placesOf(chainEnds(position.chain().letters())))
    {
        const ChainView chain(m_chain, index.mirrors());
        ChainView flipped = chain;
        flipped.apply(Card::Flip);
        m_tail = readEnd(index, chain);
        m_head = readEnd(index, flipped);
        const int seat = position.seatToMove();
        const Cards waiter = horizon > 1 ? cardsOf(position.hand((seat + 1) % position.seats())) : Cards{0};
        m_state = {chain, {&m_tail}, {&m_head}, cardsOf(position.hand(seat)), waiter, horizon, polite};
    }
    Start(const Start&) = delete;

    const State& state() const { return m_state; }

private:
    static EndReadings readEnd(const WordIndex& index, const ChainView& chain)
    {
        EndReadings end;
        for (Twist twist = 0; twist < twistCount; ++twist) {
            const ChainView view = twisted(chain, twist);
            if (const Reading reading = index.read(view); reading.reach <= view.size()) {
                end.twisted[twist] = reading;
                end.span = std::max(end.span, reading.reach + chain.size() - view.size());
            }
        }
        return end;
    }

    std::vector<Place> m_chain;
    EndReadings m_tail;
    EndReadings m_head;
    State m_state;
};

} // namespace

Duel::Duel(const WordIndex& index, const Wrestle& position, Seed seed, const Budget& budget, const Tuning& tuning)
    : m_position(position), m_turnsLeft(position.turnsLeft()),
      m_workshop{.index = index,
                 .tuning = tuning,
                 .table = {index, tuning.bytes / 6 * 5 - withThreads(budget, tuning).threads * threadBytes},
                 .salt = static_cast<std::uint32_t>(Random(seed, position.turnsPlayed()).next()),
                 .budget = withThreads(budget, tuning)}
{
    int politeWords = 0;
    for (RootId id = 0; id < index.size(); ++id)
        politeWords += index.facts(id).offensive ? 0 : 1;
    for (const Word& word : position.usedWords()) {
        if (const auto id = index.find(word)) {
            m_workshop.usedBefore.push_back(*id);
            politeWords -= index.facts(*id).offensive ? 0 : 1;
        }
    }
    // The opponent plays a word on each of its turns while any is left, so a short list runs out within this many
    // turns.
    const int wordsLeft = static_cast<int>(index.size() - m_workshop.usedBefore.size());
    m_turnsLeft = std::min(m_turnsLeft, 2 * wordsLeft + 1);
    // A word is refused for its overlap only if the chain ends with its stem or with the whole word. This assumes that
    // no chain bars more words than this, which is far more than in any real list.
    constexpr int mostBarred = 2000;
    m_workshop.scarce = politeWords < std::min(m_turnsLeft, maxHorizon) + (index.hasLimits() ? mostBarred : 0);
}

std::optional<Answer> Duel::ask(Question& question)
{
    const unsigned cores = m_workshop.budget.threads;
    const std::size_t threads = positions() < m_workshop.tuning.positionsBeforeThreads ? 1 : cores;
    m_searchers.resize(std::max(m_searchers.size(), threads));
    const auto work = [&](std::size_t thread) {
        if (!m_searchers[thread])
            m_searchers[thread] = std::make_unique<Searcher>(m_workshop, m_workshop.tuning.bytes / 6 / cores);
        auto share = m_searchers[thread]->answer(question);
        if (!share || share->value >= question.need)
            question.closed = true;
        return share;
    };
    std::vector<std::future<std::optional<Answer>>> helpers;
    for (std::size_t thread = 1; thread < threads; ++thread)
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, work, thread));
    std::optional<Answer> best = work(0);
    bool complete = best.has_value();
    for (auto& helper : helpers) {
        const std::optional<Answer> share = helper.get();
        complete &= share.has_value();
        if (share && (!best || share->value > best->value))
            best = share;
    }
    return best && (complete || best->value >= question.need) ? best : std::nullopt;
}

std::optional<ScoredMove> Duel::weigh(const ScoredMove& guess, Stage stage)
{
    Wrestle after = m_position;
    const int points = after.play(guess.move).points();
    if (stage.horizon == 1)
        return ScoredMove{guess.move, points, points};
    const Start start(m_workshop.index, after, stage.horizon - 1, false);
    const RootId word = m_workshop.index.find(guess.move.word).value_or(noRoot);
    // Closes in on the opponent's value with null windows, in steps that double until it is bracketed.
    const int most = stage.horizon * overlapPoints(maxWordLength);
    int lower = -most;
    int upper = most;
    int need = points - guess.value;
    for (int step = 0; lower < upper; step = std::min(2 * step + 1, most)) {
        need = std::clamp(need, lower + 1, upper);
        Question question{start.state(), word, std::nullopt, need, stage.width};
        const auto answer = ask(question);
        if (!answer)
            return std::nullopt;
        (answer->value >= need ? lower : upper) = std::clamp(answer->value, lower, upper);
        const int stride = step / 2;
        need = upper == most ? lower + 1 + stride : lower == -most ? upper - stride : lower + (upper - lower + 1) / 2;
    }
    return ScoredMove{guess.move, points, points - lower};
}

std::optional<Finding> Duel::improve(const ScoredMove& candidate, Stage stage, std::optional<Vocabulary> vocabulary)
{
    std::optional<ScoredMove> best = weigh(candidate, stage);
    if (!best)
        return std::nullopt;
    const Start start(m_workshop.index, m_position, stage.horizon, true);
    while (!best->move.isPass()) {
        Question question{start.state(), std::nullopt, vocabulary, best->value + 1, stage.width};
        const auto answer = ask(question);
        if (!answer)
            return Finding{*best};
        if (answer->value < question.need)
            break;
        const ScoredMove better{answer->move, pointsOf(m_position, answer->move), answer->value};
        best = weigh(better, stage);
        if (!best)
            return Finding{better};
        // A narrow search may contradict itself, and must not go round in circles.
        best->value = std::max(best->value, better.value);
    }
    return Finding{*best, true};
}

} // namespace wordring::search
