#include "ask.h"
#include "support/suite.h"

namespace wordring::test {

class ReportTest : public QObject {
    Q_OBJECT

    /// The lines of the report on a spelling game of these rounds.
    static QStringList reportOn(const QByteArray& rounds, int count)
    {
        const Answer answer = ask({"report", "-"}, R"({"format": "wordring-game", "version": 3, "game": "forger",
            "dictionary": {"list": "Week", "use": "spelling"}, "level": "easy", "submissions": 3, "rounds": )" +
                                                       QByteArray::number(count) + R"(,
            "players": [{"name": "Zoë; \u0022Z\u0022", "kind": "human"}, {"name": "=A1+A2", "kind": "human"},
                        {"name": "Robot", "kind": "easy"}], "played": [)" +
                                                       rounds + "]}");
        return answer.status == 0 ? QString(answer.output).split("\r\n", Qt::SkipEmptyParts)
                                  : QStringList(answer.errors);
    }

private slots:
    void pupilsStandAgainstWordsWithTheHardestFirst()
    {
        const QByteArray rounds = R"(
            {"rack": "oxcks", "listWord": "ox", "words": ["ox", "oks", "ox"], "seats": [0, 1, 1]},
            {"rack": "icecreamsek", "listWord": "icecream", "written": "ice cream", "words": ["icecream"], "seats": [1], "away": [0]},
            {"rack": "swimnye", "listWord": "swim", "written": "swim", "article": "to ", "words": ["swym", "swin", "swim"], "seats": [0, 0, 2]},
            {"rack": "catkeh", "listWord": "cat", "words": ["kat"], "seats": [0]})";
        // The last round is still being played, so its word stays secret.
        QCOMPARE(reportOn(rounds, 5),
                 QStringList({"Name,Found,to swim,ox,ice cream", "'=A1+A2,2,missed,found at try 2: oks,found",
                              "\"Zoë; \"\"Z\"\"\",1,\"missed: swym, swin\",found,away"}));
    }

    void aMisspellingHasWhatStoodReadyInTheAnswer()
    {
        const QByteArray rounds = R"(
            {"rack": "wellknownaeu", "listWord": "wellknown", "written": "well-known", "words": ["welknown", "wellnown", "known"], "seats": [1, 1, 1]},
            {"rack": "februaryeei", "listWord": "february", "written": "February", "words": ["febuary"], "seats": [1]},
            {"rack": "motherinlawoue", "listWord": "motherinlaw", "written": "mother-in-law", "words": ["mutherinlow", "mothrinlaw", "mother"], "seats": [1, 1, 1]},
            {"rack": "oxcks", "listWord": "ox", "words": [], "seats": []})";
        const QString line = reportOn(rounds, 5).value(1);
        for (const char* tries : {"wel-known, well-nown, known", "Febuary", "muther-in-low, mothr-in-law, mother\""})
            QVERIFY2(line.contains(tries), qPrintable(line));
    }

    void aWordThatCameAgainHasOneColumn()
    {
        const QByteArray rounds = R"({"rack": "oxcks", "listWord": "ox", "words": ["oks", "ox"], "seats": [0, 1]},
            {"rack": "oxcks", "listWord": "ox", "words": ["ox"], "seats": [0]}, {"rack": "oxcks", "listWord": "ox", "words": [], "seats": []})";
        QCOMPARE(reportOn(rounds, 3),
                 QStringList({"Name,Found,ox", "'=A1+A2,1,found", "\"Zoë; \"\"Z\"\"\",1,found at try 2: oks"}));
    }

    void anotherGameHasNoReport()
    {
        const Answer answer = ask({"report", "-"}, R"({"format": "wordring-game", "version": 1, "game": "wrestle",
            "rounds": 1, "start": "hologram", "moves": [],
            "players": [{"name": "A", "kind": "human"}, {"name": "B", "kind": "hard"}]})");
        QCOMPARE(answer.status, 1);
        QVERIFY(answer.errors.contains("practice or spelling"));
    }

    void aListToSpellIsDefinedAsItIsWritten()
    {
        const QString list = TESTS_DIR "/fixtures/saved.wordlist";
        QCOMPARE(ask({"define", "--words", list, "icecream"}).json()["written"], "ice cream");
        const QJsonObject verb = ask({"define", "--spell", list, "to swim"}).json();
        QCOMPARE(verb["written"], "swim");
    }
};

WORDRING_TEST(ReportTest)

} // namespace wordring::test

#include "report_test.moc"
