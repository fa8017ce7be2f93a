#include "ai/ladder.h"
#include "ai/match.h"
#include "ai/named_levels.h"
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
                                     random.below(1 << random.below(13)), 1 + random.below(99)};
                games.push_back(game);
                const int after = ratingAfter(games);
                QVERIFY(after >= 100 && after < 5000);
                QVERIFY((after - before) * (game.ownScore - game.otherScore) >= 0);
            }
        }
    }

    void aRoutCountsForMoreThanANarrowOrShortWin()
    {
        const auto after = [](RatedGame game) { return ratingAfter({&game, 1}); };
        QVERIFY(after({Level::Easy, 16, 15, 5}) > ratingOf(Level::Easy));
        QVERIFY(after({Level::Easy, 135, 14, 5}) > after({Level::Easy, 16, 15, 5}));
        QVERIFY(after({Level::Easy, 30, 15, 5}) > after({Level::Easy, 30, 15, 1}));
        QVERIFY(suggestedLevel(std::array{RatedGame{Level::Easy, 135, 14, 5}}) > Level{3});
        QCOMPARE(suggestedLevel(std::array{RatedGame{Level::Easy, 5, 25, 5}}), Level::Lowest);
    }

    void aCloseFirstWinOverAStrongLevelPlacesThePlayerThere()
    {
        QCOMPARE(suggestedLevel(std::array{RatedGame{Level::Medium, 100, 98, 5}}), Level::Medium);
    }

    void aLevelThatFollowsTheSuggestionsFindsItselfInFiveGames()
    {
        constexpr int players = 100;
        for (const int own : {1, 4, 7}) {
            int near = 0;
            Random random(Seed{2});
            for (int player = 0; player < players; ++player) {
                std::vector<RatedGame> games;
                const auto playing = [](Level level) -> Strategy {
                    return [level](const Wrestle& position, Seed seed) {
                        return levelMove(rowOf(level), *fullLexicon(), position, seed);
                    };
                };
                while (games.size() < 5) {
                    const Level other = suggestedLevel(games);
                    const Seed seed{random.next()};
                    const std::array seats{playing(Level(own)), playing(other)};
                    const auto scores = playGame(seats, dealStartWord(*fullLexicon(), seed), 5, seed).scores();
                    games.push_back({other, scores[0], scores[1], 5});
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
