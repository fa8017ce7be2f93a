#pragma once

#include "ui/theme/look.h"

#include <QDialog>

namespace wordring {

/// Shows a dialog modally at the app's zoom, no larger than the window that it belongs to. True if it was accepted.
bool runDialog(QDialog& dialog);

} // namespace wordring
