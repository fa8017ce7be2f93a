#include "ai/racer.h"
#include "rules/forger/forger_rules.h"
#include "rules/game_rules.h"
#include "support/lexicons.h"
#include "support/suite.h"

namespace wordring::test {

using namespace std::chrono_literals;

class RacerTest : public QObject {
    Q_OBJECT

    struct Race {
        ForgerScore score;
        std::chrono::milliseconds longestRound{};
        std::chrono::milliseconds quickestWord = 1h;
    };

    /// The person in seat 0 gives up each round at once.
    static Race raced(Level level, const ForgerSettings& settings)
    {
        const Seed seed{9};
        GameRecord record{.seed = seed, .players = {{}, {.level = level}}, .play = ForgerPlay{settings}};
        const GameRules& rules = record.rules();
        Race race;
        while (rules.deal(record, *fullLexicon()) && !record.isOver()) {
            rules.apply(record, 0, {}, Verdict::Ok);
            for (std::chrono::milliseconds spent{}; record.awaits(1);) {
                const Move move = racerMove(record.seenBy(1), 1, seed, *fullLexicon());
                if (const auto time = thinkingTime(record.seenBy(1), 1, seed); !move.isPass()) {
                    race.longestRound = std::max(race.longestRound, spent += time);
                    race.quickestWord = std::min(race.quickestWord, time);
                }
                const Verdict verdict = rules.judge(record, 1, move, *fullLexicon()).verdict;
                if (verdict != Verdict::Ok)
                    return {};
                rules.apply(record, 1, move, verdict);
            }
        }
        race.score = gameScore(record, 1);
        return race;
    }

private slots:
    void aStrongerLevelSpellsBetter()
    {
        const auto lexicon =
            fullLexicon()->forPractising(lexiconOf({"separate", "until", "ox", "calendar", "necessary"}));
        GameRecord record{.seed = Seed{9},
                          .players = {{.level = Level::Lowest}, {.level = Level::Highest}},
                          .play = ForgerPlay{{.mode = ForgerMode::Spelling}}};
        const GameRules& rules = record.rules();
        while (rules.deal(record, *lexicon) && !record.isOver()) {
            for (const int seat : {0, 1}) {
                while (record.awaits(seat)) {
                    const Move move = racerMove(record.seenBy(seat), seat, Seed{9}, *lexicon);
                    rules.apply(record, seat, move, rules.judge(record, seat, move, *lexicon).verdict);
                }
            }
        }
        QVERIFY(record.scores()[0] > 0 && record.scores()[0] < 50);
        QCOMPARE(record.scores()[1], 50);
    }

    void aHigherLevelFillsMoreBlanksAndNoneIsQuickerThanAPerson()
    {
        int below = 0;
        for (const Level level : {Level::Easy, Level::Medium, Level::Expert}) {
            const Race race = raced(level, {.rounds = 6, .mode = ForgerMode::AllWords});
            const int percent = 100 * race.score.filled / std::max(race.score.blanks, 1);
            QVERIFY2(percent > below + 15, qPrintable(QString::number(percent)));
            QVERIFY(race.quickestWord >= 1s);
            below = percent;
        }
        QVERIFY(below > 90);
    }

    void itKeepsWithinTheClock()
    {
        const Race timed = raced(Level::Medium, {.rounds = 3, .clockSeconds = 30, .mode = ForgerMode::AllWords});
        QVERIFY(timed.score.filled > 6 && timed.longestRound < 30s);
        const Race usual = raced(Level::Easy, {.rounds = 3, .submissions = 5, .clockSeconds = 15});
        QVERIFY(usual.score.points > 0 && usual.longestRound < 15s);
    }
};

WORDRING_TEST(RacerTest)

} // namespace wordring::test

#include "racer_test.moc"
