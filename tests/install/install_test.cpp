#include "cli/ask.h"
#include "support/lexicons.h"
#include "support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace wordring::test {

class InstallTest : public QObject {
    Q_OBJECT

private slots:
    void anInstallationCanBeMoved()
    {
        const QTemporaryDir folder;
        QCOMPARE(ask({"--install", BUILD_DIR, "--prefix", folder.filePath("first")}, {}, CMAKE).status, 0);
        QVERIFY(QDir(folder.path()).rename("first", "moved here"));
        const QDir prefix(folder.filePath("moved here"));
        const QString cli = prefix.filePath("bin/wordring-cli");
        QCOMPARE(ask({"check", "played"}, {}, cli).output, "played\tinflection\tplay\n");
        QVERIFY(ask({"solve", "retains"}, {}, cli).output.contains("retains\tstain\t10\n"));
        QVERIFY(prefix.exists("share/wordring/translations/wordring_fr.qm"));

        // Each other word language is a folder of its own, and English works without it.
        QCOMPARE(prefix.exists("share/wordring/languages/de/NOTICES.txt"), lexiconIn("de") != nullptr);
        QVERIFY(QDir(prefix.filePath("share/wordring/languages/de")).removeRecursively());
        const Answer german = ask({"check", "--language", "de", "hund"}, {}, cli);
        QVERIFY2(german.status == 1 && german.errors.contains("wordring-de"), qPrintable(german.errors));
        QCOMPARE(ask({"check", "dog"}, {}, cli).status, 0);

        QVERIFY(QFile::remove(prefix.filePath("share/wordring/english.lexicon")));
        for (const Answer& answer : {ask({"solve", "retains"}, {}, cli),
                                     ask({"--data-dir", folder.path()}, {}, prefix.filePath("bin/wordring"))}) {
            QCOMPARE(answer.status, 1);
            QVERIFY2(answer.errors.contains("moved here/share/wordring/english.lexicon"), qPrintable(answer.errors));
        }
    }

    void theGermanMeaningsComeWithBothLicencesThatTheyAskFor()
    {
        const QDir licences(DATA_DIR "/languages/de/licences");
        WORDRING_NEEDS(licences.exists("AGPL-3.txt"), "packaging/bootstrap.sh fetches the German words and the AGPL.");
        for (const auto& [name, title] : {std::pair{"AGPL-3.txt", "GNU AFFERO GENERAL PUBLIC LICENSE"},
                                          std::pair{"GPL-3.txt", "GNU GENERAL PUBLIC LICENSE"}}) {
            QFile file(licences.filePath(name));
            QVERIFY2(file.open(QIODevice::ReadOnly), name);
            const QByteArray text = file.readAll().trimmed();
            QVERIFY2(text.startsWith(title) && text.contains("END OF TERMS AND CONDITIONS"), name);
        }
    }
};

WORDRING_TEST(InstallTest)

} // namespace wordring::test

#include "install_test.moc"
