#pragma once

#include "system/timer.h"

#include <optional>

namespace wordring {

/// Counts down one turn or round. It runs no timer while stopped or held.
class TurnClock : public QObject {
    Q_OBJECT

public:
    explicit TurnClock(QObject* parent = nullptr);

    /// Empty when no turn is being timed.
    std::optional<std::chrono::milliseconds> left() const;

    bool isRunning() const { return m_left && !m_held; }

    void start(std::chrono::milliseconds time);
    void stop();
    /// A held clock keeps its time, even across start().
    void setHeld(bool held);

signals:
    /// At each whole second, and when started, stopped, held or released.
    void ticked();
    void expired();

private:
    void scheduleTick();
    void tick();

    Timer m_timer;
    /// What will be left when the timer next fires, or what is left now if it isn't running.
    std::optional<std::chrono::milliseconds> m_left;
    bool m_held = false;
};

} // namespace wordring
