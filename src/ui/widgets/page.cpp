#include "ui/widgets/page.h"

#include <QEvent>

namespace wordring {

bool Page::event(QEvent* event)
{
    const bool handled = QWidget::event(event);
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    return handled;
}

} // namespace wordring
