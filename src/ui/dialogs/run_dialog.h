#pragma once

#include "ui/theme/look.h"

#include <QDialog>

namespace wordring {

/// Shows a dialog modally at the app's zoom, no larger than the window that it belongs to. True if it was accepted.
inline bool runDialog(QDialog& dialog)
{
    zoomLayouts(&dialog);
    const QSize wanted = dialog.size() * std::max({1.0, look().zoom, look().textScale});
    dialog.resize(wanted.boundedTo(dialog.parentWidget()->window()->size()));
    return dialog.exec() == QDialog::Accepted;
}

} // namespace wordring
