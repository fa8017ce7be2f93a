#include "ai/index_loader.h"

#include "ai/search/word_index.h"

namespace wordring {

IndexLoader::IndexLoader(std::shared_ptr<const Lexicon> lexicon, WordRule rule)
    : m_lexicon(std::move(lexicon)), m_rule(rule)
{
}

IndexLoader::~IndexLoader() = default;

const search::WordIndex* IndexLoader::wait(search::Clock::time_point deadline, const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    if (!m_builder.joinable() && !stop.stop_requested()) {
        m_builder = std::jthread([this](const std::stop_token& closing) {
            auto index = search::WordIndex::build(*m_lexicon, closing, m_rule);
            const std::scoped_lock publishing(m_mutex);
            m_index = std::move(index);
            m_finished.notify_all();
        });
    }
    m_finished.wait_until(lock, stop, deadline, [&] { return m_index.has_value(); });
    return m_index ? m_index->get() : nullptr;
}

} // namespace wordring
