#pragma once

#include "ai/search/budget.h"
#include "ai/search/placement.h"
#include "ai/search/reservations.h"
#include "ai/search/sweep_log.h"
#include "ai/search/word_ranking.h"

namespace wordring::search {

/// The sizes at which the search changes its method. They alter its speed and never a proved value, so tests shrink
/// them to put every method to work on a small dictionary.
struct Tuning {
    /// A prefix with at most this many words is simply tried word by word.
    RootId fewWords = 8;
    /// The most words in one thread's task.
    RootId sliceSize = 2048;
    /// A Sweep over fewer words than this keeps no log.
    RootId fewestLogged = 64;
    /// GroupSearch::findSpares() runs only for prefixes with at least this many words, and from this depth on.
    RootId fewestForSpares = 30;
    int sparesFromDepth = 4;
    /// The search uses one thread until it has visited this many positions, because starting more would cost more than
    /// it saves.
    std::uint64_t positionsBeforeThreads = 5000;
    /// The memory for the proof table and all the threads together.
    std::size_t bytes = std::size_t{72} << 20;

    /// Gives the search what is left of 128 MB after the index and the rest of the process, but at least 12 MB.
    static Tuning within(const WordIndex& index)
    {
        constexpr std::size_t forBoth = std::size_t{90} << 20;
        constexpr std::size_t least = std::size_t{12} << 20;
        return {.bytes = forBoth - std::min(index.bytes(), forBoth - least)};
    }
};

/// What the threads of one search share.
struct Workshop {
    const WordIndex& index;
    Tuning tuning;
    ProofTable table;
    std::vector<RootId> usedBefore;
    /// Whether so few words are left that a player may come to pass.
    bool scarce = false;
    /// Breaks ties between words.
    std::uint32_t salt = 0;
    Budget budget;
    std::atomic<std::uint64_t> positions = 0;
};

/// Asks whether a position is worth at least `need` to its mover. The threads answer it together.
struct Question {
    const State& state;
    /// If the position is one move past the search's start, this is that move's word, or noRoot for a pass.
    std::optional<RootId> lastWord;
    /// Narrows the mover's words, for this turn only.
    std::optional<Vocabulary> vocabulary;
    int need = 0;
    Width width = everyWord;
    std::atomic<int> nextTask = 0;
    /// Set once one thread has a winning move, or has run out of budget.
    std::atomic<bool> closed = false;
};

/// A bound on one thread's share of the moves.
struct Answer {
    int value = -infinity;
    /// If `value` is a lower bound, this move achieves it.
    Move move;
};

/// One thread's null-window alpha-beta search. It takes the moves a prefix at a time, and learns from each refutation
/// which other words it refutes too. docs/dev/search.md has the method.
class Searcher {
public:
    Searcher(Workshop& workshop, std::size_t logBytes);

    /// Searches this thread's share of the moves. Returns nothing if the question was closed or the budget ran out
    /// first.
    std::optional<Answer> answer(Question& question);

private:
    friend class GroupSearch;
    friend class Sweep;

    /// The moves with one card order and one overlap.
    struct Option {
        const Placement* placement = nullptr;
        PrefixId prefix = emptyPrefix;
        int points = 0;
        /// Options with a lower rank are searched first.
        int rank = 0;
    };

    /// The working memory for one depth of the search.
    struct Frame {
        std::array<Placement, cardRunCount> placements;
        std::vector<Option> options;
        std::vector<Place> chain;
        EndReadings tail;
        std::vector<RootId> words;
    };

    /// Says which moves to try first. General prefers those whose win would refute many of the opponent's words at
    /// once, and Likely prefers those most likely to win.
    enum class Aim { General, Likely };

    /// The question about one turn, and the bound from the options that have lost so far.
    struct Turn {
        const State& state;
        int need = 0;
        Reservations::Mark start = 0;
        Bound losses;
    };

    Answer answerShare(Question& question);
    std::span<const Option> firstOptions(const State& state);

    /// Whether the mover can play any word, with any of its cards. The conditions of the answer are added to `losses`
    /// and m_reserved.
    bool hasMove(const State& state, Bound& losses);

    // These three push the words that their result reserves onto m_reserved.
    Bound searchTurn(const State& state, int need, Aim aim);
    Bound searchLastTurn(const State& state, int need);
    Bound searchPass(const State& state, int need);

    // Each of these returns a winning bound if it finds one, and otherwise adds to the turn's losses.
    std::optional<Bound> sortOut(Turn& turn, const Placement& placement);
    std::optional<Bound> searchOptions(Turn& turn, Aim aim);
    std::optional<Bound> adopt(Turn& turn, const Option& option, const Proof& proof);

    Proof recallOrSearch(const Group& group, int need);
    void countPosition();
    Frame& frame() { return m_frames[m_used.depth()]; }

    Workshop& m_workshop;
    const WordIndex& m_index;
    UsedWords m_used;
    Reservations m_reserved;
    WordRanking m_ranking;
    SweepLogs m_logs;
    std::vector<Frame> m_frames;
    Question* m_question = nullptr;
    std::uint32_t m_uncounted = 0;
};

} // namespace wordring::search
