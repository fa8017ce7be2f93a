#include "ui/widgets/announcer.h"

#include <QAccessible>
#include <QTimer>
#include <QWidget>

namespace wordring {

void announce(QWidget* page, const QString& text)
{
    QWidget* window = page->window();
    // At launch, Qt doesn't know yet whether anyone listens.
    if (text.isEmpty() || (window->isVisible() && !QAccessible::isActive()))
        return;
    auto* announcer = window->findChild<Announcer*>(QString(), Qt::FindDirectChildrenOnly);
    (announcer ? announcer : new Announcer(window))->add(text);
}

void updateAccessibleName(QWidget* widget, const QString& accessibleName)
{
    if (widget->accessibleName() != accessibleName)
        widget->setAccessibleName(accessibleName);
}

Notification::Notification(const QString& text, QWidget* window) : QWidget(window)
{
    setAccessibleName(text);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setGeometry(0, 0, 1, 1);
}

Announcer::Announcer(QWidget* window) : QObject(window), m_window(window) {}

void Announcer::add(const QString& text)
{
    // A window that is about to open has its title spoken first.
    constexpr int openingMilliseconds = 700;
    if (m_waiting.isEmpty())
        QTimer::singleShot(m_window->isVisible() ? 0 : openingMilliseconds, this, &Announcer::deliver);
    if (!m_waiting.contains(text))
        m_waiting << text;
}

void Announcer::deliver()
{
    const QString text = std::exchange(m_waiting, {}).join('\n');
    if (!QAccessible::isActive())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent announcement(m_window, text);
    QAccessible::updateAccessibility(&announcement);
#else
    // An older Qt has no such event, drops alerts on Linux, and sends a change of description without its text.
    // A screen reader asks for the name a moment later, so each message has its own widget, and the last few stay.
    constexpr qsizetype kept = 4;
    if (const auto earlier = m_window->findChildren<Notification*>(Qt::FindDirectChildrenOnly); earlier.size() >= kept)
        delete earlier.first();
    (new Notification(text, m_window))->show();
#endif
}

} // namespace wordring
