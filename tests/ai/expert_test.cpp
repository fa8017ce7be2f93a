#include "ai/proof_check.h"
#include "support/lexicons.h"
#include "support/suite.h"

#include <future>

namespace wordring::test {

using namespace std::chrono_literals;

class ExpertTest : public QObject {
    Q_OBJECT

    static constexpr AiRequest unhurried{.level = Level::Expert, .time = 1h};

private slots:
    void agreesWithPlainMinimax_data()
    {
        QTest::addColumn<int>("seats");
        QTest::addColumn<int>("turnsLeft");
        QTest::addColumn<int>("mostWords");
        QTest::addColumn<int>("games");
        QTest::newRow("1 turn") << 2 << 1 << 30 << 200;
        QTest::newRow("2 turns") << 2 << 2 << 30 << 600;
        QTest::newRow("3 turns") << 2 << 3 << 14 << 700;
        QTest::newRow("4 turns") << 2 << 4 << 9 << 400;
        QTest::newRow("5 turns") << 2 << 5 << 6 << 200;
        QTest::newRow("8 turns, mostly passes") << 2 << 8 << 4 << 200;
        QTest::newRow("3 seats") << 3 << 2 << 20 << 150;
        QTest::newRow("8 seats") << 8 << 2 << 20 << 150;
    }

    void agreesWithPlainMinimax()
    {
        QFETCH(int, seats);
        QFETCH(int, turnsLeft);
        QFETCH(int, mostWords);
        QFETCH(int, games);
        for (int game = 0; game < games; ++game) {
            const std::uint64_t seed = (seats * 10 + turnsLeft) * 10000 + game;
            QVERIFY2(agreesWithMinimax(seed, seats, turnsLeft, mostWords), qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void aNarrowSearchThatRunsOutOfWordsStillEnds()
    {
        QVERIFY(agreesWithMinimax(60000369, 2, 6, 7));
        QVERIFY(agreesWithMinimax(60000601, 2, 6, 7));
    }

    void expectsAnOffensiveReplyButPlaysNone()
    {
        const WrestleAi ai(Lexicon::build(
            {{"tape"}, {"top"}, {"apex", Familiarity::Basic, true}, {"xytq", Familiarity::Basic, true}}));
        const AiChoice choice = ai.choose(Wrestle("xyt", 2, 1), unhurried);
        QCOMPARE(choice.move.word, "top");
        QCOMPARE(choice.value, 0);
        QVERIFY(choice.proved);
    }

    void provesAMoveOnlyIfNoWordWithoutAMeaningDoesBetter()
    {
        Wrestle position("holo", 2, 1);
        position.play({{}, "logram"});
        const WordEntry strange{.word = "gramarye", .unexplained = true};
        const AiChoice worse = WrestleAi(Lexicon::build({strange, {"ramp"}, {"ox"}})).choose(position, unhurried);
        QCOMPARE(std::tuple(worse.move.word, worse.value, worse.proved), std::tuple(std::string("ramp"), 9, false));
        const AiChoice equal = WrestleAi(Lexicon::build({strange, {"grammar"}, {"ox"}})).choose(position, unhurried);
        QCOMPARE(std::tuple(equal.move.word, equal.value, equal.proved), std::tuple(std::string("grammar"), 16, true));
    }

    void provesNothingWhileSeveralOpponentsAreToMove()
    {
        const WrestleAi ai(lexiconOf({"grammar", "married", "edit", "item"}));
        Wrestle position("hologram", 3, 1);
        const AiChoice first = ai.choose(position, unhurried);
        QVERIFY(!first.proved);
        position.play(first.move);
        QVERIFY(ai.choose(position, unhurried).proved);
    }

    void provesALongGameThatRunsOutOfWords()
    {
        const SmallGame game{{{"grammar"}, {"married"}, {"edit"}},
                             lexiconOf({"grammar", "married", "edit"}),
                             Wrestle("hologram", 2, 99)};
        const AiChoice choice = WrestleAi(game.lexicon).choose(game.position, unhurried);
        QVERIFY(choice.proved);
        QCOMPARE(choice.value, minimaxValue(game));
    }

    void provesThreeTurnsOnTheFullDictionaryWithAnyThreadsAndTuning()
    {
        const auto index = search::WordIndex::build(*fullLexicon(), {});
        Wrestle position("market", 2, 2);
        position.play({{}, "ethnic"});
        search::Duel plain(*index, position, Seed{1}, {.threads = 1});
        search::Duel shared(*index, position, Seed{2}, {.threads = 4}, eagerTuning);
        const AiChoice one = searchDuel(plain, *fullLexicon(), position, Seed{});
        const AiChoice other = searchDuel(shared, *fullLexicon(), position, Seed{});
        QVERIFY(one.proved && other.proved);
        QCOMPARE(one.value, other.value);
    }

    void movesLegallyAndClaimsNoProofWhenTheBudgetRunsOut()
    {
        const auto index = search::WordIndex::build(*fullLexicon(), {});
        const Wrestle position("hologram", 2, 5);
        for (const std::uint64_t positions : {1, 300, 5000}) {
            search::Duel duel(*index, position, Seed{}, {.positions = positions, .threads = 1});
            const AiChoice choice = searchDuel(duel, *fullLexicon(), position, Seed{});
            QVERIFY(!choice.proved && !choice.move.isPass());
            QCOMPARE(position.judge(choice.move, *fullLexicon()).verdict, Verdict::Ok);
            QVERIFY(duel.positions() < positions + 100);
        }
    }

    void stopsWhenAsked_data()
    {
        QTest::addColumn<int>("seats");
        QTest::addColumn<int>("afterMs");
        QTest::newRow("building tables") << 2 << 2;
        QTest::newRow("searching") << 2 << 400;
        QTest::newRow("playing out") << 8 << 20;
    }

    void stopsWhenAsked()
    {
        QFETCH(int, seats);
        QFETCH(int, afterMs);
        const WrestleAi ai(fullLexicon());
        const Wrestle position("hologram", seats, 15);
        std::stop_source source;
        auto thinking =
            std::async(std::launch::async, [&] { return ai.choose(position, unhurried, source.get_token()); });
        QTest::qSleep(afterMs);
        source.request_stop();
        // The search would otherwise go on for its hour.
        const AiChoice choice = thinking.get();
        QVERIFY(!choice.proved && !choice.move.isPass());
        QCOMPARE(position.judge(choice.move, *fullLexicon()).verdict, Verdict::Ok);
    }

    void copesWithNoRootsAndWithTheLongestWords()
    {
        QVERIFY(WrestleAi(Lexicon::build({{.word = "cats", .formOf = "cat"}}))
                    .choose(Wrestle("a", 2, 3), unhurried)
                    .move.isPass());
        std::vector<std::string> words;
        std::vector<WordEntry> entries;
        for (const std::size_t length : {maxWordLength, maxWordLength - 1, std::size_t{13}}) {
            for (const char letter : {'u', 'n'})
                entries.push_back({words.emplace_back(length, letter)});
        }
        const SmallGame game{entries, lexiconOf(words), Wrestle(std::string(300, 'u'), 2, 2)};
        const AiChoice choice = WrestleAi(game.lexicon).choose(game.position, unhurried);
        QVERIFY(choice.proved);
        QCOMPARE(choice.value, minimaxValue(game));
    }
};

WORDRING_TEST(ExpertTest)

} // namespace wordring::test

#include "expert_test.moc"
