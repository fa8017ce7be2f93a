#include "ask.h"
#include "records/record_file.h"
#include "records/record_json.h"
#include "storage/recovery/backups.h"
#include "storage/store_checks.h"

#include <QJsonArray>

namespace wordring::test {

class ReplayAndGamesTest : public QObject {
    Q_OBJECT

    static Answer replayMoves(const QByteArray& moves)
    {
        return ask({"replay", "-"}, R"({"format": "wordring-game", "version": 1, "game": "wrestle", "rounds": 1,
            "start": "hologram", "players": [{"name": "A", "kind": "human"}, {"name": "B", "kind": "hard"}],
            "moves": [)" + moves + "]}");
    }

    static QMap<QString, QByteArray> filesIn(const QString& folder)
    {
        QMap<QString, QByteArray> files;
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files))
            files[file.fileName()] = bytesOf(file.filePath());
        return files;
    }

private slots:
    void replaysTheWrestleExample()
    {
        const Answer answer = replayMoves(R"({"word": "GRAMMAR"}, {"word": "married"})");
        QCOMPARE(answer.status, 0);
        QCOMPARE(answer.json(), QJsonDocument::fromJson(R"({"scores": [16, 9], "finished": true,
            "chain": "hologrammarried", "moves": [{"word": "grammar", "verdict": "ok", "points": 16},
            {"word": "married", "verdict": "ok", "points": 9}]})")
                                    .object());
        const QJsonObject passed = replayMoves(R"({"pass": true})").json();
        QCOMPARE(passed["finished"], false);
        QCOMPARE(passed["moves"][0]["points"], 0);
    }

    void anIllegalMoveGivesItsNumberAndReason()
    {
        const Answer inflected = replayMoves(R"({"word": "grammar"}, {"word": "plays", "verdict": "ok"})");
        QCOMPARE(inflected.status, 1);
        QVERIFY(inflected.output.isEmpty());
        QCOMPARE(inflected.errors.trimmed(),
                 R"(wordring-cli: standard input: move 2, "plays", is illegal: inflection (it is a form of "play"))");
        QVERIFY(replayMoves(R"({"word": "hat", "cards": ["flip", "flip"]})").errors.contains("card-unavailable"));
        QVERIFY(replayMoves(R"({"word": "hologram"})").errors.contains("repeated"));
    }

    void replayJudgesForgerAnew()
    {
        GameRecord record = endlessForger("f");
        record.as<ForgerPlay>().played = {validRound({"rinsa", "stain", "stain"}), validRound({"zoo"})};
        const QJsonObject result = ask({"replay", "-"}, QJsonDocument(recordToJson(record)).toJson()).json();
        QCOMPARE(result["scores"].toArray(), QJsonArray{6});
        QVERIFY(!result.contains("chain"));
        QStringList moves;
        for (const QJsonValue move : result["moves"].toArray())
            moves.append(move["verdict"].toString() + ' ' + QString::number(move["points"].toInt()));
        QCOMPARE(moves, (QStringList{"not-in-dictionary -2", "ok 10", "repeated -2", "not-on-rack -2"}));
    }

    void aPipeIsReadToItsEndOrToTheLimit()
    {
        QCOMPARE(replayMoves(QByteArray(1 << 20, ' ') + "{\"pass\": true}").json()["moves"].toArray().size(), 1);
        QVERIFY(replayMoves(QByteArray(maxRecordBytes, ' ')).errors.contains("limit of 16 MB"));
    }

    void badInputAndWrongUsageDiffer()
    {
        QCOMPARE(ask({"replay", "-"}, "{").status, 1);
        QCOMPARE(ask({"replay"}).status, 2);
        QCOMPARE(ask({"games", "extra"}).status, 2);
    }

    void gamesWorksBesideAWindow()
    {
        const QTemporaryDir folder;
        GameStore store(folder.path());
        store.add(finishedWrestle("w"));
        auto [record, claim] = store.add(endlessForger("f"));
        playWord(store, record, "rain");
        const QByteArrayList lines = ask({"games", "--data-dir", folder.path()}).output.trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        QCOMPARE(*parseRecord(lines[0], "games"), finishedWrestle("w"));
        QCOMPARE(*parseRecord(lines[1], "games"), record);
    }

    void gamesChangesNothing_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<int>("lines");
        QTest::addColumn<QString>("error");
        QTest::newRow("sound") << "SELECT 1" << 2 << "";
        QTest::newRow("newer") << "PRAGMA user_version = 99" << 0 << "newer release";
        QTest::newRow("foreign") << "PRAGMA application_id = 1" << 2 << "not a Wordring database. Games recovered: 2.";
        QTest::newRow("one bad game")
            << "DELETE FROM entries WHERE game = 2" << 1
            << "Saved game 2 is damaged: moves are missing. Games recovered: 1. Not recovered: 1.";
        QTest::newRow("a bad game with a second copy")
            << "DELETE FROM entries WHERE game = 1" << 2 << "Not recovered: 0.";
    }

    void gamesChangesNothing()
    {
        QFETCH(QString, sql);
        QFETCH(int, lines);
        QFETCH(QString, error);
        const QTemporaryDir folder;
        GameStore(folder.path()).add(finishedWrestle("w"));
        // No newer backup can be written, so the second game is stored only once.
        QVERIFY(QDir().mkdir(backupFiles(folder.path()).value(0) + ".partial"));
        GameStore(folder.path()).add(endlessForger("f"));
        runSql(folder.path(), sql.toStdString());
        const auto before = filesIn(folder.path());
        const Answer answer = ask({"games", "--data-dir", folder.path()});
        QCOMPARE(answer.status, error.isEmpty() ? 0 : 1);
        QCOMPARE(answer.output.count('\n'), lines);
        QVERIFY2(answer.errors.contains(error), qPrintable(answer.errors));
        QCOMPARE(filesIn(folder.path()), before);
    }

    void gamesCreatesNoFolder()
    {
        const QTemporaryDir folder;
        const Answer answer = ask({"games", "--data-dir", folder.filePath("absent")});
        QVERIFY(answer.status == 0 && answer.output.isEmpty());
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

WORDRING_TEST(ReplayAndGamesTest)

} // namespace wordring::test

#include "replay_and_games_test.moc"
