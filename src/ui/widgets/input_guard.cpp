#include "ui/widgets/input_guard.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWindow>

namespace wordring {

InputGuard::InputGuard(QWidget& window) : QObject(&window), m_window(window)
{
    connect(&m_quiet, &Timer::timeout, this, &InputGuard::release);
    connect(&m_limit, &Timer::timeout, this, &InputGuard::release);
    qApp->installEventFilter(this);
}

void InputGuard::dropTypeAhead(const QWidget* page, std::chrono::milliseconds pause)
{
    constexpr int mostPauses = 4;
    auto* guard = page->window()->findChild<InputGuard*>();
    if (!guard || guard->m_quiet.left() > pause)
        return;
    guard->m_pause = pause;
    guard->m_quiet.start(pause);
    guard->m_limit.start(pause * mostPauses);
}

void InputGuard::release()
{
    m_quiet.stop();
    m_limit.stop();
}

bool InputGuard::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::InputMethod)
        return m_quiet.left() && watched == m_window.focusWidget();
    if (!watched->isWindowType() || watched != m_window.windowHandle())
        return false;
    const auto underMouse = [&] { return m_window.childAt(static_cast<QMouseEvent*>(event)->position().toPoint()); };
    switch (event->type()) {
    case QEvent::KeyPress:
        return dropsKey(*static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonRelease:
        m_clicked = underMouse();
        return false;
    case QEvent::MouseButtonDblClick:
        // The first half has put something else under the mouse.
        return underMouse() != m_clicked;
    default:
        return false;
    }
}

bool InputGuard::dropsKey(const QKeyEvent& key)
{
    const bool isEnter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (isEnter && key.isAutoRepeat())
        return true;
    const bool isCommand = key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (!m_quiet.left() || isCommand || key.key() == Qt::Key_Tab || (key.text().isEmpty() && !isEnter))
        return false;
    // Pressing Enter again and again is impatience, and must not make the wait longer.
    if (!isEnter)
        m_quiet.start(m_pause);
    return true;
}

} // namespace wordring
