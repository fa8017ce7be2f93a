#include "ask.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace wordring::test {

class AiCommandsTest : public QObject {
    Q_OBJECT

    static QByteArray wrestleRecord(const QByteArray& moves)
    {
        return R"({"format": "wordring-game", "version": 1, "game": "wrestle", "rounds": 1, "start": "hologram",
            "players": [{"name": "A", "kind": "human"}, {"name": "B", "kind": "hard"}], "moves": [)" +
               moves + "]}";
    }

    static QByteArray forgerRecord()
    {
        return R"({"format": "wordring-game", "version": 1, "game": "forger", "level": "easy", "rounds": 2,
            "submissions": 2, "players": [{"name": "A", "kind": "human"}],
            "played": [{"rack": "retains", "words": ["rain", "rinsa"]}]})";
    }

    QString listOf(const QByteArray& words)
    {
        QFile file(m_folder.filePath("words.txt"));
        if (!file.open(QIODevice::WriteOnly))
            qFatal("Can't write %s", qPrintable(file.fileName()));
        file.write(words);
        return file.fileName();
    }

    QTemporaryDir m_folder;

private slots:
    void expertProvesItsMove()
    {
        const Answer answer =
            ask({"move", "--level", "expert", "--time-ms", "60000", "--words", listOf("grammar\nmarble\ngrace\n"), "-"},
                wrestleRecord(""));
        QCOMPARE(answer.status, 0);
        const QJsonObject json = answer.json();
        QCOMPARE(json["word"], "grace");
        QCOMPARE(json["cards"], QJsonArray{"remove"});
        QCOMPARE(json["points"], 9);
        QCOMPARE(json["value"], 9);
        QCOMPARE(json["proved"], true);
    }

    void everyLevelsMoveReplaysWithItsPoints()
    {
        for (const char* level : {"1", "easy", "5", "medium", "hard", "11", "expert"}) {
            const QJsonObject move =
                ask({"move", "--level", level, "--seed", "4", "--time-ms", "60", "-"}, wrestleRecord("")).json();
            const Answer replayed = ask({"replay", "-"}, wrestleRecord(QJsonDocument(move).toJson()));
            QCOMPARE(replayed.status, 0);
            QCOMPARE(replayed.json().value("scores")[0], move["points"]);
            QVERIFY(move["value"].isDouble() && move["proved"].isBool());
        }
    }

    void passesWhenNoWordIsLeft()
    {
        const Answer answer = ask({"move", "--level", "hard", "--words", listOf("grammar\n"), "-"},
                                  wrestleRecord(R"({"word": "grammar"})"));
        QCOMPARE(answer.json().value("pass"), true);
        QVERIFY(!answer.json().contains("word"));
    }

    void refusesWithTheCause_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("record");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const QByteArray illegal = wrestleRecord(R"({"word": "hologram"})");
        QTest::newRow("finished") << "move --level easy -"
                                  << wrestleRecord(R"({"word": "grammar"}, {"word": "married"})") << 1 << "finished";
        QTest::newRow("illegal") << "move --level easy -" << illegal << 1 << "repeated";
        QTest::newRow("illegal review") << "review -" << illegal << 1 << "repeated";
        QTest::newRow("forger") << "move --level easy -" << forgerRecord() << 1 << "a forger game";
        QTest::newRow("no level") << "move -" << QByteArray() << 2 << "--level";
        QTest::newRow("human") << "move --level human -" << QByteArray() << 2 << "\"human\"";
        QTest::newRow("off the ladder") << "move --level 13 -" << QByteArray() << 2 << "\"13\"";
        QTest::newRow("no time") << "move --level expert --time-ms 0 -" << QByteArray() << 2 << "--time-ms";
        QTest::newRow("unknown level") << "match easy grand --pairs 1" << QByteArray() << 2 << "\"grand\"";
        QTest::newRow("no pairs") << "match easy hard" << QByteArray() << 2 << "--pairs";
    }

    void refusesWithTheCause()
    {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, record);
        QFETCH(QString, cause);
        const Answer answer = ask(arguments.split(' '), record);
        QTEST(answer.status, "status");
        QVERIFY2(answer.errors.contains(cause) && answer.errors.count('\n') == 1, qPrintable(answer.errors));
        QVERIFY(answer.output.isEmpty());
    }

    void reviewsEachWrestleMove()
    {
        const Answer answer =
            ask({"review", "--time-ms", "60000", "--words", listOf("grammar\ngramophone\nmarble\nox\n"), "-"},
                wrestleRecord(R"({"word": "grammar"}, {"word": "marble"})"));
        const QJsonArray moves = answer.json()["moves"].toArray();
        QCOMPARE(moves.size(), 2);
        QCOMPARE(moves[0]["best"]["word"], "gramophone");
        QCOMPARE(moves[0]["reply"]["word"], "marble");
        QCOMPARE(moves[0]["lost"], 8);
        QCOMPARE(moves[0]["why"], "left-open");
        QVERIFY(moves[0]["coach"]["word"].isString() && moves[0]["coach"]["missed"] == 0);
        QCOMPARE(moves[0]["mark"], "great");
        QCOMPARE(moves[1]["lost"], 0);
        QVERIFY(moves[1]["reply"].isNull());
    }

    void reviewsEachForgerRound()
    {
        const QJsonValue round =
            ask({"review", "--words", listOf("rain\nstain\nretains\n"), "-"}, forgerRecord()).json().value("rounds")[0];
        QCOMPARE(round["played"]["points"], 2);
        QCOMPARE(round["best"]["words"], (QJsonArray{"retains", "stain"}));
        QCOMPARE(round["target"]["points"], 22);
        QCOMPARE(round["lost"], 20);
    }

    void replaysAndReviewsAllWords()
    {
        const QString list = listOf("at\nrain\nstain\nretains\ntin\n");
        const QByteArray record = R"({"format": "wordring-game", "version": 1, "game": "forger", "level": "easy",
            "rounds": 1, "allWords": true, "players": [{"name": "A", "kind": "human"}],
            "played": [{"rack": "retains", "words": ["rain", "at", "rinsa", "rain", "stain", "tin"]}]})";
        const QJsonObject replay = ask({"replay", "--words", list, "-"}, record).json();
        QCOMPARE(replay["moves"][1]["verdict"], "too-short");
        QCOMPARE(replay["moves"][2]["points"], 0);
        QCOMPARE(replay["scores"], QJsonArray{17});
        QCOMPARE(replay["finished"], false);
        const QByteArray full = QByteArray(record).replace("rinsa", "retains");
        QCOMPARE(ask({"replay", "--words", list, "-"}, full).json().value("finished"), true);
        const QJsonValue round = ask({"review", "--words", list, "-"}, record).json().value("rounds")[0];
        QCOMPARE(round["missed"]["words"], QJsonArray{"retains"});
        QCOMPARE(round["rank"], "great");
    }

    void aMatchIsRepeatableAndShowsProgress()
    {
        const QStringList arguments{"match", "greedy", "easy", "--pairs", "6", "--seed", "1", "--balanced"};
        const Answer answer = ask(arguments);
        const QJsonObject json = answer.json();
        QCOMPARE(json["won"], 6);
        QCOMPARE(json["interval"], (QJsonArray{0.61, 1}));
        QVERIFY(json["meanScores"][0].toDouble() > json["meanScores"][1].toDouble());
        QCOMPARE(json["firstMoverShare"], 0.5);
        QVERIFY(answer.errors.contains("Pair 6 of 6"));
        QCOMPARE(ask(arguments).output, answer.output);
    }
};

WORDRING_TEST(AiCommandsTest)

} // namespace wordring::test

#include "ai_commands_test.moc"
