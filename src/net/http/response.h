#pragma once

#include "net/http/request.h"

#include <QString>

namespace wordring::net {

/// Returns the full HTTP response to a complete request that is not a WebSocket handshake. `host` is the address and
/// port that the request came to.
QByteArray responseTo(Request request, const QString& host);
QByteArray tooManyRequestsResponse();

} // namespace wordring::net
