#include "ui/widgets/announce.h"

#include "ui/widgets/announcer.h"

#include <QAccessible>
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

} // namespace wordring
