#include "ui/widgets/page.h"

#include <QEvent>

namespace wordring {

bool Page::event(QEvent* event)
{
    const bool handled = QWidget::event(event);
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    if (event->type() == QEvent::FocusIn && m_focusTarget)
        m_focusTarget->setFocus();
    return handled;
}

} // namespace wordring
