#include "records/record_file.h"
#include "records/record_json.h"
#include "support/files.h"
#include "support/sample_games.h"
#include "support/suite.h"

#include "support/disk_faults.h"
#include "support/lexicons.h"
#include <QTemporaryDir>

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>

namespace wordring::test {
namespace {

const QByteArray wrestleText =
    R"({"format": "wordring-game", "version": 1, "game": "wrestle", "rounds": 1, "start": "hologram",
 "players": [{"name": "A", "kind": "human"}, {"name": "B", "kind": "hard"}],
 "moves": [{"word": "grammar"}, {"cards": ["remove", "mirror"], "word": "water"}]})";

const QByteArray forgerText =
    R"({"format": "wordring-game", "version": 1, "game": "forger", "level": "easy", "rounds": 2, "submissions": 3,
 "players": [{"name": "A", "kind": "human"}],
 "played": [{"rack": "retains", "words": ["stain", "rinsa", "rain"]}, {"rack": "oetnrsi", "words": []}]})";

QByteArray edited(QByteArray text, const QByteArray& from, const QByteArray& to)
{
    if (!text.contains(from))
        qFatal("The sample has no %s", from.constData());
    return text.replace(text.indexOf(from), from.size(), to);
}

QByteArray withKey(const QByteArray& keyAndValue)
{
    return edited(wrestleText, "\"rounds\"", keyAndValue + ", \"rounds\"");
}

GameRecord everyFieldSet()
{
    GameRecord record = finishedWrestle("8c1f0c5e-6d0a-4a53-9d5e-0c6f3f1f7a11");
    record.seed = Seed{std::numeric_limits<quint64>::max()};
    record.players = {{"<b>😀</b>"}, {"Bob", std::nullopt, true}, {"C", Level{5}}};
    record.dictionary = {"00ff", "wörter.txt"};
    record.ending = Ending::Quit;
    record.unranked = {UnrankedReason::Hint,  UnrankedReason::TakeBack,   UnrankedReason::Imported,
                       UnrankedReason::Retry, UnrankedReason::HandedOver, UnrankedReason::WordsMissing};
    record.daily = "2026-03-01";
    record.endedAt = sampleTime(5) + std::chrono::milliseconds(7);
    record.play = WrestlePlay{{2, 30, StartChoice::Typed, std::string(200, 'a')},
                              {{{{Card::Flip, Card::Remove}, "aardvark"}}, {}, {{.word = "ark"}, false}}};
    record.clockLeft = std::chrono::milliseconds(1234);
    return record;
}

} // namespace

class RecordTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheDocumentedKeys()
    {
        const GameRecord wrestle = *parseRecord(wrestleText, "a");
        QCOMPARE(wrestle.players[1], (Player{"B", Level::Hard}));
        QCOMPARE(wrestle.as<WrestlePlay>().moves[1], (RecordedMove{{{Card::Remove, Card::Mirror}, "water"}, false}));
        const GameRecord forger = *parseRecord(forgerText, "a");
        QCOMPARE(forger.as<ForgerPlay>().settings, (ForgerSettings{LetterLevel::Easy, 2, 3}));
        QCOMPARE(forger.as<ForgerPlay>().played[0].submissions[1], (Submission{"rinsa", std::nullopt}));
        QVERIFY(!parseRecord(edited(forgerText, "\"rounds\": 2", "\"rounds\": null"), "a")
                     ->as<ForgerPlay>()
                     .settings.rounds);
    }

    void everyFieldSurvivesAFile()
    {
        GameRecord forger = endlessForger("f");
        forger.seed = Seed{(quint64{1} << 53) + 1};
        forger.as<ForgerPlay>().played[0].submissions = {
            {"rain", Verdict::Ok}, {"é 1", Verdict::NotLetters}, {"tin", {}}};
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.json");
        for (const GameRecord& record : {everyFieldSet(), forger, *parseRecord(wrestleText, "a")}) {
            QVERIFY(writeRecordFile(record, path));
            QVERIFY(looksLikeRecord(path));
            QCOMPARE(*readRecordFile(path), record);
        }
    }

    void writesPointsAndScores()
    {
        const QJsonObject wrestle = recordToJson(finishedWrestle("w"));
        QCOMPARE(wrestle["scores"].toArray(), (QJsonArray{16, 9}));
        QCOMPARE(wrestle["moves"][1].toObject(), (QJsonObject{{"word", "married"}, {"verdict", "ok"}, {"points", 9}}));
        const QJsonObject forger = recordToJson(finishedForger("f", "Ann", "stain"));
        QCOMPARE(forger["played"][0]["words"].toArray(), QJsonArray{"stain"});
        QCOMPARE(forger["played"][0]["points"].toArray(), QJsonArray{10});
        QVERIFY(!recordToJson(*parseRecord(forgerText, "a")).contains("scores"));
    }

    void untidyFilesReadAsClean_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto encoded = [](QStringConverter::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(QString::fromUtf8(forgerText));
        };
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + forgerText;
        QTest::newRow("UTF-16 LE") << encoded(QStringConverter::Utf16LE);
        QTest::newRow("UTF-16 BE") << encoded(QStringConverter::Utf16BE);
        QTest::newRow("Windows line ends") << QByteArray(forgerText).replace("\n", "\r\n") + "\r\n\r\n";
        QTest::newRow("upper case") << edited(edited(forgerText, "stain", " STAIN "), "retains", "RETAINS");
        QTest::newRow("empty submissions") << edited(forgerText, "\"rinsa\"", R"("", "rinsa", "  ")");
        QTest::newRow("mark in a name") << edited(forgerText, "\"A\"", R"("\ufeffA")");
        QTest::newRow("unknown keys") << edited(forgerText, "\"rack\"", R"("x": [{"y": null}], "rack")");
        QTest::newRow("whole decimals") << edited(forgerText, "\"rounds\": 2", "\"rounds\": 2.0");
    }

    void untidyFilesReadAsClean()
    {
        QFETCH(QByteArray, text);
        const Outcome<GameRecord> record = parseRecord(text, "a");
        QVERIFY2(record, qPrintable(record ? QString() : record.error().message));
        QCOMPARE(*record, *parseRecord(forgerText, "a"));
    }

    void limitsAreInclusive()
    {
        QVERIFY(parseRecord(edited(wrestleText, "\"A\"", '"' + QByteArray("😀").repeated(40) + '"'), "a"));
        QVERIFY(parseRecord(edited(wrestleText, "water", QByteArray(64, 'a')), "a"));
        QVERIFY(parseRecord(wrestleText.leftJustified(maxRecordBytes), "a"));
    }

    void badInputNamesPlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const QByteArray& text, const char* expected) {
            QTest::newRow(expected) << text << expected;
        };
        row(" \n", "the file is empty");
        row(wrestleText.leftJustified(maxRecordBytes + 1), "the file is larger than the limit of 16 MB");
        row(wrestleText.left(120), "line 2, column 25: the file ends before the record does");
        row(wrestleText.chopped(2), "line 3, column 80: the file ends before the record does");
        row(edited(wrestleText, "\"players\":", "\"players\""), "line 2, column 12: this is not valid JSON");
        row(wrestleText + "\n{}", "line 4, column 1: more text follows");
        row("{\"a\":" + QByteArray(100'000, '['), "line 1, column 1029: lists and objects are nested too deeply");
        row("apple\nbanana", "line 1, column 1: this is not a game record");
        row("[1]", "line 1, column 1: a game record is a JSON object");
        row(edited(wrestleText, "\"A\"", "\"\xE9\""), "line 2, column 24: the text is not UTF-8");
        row("{}", "format: this key is missing");
        row(edited(wrestleText, "\"version\": 1", "\"version\": 4"),
            "version: this record has version 4 and needs a newer");
        row(edited(wrestleText, "\"version\": 1", "\"version\": \"1\""), "version: expected 1, but found \"1\"");
        row(edited(wrestleText, "wrestle", "%1"), R"(game: expected one of "forger", "wrestle", but found "%1")");
        row(edited(wrestleText, "\"rounds\": 1", "\"rounds\": null"),
            "rounds: expected a whole number from 1 to 99, but found null");
        row(edited(forgerText, "\"rounds\": 2", "\"rounds\": 100"),
            "rounds: expected a whole number from 1 to 99, but found 100");
        row(edited(forgerText, "\"rounds\": 2,", ""), "rounds: this key is missing");
        row(edited(forgerText, "\"submissions\": 3", "\"submissions\": 2.5"),
            "submissions: expected a whole number from 1 to 20");
        row(edited(forgerText, "\"rounds\": 2", "\"rounds\": 1"), "played[1]: round 2 comes after the end");
        row(edited(forgerText, "\"rain\"", R"("rain", "tin")"), "played[0].words[3]: this word comes after");
        row(edited(forgerText, "\"rain\"", "7"), "played[0].words[2]: expected text, but found 7");
        row(edited(forgerText, "oetnrsi", "oet"), "played[1].rack: expected seven letters");
        row(edited(forgerText, "[]", R"([], "verdicts": ["ok"])"), "played[1].verdicts: there are more verdicts");
        row(edited(forgerText, "human", "easy"), "players[0].kind: expected \"human\"");
        row(edited(wrestleText, R"(, {"name": "B", "kind": "hard"})", ""),
            "players: this game has 2 to 8 players, not 1");
        row(edited(wrestleText, "\"A\"", '"' + QByteArray(41, 'a') + '"'),
            "players[0].name: the text is longer than the limit of 40");
        row(edited(wrestleText, "hologram", "holo\\ngram"),
            "start: expected only the letters a-z, but found \"holo gram\"");
        row(edited(wrestleText, "water", QByteArray(65, 'a')),
            "moves[1].word: the word is longer than the limit of 64");
        row(edited(wrestleText, "grammar", ""), "moves[0].word: the word is empty");
        row(edited(wrestleText, "\"grammar\"", R"("grammar", "pass": true)"),
            "moves[0].word: a pass can't have a word");
        row(edited(wrestleText, R"({"word": "grammar"})", "\"grammar\""), "moves[0]: expected an object");
        row(edited(wrestleText, "mirror", "joker"), "moves[1].cards[1]: expected one of");
        row(edited(wrestleText, "\"water\"}", R"("water"}, {"pass": true})"), "moves[2]: move 3 comes after the end");
        row(withKey("\"seed\": -1"), "seed: expected a whole number");
        row(withKey(R"("dictionary": {"id": "../x"})"), "dictionary.id: expected hexadecimal digits");
        row(withKey(R"("endedAt": "yesterday")"), "endedAt: expected a time");
        row(withKey(R"("daily": "2026-02-30")"), "daily: expected a date");
    }

    void badInputNamesPlaceAndCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const Outcome<GameRecord> record = parseRecord(text, "a.json");
        QVERIFY(!record);
        QCOMPARE(record.error().message.left(8 + expected.size()), "a.json: " + expected);
    }

    void everyTruncationIsRefused()
    {
        for (qsizetype length = 0; length < wrestleText.size(); ++length)
            QVERIFY(!parseRecord(wrestleText.left(length), "a"));
    }

    void storedVerdictsOutliveTheirDictionary()
    {
        const auto other = lexiconOf({"grammar"});
        const GameRecord record = *parseRecord(QJsonDocument(recordToJson(finishedWrestle("w"))).toJson(), "a");
        QCOMPARE(judgeRecordFile(record, "a", *other, StoredVerdicts::Keep)->scores(), (std::vector{16, 9}));
        QCOMPARE(judgeRecordFile(record, "a", *other, StoredVerdicts::Ignore).error().message,
                 "a: move 2, \"married\", is illegal: not-in-dictionary (the dictionary doesn't have it)");
    }

    void unreadableFilesAreNamed()
    {
        const QTemporaryDir folder;
        for (const QString& path : {folder.path(), folder.filePath("missing.json")})
            QVERIFY(readRecordFile(path).error().message.startsWith(path + ": the file can't be read"));
    }

    void aWordListIsNoRecord()
    {
        const QTemporaryDir folder;
        putBytes(folder.filePath("list.json"), R"({"format": 1, "game": 1, "moves": 1, "players": ["a"]})");
        QVERIFY(!looksLikeRecord(folder.filePath("list.json")));
    }

    void aFailedWriteKeepsTheOldFile()
    {
        WORDRING_NEEDS(canCauseDiskFaults, whyNoDiskFaults);
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.json");
        putBytes(path, wrestleText);
        QVERIFY([&] {
            const FullDisk full(10);
            return !writeRecordFile(finishedWrestle("w"), path);
        }());
        QCOMPARE(bytesOf(path), wrestleText);
    }
};

WORDRING_TEST(RecordTest)

} // namespace wordring::test

#include "record_test.moc"
