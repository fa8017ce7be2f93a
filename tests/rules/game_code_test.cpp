#include "rules/game_code.h"
#include "support/suite.h"

namespace wordring::test {

class GameCodeTest : public QObject {
    Q_OBJECT

    static GameRecord randomSetup(Random& random)
    {
        GameRecord setup{.seed = Seed{random.next() >> random.below(64)}, .players = {{}}};
        if (random.percent(50)) {
            const int rounds = random.below(maxRounds + 1);
            setup.play =
                ForgerPlay{{static_cast<LetterLevel>(random.below(3)),
                            rounds > 0 ? std::optional(rounds) : std::nullopt, 1 + random.below(maxSubmissions)}};
            return setup;
        }
        WrestleSettings settings{1 + random.below(maxRounds), random.below(maxClockSeconds + 1),
                                 static_cast<StartChoice>(random.below(3))};
        if (settings.startChoice == StartChoice::Typed)
            settings.start.assign(1 + random.below(maxWordLength), static_cast<char>('a' + random.below(26)));
        setup.play = WrestlePlay{settings};
        setup.players.resize(minSeats + random.below(7));
        for (Player& player : setup.players)
            player.kind = static_cast<SeatKind>(random.below(5));
        return setup;
    }

private slots:
    void aPublishedCodeKeepsItsMeaning()
    {
        const GameRecord setup{.seed = Seed{5}, .players = {{}}, .play = ForgerPlay{}};
        QCOMPARE(gameCode(setup), "0000-0A8A-6CJ");
        QCOMPARE(readGameCode(" oOOo 0a8a6cj\n")->setup, setup);
    }

    void theSeedsOfAllPlatformsAgree()
    {
        // The reference SplitMix64 sequence starts with this from state 0, and so does our mixing of seed 0.
        constexpr std::uint64_t firstFromZero = 0xe220a8397b1dcdaf;
        QCOMPARE(Random(Seed{0}, 0 - firstFromZero).next(), firstFromZero);
    }

    void everySetupSurvives()
    {
        Random random(Seed{4});
        for (int count = 0; count < 2000; ++count) {
            const GameRecord setup = randomSetup(random);
            const auto read = readGameCode(gameCode(setup));
            QVERIFY(read && read->setup == setup && !read->listCheck);
        }
    }

    void anOwnListIsChecked()
    {
        const GameRecord setup{.players = {{}}, .dictionary = {"00ff00ff00ff00ff", "mine.txt"}};
        QCOMPARE(readGameCode(gameCode(setup))->listCheck, listCheckOf(setup.dictionary));
        QVERIFY(listCheckOf(setup.dictionary) != listCheckOf({"00ff00ff00ff00fe", "mine.txt"}));
    }

    void anyOneWrongCharacterIsCaught()
    {
        Random random(Seed{5});
        for (int count = 0; count < 20; ++count) {
            const std::string code = gameCode(randomSetup(random));
            for (std::size_t index = 0; index < code.size(); ++index) {
                for (const char wrong : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZ")) {
                    if (code[index] != wrong && code[index] != '-')
                        QCOMPARE(readGameCode(std::string(code).replace(index, 1, 1, wrong)).error(),
                                 CodeFault::Mistyped);
                }
            }
        }
        QCOMPARE(readGameCode(" - ").error(), CodeFault::Empty);
        QCOMPARE(readGameCode("0000-0A8Ü").error(), CodeFault::BadCharacter);
    }
};

WORDRING_TEST(GameCodeTest)

} // namespace wordring::test

#include "game_code_test.moc"
