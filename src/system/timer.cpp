#include "system/timer.h"

namespace wordring {
namespace {

ManualClock* manualClock = nullptr;

} // namespace

Timer::Timer()
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Timer::timeout);
}

Timer::~Timer()
{
    stop();
}

void Timer::start(std::chrono::milliseconds time)
{
    if (manualClock)
        manualClock->m_left[this] = time;
    else
        m_timer.start(time);
}

void Timer::stop()
{
    m_timer.stop();
    if (manualClock)
        manualClock->m_left.erase(this);
}

std::optional<std::chrono::milliseconds> Timer::left() const
{
    if (m_timer.isActive())
        return std::min(m_timer.remainingTimeAsDuration(), m_timer.intervalAsDuration());
    if (manualClock && manualClock->m_left.contains(this))
        return manualClock->m_left.find(this)->second;
    return std::nullopt;
}

ManualClock::ManualClock()
{
    manualClock = this;
}

ManualClock::~ManualClock()
{
    manualClock = nullptr;
}

void ManualClock::advance(std::chrono::milliseconds time)
{
    while (!m_left.empty()) {
        const auto [timer, due] = *std::ranges::min_element(m_left, {}, [](const auto& entry) { return entry.second; });
        for (auto& [other, left] : m_left)
            left -= std::min(due, time);
        if (due > time)
            return;
        time -= due;
        m_left.erase(timer);
        emit timer->timeout();
    }
}

} // namespace wordring
