#include "net/protocol.h"
#include "net/rejoin_token_store.h"
#include "support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>

using namespace wordring;

/// Messages, join lines and tickets. Nothing here opens a socket.
class NetFormatsTest : public QObject {
    Q_OBJECT

    static QStringList versionOneMessages()
    {
        QFile file(TESTS_DIR "/net/fixtures/messages.jsonl");
        if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
            qFatal("Can't read %s", qPrintable(file.fileName()));
        return QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts);
    }

    /// Empty if neither side can read it.
    static QString rewritten(const QString& text)
    {
        if (const auto message = net::readGuestMessage(text))
            return net::encode(*message);
        const auto message = net::readHostMessage(text);
        return message ? net::encode(*message) : QString();
    }

    static QString withoutAddedKeys(QString text)
    {
        if (text.contains(R"("type":"table")"))
            text.remove(R"("colour":0,)").remove(R"("game":"wrestle",)").remove(R"("start":"hologram",)");
        text.replace(R"("startChoice":"typed","version":3)", R"("startChoice":"typed","version":1)");
        return text.remove(R"("games":["wrestle"],)").remove(QRegularExpression(R"("level":\d+,)"));
    }

private slots:
    void versionOneStaysAsItIs()
    {
        QCOMPARE(versionOneMessages().size(), 14);
        for (const QString& released : versionOneMessages()) {
            // Every table now names its game, and only a host sends one.
            const QString text = QString(released).replace(R"("type":"table")", R"("game":"wrestle","type":"table")");
            QCOMPARE(withoutAddedKeys(rewritten(text)), released);
            QCOMPARE(rewritten(R"({"later":[1],)" + text.mid(1)).remove(R"("later":[1],)"), rewritten(text));
        }
    }

    void whateverSurvivesDamageCanBeSentOn()
    {
        Random random(Seed{7});
        const QString symbols = "{}[]\",:-019ez\\ ";
        int survivors = 0;
        for (const QString& text : versionOneMessages()) {
            for (int attempt = 0; attempt < 500; ++attempt) {
                QString damaged = text;
                damaged.replace(random.below(text.size()), random.below(3), symbols[random.below(symbols.size())]);
                const QString once = rewritten(damaged);
                QCOMPARE(rewritten(once), once);
                survivors += once.isEmpty() ? 0 : 1;
            }
        }
        QVERIFY(survivors > 100);
    }

    void faultsNameTheirPlace()
    {
        const std::vector<std::pair<QString, QString>> cases{
            {R"({"type":"move","turn":-1,"word":"a"})", "turn: "},
            {R"({"type":"move","turn":0.5,"word":"a"})", "turn: "},
            {R"({"type":"move","turn":0,"word":"a","cards":["joker"]})", "cards[0]: "},
            {R"({"type":"move","turn":0,"word":"a","cards":["flip","flip","flip","flip"]})", "cards: "},
            {QString(R"({"type":"move","turn":0,"word":"%1"})").arg(QString(65, 'a')), "word: "},
            {QString(R"({"type":"hello","protocol":1,"code":"a","name":"%1"})").arg(QString(41, 'a')), "name: "},
            {"{}", "type: "}};
        for (const auto& [text, place] : cases)
            QVERIFY2(net::readGuestMessage(text).error().message.startsWith(place), qPrintable(text));
    }

    void theLongestGameFitsInOneMessage()
    {
        GameRecord record{.id = "a",
                          .players = std::vector<Player>(maxSeats),
                          .play = WrestlePlay{{.rounds = maxRounds, .start = "a"}}};
        Random random(Seed{1});
        while (!record.isOver()) {
            std::string word(maxWordLength, 'a');
            std::ranges::generate(
                word, [&] { return static_cast<char>('a' + random.below(Language::english().alphabet.size())); });
            record.as<WrestlePlay>().moves.push_back({{.word = word}});
        }
        QVERIFY(net::readHostMessage(net::encode(net::GameState{record})));
    }

    void joinLinesAreForgiving()
    {
        for (const char* line : {"ws://127.0.0.1:80/AB-CD", "  127.0.0.1:80  AB-CD\n", "WS://LocalHost:80/AB-CD."})
            QCOMPARE(net::Invitation::parse(line)->line(), "ws://127.0.0.1:80/AB-CD");
        QCOMPARE(net::Invitation::parse("[::1]:80/x")->line(), "ws://[::1]:80/x");
        const std::vector<std::pair<QString, QString>> cases{
            {"", "not an invitation"},       {"AB-CD", "not an invitation"},      {"ws://name:80/AB", "numeric"},
            {"ws://127.1:80/AB", "numeric"}, {"ws://127.0.0.1:65536/AB", "port"}, {"ws://127.0.0.1:80/", "join code"}};
        for (const auto& [line, cause] : cases)
            QVERIFY2(net::Invitation::parse(line).error().message.contains(cause), qPrintable(line));
        QVERIFY(net::isValidCode(net::randomCode()) && net::randomCode() != net::randomCode());
    }

    void theRoomsNetworkIsOfferedBeforeThoseInsideTheComputer()
    {
        std::vector<net::OwnAddress> addresses{{QHostAddress("fd00::7"), "IPv6"},
                                               {QHostAddress("169.254.3.9"), "unplugged"},
                                               {QHostAddress("10.8.0.6"), "VPN", true},
                                               {QHostAddress("192.168.56.1"), "virtual machines"},
                                               {QHostAddress("192.168.1.101"), "Wi-Fi"}};
        net::putLikeliestFirst(addresses);
        QStringList names;
        for (const net::OwnAddress& own : addresses)
            names << own.interfaceName;
        QCOMPARE(names, (QStringList{"Wi-Fi", "virtual machines", "VPN", "unplugged", "IPv6"}));
    }

    void aVersion1TicketOpens()
    {
        const auto rejoin = net::RejoinTokenStore(TESTS_DIR "/net/fixtures/version-1").read("game");
        QVERIFY(rejoin);
        QCOMPARE(rejoin->invitation.place(), "127.0.0.1:47474");
        QCOMPARE(rejoin->tokens, QStringList("token"));
        QCOMPARE(rejoin->hostGameId, "theirs");
        QVERIFY(!rejoin->locked);
    }

    void ticketsAreKeptAndDamageIsNamed()
    {
        const QTemporaryDir folder;
        const net::RejoinTokenStore drawer(folder.path());
        QVERIFY(drawer.write("../a", {{.port = 80, .code = "AB-CD"}, {"token"}, "theirs", "Bob"}));
        QCOMPARE(drawer.read("../a")->tokens, QStringList("token"));
        QCOMPARE(drawer.joinedGame("abcd", "Bob"), "../a");
        QVERIFY(!drawer.joinedGame("abcd", "Cat"));

        const std::vector<std::pair<QByteArray, QString>> cases{
            {"", "damaged"},
            {R"({"format":"wordring-table","version":2})", "newer release"},
            {R"({"format":"wordring-table","version":1,"line":"x"})", "line: "}};
        for (const auto& [bytes, cause] : cases) {
            QFile file(folder.filePath("tables/b.json"));
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(bytes);
            file.close();
            const QString message = drawer.read("b").error().message;
            QVERIFY2(message.contains(cause) && message.contains("b.json"), qPrintable(message));
        }
    }
};

WORDRING_TEST(NetFormatsTest)
#include "formats_test.moc"
