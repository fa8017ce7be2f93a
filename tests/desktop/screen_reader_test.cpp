#include "support/files.h"
#include "support/suite.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QtGui/qtguiglobal.h>

namespace wordring::test {

/// The real app on a display and an accessibility bus of the test's own.
class ScreenReaderTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    QTemporaryDir m_folder;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
    QProcess m_display;
    QProcess m_sessionBus;
    QProcess m_app;
    QString m_heard;

    static QDBusConnection accessibilityBus() { return QDBusConnection("accessibility"); }

    /// Returns the first line that it prints.
    QString startServer(QProcess& server, const QString& program, const QStringList& arguments) const
    {
        server.setProcessEnvironment(m_environment);
        server.setStandardErrorFile(QProcess::nullDevice());
        server.start(program, arguments);
        while (!server.canReadLine() && server.waitForReadyRead(patience)) {
        }
        return QString::fromUtf8(server.readLine()).trimmed();
    }

    static void stop(QProcess& process)
    {
        process.terminate();
        process.waitForFinished();
    }

    static QVariant call(const QDBusConnection& bus, const QString& service, const QString& path,
                         const QString& interface, const QString& method, const QVariantList& arguments = {})
    {
        QDBusMessage message = QDBusMessage::createMethodCall(service, path, interface, method);
        message.setArguments(arguments);
        return bus.call(message).arguments().value(0);
    }

    void open(const QByteArray& record)
    {
        putBytes(m_folder.filePath("game.wordring"), R"({"format": "wordring-game", "version": 1, )" + record + '}');
        m_app.setProcessEnvironment(m_environment);
        m_app.start(PROGRAMS_DIR "/wordring", {"--data-dir", m_folder.filePath(QTest::currentTestFunction()),
                                               m_folder.filePath("game.wordring")});
        QVERIFY(xdotool({"search", "--sync", "--onlyvisible", "--class", "wordring", "windowfocus", "--sync"}));
    }

    bool xdotool(const QStringList& arguments) const
    {
        QProcess process;
        process.setProcessEnvironment(m_environment);
        process.start("xdotool", arguments);
        return process.waitForFinished(patience) && process.exitCode() == 0;
    }

    /// Types again if nothing comes of it, since a window drops the keys that arrive as its screen changes.
    bool hearsAfterTyping(const QString& word, const QString& expected)
    {
        m_heard.clear();
        for (int attempt = 0; attempt < 5; ++attempt) {
            xdotool({"key", "--repeat", "12", "BackSpace"});
            xdotool({"type", word});
            xdotool({"key", "Return"});
            if (QTest::qWaitFor([&] { return m_heard.contains(expected); }, 3000))
                return true;
        }
        qWarning().noquote() << "Heard only:" << m_heard;
        return false;
    }

public slots:
    /// Does what Orca does with these two events.
    void listen(const QDBusMessage& event)
    {
        constexpr unsigned notificationRole = 101;
        const QVariantList values = event.arguments();
        const QString accessible = "org.a11y.atspi.Accessible";
        if (event.member() == "Announcement") {
            m_heard += values.value(3).value<QDBusVariant>().variant().toString() + '\n';
        } else if (values.value(0) == "showing" && values.value(1) == 1 &&
                   call(accessibilityBus(), event.service(), event.path(), accessible, "GetRole") == notificationRole) {
            const QVariant name = call(accessibilityBus(), event.service(), event.path(),
                                       "org.freedesktop.DBus.Properties", "Get", {accessible, "Name"});
            m_heard += name.value<QDBusVariant>().variant().toString() + '\n';
        }
    }

private slots:
    void initTestCase()
    {
        if (!QT_CONFIG(accessibility_atspi_bridge))
            QSKIP("This Qt was built without its bridge to screen readers");
        for (const char* program : {"Xvfb", "dbus-daemon", "xdotool"}) {
            WORDRING_NEEDS(!QStandardPaths::findExecutable(program).isEmpty(),
                           "Needs Xvfb, dbus-daemon, xdotool and at-spi2-core");
        }
        for (const char* name : {"WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "LANGUAGE", "XDG_CURRENT_DESKTOP"})
            m_environment.remove(name);
        for (const char* name : {"HOME", "XDG_RUNTIME_DIR"})
            m_environment.insert(name, m_folder.path());
        m_environment.insert("LC_ALL", "C.UTF-8");
        m_environment.insert("GSETTINGS_BACKEND", "memory");
        m_environment.insert("QT_QPA_PLATFORM", "xcb");
        m_environment.insert("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
        m_environment.insert("DISPLAY",
                             ':' + startServer(m_display, "Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-noreset"}));
        const QString session = startServer(m_sessionBus, "dbus-daemon", {"--session", "--print-address"});
        m_environment.insert("DBUS_SESSION_BUS_ADDRESS", session);

        const QString address = call(QDBusConnection::connectToBus(session, "session"), "org.a11y.Bus", "/org/a11y/bus",
                                     "org.a11y.Bus", "GetAddress")
                                    .toString();
        QDBusConnection bus = QDBusConnection::connectToBus(address, "accessibility");
        QVERIFY2(bus.isConnected(), qPrintable("There is no accessibility bus. Is at-spi2-core installed? " + address));
        for (const char* event : {"StateChanged", "Announcement"})
            QVERIFY(bus.connect({}, {}, "org.a11y.atspi.Event.Object", event, this, SLOT(listen(QDBusMessage))));
        for (const QString event : {"object:state-changed:showing", "object:announcement"})
            call(bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/registry", "org.a11y.atspi.Registry", "RegisterEvent",
                 {event});
    }

    void cleanup() { stop(m_app); }

    void cleanupTestCase()
    {
        for (const char* name : {"accessibility", "session"})
            QDBusConnection::disconnectFromBus(name);
        // The accessibility bus ends with the session's.
        stop(m_sessionBus);
        stop(m_display);
    }

    void wordWrestleSpeaksRefusalsAndMoves()
    {
        open(R"("game": "wrestle", "rounds": 1, "start": "hologram", "moves": [],
                "players": [{"name": "Ada", "kind": "human"}, {"name": "Bo", "kind": "human"}])");
        QVERIFY(hearsAfterTyping("hologram", "hologram has already been used"));
        QVERIFY(hearsAfterTyping("hologram", "hologram has already been used"));
        QVERIFY(hearsAfterTyping("grammar", "Bo, start a word"));
        QVERIFY2(m_heard.contains("grammar"), qPrintable(m_heard));
        QVERIFY(hearsAfterTyping("married", "Ada wins"));
        QVERIFY2(m_heard.contains("married"), qPrintable(m_heard));
    }

    void wordForgerSpeaksVerdicts()
    {
        open(R"("game": "forger", "level": "easy", "rounds": 2, "submissions": 5,
                "players": [{"name": "Ada", "kind": "human"}], "played": [{"rack": "retains", "words": []}])");
        QTRY_VERIFY_WITH_TIMEOUT(m_heard.contains("Your letters: R, E, T"), patience);
        QVERIFY(hearsAfterTyping("stain", "+10"));
        QVERIFY(hearsAfterTyping("rinsa", "−2"));
    }
};

WORDRING_TEST(ScreenReaderTest)

} // namespace wordring::test

#include "screen_reader_test.moc"
