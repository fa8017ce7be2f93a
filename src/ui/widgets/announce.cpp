#include "ui/widgets/announce.h"

#include <QAccessible>
#include <QWidget>

namespace wordring {

void announce(QWidget* page, const QString& text)
{
    // Qt 6.4 has no announcement event, and drops alerts on Linux. Screen readers do speak a change to the
    // description of the focused widget.
    QWidget* focused = page->window()->focusWidget();
    QWidget* speaker = focused ? focused : page;
    // The same refusal twice must be heard twice.
    speaker->setAccessibleDescription(speaker->accessibleDescription() == text ? text + ' ' : text);
    QAccessibleEvent alert(speaker, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void updateAccessibleName(QWidget* widget, const QString& accessibleName)
{
    if (widget->accessibleName() != accessibleName)
        widget->setAccessibleName(accessibleName);
}

} // namespace wordring
