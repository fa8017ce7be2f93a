#include "rules/game_code.h"
#include "rules/wrestle/wrestle_rules.h"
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
                            rounds > 0 ? std::optional(rounds) : std::nullopt, 1 + random.below(maxSubmissions),
                            random.percent(50), random.percent(50), random.below(maxClockSeconds + 1)}};
            if (ForgerSettings& chosen = setup.as<ForgerPlay>().settings; random.percent(30)) {
                chosen.mode = ForgerMode::AllWords;
                chosen = chosen.tidied();
            }
            return setup;
        }
        WrestleSettings settings{1 + random.below(maxRounds), random.below(maxClockSeconds + 1),
                                 static_cast<StartChoice>(random.below(3))};
        settings.fresh = random.percent(50);
        if (settings.startChoice == StartChoice::Typed)
            settings.start.assign(1 + random.below(maxWordLength), static_cast<Letter>('a' + random.below(26)));
        setup.play = WrestlePlay{settings};
        setup.players.resize(minSeats + random.below(7));
        for (Player& player : setup.players)
            player.level = levelFromKey(std::to_string(random.below(13)));
        return setup;
    }

private slots:
    void aPublishedCodeKeepsItsMeaning()
    {
        const GameRecord setup{.seed = Seed{5}, .players = {{}}, .play = ForgerPlay{}};
        QCOMPARE(readGameCode(" oOOo 0a8a6cj\n")->setup, setup);
        const GameRecord table{.seed = Seed{4},
                               .players = {{}, {.level = Level::Hard}, {}},
                               .play = WrestlePlay{{.rounds = 1, .clockSeconds = 30}}};
        QCOMPARE(readGameCode("4000-080C-3RGR-0SX")->setup, table);
        QCOMPARE(readGameCode("4000-0A0R-0C43-Q5Q3-8G60-9X")->setup.as<WrestlePlay>().settings.start, "hologram");
        QCOMPARE(readGameCode("3ZZZ-ZZZZ-ZZZZ-ZZTC-G0CQ-7")->wordsCheck, wordsCheckOf("4f00c0650a047ca0"));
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
            QVERIFY(read && read->setup == setup && !read->usesOwnList && !read->fromFirstRelease);
        }
    }

    void anOwnListIsChecked()
    {
        const GameRecord setup{.players = {{}}, .dictionary = {"00ff00ff00ff00ff", "mine.txt"}};
        QCOMPARE(readGameCode(gameCode(setup))->wordsCheck, wordsCheckOf(setup.dictionary.id));
        QVERIFY(wordsCheckOf(setup.dictionary.id) != wordsCheckOf("00ff00ff00ff00fe"));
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
