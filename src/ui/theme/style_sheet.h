#pragma once

#include "ui/theme/look.h"

#include <QPalette>

namespace wordring {

QPalette paletteFor(const Theme& colours);

/// resources/style.qss with its colours and sizes filled in.
QString styleSheetFor(const Look& wanted, double fontPoints);

} // namespace wordring
