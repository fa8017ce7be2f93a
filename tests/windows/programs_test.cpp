#include "cli/ask.h"
#include "net/rejoin_token_store.h"
#include "storage/game_store.h"
#include "support/files.h"
#include "support/sample_games.h"
#include "support/suite.h"

#include <QDir>
#include <QTemporaryDir>

#include <windows.h>

#include <aclapi.h>
#include <sddl.h>

namespace wordring::test {

/// What the two programs must do differently on Windows.
class ProgramsTest : public QObject {
    Q_OBJECT

    static int windowsOf(const QProcess& process)
    {
        int count = 0;
        for (HWND window = GetTopWindow(nullptr); window; window = GetWindow(window, GW_HWNDNEXT)) {
            DWORD owner = 0;
            GetWindowThreadProcessId(window, &owner);
            count += owner == process.processId() && IsWindowVisible(window);
        }
        return count;
    }

    /// Explorer gives a program nowhere to print.
    static void doubleClick(QProcess& app, const QStringList& arguments)
    {
        app.setCreateProcessArgumentsModifier([](QProcess::CreateProcessArguments* start) {
            start->startupInfo->dwFlags &= ~STARTF_USESTDHANDLES;
            start->inheritHandles = false;
        });
        app.start(PROGRAMS_DIR "/wordring", arguments);
    }

    /// Who may use the file, in Windows's own notation.
    static QString accessTo(const QString& path)
    {
        PSECURITY_DESCRIPTOR descriptor = nullptr;
        GetNamedSecurityInfoW(QDir::toNativeSeparators(path).toStdWString().c_str(), SE_FILE_OBJECT,
                              DACL_SECURITY_INFORMATION, nullptr, nullptr, nullptr, nullptr, &descriptor);
        wchar_t* text = nullptr;
        ConvertSecurityDescriptorToStringSecurityDescriptorW(descriptor, SDDL_REVISION_1, DACL_SECURITY_INFORMATION,
                                                             &text, nullptr);
        const QString access = QString::fromWCharArray(text);
        LocalFree(text);
        LocalFree(descriptor);
        return access;
    }

private slots:
    void namesMayBeInAnyAlphabet()
    {
        const QTemporaryDir folder;
        const QString list = folder.filePath("Słówka 日本 & co.txt");
        const QString data = folder.filePath("данные 100%");
        putBytes(list, "rain\nstain\nretains\n");
        QCOMPARE(ask({"words", "--words", list}).output, "rain\nretains\nstain\n");

        QProcess app;
        app.start(PROGRAMS_DIR "/wordring", {"--data-dir", data, "--play", "forger", "--spell", list});
        QTRY_VERIFY_WITH_TIMEOUT(
            app.state() == QProcess::NotRunning || !ask({"games", "--data-dir", data}).output.isEmpty(), 60'000);
        QVERIFY2(app.state() == QProcess::Running, app.readAllStandardError());
        app.kill();
        QVERIFY(app.waitForFinished());
    }

    void gamesCanBeKeptOnAServer()
    {
        const QTemporaryDir folder("//school/home/XXXXXX");
        WORDRING_NEEDS(folder.isValid(), "It needs the share that packaging/windows/test.sh makes");
        GameStore(folder.path()).add(finishedWrestle("kept"));
        QVERIFY(ask({"games", "--data-dir", QDir::toNativeSeparators(folder.path())}).output.contains("kept"));
    }

    void theCommandLinePassesBytesAsTheyAre()
    {
        // Left to itself, Windows's C library takes this byte for the end of the input, and turns \n into \r\n.
        QCOMPARE(ask({"check"}, "c\x1At\ndog\n").output.split('\n').value(1), "dog\troot\tdog");
    }

    void aStartThatFailsAfterADoubleClickSaysWhy_data()
    {
        QTest::addColumn<QString>("argument");
        QTest::addColumn<int>("status");
        QTest::newRow("missing file") << "gone.wordring" << 1;
        QTest::newRow("wrong option") << "--chess" << 2;
        QTest::newRow("help") << "--help" << 0;
    }

    void aStartThatFailsAfterADoubleClickSaysWhy()
    {
        QFETCH(const QString, argument);
        QFETCH(const int, status);
        const QTemporaryDir folder;
        QProcess app;
        doubleClick(app, {"--data-dir", folder.path(), argument});
        QTRY_VERIFY_WITH_TIMEOUT(app.state() == QProcess::NotRunning || windowsOf(app) > 0, 60'000);
        QCOMPARE(windowsOf(app), 1);
        app.terminate();
        QVERIFY(app.waitForFinished());
        QCOMPARE(app.exitCode(), status);
    }

    void aListThatIsOpenedWithWordringGetsItsPreview()
    {
        const QTemporaryDir folder;
        putBytes(folder.filePath("Słówka.txt"), "rain\nstain\nretains\n");
        QProcess app;
        doubleClick(app, {"--data-dir", folder.path(), folder.filePath("Słówka.txt")});
        QTRY_COMPARE_WITH_TIMEOUT(windowsOf(app), 2, 60'000);
        app.kill();
        QVERIFY(app.waitForFinished());
    }

    void eachProgramHasItsIconVersionAndManifest()
    {
        for (const wchar_t* path : {L"" PROGRAMS_DIR "/wordring.exe", L"" PROGRAMS_DIR "/wordring-cli.exe"}) {
            const HMODULE program = LoadLibraryExW(path, nullptr, LOAD_LIBRARY_AS_DATAFILE);
            const auto resource = [&](LPCWSTR name, LPCWSTR type) {
                const HRSRC found = FindResourceW(program, name, type);
                return QByteArray(static_cast<const char*>(LoadResource(program, found)),
                                  SizeofResource(program, found));
            };
            QVERIFY(LoadIconW(program, L"IDI_ICON1"));
            QVERIFY(resource(MAKEINTRESOURCEW(1), RT_MANIFEST).contains("asInvoker"));
            QVERIFY(resource(MAKEINTRESOURCEW(1), RT_VERSION).replace('\0', "").contains(WORDRING_VERSION));
            FreeLibrary(program);
        }
    }

    void otherAccountsCantReadTheWayBackToATable()
    {
        const QTemporaryDir folder;
        const QString tables = folder.filePath("tables");
        // A folder that was copied from another computer, or made outside the player's own, is open to all.
        QVERIFY(QDir().mkdir(tables, QFile::Permissions(0x7777)));
        QVERIFY2(accessTo(tables).contains(";WD)"), qPrintable(accessTo(tables)));
        const net::RejoinTokenStore store(folder.path());
        QVERIFY(store.write("game", {.invitation = *net::Invitation::parse("127.0.0.1:9/OPEN-UP"), .tokens = {"x"}}));
        QVERIFY2(!accessTo(tables).contains(";WD)"), qPrintable(accessTo(tables)));
        QVERIFY(store.read("game"));
    }
};

WORDRING_TEST(ProgramsTest)

} // namespace wordring::test

#include "programs_test.moc"
