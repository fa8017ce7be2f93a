#include "game/household.h"
#include "game/new_game.h"
#include "game/series.h"
#include "support/sample_games.h"
#include "support/suite.h"

namespace wordring::test {

class HouseholdTest : public QObject {
    Q_OBJECT

    static void playAs(Preferences& values, const QString& name)
    {
        switchPlayer(values, profileCalled(values, name).id);
    }

    static std::vector<Player> seated(const Preferences& values)
    {
        std::vector<Player> players = values.setups.at(wrestleKind).players;
        nameSeats(players, values.player.asPlayer());
        return players;
    }

private slots:
    void eachNewPlayerGetsAColourAndSetupsOfTheirOwn()
    {
        Preferences values;
        QCOMPARE(values.player.asPlayer().name, "Player 1");
        playAs(values, "Ann");
        seatAgainst(values.setups[wrestleKind].players, Level::Expert);
        const Setups anns = values.setups;
        playAs(values, "Bob");
        QCOMPARE(values.setups, usualSetups());
        playAs(values, "Ann");
        QCOMPARE(values.setups, anns);
        std::set<int> colours;
        for (const Profile& profile : household(values))
            colours.insert(profile.colour);
        QCOMPARE(colours.size(), 3U);
    }

    void aSeatFollowsItsPlayer()
    {
        Preferences values;
        playAs(values, "Ann");
        const Player bob = profileCalled(values, "Bob").asPlayer();
        values.setups[wrestleKind].players = {{}, bob, {"Bob", Level::Easy}};
        playAs(values, "Bob");
        const Player robert{.name = "Robert", .id = bob.id};
        renamePlayer(values, bob, robert);
        QCOMPARE(values.player.name, "Robert");
        playAs(values, "Ann");
        QCOMPARE(seated(values), (std::vector<Player>{{"Ann"}, robert, {"Bob", Level::Easy}}));
        removePlayer(values, robert);
        QCOMPARE(seated(values), (std::vector<Player>{{"Ann"}, {"Bob", Level::Easy}}));
    }

    void nobodySitsTwiceAndNoTableIsLeftTooSmall()
    {
        Preferences values;
        const Player ann = profileCalled(values, "Ann").asPlayer();
        const Player bob = profileCalled(values, "Bob").asPlayer();
        values.setups[wrestleKind].players = {ann, {}, bob};
        renamePlayer(values, bob, ann);
        QCOMPARE(seated(values), (std::vector<Player>{ann, {"Player 1"}}));
        removePlayer(values, ann);
        QCOMPARE(values.setups, usualSetups());
    }

    void renamingToANameInUseLeavesOnePlayer()
    {
        Preferences values;
        const Player ann = profileCalled(values, "Ann").asPlayer();
        renamePlayer(values, values.player.asPlayer(), ann);
        QVERIFY(values.others.empty());
        QCOMPARE(values.player.id, ann.id);
        renamePlayer(values, {"Ann", std::nullopt, true}, {"Guest", std::nullopt, true});
        QCOMPARE(values.player.name, "Ann");
    }

    void removingTheLastPlayerLeavesANewOne()
    {
        Preferences values;
        values.player.name = "Ann";
        seatAgainst(values.setups[wrestleKind].players, Level::Expert);
        removePlayer(values, values.player.asPlayer());
        QVERIFY(values.player.name == "Player 1" && values.player.id != Profile().id && values.others.empty());
        QCOMPARE(values.setups, usualSetups());
    }

    void theHouseholdTakesNamesAndIdsFromTheDatabase()
    {
        Preferences values;
        playAs(values, "Ann");
        const PlayerId bob = profileCalled(values, "Bob").id;
        matchHousehold(
            values,
            {{.name = "Ann", .id = PlayerId{1}}, {.name = "Robert", .id = bob}, {.name = "Cy", .id = PlayerId{3}}});
        std::vector<std::pair<QString, PlayerId>> found;
        for (const Profile& profile : household(values))
            found.emplace_back(profile.name, profile.id);
        QCOMPARE(found, (decltype(found){{"Ann", PlayerId{1}}, {"Cy", PlayerId{3}}, {"Robert", bob}}));
    }

    void coloursFollowThePlayersWhenTheSeatsRotate()
    {
        Preferences values;
        profileCalled(values, "Ann").colour = 5;
        profileCalled(values, "Bob").colour = 5;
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
