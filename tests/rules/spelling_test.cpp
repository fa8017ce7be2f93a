#include "rules/forger/rack_dealer.h"
#include "rules/forger/spelling.h"
#include "rules/game_code.h"
#include "rules/game_rules.h"
#include "rules/practice.h"
#include "support/lexicons.h"
#include "support/suite.h"

namespace wordring::test {

class SpellingTest : public QObject {
    Q_OBJECT

    static const Lexicon& week()
    {
        static const auto lexicon =
            fullLexicon()->forPractising(Lexicon::build({{.word = "separate"},
                                                         {.word = "february", .written = "February"},
                                                         {.word = "icecream", .written = "ice cream"},
                                                         {.word = "dont", .written = "don't"},
                                                         {.word = "ox"},
                                                         {.word = "run", .written = "to |run"},
                                                         {.word = "uncharacteristically"},
                                                         {.word = "pneumonoultramicroscopic"}}));
        return *lexicon;
    }

    static GameRecord setupFor(std::size_t seats)
    {
        GameRecord game{.seed = Seed{7},
                        .players = std::vector<Player>(seats),
                        .play = ForgerPlay{},
                        .dictionary = {.id = "1", .listName = "week", .use = ListUse::Spelling, .listId = "a"}};
        game.rules().fitToWords(game, week());
        return game;
    }

    static GameRecord asking(const Word& word, std::size_t seats = 1)
    {
        GameRecord game = setupFor(seats);
        game.plan = {*week().practiceList()->find(word)};
        game.rules().deal(game, week());
        return game;
    }

    /// As the referee does it, but for the next deal. Returns the points.
    static int spell(GameRecord& game, const Word& typed, int seat = 0)
    {
        const Move move = game.meantBy(seat, {.word = typed}, week());
        const Verdict verdict = game.rules().judge(game, seat, move, week()).verdict;
        return game.awaits(seat) && game.rules().accepts(game, seat, move, verdict)
                   ? game.rules().apply(game, seat, move, verdict)
                   : -1;
    }

    static const ForgerRound& latest(const GameRecord& game) { return game.as<ForgerPlay>().played.back(); }

private slots:
    void onlyTheWordScoresAndLessAtEachTry()
    {
        for (const auto& [slips, points] : {std::pair{0, 10}, {1, 6}, {2, 3}, {4, 3}}) {
            GameRecord game = asking("separate");
            game.as<ForgerPlay>().settings.submissions = 6;
            constexpr std::array tries{"repeats", "seperate", "zzz", "tea"};
            for (const char* wrong : std::span(tries).first(slips))
                QCOMPARE(spell(game, wrong), 0);
            QCOMPARE(spell(game, "separate"), points);
            QVERIFY(!game.awaits(0));
            QCOMPARE(game.scores(), std::vector{points});
            QCOMPARE(attemptOf(game, 0, 0).foundAt, slips + 1);
        }
    }

    void everyEntryIsAskedOnceAsItIsWritten()
    {
        GameRecord game = setupFor(1);
        std::map<std::string, Word> boxes;
        for (game.rules().deal(game, week()); !game.isOver(); game.rules().deal(game, week())) {
            const ForgerRound round = latest(game);
            QCOMPARE(round.rack.size(), round.listWord.size() + 3);
            QVERIFY(round.rack.find(round.listWord) == Word::npos);
            boxes[round.entry()] = round.boxes;
            QCOMPARE(spell(game, normalized(round.entry())), 10);
        }
        QCOMPARE(game.scores(), std::vector{70});
        QCOMPARE(boxes.size(), 7U);
        QCOMPARE(boxes["ice cream"], Word("___ _____"));
        QCOMPARE(boxes["don't"], Word("___'_"));
        QCOMPARE(boxes["to run"], Word("___"));
        QCOMPARE(boxesOf("Fuß-Weg", "fussweg"), Word("____-___"));
    }

    void theDecoysInviteTheUsualMisspellings()
    {
        Random random(Seed{1});
        for (const auto& [word, wrong] : {std::pair{"separate", "seperate"},
                                          {"definitely", "definately"},
                                          {"necessary", "neccessary"},
                                          {"until", "untill"},
                                          {"calendar", "calender"},
                                          {"tomorrow", "tommorrow"},
                                          {"existence", "existance"},
                                          {"grammar", "grammer"},
                                          {"elephant", "elefant"},
                                          {"accident", "accidant"},
                                          {"possible", "possable"}})
            QVERIFY2(isOnRack(wrong, spellingRack(word, week(), random)), wrong);
        QCOMPARE(usualMisspellings("hund", Language::of("de")).front(), Word("hunt"));
        QCOMPARE(usualMisspellings("vaca", Language::of("es")).front(), Word("baca"));
    }

    void aSeatSeesTheShapeButNotTheWord()
    {
        GameRecord game = asking("icecream", 2);
        spell(game, "icecream", 1);
        const ForgerRound seen = latest(game.seenBy(0));
        QVERIFY(seen.listWord.empty() && seen.written.empty() && seen.submissions.empty());
        QCOMPARE(seen.boxes, Word("___ _____"));
        QCOMPARE(latest(game.seenBy(1)).written, "ice cream");
    }

    void aMisspellingIsShownOnlyIfThreeMadeItAndItIsClean()
    {
        GameRecord game = asking("separate", 6);
        game.as<ForgerPlay>().settings.submissions = 5;
        for (const int seat : {0, 1, 2, 3}) {
            spell(game, "arsepate", seat);
            spell(game, "mrjonesisdull", seat);
        }
        for (const int seat : {0, 0, 1})
            spell(game, "seperate", seat);
        spell(game, "separate", 4);
        game.rules().noteAway(game, 5);
        QCOMPARE(classResultOf(game, 0, week()).misspelling, Word());
        spell(game, "seperate", 2);
        const auto [found, asked, misspelling, madeBy] = classResultOf(game, 0, week());
        QCOMPARE(std::tuple(found, asked, misspelling, madeBy), std::tuple(1, 5, Word("seperate"), 3));
    }

    void racesAskEveryWordAndThenTheMostMissed()
    {
        std::vector<GameRecord> races;
        std::vector<Word> asked;
        for (int number = 0; number < 3; ++number) {
            GameRecord race = setupFor(3);
            race.seed = Seed(number);
            race.startedAt = Timestamp(std::chrono::hours(number));
            race.as<ForgerPlay>().settings.rounds = 3;
            race.plan = planRace(race, week(), races);
            for (race.rules().deal(race, week()); !race.isOver(); race.rules().deal(race, week())) {
                asked.push_back(latest(race).listWord);
                const int missing = asked.size() == 5 ? 3 : asked.size() == 2 ? 1 : 0;
                for (int seat = 0; seat < 3; ++seat)
                    spell(race, seat < missing ? Word() : asked.back(), seat);
            }
            races.push_back(race);
        }
        QCOMPARE(std::set(asked.begin(), asked.begin() + 7).size(), 7U);
        QCOMPARE(std::pair(asked[7], asked[8]), std::pair(asked[4], asked[1]));
    }

    void aCodeCarriesTheUseAndALongPlan()
    {
        GameRecord game = setupFor(1);
        game.as<ForgerPlay>().settings.submissions = 2;
        for (const int words : {0, 30, 31, 99}) {
            game.plan.assign(words, 5);
            const auto coded = readGameCode(gameCode(game));
            QVERIFY(coded && coded->setup.dictionary.isSpelling());
            QVERIFY(coded->setup.play == game.play && coded->setup.plan == game.plan);
        }
    }

    void otherWordsAndOtherGamesDoNotSpell()
    {
        GameRecord game = setupFor(1);
        game.dictionary = {};
        game.rules().fitToWords(game, *fullLexicon());
        QVERIFY(game.play == Play(ForgerPlay{}));
        GameRecord wrestle{.play = WrestlePlay{}, .dictionary = setupFor(1).dictionary};
        wrestle.rules().fitToWords(wrestle, week());
        QCOMPARE(wrestle.dictionary.use, ListUse::Practice);
    }
};

WORDRING_TEST(SpellingTest)

} // namespace wordring::test

#include "spelling_test.moc"
