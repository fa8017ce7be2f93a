#pragma once

#include "system/timer.h"

#include <QPointer>
#include <QWidget>

namespace wordring {

/// Keeps keys and clicks that were meant for one turn or screen from acting on the next.
class InputGuard : public QObject {
    Q_OBJECT

public:
    explicit InputGuard(QWidget& window);

    /// What `page` shows has just changed under the player's hands. Typing is dropped until it has paused for `pause`,
    /// but for no more than a few times that. Shortcuts, Tab and the mouse go on working.
    static void dropTypeAhead(const QWidget* page, std::chrono::milliseconds pause);
    void release();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool dropsKey(const QKeyEvent& key);

    QWidget& m_window;
    std::chrono::milliseconds m_pause{};
    Timer m_quiet;
    Timer m_limit;
    QPointer<QWidget> m_clicked;
};

/// Long enough for a second Enter, or the first letter of a word that nobody has asked for.
constexpr std::chrono::milliseconds afterOwnMove{600};
/// Whoever is cut off by the clock is looking at the keys, and may hesitate.
constexpr std::chrono::milliseconds afterTimeUp{1200};

} // namespace wordring
