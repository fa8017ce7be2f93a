#include "game/game_session.h"
#include "records/record_file.h"
#include "rules/forger/rack_solver.h"
#include "support/files.h"
#include "support/lexicons.h"
#include "support/sample_games.h"
#include "support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace wordring::test {

class SessionTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<GameSession> m_session;
    QStringList m_notices;

    LiveGame& resumed(const GameRecord& record)
    {
        m_session->store().add(record);
        m_session->resume(record.id);
        QSignalSpy(m_session.get(), &GameSession::opened).wait();
        return *m_session->game();
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_session =
            std::make_unique<GameSession>(Dictionary{fullLexicon(), {"1"}}, UserFolders::locate(m_folder->path()));
        m_notices.clear();
        connect(m_session.get(), &GameSession::notice, this, [this](const QString& text) { m_notices << text; });
    }

    void cleanup() { m_session.reset(); }

    void aRenamedPlayerIsRenamedInTheOpenGameAndThePreferences()
    {
        m_session->preferences().set({.player = {"Ann"}});
        const LiveGame& game = resumed(endlessForger("f"));
        m_session->store().rename({"Ann"}, "Zoe");
        QTRY_COMPARE(game.record().players[0].name, "Zoe");
        QCOMPARE(m_session->preferences().values().player.name, "Zoe");
    }

    void aGameInWhichNothingWasPlayedIsNotKept()
    {
        m_session->play(wrestleKind);
        m_session->play(forgerKind);
        const std::string played = m_session->game()->record().id;
        // The next game comes before this word is saved.
        QVERIFY(m_session->game()->submit(0, {.word = "word"}));
        m_session->play(forgerKind);
        m_session->close();
        const std::vector<GameRecord> waiting = m_session->store().unfinished().result();
        QCOMPARE(waiting.size(), 1U);
        QCOMPARE(waiting[0].id, played);
    }

    void aGameWhoseListIsMissingStopsRankingAtItsNextMove()
    {
        GameRecord record = endlessForger("f");
        record.dictionary = {"abc", "gone.txt"};
        LiveGame& game = resumed(record);
        QCOMPARE(m_notices.filter("gone.txt").size(), 1);
        QVERIFY(game.record().unranked.empty());
        game.submit(0, {.word = "retains"});
        game.quit();
        QTRY_VERIFY(game.record().isOver());
        QCOMPARE(m_session->store().load("f").result()->unranked, std::set{UnrankedReason::WordsMissing});
        QCOMPARE((*m_session->store().history().result())->rows.at(0).rank, 0);
    }

    void aNetworkGameWithoutItsTableIsExplainedAndNotOpened()
    {
        GameRecord record = freshWrestle("w", std::nullopt);
        record.players[0].remote = true;
        m_session->store().add(record);
        m_session->resume("w");
        QTRY_COMPARE(m_notices.filter("over the network").size(), 1);
        QVERIFY(!m_session->game());
    }

    void aRecordWithoutBestScoresGetsThem()
    {
        const QString path = m_folder->filePath("a.json");
        putBytes(path, R"({"format": "wordring-game", "version": 1, "game": "forger", "level": "easy", "rounds": 2,
            "submissions": 3, "players": [{"name": "A", "kind": "human"}],
            "played": [{"rack": "retains", "words": ["rain"]}, {"rack": "retains", "words": []}]})");
        QVERIFY(m_session->openRecord(path));
        for (const ForgerRound& round : m_session->game()->record().as<ForgerPlay>().played)
            QCOMPARE(round.best, 36);
        QCOMPARE(gameScore(m_session->game()->record(), 0).goal,
                 2 * pointsOf(targetWords("retains", {.submissions = 3}, *fullLexicon())));
    }

    void aCodeFromAnotherEditionSaysSoIfItDealsAnything_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("notices");
        const auto codeOf = [](const char* edition) {
            return QString::fromStdString(gameCode({.seed = Seed{5}, .players = {Player{}}, .dictionary = {edition}}));
        };
        QTest::newRow("this edition") << codeOf("1") << 0;
        QTest::newRow("another") << codeOf("2") << 1;
        QTest::newRow("the first release") << "0000-0A8A-6CJ" << 1;
        QTest::newRow("a typed start word") << "4000-0A0R-0C43-Q5Q3-8G60-9X" << 0;
    }

    void aCodeFromAnotherEditionSaysSoIfItDealsAnything()
    {
        QFETCH(const QString, code);
        QFETCH(const int, notices);
        m_session->playCoded(*readGameCode(code.toStdString()));
        QTRY_VERIFY(m_session->game());
        QCOMPARE(m_notices.filter("another edition").size(), notices);
    }

    void aListOfTheFirstReleaseStillAnswersToItsOldCodes()
    {
        const QString kept = "/word-lists/4f00c0650a047ca0.lexicon";
        QDir(m_folder->path()).mkdir("word-lists");
        QVERIFY(QFile::copy(TESTS_DIR "/fixtures/version-1/data-folder" + kept, m_folder->path() + kept));
        const CodedSetup coded = *readGameCode("0000-05X6-826R-Y");
        Dictionaries& dictionaries = m_session->dictionaries();
        QVERIFY(!dictionaries.chosenListOf(coded));
        const DictionaryRef today = dictionaries.open({"4f00c0650a047ca0", "week.txt"})->ref;
        dictionaries.choose(forgerKind, today);
        QCOMPARE(dictionaries.chosenListOf(coded), today);
    }
};

WORDRING_TEST(SessionTest)

} // namespace wordring::test

#include "session_test.moc"
