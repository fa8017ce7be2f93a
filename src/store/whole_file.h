#pragma once

#include "store/problem.h"

#include <optional>

namespace wordring {

/// Replaces the file in one step or not at all.
std::optional<Problem> writeWholeFile(const QString& path, const QByteArray& bytes);

} // namespace wordring
