#include "game/household.h"
#include "game/new_game.h"
#include "game/series.h"
#include "support/sample_games.h"
#include "support/suite.h"

namespace wordring::test {

class HouseholdTest : public QObject {
    Q_OBJECT

private slots:
    void eachNewPlayerGetsAColourOfTheirOwn()
    {
        Preferences values;
        QCOMPARE(currentPlayer(values), "Player 1");
        std::set<int> colours;
        for (const QString name : {"Ann", "Bob", "Cy", "Ann"}) {
            switchPlayer(values, name);
            colours.insert(colourOf(values, name));
        }
        QCOMPARE(colours.size(), 3U);
        QCOMPARE(currentPlayer(values), "Ann");
    }

    void coloursFollowThePlayersWhenTheSeatsRotate()
    {
        Preferences values;
        setColour(values, "Ann", 5);
        setColour(values, "Bob", 5);
        std::vector<Player> players{{"Bob"}, {"Guest"}, {.name = "Easy AI", .level = Level::Easy}, {"Ann"}};
        const auto before = seatColours(values, players);
        QCOMPARE(before[3], 5);
        QCOMPARE(std::set(before.begin(), before.end()).size(), before.size());
        std::rotate(players.begin(), players.begin() + 1, players.end());
        const auto after = seatColours(values, players);
        for (std::size_t seat = 0; seat < players.size(); ++seat)
            QCOMPARE(after[seat], before[(seat + 1) % players.size()]);
    }

    void aSeriesLastsWhileThePlayersStayTheSame()
    {
        Series series;
        GameRecord game = finishedWrestle("w", std::nullopt);
        const auto play = [&] {
            series.begin(game);
            series.count(game);
        };
        play();
        play();
        std::swap(game.players[0], game.players[1]);
        play();
        game.ending = Ending::Quit;
        play();
        QCOMPARE(std::tuple(series.gamesPlayed(), series.winsOf({"Ann"}), series.winsOf({"Bob"})), std::tuple(3, 2, 1));
        game.players[0].name = "Cy";
        series.begin(game);
        QCOMPARE(series.winsOf({"Ann"}), 0);
    }

    void anAisOpeningMoveIsNoReasonToKeepAGame()
    {
        GameRecord game = freshWrestle("w");
        game.as<WrestlePlay>().moves.push_back({{.word = "grammar"}});
        QVERIFY(isWorthKeeping(game));
        std::swap(game.players[0], game.players[1]);
        QVERIFY(!isWorthKeeping(game));
    }
};

WORDRING_TEST(HouseholdTest)

} // namespace wordring::test

#include "household_test.moc"
