#include "cli/ask.h"
#include "support/lexicons.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace wordring::test {

class LanguageCommandsTest : public QObject {
    Q_OBJECT

    static QByteArray wrestleRecord(const QString& start, const QString& word, const QString& more = {})
    {
        return QString(R"({"format": "wordring-game", "version": 1, "game": "wrestle", "rounds": 1, "start": "%1", %3
            "players": [{"name": "A", "kind": "human"}, {"name": "B", "kind": "hard"}], "moves": [{"word": "%2"}]})")
            .arg(start, word, more)
            .toUtf8();
    }

private slots:
    void initTestCase() { WORDRING_NEEDS_LANGUAGES(); }

    void eachLanguageKeepsItsOwnLettersAndFoldsTheRest()
    {
        QCOMPARE(ask({"check", "--language", "de"}, "STÄDTE\nStraße\nscho\u0308n\nsch|n\n").output,
                 "städte\tinflection\tstadt\nstrasse\troot\tstrasse\nschön\troot\tschön\nsch|n\tunknown\t-\n");
        QCOMPARE(ask({"check", "--language", "es"}, "años\npingüino\n").output,
                 "años\tinflection\taño\npinguino\troot\tpinguino\n");
        QCOMPARE(ask({"check", "--language", "fr"}, "Cœur\n").output, "coeur\troot\tcoeur\n");
        QCOMPARE(ask({"check"}, "café\n").output, "café\tunknown\t-\n");
        QVERIFY(ask({"solve", "--language", "es"}, "oñinsae\n").output.contains("oñinsae\tniños\t10\n"));
        QVERIFY(ask({"solve", "--language", "de"}, "a{\n").errors.contains("a to z, ä, ö, ü"));
        const Answer unknown = ask({"words", "--language", "xx"});
        QVERIFY(unknown.status == 2 && unknown.errors.contains("en, de, es, fr"));
    }

    void aMeaningIsItsRootsOrNone()
    {
        const QJsonObject dogs = ask({"define", "--language", "de", "hunde"}).json();
        QCOMPARE(dogs["root"], "hund");
        QVERIFY(dogs["senses"][0]["text"].toString().startsWith("dog"));
        const QJsonObject rare = ask({"define", "--language", "es", "escarapelas"}).json();
        QCOMPARE(rare["root"], "escarapela");
        QCOMPARE(rare["senses"], QJsonArray());
    }

    void aRecordNamesItsOwnLanguage()
    {
        const QByteArray german = wrestleRecord("Gemüse", "Senföl", R"("language": "de",)");
        QCOMPARE(ask({"replay", "--language", "fr", "-"}, german).json()["chain"], "gemüsenföl");
        QCOMPARE(ask({"replay", "--language", "fr", "-"}, wrestleRecord("Café", "fée")).json()["chain"], "cafee");
        QVERIFY(ask({"replay", "-"}, wrestleRecord("gemüse", "sea"))
                    .errors.contains("start: expected only the letters a-z,"));
        QVERIFY(ask({"replay", "--language", "es", "-"}, wrestleRecord("sol", "niños"))
                    .errors.contains("a form of \"niño\""));
        const Answer italian = ask({"replay", "-"}, wrestleRecord("casa", "sale", R"("language": "it",)"));
        QVERIFY(italian.status == 1 && italian.errors.contains("“it” is not installed"));
        const QString reply = ask({"move", "--level", "hard", "-"}, german).json()["word"].toString();
        QVERIFY2(ask({"check", "--language", "de"}, reply.toUtf8()).output.contains("\troot\t"), qPrintable(reply));
    }

    void aReviewPrintsTheRacksOwnLetters()
    {
        const QByteArray game = R"({"format": "wordring-game", "version": 2, "game": "forger", "language": "de",
            "level": "easy", "rounds": 1, "submissions": 1, "players": [{"name": "A", "kind": "human"}],
            "played": [{"rack": "schönet", "words": ["schön"]}]})";
        QCOMPARE(ask({"review", "-"}, game).json().value("rounds")[0]["rack"].toString(), "schönet");
    }

    void anEndlessStartWordIsRefused()
    {
        QCOMPARE(ask({"replay", "-"}, wrestleRecord(QString(10'000, 'a'), "apple")).status, 0);
        for (const char* command : {"replay", "review"}) {
            const Answer answer = ask({command, "-"}, wrestleRecord(QString(10'001, 'a'), "apple"));
            QVERIFY(answer.status == 1 && answer.errors.contains("start: the word is longer than the limit of 10000"));
        }
    }

    void anOwnListIsJudgedInItsLanguage()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("list.txt"));
        QVERIFY(file.open(QIODevice::WriteOnly) &&
                file.write("schön\nschon\nLied\nlie\nZörp\nZörpen\naño\nano\n") > 0 && file.flush());
        const Answer german = ask({"words", "--roots", "--language", "de", "--words", file.fileName()});
        QCOMPARE(german.output, "ano\nlie\nlied\nschon\nschön\nzörp\n");
        QVERIFY(!german.errors.contains("names"));
        QVERIFY(ask({"words", "--language", "es", "--words", file.fileName()}).output.startsWith("ano\naño\n"));
        QCOMPARE(ask({"check", "--language", "de", "--practice", file.fileName()}, "zörpen\nhäuser\n").output,
                 "zörpen\tinflection\tzörp\nhäuser\tinflection\thaus\n");
    }
};

WORDRING_TEST(LanguageCommandsTest)

} // namespace wordring::test

#include "language_commands_test.moc"
