#pragma once

#include "net/protocol.h"

namespace wordring::net {

// What a guest is told when it can't get to a table, or can't stay there.

QString partingText(ByeReason reason);
QString unreachableText(const QString& place);
QString badHostText();

} // namespace wordring::net
