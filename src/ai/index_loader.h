#pragma once

#include "ai/search/budget.h"
#include "rules/wrestle/wrestle.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace wordring {
namespace search {
class WordIndex;
}

/// Builds the search's tables when they are first wanted, on a thread of its own, so that a caller can stop waiting
/// at once and the next one loses none of the work.
class IndexLoader {
public:
    IndexLoader(std::shared_ptr<const Lexicon> lexicon, WordRule rule);
    ~IndexLoader();

    /// Null if the tables aren't ready in time, or if the lexicon is too large to have any.
    const search::WordIndex* wait(search::Clock::time_point deadline, const std::stop_token& stop);

private:
    std::shared_ptr<const Lexicon> m_lexicon;
    WordRule m_rule;
    std::mutex m_mutex;
    std::condition_variable_any m_finished;
    std::optional<std::unique_ptr<const search::WordIndex>> m_index;
    /// Last, so that it ends before the rest goes.
    std::jthread m_builder;
};

} // namespace wordring
