#pragma once

#include <QTimer>

#include <chrono>
#include <map>
#include <optional>

namespace wordring {

/// A single-shot timer that a test can run on a ManualClock.
class Timer : public QObject {
    Q_OBJECT

public:
    Timer();
    ~Timer() override;

    void start(std::chrono::milliseconds time);
    void stop();
    /// Empty unless it is running.
    std::optional<std::chrono::milliseconds> left() const;

signals:
    void timeout();

private:
    QTimer m_timer;
};

/// While one exists, a Timer that is started waits for advance() instead of for real time.
class ManualClock {
public:
    ManualClock();
    ~ManualClock();
    Q_DISABLE_COPY_MOVE(ManualClock)

    /// Fires, in order, each timer that falls due.
    void advance(std::chrono::milliseconds time);

private:
    friend class Timer;

    std::map<Timer*, std::chrono::milliseconds, std::less<>> m_left;
};

} // namespace wordring
