#include "cli/ask.h"
#include "support/files.h"
#include "support/suite.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace wordring::test {

/// Uses the zip and the installer as a player would. The installer changes the user's real settings.
class PackagesTest : public QObject {
    Q_OBJECT

    static void checkThatItPlays(const QDir& program, const QStringList& dataOption)
    {
        const QString cli = program.filePath("wordring-cli.exe");
        for (const auto& [language, word] :
             {std::pair("en", "dog"), {"de", "hund"}, {"fr", "chien"}, {"es", "perro"}}) {
            QCOMPARE(ask({"check", "--language", language, word}, {}, cli).output.split('\t').value(1), "root");
            QVERIFY(program.exists(QString("share/wordring/translations/qtbase_%1.qm").arg(language)));
        }
        for (const char* notice :
             {"LICENCES.txt", "share/doc/wordring/copyright", "share/doc/wordring/libraries/qt6-base.txt",
              "share/doc/wordring/libraries/common-licenses/LGPL-3.txt",
              "share/wordring/languages/de/licences/AGPL-3.txt"})
            QVERIFY2(!bytesOf(program.filePath(notice)).isEmpty(), notice);

        QProcess app;
        app.start(program.filePath("wordring.exe"), dataOption + QStringList{"--play", "forger"});
        QTRY_VERIFY_WITH_TIMEOUT(!ask(QStringList("games") + dataOption, {}, cli).output.isEmpty(), 60'000);
        app.terminate();
        QVERIFY(app.waitForFinished());
        QCOMPARE(app.exitCode(), 0);
    }

    static QString fromRegistry(const QString& key)
    {
        return QSettings("HKEY_CURRENT_USER\\Software", QSettings::NativeFormat).value(key).toString();
    }

private slots:
    void initTestCase()
    {
        // A player's computer has none of our libraries.
        qputenv("PATH", qgetenv("SystemRoot") + "\\system32");
        QStandardPaths::setTestModeEnabled(false);
    }

    void theZipRunsFromAnyFolder()
    {
        const QTemporaryDir folder(UNZIPPED "-XXXXXX");
        const QString moved = folder.filePath("Gry słowne (2)");
        QVERIFY(QDir().rename(UNZIPPED, moved));
        checkThatItPlays(moved, {"--data-dir", folder.filePath("data")});
        QVERIFY(QDir(moved + "/share/wordring/languages/de").removeRecursively());
        const QString advice = ask({"check", "--language", "de", "hund"}, {}, moved + "/wordring-cli.exe").errors;
        QVERIFY2(advice.contains("Reinstall") && !advice.contains("package"), qPrintable(advice));
    }

    void theUninstallerRemovesWhatWasInstalledAndLeavesTheGames()
    {
        const QDir local(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
        const QDir program(local.filePath("Programs/Wordring"));
        const QDir startMenu(QStandardPaths::writableLocation(QStandardPaths::ApplicationsLocation) + "/Wordring");
        QCOMPARE(ask({"/S"}, {}, INSTALLER).status, 0);
        putBytes(program.filePath("share/my words.txt"), "mine");
        QCOMPARE(ask({"/S"}, {}, INSTALLER).status, 0);
        checkThatItPlays(program, {});
        QCOMPARE(QFileInfo(startMenu.filePath("Wordring.lnk")).symLinkTarget(), program.filePath("wordring.exe"));
        for (const QString suffix : {".wordring", ".wordlist"}) {
            QCOMPARE(fromRegistry("Classes/" + fromRegistry("Classes/" + suffix + "/.") + "/shell/open/command/."),
                     '"' + QDir::toNativeSeparators(program.filePath("wordring.exe")) + "\" \"%1\"");
        }

        const QByteArray games = bytesOf(local.filePath("wordring/games.sqlite"));
        QVERIFY(!games.isEmpty());
        const QString uninstaller = "Microsoft/Windows/CurrentVersion/Uninstall/Wordring/QuietUninstallString";
        QProcess uninstall;
        uninstall.startCommand(fromRegistry(uninstaller));
        QVERIFY(uninstall.waitForFinished());
        // The uninstaller goes on as a copy of itself, whose last step this is.
        QTRY_COMPARE_WITH_TIMEOUT(fromRegistry(uninstaller), "", 60'000);
        QCOMPARE(program.entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList("share"));
        QCOMPARE(QDir(program.filePath("share")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList("my words.txt"));
        QVERIFY(!startMenu.exists());
        QCOMPARE(fromRegistry("Classes/.wordring/."), "");
        QCOMPARE(bytesOf(local.filePath("wordring/games.sqlite")), games);
    }
};

WORDRING_TEST(PackagesTest)

} // namespace wordring::test

#include "packages_test.moc"
