#pragma once

#include "base/result.h"

#include <QString>

namespace wordring {

/// Why a file could not be used: one translated line of plain text that names the file, the place and the cause.
struct Problem {
    QString message;
};

template <typename Value>
using Outcome = Result<Value, Problem>;

} // namespace wordring
