#include "game/turn_clock.h"

namespace wordring {

using namespace std::chrono_literals;

TurnClock::TurnClock(QObject* parent) : QObject(parent)
{
    connect(&m_timer, &Timer::timeout, this, &TurnClock::tick);
}

std::optional<std::chrono::milliseconds> TurnClock::left() const
{
    return m_left ? std::optional(*m_left + m_timer.left().value_or(0ms)) : std::nullopt;
}

void TurnClock::start(std::chrono::milliseconds time)
{
    m_timer.stop();
    m_left = time;
    scheduleTick();
    emit ticked();
}

void TurnClock::stop()
{
    m_timer.stop();
    if (std::exchange(m_left, std::nullopt))
        emit ticked();
}

void TurnClock::setHeld(bool held)
{
    m_left = left();
    m_timer.stop();
    const bool changes = std::exchange(m_held, held) != held;
    scheduleTick();
    if (changes && m_left)
        emit ticked();
}

void TurnClock::scheduleTick()
{
    if (m_held || !m_left)
        return;
    const std::chrono::milliseconds step = *m_left > 0ms ? (*m_left - 1ms) % 1s + 1ms : 0ms;
    *m_left -= step;
    m_timer.start(step);
}

void TurnClock::tick()
{
    if (m_left <= 0ms) {
        stop();
        emit expired();
        return;
    }
    scheduleTick();
    emit ticked();
}

} // namespace wordring
