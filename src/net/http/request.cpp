#include "net/http/request.h"

#include "net/invitation.h"

#include <QRegularExpression>

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>

namespace wordring::net {
namespace {

namespace http = boost::beast::http;

QString headerText(boost::beast::string_view view)
{
    return QString::fromLatin1(view.data(), static_cast<qsizetype>(view.size()));
}

/// Only a numeric address or a ".local" name counts as our own origin, because any site could point its host name at
/// this address (DNS rebinding). No site can own a ".local" name, which only the local network resolves.
bool isOwnOrigin(const QString& origin, const QString& host)
{
    const QUrl page(origin, QUrl::StrictMode);
    const QUrl table("http://" + host, QUrl::StrictMode);
    return page.scheme() == table.scheme() && page.host() == table.host() && page.port(80) == table.port(80) &&
           (!parseAddress(page.host()).isNull() || page.host().endsWith(".local") || page.host().endsWith(".local."));
}

} // namespace

Request readRequest(const QByteArray& bytes)
{
    http::request_parser<http::empty_body> parser;
    parser.header_limit(maxRequestBytes);
    boost::beast::error_code error;
    parser.put(boost::asio::const_buffer(bytes.constData(), bytes.size()), error);
    if (error == http::error::need_more)
        return bytes.size() < maxRequestBytes ? Request::Incomplete : Request::TooLarge;
    if (error)
        return error == http::error::header_limit ? Request::TooLarge : Request::Malformed;

    const auto& request = parser.get();
    if (request.method() != http::verb::get && request.method() != http::verb::head)
        return Request::WrongMethod;
    if (request.count(http::field::upgrade) > 0) {
        const std::size_t origins = request.count(http::field::origin);
        const bool isOwn = origins == 1 && isOwnOrigin(headerText(request[http::field::origin]),
                                                       headerText(request[http::field::host]));
        return origins == 0 || isOwn ? Request::WebSocket : Request::OtherSite;
    }
    // The page is served for any well-formed code, right or wrong, so that a request can't be used to test a code.
    const QString path = headerText(request.target()).section('?', 0, 0);
    // A link that was pasted into a sentence may take the punctuation after it along.
    static const QRegularExpression tail(R"((?:[/.,;:!)\]>'"]|%20|%22|%3E)+$)");
    const QString code = path.mid(1).remove(tail);
    if (!path.startsWith('/') || (!code.isEmpty() && !isValidCode(code)))
        return Request::NotFound;
    return request.method() == http::verb::get ? Request::Page : Request::PageHeaders;
}

} // namespace wordring::net
