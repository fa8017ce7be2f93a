#pragma once

#include <QTimer>

#include <optional>

namespace wordring {

/// Counts down one turn. It runs no timer while stopped or held.
class TurnClock : public QObject {
    Q_OBJECT

public:
    explicit TurnClock(QObject* parent = nullptr);

    /// Empty when no turn is being timed.
    std::optional<std::chrono::milliseconds> left() const;

    void start(std::chrono::milliseconds time);
    void stop();
    /// A held clock keeps its time, even across start().
    void setHeld(bool held);

signals:
    /// At each whole second, and when started or stopped.
    void ticked();
    void expired();

private:
    void scheduleTick();
    void tick();

    QTimer m_timer;
    /// What will be left when the timer next fires, or what is left now if it isn't running.
    std::optional<std::chrono::milliseconds> m_left;
    bool m_held = false;
};

} // namespace wordring
