#include "net/rig.h"

#include <QNetworkProxy>
#include <QTcpSocket>

namespace wordring::test {

/// What a table answers besides its protocol.
class HttpTest : public QObject {
    Q_OBJECT

    /// All that comes back until the host closes or has switched protocols.
    static QByteArray answerTo(const net::Invitation& table, const QByteArray& request)
    {
        QTcpSocket socket;
        socket.setProxy(QNetworkProxy::NoProxy);
        QByteArray answer;
        connect(&socket, &QTcpSocket::readyRead, [&] { answer += socket.readAll(); });
        socket.connectToHost(table.address, table.port);
        socket.write(request);
        const QDeadlineTimer deadline(20s);
        while (socket.state() != QAbstractSocket::UnconnectedState && !answer.startsWith("HTTP/1.1 101")) {
            if (deadline.hasExpired())
                return "still open";
            QCoreApplication::processEvents();
        }
        return answer;
    }

private slots:
    void answersOnlyForItsOwnPage_data()
    {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<int>("status");
        const auto row = [](const QByteArray& line, int status, const QByteArray& headers = {}) {
            QTest::newRow((line + headers).left(200))
                << QByteArray(line + " HTTP/1.1\r\n" + headers + "\r\n") << status;
        };
        row("GET /", 200);
        row("GET /ANY-CODE/?from=camera", 200);
        for (const QByteArray tail : {".", ").", ",", "/."})
            row("GET /ANY-CODE" + tail, 200);
        for (const QByteArray path : {"/../games.sqlite", "/%2e%2e/settings.ini", "/web/texts.js", "//a", "/a.html"})
            row("GET " + path, 404);
        row("POST /", 405);
        row("what is this", 400);
        row("GET /", 431, "Cookie: " + QByteArray(8200, 'a') + "\r\n");
        // The answer must arrive even though the request is still being sent.
        row("GET /", 431, "Referer: " + QByteArray(8 << 20, 'a') + "\r\n");
        row("PUT /", 405, "\r\n" + QByteArray(8 << 20, 'a'));
        const auto upgrade = [&](const QByteArray& headers, int status) {
            row("GET /", status,
                headers + "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                          "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n");
        };
        upgrade("Host: 127.0.0.1:9\r\n", 101);
        upgrade("Host: 127.0.0.1:9\r\nOrigin: http://127.0.0.1:9\r\n", 101);
        upgrade("Host: 127.0.0.1:9\r\nOrigin: http://127.0.0.1:8\r\n", 403);
        upgrade("Host: 127.0.0.1:9\r\nOrigin: null\r\n", 403);
        upgrade("Host: other.invalid:9\r\nOrigin: http://other.invalid:9\r\n", 403);
        upgrade("Host: Teacher.local:9\r\nOrigin: http://teacher.local:9\r\n", 101);
        upgrade("Host: teacher.local:9\r\nOrigin: http://other.local:9\r\n", 403);
        upgrade("Host: a.local.invalid:9\r\nOrigin: http://a.local.invalid:9\r\n", 403);
    }

    void answersOnlyForItsOwnPage()
    {
        QFETCH(const QByteArray, request);
        QFETCH(const int, status);
        App ann;
        QCOMPARE(answerTo(ann.host(tableSetup({{"Ann"}, guestSeat})), request).mid(9, 3).toInt(), status);
    }

    void thePageIsSmallAndStrict()
    {
        App ann;
        const QByteArray answer = answerTo(ann.host(tableSetup({{"Ann"}, guestSeat})), "GET / HTTP/1.1\r\n\r\n");
        QVERIFY(answer.endsWith("</html>\n") && answer.size() < 150'000);
        QVERIFY(answer.contains("Content-Security-Policy: default-src 'none'") && !answer.contains("unsafe-"));
    }

    void slowRequestsAndTooManyAreTurnedAway()
    {
        App ann;
        const net::Invitation slow = ann.host(tableSetup({{"Ann"}, guestSeat}), {.greeting = 50ms});
        QCOMPARE(answerTo(slow, "GET / HTTP/1.1\r\n"), QByteArray());

        const net::Invitation table = ann.host(tableSetup({{"Ann"}, guestSeat}));
        int answered = 0;
        while (answered < 1000 && answerTo(table, "HEAD / HTTP/1.1\r\n\r\n").startsWith("HTTP/1.1 200"))
            ++answered;
        QCOMPARE(answered, 600);
        QVERIFY(App().join(table, "Bob"));
    }
};

WORDRING_TEST(HttpTest)

} // namespace wordring::test

#include "http_test.moc"
