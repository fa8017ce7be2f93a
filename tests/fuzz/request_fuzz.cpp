#include "net/http/response.h"

#include <cstdlib>

using namespace wordring::net;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    for (const QByteArray& sent :
         {bytes, QByteArray("GET /" + bytes + " HTTP/1.1\r\n\r\n"),
          QByteArray("GET / HTTP/1.1\r\nUpgrade: websocket\r\nHost: 127.0.0.1\r\nOrigin: " + bytes + "\r\n\r\n")}) {
        const Request request = readRequest(sent);
        if (request == Request::Incomplete ? sent.size() >= maxRequestBytes
                                           : !responseTo(request, "127.0.0.1").startsWith("HTTP/1.1 "))
            std::abort();
    }
    return 0;
}
