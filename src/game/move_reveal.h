#pragma once

#include "rules/wrestle.h"
#include "storage/preferences.h"

#include <QTimer>

namespace wordring {

/// Unfolds an opponent's move slowly enough to follow: each card, then each letter.
class MoveReveal : public QObject {
    Q_OBJECT

public:
    explicit MoveReveal(QObject* parent = nullptr);

    void setPace(AiPace pace) { m_pace = pace; }
    bool isActive() const { return m_timer.isActive(); }
    /// The part of the move shown so far.
    const WrestleMove& shown() const { return m_shown; }

    /// At the Instant pace, finished() is emitted before this returns.
    void start(const WrestleMove& move);
    void skip();
    void cancel();

signals:
    void advanced();
    void finished();

private:
    void step();
    void wait(std::chrono::milliseconds atNormalPace);

    QTimer m_timer;
    AiPace m_pace = AiPace::Instant;
    WrestleMove m_move;
    WrestleMove m_shown;
};

} // namespace wordring
