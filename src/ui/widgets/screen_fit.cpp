#include "ui/widgets/screen_fit.h"

#include "ui/theme/look.h"

#include <QBoxLayout>
#include <QDialog>
#include <QEvent>
#include <QScreen>
#include <QScrollArea>
#include <QWindow>

namespace wordring {

QRect roomOnScreen(const QWidget& window)
{
    // A frame's size is known only some time after its window has appeared, and on Wayland perhaps never.
    constexpr QMargins usualFrame{4, 36, 4, 8};
    const QMargins frame = window.windowHandle() ? window.windowHandle()->frameMargins() : QMargins();
    return window.screen()->availableGeometry() - (frame | usualFrame);
}

void placeWithin(QWidget& window, QSize size, const QRect& room)
{
    window.resize(size.boundedTo(room.size()));
    // The window manager chooses the place of a window that has none yet.
    if (room.contains(window.geometry()) || (!window.isVisible() && !window.testAttribute(Qt::WA_Moved)))
        return;
    QRect place = window.geometry();
    place.moveRight(std::min(place.right(), room.right()));
    place.moveBottom(std::min(place.bottom(), room.bottom()));
    place.moveTo(std::max(place.left(), room.left()), std::max(place.top(), room.top()));
    window.setGeometry(place);
}

ScreenFit::ScreenFit(QDialog& dialog) : m_dialog(dialog), m_scale(roomScale())
{
    dialog.ensurePolished();
    fit();
    dialog.installEventFilter(this);
}

bool ScreenFit::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // A banner, a longer text or a larger font has changed what the dialog needs. Fitting may replace the layout, which
    // is still at work on this event.
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show)
        QMetaObject::invokeMethod(this, &ScreenFit::fit, Qt::QueuedConnection);
    return false;
}

void ScreenFit::fit()
{
    if (m_dialog.isMaximized() || m_dialog.isFullScreen())
        return;
    QRect room = roomOnScreen(m_dialog);
    // The player may have stretched the main window over several screens.
    if (const QRect parent = m_dialog.parentWidget()->window()->geometry();
        parent.width() > m_dialog.screen()->size().width() || parent.height() > m_dialog.screen()->size().height())
        room |= parent;
    const QLayout& layout = *m_dialog.layout();
    QSize needed = layout.totalMinimumSize();
    const int width = std::min(std::max(m_dialog.width(), needed.width()), room.width());
    needed.setHeight(std::max(needed.height(), layout.minimumHeightForWidth(width)));
    if (!m_area && (needed.width() > room.width() || needed.height() > room.height()))
        makeScrollable(room.width());
    // The text size can be changed while Settings is open.
    const double growth = roomScale() / std::exchange(m_scale, roomScale());
    placeWithin(m_dialog, (m_dialog.size() * growth).expandedTo(needed), room);
}

void ScreenFit::makeScrollable(int width)
{
    QWidget* focus = m_dialog.focusWidget();
    QLayout* contents = m_dialog.layout();
    const QMargins margins = contents->contentsMargins();
    QLayout* lastRow = contents->itemAt(contents->count() - 1)->layout();
    const bool hasButtonRow = qobject_cast<QVBoxLayout*>(contents) && qobject_cast<QHBoxLayout*>(lastRow) &&
                              lastRow->minimumSize().grownBy(margins).width() <= width &&
                              !lastRow->expandingDirections().testFlag(Qt::Vertical);
    if (hasButtonRow)
        contents->removeItem(lastRow);

    m_area = new QScrollArea(&m_dialog);
    m_area->setWidgetResizable(true);
    m_area->setFocusPolicy(Qt::NoFocus);
    auto* body = new QWidget(m_area);
    body->setLayout(contents);
    m_area->setWidget(body);
    auto* column = new QVBoxLayout(&m_dialog);
    column->setContentsMargins({});
    // Otherwise the row of buttons could still push the dialog off the screen.
    column->setSizeConstraint(QLayout::SetNoConstraint);
    m_dialog.setMinimumSize(0, 0);
    column->addWidget(m_area, 1);
    if (hasButtonRow) {
        lastRow->setContentsMargins(margins.left(), 0, margins.right(), margins.bottom());
        column->addLayout(lastRow);
    }
    m_area->show();
    if (focus)
        focus->setFocus();
}

} // namespace wordring
