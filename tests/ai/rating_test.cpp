#include "ai/ladder.h"
#include "ai/named_levels.h"
#include "ai/opponent.h"
#include "ai/rating.h"
#include "rules/wrestle/start_word.h"
#include "support/lexicons.h"
#include "support/suite.h"

namespace wordring::test {

class RatingTest : public QObject {
    Q_OBJECT

private slots:
    void aNewcomerStartsAtEasy()
    {
        QCOMPARE(suggestedLevel({}), Level::Easy);
        QCOMPARE(ratingAfter({}), ratingOf(Level::Easy));
    }

    void ratingsRiseWithTheLevel()
    {
        int below = 100;
        for (const LevelRow& row : ladder) {
            QVERIFY(ratingOf(row.level) > below);
            below = ratingOf(row.level);
        }
    }

    void aWinNeverLowersARatingNorALossRaisesIt()
    {
        Random random(Seed{1});
        for (int player = 0; player < 200; ++player) {
            std::vector<RatedGame> games;
            for (int count = 0; count < 30; ++count) {
                const int before = ratingAfter(games);
                const RatedGame game{ladder[random.below(ladder.size())].level, random.below(1 << random.below(13)),
                                     random.below(1 << random.below(13))};
                games.push_back(game);
                const int after = ratingAfter(games);
                QVERIFY(after >= 100 && after < 5000);
                QVERIFY((after - before) * (game.ownScore - game.otherScore) >= 0);
            }
        }
    }

    void aRoutCountsForMoreThanANarrowWin()
    {
        const auto after = [](RatedGame game) { return ratingAfter({&game, 1}); };
        QVERIFY(after({Level::Easy, 16, 15}) > ratingOf(Level::Easy));
        QVERIFY(after({Level::Easy, 135, 14}) > after({Level::Easy, 16, 15}));
        QVERIFY(suggestedLevel(std::array{RatedGame{Level::Easy, 135, 14}}) > Level::Easy);
        QCOMPARE(suggestedLevel(std::array{RatedGame{Level::Easy, 5, 25}}), Level::Lowest);
    }

    void everyLossCostsSomething()
    {
        const RatedGame close{Level::Expert, 42, 44};
        QVERIFY(ratingAfter({&close, 1}) < ratingAfter({}));
    }

    void aNewRatingStartsWhereTheOtherStood()
    {
        std::vector games(6, RatedGame{Level::Medium, 60, 50});
        const int usual = ratingAfter(games);
        games.push_back({Level::Medium, 60, 50, true});
        games.resize(20, {Level::Easy, 0, 50});
        const int fresh = ratingAfter(ratedLike(games, WrestlePlay{{.fresh = true}}));
        QVERIFY(fresh >= usual && fresh < usual + 150);
    }

    void oneLuckyGameMovesARatingOnlySoFar()
    {
        std::vector games{RatedGame{Level::Medium, 253, 32}};
        QCOMPARE(ratingAfter(games), ratingOf(Level::Easy) + 300);
        games.resize(5, games[0]);
        QVERIFY(isProvisional(games) && ratingAfter(games) > ratingOf(Level::Medium));
        games.push_back(games[0]);
        QVERIFY(!isProvisional(games));
    }

    void onlyAFullGameAgainstOneLevelFromADealtWordCounts()
    {
        const Contest usual{WrestlePlay{}, {Level::Expert}, 1, false, {10, {20, 30}}};
        QVERIFY(ratedGameOf(usual).value_or(RatedGame{}).isWon());
        const auto countsWith = [&](const Play& settings, const std::vector<std::optional<Level>>& opposition) {
            return ratedGameOf({settings, opposition, 1, false, usual.scoreline}).has_value();
        };
        QVERIFY(countsWith(WrestlePlay{{.startChoice = StartChoice::Balanced}}, usual.opposition));
        QVERIFY(!countsWith(WrestlePlay{{.rounds = 4}}, usual.opposition));
        QVERIFY(!countsWith(WrestlePlay{{.startChoice = StartChoice::Typed}}, usual.opposition));
        QVERIFY(!countsWith(ForgerPlay{}, usual.opposition));
        QVERIFY(!countsWith(usual.settings, {std::nullopt}));
        QVERIFY(!countsWith(usual.settings, {Level::Easy, Level::Easy}));
    }

    void givingUpLosesOnlyWhileBehindAfterTheSecondRound()
    {
        const auto loses = [](const Scoreline& scoreline) {
            return ratedGameOf({WrestlePlay{}, {Level::Easy}, 0, true, scoreline}).has_value();
        };
        QVERIFY(loses({4, {10, 11}}));
        QVERIFY(!loses({3, {10, 11}}));
        QVERIFY(!loses({8, {11, 10}}));
        QVERIFY(!loses({8, {10, 10}}));
    }

    void aLevelThatFollowsTheSuggestionsSoonFindsItself()
    {
        constexpr int players = 100;
        // One game moves a rating only so far, so a strong newcomer takes longer.
        for (const auto& [own, needed] : {std::pair{1, 5U}, {4, 5U}, {7, 15U}}) {
            int near = 0;
            Random random(Seed{2});
            for (int player = 0; player < players; ++player) {
                std::vector<RatedGame> games;
                const auto playing = [](Level level) -> Strategy {
                    return [level](const Wrestle& position, Seed seed) {
                        return levelMove(rowOf(level), *fullLexicon(), position, seed);
                    };
                };
                while (games.size() < needed) {
                    const Level other = suggestedLevel(games);
                    const Seed seed{random.next()};
                    const std::array seats{playing(Level(own)), playing(other)};
                    const auto scores = playGame(seats, dealStartWord(*fullLexicon(), seed), 5, seed).scores();
                    games.push_back({other, scores[0], scores[1]});
                }
                near += std::abs(static_cast<int>(suggestedLevel(games)) - own) <= 1 ? 1 : 0;
            }
            QVERIFY2(near >= players * 9 / 10, qPrintable(QString::number(near)));
        }
    }
};

WORDRING_TEST(RatingTest)

} // namespace wordring::test

#include "rating_test.moc"
