#pragma once

#include <QByteArray>

namespace wordring::net {

constexpr int maxRequestBytes = 8192;

/// What the first bytes on a connection ask for.
enum class Request { Incomplete, WebSocket, Page, PageHeaders, OtherSite, NotFound, WrongMethod, TooLarge, Malformed };

Request readRequest(const QByteArray& bytes);

} // namespace wordring::net
