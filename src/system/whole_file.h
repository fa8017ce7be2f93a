#pragma once

#include "system/problem.h"

namespace wordring {

/// Replaces the file in one step or not at all.
Outcome<void> writeWholeFile(const QString& path, const QByteArray& bytes);

} // namespace wordring
