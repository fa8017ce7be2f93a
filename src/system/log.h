#pragma once

#include <QLoggingCategory>

namespace wordring {

// Only warnings show by default. QT_LOGGING_RULES="wordring.*=true" shows the rest. Never log a join code or a token.
Q_DECLARE_LOGGING_CATEGORY(logFiles)
Q_DECLARE_LOGGING_CATEGORY(logStorage)
Q_DECLARE_LOGGING_CATEGORY(logGame)
Q_DECLARE_LOGGING_CATEGORY(logNet)

} // namespace wordring
