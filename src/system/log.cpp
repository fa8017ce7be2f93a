#include "system/log.h"

namespace wordring {

Q_LOGGING_CATEGORY(logFiles, "wordring.files", QtWarningMsg)
Q_LOGGING_CATEGORY(logStorage, "wordring.storage", QtWarningMsg)
Q_LOGGING_CATEGORY(logGame, "wordring.game", QtWarningMsg)
Q_LOGGING_CATEGORY(logNet, "wordring.net", QtWarningMsg)

} // namespace wordring
