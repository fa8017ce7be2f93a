#pragma once

#include <QDeadlineTimer>
#include <QHostAddress>

#include <deque>

namespace wordring::net {

/// Limits how many events may happen within a period, both for each address and for all addresses together.
class RecentEvents {
public:
    RecentEvents(std::chrono::milliseconds memory, int mostFromOne, int mostFromAll)
        : m_memory(memory), m_mostFromOne(mostFromOne), m_mostFromAll(mostFromAll)
    {
    }

    bool bars(const QHostAddress& address)
    {
        while (!m_events.empty() && m_events.front().forgotten.hasExpired())
            m_events.pop_front();
        return std::ssize(m_events) >= m_mostFromAll ||
               std::ranges::count(m_events, address, &Event::from) >= m_mostFromOne;
    }

    /// Events with the same `key` count once, unless it is empty.
    void add(const QHostAddress& address, const QString& key = {})
    {
        if (std::ssize(m_events) < m_mostFromAll &&
            (key.isEmpty() || std::ranges::count(m_events, key, &Event::key) == 0))
            m_events.push_back({address, key, QDeadlineTimer(m_memory)});
    }

private:
    struct Event {
        QHostAddress from;
        QString key;
        QDeadlineTimer forgotten;
    };

    std::chrono::milliseconds m_memory;
    int m_mostFromOne;
    int m_mostFromAll;
    std::deque<Event> m_events;
};

} // namespace wordring::net
