#pragma once

#include "net/http/request.h"

#include <QString>

namespace wordring::net {

/// The whole answer to a complete request that opens no WebSocket. `host` is the address and port that it came to.
QByteArray responseTo(Request request, const QString& host);
QByteArray tooManyRequestsResponse();

} // namespace wordring::net
