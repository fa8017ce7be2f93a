#include "rules/forger/forger_rules.h"
#include "rules/forger/rack_solver.h"
#include "rules/game_rules.h"
#include "rules/keys.h"
#include "support/lexicons.h"
#include "support/suite.h"

namespace wordring::test {

class ForgerTest : public QObject {
    Q_OBJECT

    static GameRecord judged(const std::string& rack, const std::vector<std::string>& words, const Lexicon& lexicon)
    {
        ForgerRound round{.rack = rack};
        for (const std::string& word : words)
            round.submissions.push_back({normalized(word)});
        GameRecord record{.players = {{}}, .play = ForgerPlay{{.submissions = maxSubmissions}, {round}}};
        return record.rules().judgeAll(record, &lexicon, StoredVerdicts::Keep) ? record : GameRecord{};
    }

private slots:
    void judgesAndScores_data()
    {
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<int>("points");
        QTest::newRow("four letters") << "rain"
                                      << "ok" << 4;
        QTest::newRow("bonus") << "stain"
                               << "ok" << 10;
        QTest::newRow("inflected") << "retains"
                                   << "ok" << 12;
        QTest::newRow("case and spaces") << " RaIn\t"
                                         << "ok" << 4;
        QTest::newRow("letters before rack") << "z-z"
                                             << "not-letters" << -2;
        QTest::newRow("accent") << "rése"
                                << "not-letters" << -2;
        QTest::newRow("rack before dictionary") << "zzz"
                                                << "not-on-rack" << -2;
        QTest::newRow("letter twice") << "tent"
                                      << "not-on-rack" << -2;
        QTest::newRow("quit is a word") << "quit"
                                        << "not-on-rack" << -2;
        QTest::newRow("dictionary before repeat") << "rinsa"
                                                  << "not-in-dictionary" << -2;
        QTest::newRow("repeat") << "tin"
                                << "repeated" << -2;
    }

    void judgesAndScores()
    {
        QFETCH(QString, word);
        const GameRecord record = judged("retains", {"tin", "rinsa", word.toStdString()}, *fullLexicon());
        const Submission& last = record.as<ForgerPlay>().played.front().submissions.back();
        QTEST(QString(keyOf(*last.verdict)), "verdict");
        QTEST(last.points(), "points");
    }

    void theFloorAppliesAfterEachSubmission()
    {
        QCOMPARE(judged("retains", {"a", "rinsa"}, *fullLexicon()).scores(), std::vector{0});
        QCOMPARE(judged("retains", {"a", "rinsa", "rain"}, *fullLexicon()).scores(), std::vector{4});
    }

    void onlyAFullLastRoundOrAnEndingFinishes()
    {
        GameRecord record = judged("retains", {"rain"}, *fullLexicon());
        record.as<ForgerPlay>().settings = {.rounds = 1, .submissions = 2};
        QVERIFY(!record.isOver());
        record.as<ForgerPlay>().settings.submissions = 1;
        QVERIFY(record.isRanked());
        record.as<ForgerPlay>().settings.rounds.reset();
        QVERIFY(!record.isOver());
        record.ending = Ending::Quit;
        QVERIFY(record.isOver() && !record.isRanked());
    }

    void aRoundHasOneScoreAndItsRankMindsWrongWordsAndTheLongWord()
    {
        const auto lexicon = Lexicon::build({{"retains", Familiarity::Basic},
                                             {"retsina", Familiarity::Rare},
                                             {"stain", Familiarity::Basic},
                                             {"train", Familiarity::Basic},
                                             {"retina", Familiarity::Rare},
                                             {"tisane", Familiarity::Rare}});
        const auto scored = [&](const std::vector<std::string>& words, int total = 0) {
            ForgerRound round = freshRound("retains", {.submissions = 2}, *lexicon);
            for (const std::string& word : words)
                round.submissions.push_back({word, round.judge(word, *lexicon)});
            const ForgerScore score = round.scoreOf(0, total, {});
            return std::tuple(score.points, score.lost, score.waived, score.rank);
        };
        using enum ForgerRank;
        QCOMPARE(scored({"retains", "stain"}), std::tuple(22, 0, 0, Perfect));
        QCOMPARE(scored({"retsina", "retina"}), std::tuple(23, 0, 0, Wordsmith));
        QCOMPARE(scored({"retina", "tisane"}), std::tuple(22, 0, 0, Great));
        QCOMPARE(scored({"retains", "tian", "retsina"}), std::tuple(22, 2, 0, Excellent));
        QCOMPARE(scored({"tian", "retains", "stain"}), std::tuple(22, 0, 2, Excellent));
        QCOMPARE(scored({"tian", "stain"}, 1), std::tuple(9, 1, 1, Fair));
        QCOMPARE(scored({"tian"}, 30), std::tuple(-2, 2, 0, WarmingUp));

        const std::array rounds{ForgerScore{.points = 30, .goal = 24, .rank = Wordsmith},
                                ForgerScore{.points = 18, .goal = 24, .rank = Great}};
        QCOMPARE(sumOf(rounds).rank, Excellent);
        QCOMPARE(sumOf(std::span(rounds).first(1)).rank, Wordsmith);
    }

    void agreesWithANaiveModel()
    {
        Random random(Seed{2});
        const auto randomWord = [&](int length) {
            std::string word;
            std::generate_n(std::back_inserter(word), length, [&] { return static_cast<char>('a' + random.below(3)); });
            return word;
        };
        for (int game = 0; game < 500; ++game) {
            std::vector<std::string> known(60);
            std::ranges::generate(known, [&] { return randomWord(1 + random.below(6)); });
            std::vector<std::string> words(12);
            std::ranges::generate(words, [&] { return random.percent(70) ? known[random.below(20)] : randomWord(4); });
            const std::string rack = randomWord(rackSize);

            int total = 0;
            std::set<std::string> seen;
            for (const std::string& word : words) {
                std::multiset<char> tiles(rack.begin(), rack.end());
                const bool spelled =
                    std::ranges::all_of(word, [&](char letter) { return !tiles.extract(letter).empty(); });
                const bool valid = seen.insert(word).second && spelled && std::ranges::count(known, word) > 0;
                const auto length = static_cast<int>(word.size());
                total = valid ? total + length + (length > 4 ? 5 : 0) : std::max(total - 2, 0);
            }
            QCOMPARE(judged(rack, words, *lexiconOf(known)).scores(), std::vector{total});
        }
    }
};

WORDRING_TEST(ForgerTest)

} // namespace wordring::test

#include "forger_test.moc"
