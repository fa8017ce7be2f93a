#pragma once

#include <QWidget>

namespace wordring {

/// For a form whose middle is filled in after setupUi(): Tab reaches these widgets after all the others.
inline void moveToEndOfTabOrder(std::initializer_list<QWidget*> widgets)
{
    for (QWidget* widget : widgets) {
        QWidget* last = widget->window()->previousInFocusChain();
        while (last != widget && (last->focusPolicy() == Qt::NoFocus || last->focusProxy()))
            last = last->previousInFocusChain();
        if (last != widget)
            QWidget::setTabOrder(last, widget);
    }
}

} // namespace wordring
