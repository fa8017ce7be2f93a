#include "ui/dialogs/run_dialog.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QEvent>

namespace wordring {
namespace {

/// Lets the wheel scroll the page past a field, instead of changing a value that the player wasn't editing.
class WheelGuard : public QObject {
public:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus())
            return false;
        event->ignore();
        return true;
    }
};

} // namespace

bool runDialog(QDialog& dialog)
{
    WheelGuard guard;
    for (QWidget* field : dialog.findChildren<QWidget*>()) {
        if (qobject_cast<QComboBox*>(field) || qobject_cast<QAbstractSpinBox*>(field)) {
            field->setFocusPolicy(Qt::StrongFocus);
            field->installEventFilter(&guard);
        }
    }
    zoomLayouts(&dialog);
    const QSize wanted = dialog.size() * std::max({1.0, look().zoom, look().textScale});
    dialog.resize(wanted.boundedTo(dialog.parentWidget()->window()->size()));
    return dialog.exec() == QDialog::Accepted;
}

} // namespace wordring
