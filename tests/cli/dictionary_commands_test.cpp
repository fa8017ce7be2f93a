#include "cli/ask.h"
#include "rules/forger/rack_dealer.h"
#include "rules/wrestle/start_word.h"
#include "support/lexicons.h"
#include "support/suite.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace wordring::test {

class DictionaryCommandsTest : public QObject {
    Q_OBJECT

    static bool failsWith(const Answer& answer, int status, const QString& cause)
    {
        return answer.status == status && answer.errors.contains(cause) && answer.errors.count('\n') == 1;
    }

private slots:
    void wordsListsTheDictionaryOrItsRoots()
    {
        const QByteArrayList all = ask({"words"}).output.trimmed().split('\n');
        QCOMPARE(all.size(), fullLexicon()->size());
        QVERIFY(std::ranges::is_sorted(all));
        const QByteArray roots = ask({"words", "--roots"}).output;
        QVERIFY(roots.contains("\nplay\n") && !roots.contains("\nplayed\n"));
    }

    void checkTakesOperandsOrLines()
    {
        const QByteArray expected = "married\troot\tmarried\nmice\tinflection\tmouse\nq q\tunknown\t-\n";
        QCOMPARE(ask({"check", "Married", " mice", "q\tq"}).output, expected);
        QCOMPARE(ask({"check"}, "\xEF\xBB\xBFMARRIED\r\n\n mice \rq\tq").output, expected);
        QVERIFY(failsWith(ask({"check"}, "a\n" + QByteArray(70000, 'a')), 1, "standard input: line 2"));
    }

    void checkAnswersBeforeItsInputEnds()
    {
        QProcess process;
        process.start(PROGRAMS_DIR "/wordring-cli", {"check"});
        process.write("went\n");
        QVERIFY(process.waitForReadyRead());
        QCOMPARE(process.readAll().trimmed(), "went\tinflection\tgo");
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
    }

    void solveAnswersAlikeByEveryRoute()
    {
        const QByteArray quick = ask({"solve", "retains", "zoo"}).output;
        QVERIFY(quick.startsWith("retains\t") && quick.first(quick.indexOf('\n')).endsWith("\t12"));
        for (const char* line : {"retains\tstain\t10\n", "retains\train\t4\n", "zoo\tzoo\t3\n"})
            QVERIFY(quick.contains(line));
        QCOMPARE(ask({"solve", "RETAINS", "zoo"}).output, quick);
        QCOMPARE(ask({"solve"}, "retains\nzoo\n").output, quick);
    }

    void solveRefusesWhatIsNoRack()
    {
        QVERIFY(failsWith(ask({"solve", "ret4ins"}), 1, "\"ret4ins\" is not a rack"));
        QVERIFY(failsWith(ask({"solve", QString(65, 'a')}), 1, "1 to 64 letters"));
        QVERIFY(failsWith(ask({"solve"}, "zoo\r\n\n%2?\n"), 1, "line 3: \"%2?\""));
    }

    void dealFollowsTheDealer()
    {
        const Lexicon& lexicon = *fullLexicon();
        const ForgerSettings hard{.level = LetterLevel::Hard};
        QCOMPARE(ask({"deal", "forger", "--level", "hard", "--seed", "9", "--count", "2"}).output.toStdString(),
                 utf8Of(dealRack(lexicon, hard, Seed{9}, 0)) + '\n' + utf8Of(dealRack(lexicon, hard, Seed{9}, 1)) +
                     '\n');
        QCOMPARE(ask({"deal", "wrestle", "--seed", "9"}).output.toStdString(),
                 utf8Of(dealStartWord(lexicon, Seed{9})) + '\n');
        QCOMPARE(ask({"deal", "wrestle", "--balanced", "--count", "3"}).output.count('\n'), 3);
    }

    void dealRefusesWrongUsage()
    {
        QVERIFY(failsWith(ask({"deal"}), 2, "usage"));
        QVERIFY(failsWith(ask({"deal", "chess"}), 2, "\"chess\""));
        QVERIFY(failsWith(ask({"deal", "forger", "--level", "expert"}), 2, "\"expert\""));
        QVERIFY(failsWith(ask({"deal", "forger", "--balanced"}), 2, "--balanced"));
        QVERIFY(failsWith(ask({"deal", "wrestle", "--count", "-1"}), 2, "--count"));
    }

    void everyCommandTakesAWordList()
    {
        const QTemporaryDir folder;
        QFile list(folder.filePath("list.txt"));
        QVERIFY(list.open(QIODevice::WriteOnly) && list.write("rain\nrains\nstain\n") > 0 && list.flush());
        const QString option = "--words=" + list.fileName();
        QCOMPARE(ask({"words", "--roots", option}).output, "rain\nstain\n");
        QCOMPARE(ask({"check", "train", option}).output, "train\tunknown\t-\n");
        QCOMPARE(ask({"solve", "retain", option}).output, "retain\train\t4\n");
        QCOMPARE(ask({"deal", "wrestle", option}).output, "stain\n");
    }

    void anIncompleteInstallationSaysWhatIsMissing()
    {
        const QTemporaryDir prefix;
        const QFileInfo built(QStandardPaths::findExecutable("wordring-cli", {PROGRAMS_DIR}));
        const QString program = prefix.filePath("bin/" + built.fileName());
        QVERIFY(QDir(prefix.path()).mkdir("bin") && QFile::copy(built.filePath(), program));
        QVERIFY(failsWith(ask({"solve", "retains"}, {}, program), 1, "english.lexicon"));
    }
};

WORDRING_TEST(DictionaryCommandsTest)

} // namespace wordring::test

#include "dictionary_commands_test.moc"
