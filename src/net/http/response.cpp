#include "net/http/response.h"

#include <QCryptographicHash>
#include <QResource>

namespace wordring::net {
namespace {

QByteArray pageFile(const char* name)
{
    return QResource(QString(":/web/") + name).uncompressedData();
}

/// The page is served as a single file, so that each phone in a room needs only one request.
struct BrowserPage {
    QByteArray html;
    QByteArray policy;
};

BrowserPage assemblePage()
{
    QByteArray script = "'use strict';\n";
    for (const char* name : {"texts.js", "elements.js", "table.js", "race.js", "spelling.js", "wrestle.js",
                             "screens.js", "connection.js", "input.js"})
        script += pageFile(name);
    const QByteArray style = pageFile("page.css");
    const auto hashOf = [](const QByteArray& text) {
        return QByteArray("'sha256-" + QCryptographicHash::hash(text, QCryptographicHash::Sha256).toBase64() + '\'');
    };
    return {
        pageFile("index.html").replace("@STYLE@", style).replace("@SCRIPT@", script),
        "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; img-src data:; script-src " +
            hashOf(script) + "; style-src " + hashOf(style)};
}

QByteArray headersOf(const QByteArray& status, const QByteArray& type, qsizetype length, const QByteArray& policy)
{
    return "HTTP/1.1 " + status + "\r\nContent-Type: " + type +
           "; charset=utf-8\r\nContent-Length: " + QByteArray::number(length) +
           "\r\nContent-Security-Policy: " + policy +
           "\r\nX-Content-Type-Options: nosniff\r\nReferrer-Policy: no-referrer\r\nCache-Control: no-cache"
           "\r\nAllow: GET, HEAD\r\nConnection: close\r\n\r\n";
}

QByteArray plainRefusal(const QByteArray& status)
{
    return headersOf(status, "text/plain", status.size(), "default-src 'none'") + status;
}

} // namespace

QByteArray responseTo(Request request, const QString& host)
{
    switch (request) {
    case Request::Page:
    case Request::PageHeaders: {
        static const BrowserPage page = assemblePage();
        // Older browsers don't take 'self' to cover WebSockets.
        const QByteArray policy = page.policy + "; connect-src 'self' ws://" + host.toLatin1();
        return headersOf("200 OK", "text/html", page.html.size(), policy) +
               (request == Request::Page ? page.html : QByteArray());
    }
    case Request::OtherSite:
        return plainRefusal("403 Forbidden");
    case Request::NotFound:
        return plainRefusal("404 Not Found");
    case Request::WrongMethod:
        return plainRefusal("405 Method Not Allowed");
    case Request::TooLarge:
        return plainRefusal("431 Request Header Fields Too Large");
    default:
        return plainRefusal("400 Bad Request");
    }
}

QByteArray tooManyRequestsResponse()
{
    return plainRefusal("429 Too Many Requests");
}

} // namespace wordring::net
