#include "ai/expert.h"
#include "ai/named_levels.h"
#include "ai/opponent.h"
#include "rules/forger/rack_dealer.h"
#include "rules/wrestle/start_word.h"
#include "support/lexicons.h"
#include "support/small_games.h"
#include "support/suite.h"

namespace wordring::test {

class LevelsTest : public QObject {
    Q_OBJECT

    using Chooser = Move (*)(const Lexicon&, const Wrestle&, Seed);

    static Strategy strategyOf(Chooser level, const std::shared_ptr<const Lexicon>& lexicon = fullLexicon())
    {
        return [=](const Wrestle& position, Seed seed) { return level(*lexicon, position, seed); };
    }

    static Strategy strategyOf(const LevelRow& level, const std::shared_ptr<const Lexicon>& lexicon = fullLexicon())
    {
        return [=](const Wrestle& position, Seed seed) { return levelMove(level, *lexicon, position, seed); };
    }

    /// Every level that needs no clock.
    static std::span<const LevelRow> belowExpert() { return std::span(ladder).first(ladder.size() - 1); }

    static double shareOf(const Strategy& first, const Strategy& second, int pairs)
    {
        MatchTally tally;
        while (tally.pairs() < pairs)
            tally.playPair(first, second, dealStartWord(*fullLexicon(), Seed{1}, tally.pairs()), 5, Seed{1});
        return tally.share();
    }

    static std::string wordsOf(const Wrestle& game)
    {
        std::string words;
        for (const WrestleTurn& turn : game.turns())
            words += std::string(turn.move.cards.size(), '*') + utf8Of(turn.move.word) + ' ';
        return words;
    }

private slots:
    void everyLevelMovesLegallyOnTinyListsAtAnyTable()
    {
        for (std::uint64_t seed = 0; seed < 140; ++seed) {
            const int seats = minSeats + static_cast<int>(seed % 7);
            SmallGame game = smallGame(Seed{seed}, seats, 2 * seats, 12);
            const WrestleAi ai(game.lexicon);
            while (!game.position.finished()) {
                const auto level = ladder[(seed + game.position.turnsPlayed()) % ladder.size()].level;
                const AiChoice choice = ai.choose(game.position, {level, Seed{seed}, std::chrono::milliseconds(5)});
                const auto isPolite = [&](const WordEntry& entry) {
                    return entry.formOf.empty() && !entry.offensive && !game.position.usedWords().contains(entry.word);
                };
                const auto chosen = std::ranges::find(game.words, choice.move.word, &WordEntry::word);
                const auto isPlayable = [&](const WordEntry& entry) {
                    return std::ranges::any_of(cardOrders(), [&](const CardOrder& cards) {
                        return game.position.judge({cards, entry.word}, *game.lexicon).verdict == Verdict::Ok;
                    });
                };
                QVERIFY(choice.move.isPass() ? std::ranges::none_of(game.words,
                                                                    [&](const WordEntry& entry) {
                                                                        return isPolite(entry) && isPlayable(entry);
                                                                    })
                                             : isPolite(*chosen));
                QCOMPARE(game.position.judge(choice.move, *game.lexicon).verdict, Verdict::Ok);
                QCOMPARE(game.position.play(choice.move).points(), choice.points);
            }
        }
    }

    void aSeedFixesTheGameOnEveryPlatform()
    {
        const auto lexicon = lexiconOf({"grammar", "gram", "ramp",  "amber", "mango", "married", "market", "arch",
                                        "rapid",   "golf", "pedal", "ember", "berry", "edit",    "item",   "tempo",
                                        "echo",    "hold", "older", "derby", "alarm", "idea",    "chin",   "yard"});
        const std::array seats{strategyOf(easyMove, lexicon), strategyOf(mediumMove, lexicon),
                               strategyOf(hardMove, lexicon)};
        QCOMPARE(QString::fromStdString(wordsOf(playGame(seats, "hologram", 3, Seed{7}))),
                 "market tempo older rapid idea *derby yard alarm married ");
    }

    void playVariesBySeed()
    {
        for (const Chooser level : {easyMove, mediumMove, hardMove, greedyMove}) {
            const std::array seats{strategyOf(level), strategyOf(level)};
            std::set<Word> games;
            for (std::uint64_t seed = 0; seed < 6; ++seed)
                games.insert(wordsOf(playGame(seats, "hologram", 5, Seed{seed})));
            QVERIFY(games.size() >= 4);
        }
    }

    void gamesWithOneSeedDifferOnceTheirChainsDo()
    {
        std::set<Word> words;
        for (const char* start : {"aqs", "bqs", "cqs", "dqs", "eqs", "fqs", "gqs", "hqs"})
            words.insert(levelMove(ladder.front(), *fullLexicon(), Wrestle(start, 2, 5), Seed{1}).word);
        QVERIFY(words.size() >= 7);
    }

    void levelsKeepToTheirWordsAndCards()
    {
        for (const LevelRow& level : belowExpert()) {
            const std::vector seats(maxSeats, strategyOf(level));
            std::size_t mostCards = 0;
            // A low level seldom thinks of its cards, so it may need several games to play one.
            for (std::uint64_t seed = 0; seed < 8 && mostCards == 0; ++seed) {
                const Wrestle game = playGame(seats, "hologram", 12, Seed{seed});
                for (const WrestleTurn& turn : game.turns()) {
                    const WordFacts facts = factsOfWord(*fullLexicon(), turn.move.word);
                    QVERIFY2(facts.familiarity >= level.knows && !facts.unexplained, utf8Of(turn.move.word).c_str());
                    mostCards = std::max(mostCards, turn.move.cards.size());
                }
            }
            QVERIFY(mostCards <= level.cardsAtOnce);
            QCOMPARE(mostCards > 0, level.level > Level::Easy);
        }
    }

    void noLevelPlaysAWordWithoutAMeaningWhileAnotherIsLeft()
    {
        const WrestleAi ai(Lexicon::build({{.word = "gramarye", .unexplained = true}, {"map"}, {"ox"}}));
        for (const LevelRow& level : ladder) {
            for (const int seats : {2, 3}) {
                Wrestle position("hologram", seats, 2);
                for (const bool isLast : {false, false, true}) {
                    const Move move = ai.choose(position, {level.level}).move;
                    QCOMPARE(move.word == "gramarye", isLast);
                    position.play(move);
                }
            }
        }
    }

    void aListOfStrangeWordsIsPlayedInFull()
    {
        const WrestleAi ai(Lexicon::build({{.word = "gramix", .unexplained = true},
                                           {.word = "zorp", .unexplained = true},
                                           {"ox", Familiarity::Basic}}));
        Wrestle position("holo", 2, 1);
        position.play({{}, "logram"});
        for (const Level level : {Level::Hard, Level::Expert})
            QCOMPARE(ai.choose(position, {level}).move.word, "gramix");
    }

    void theMoreFamiliarOfEqualMovesIsPlayed()
    {
        const WrestleAi ai(Lexicon::build({{"gramarye", Familiarity::Rare},
                                           {"gramercy", Familiarity::Uncommon},
                                           {"grammar", Familiarity::Common},
                                           {"grampus", Familiarity::Known},
                                           {"mud", Familiarity::Highest}}));
        Wrestle position("holo", 2, 1);
        position.play({{}, "logram"});
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            for (const Level level : {Level::Hard, Level::Expert})
                QCOMPARE(ai.choose(position, {level, Seed{seed}}).move.word, "grammar");
        }
    }

    void aWaryLevelLooksAtTheReplyAndSavesItsCards()
    {
        const LevelRow wary{.breadth = 10};
        const auto lexicon = lexiconOf({"grammar", "gramophone", "marble", "bleak", "ox"});
        for (std::uint64_t seed = 0; seed < 10; ++seed)
            QCOMPARE(levelMove(wary, *lexicon, Wrestle("hologram", 2, 1), Seed{seed}).word, "gramophone");
        const auto smallGain = lexiconOf({"tip", "cab", "ox"});
        QCOMPARE(levelMove(wary, *smallGain, Wrestle("cat", 2, 5), Seed{}), (Move{{}, "tip"}));
        QVERIFY(!levelMove(wary, *smallGain, Wrestle("cat", 2, 1), Seed{}).cards.empty());
    }

    void aGuardAllowsForRemoveAndStillScores()
    {
        const LevelRow guard{.spotPercent = 99, .cardPercent = 0, .depth = Depth::None, .guardPercent = 100};
        const auto lexicon = lexiconOf({"tablex", "able", "tin", "ox"});
        const auto forced = lexiconOf({"table", "able", "ox"});
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            QCOMPARE(levelMove(guard, *lexicon, Wrestle("cat", 2, 2), Seed{seed}).word, "tin");
            QCOMPARE(levelMove(guard, *forced, Wrestle("cat", 2, 2), Seed{seed}).word, "table");
        }
    }

    void noLevelBelowExpertSpendsRemoveToGetRoundARefusal()
    {
        const Wrestle position("pinch", 2, 1);
        QCOMPARE(position.judge({{Card::Remove}, "pinched"}, *fullLexicon()).verdict, Verdict::Ok);
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            for (const char* start : {"pinch", "ingrain", "interest", "educate"}) {
                const Wrestle last(start, 2, 1);
                const Move move = levelMove(rowOf(Level::Hard), *fullLexicon(), last, Seed{seed});
                QCOMPARE(last.judge({{}, move.word}, *fullLexicon()).verdict, Verdict::Ok);
            }
        }
    }

    void aLevelThatOverlooksAnOverlapStillScores()
    {
        const auto lexicon = lexiconOf({"grammar", "map", "ox"});
        std::map<Word, int> played;
        for (std::uint64_t seed = 0; seed < 400; ++seed)
            ++played[easyMove(*lexicon, Wrestle("hologram", 2, 5), Seed{seed}).word];
        QVERIFY(played["grammar"] > 0 && played["map"] > played["grammar"]);
        QCOMPARE(played["ox"], 0);
    }

    void eachLevelBeatsTheOneBelowButNotAlways()
    {
        for (const LevelRow& level : belowExpert().subspan(1)) {
            const double share = shareOf(strategyOf(level), strategyOf(*std::prev(&level)), 60);
            QVERIFY2(share >= 0.62 && share < 1, levelKey(level.level).c_str());
        }
    }

    void expertBeatsHardAndGreedy()
    {
        const auto index = search::WordIndex::build(*fullLexicon(), {});
        const Strategy expert = [&](const Wrestle& position, Seed seed) {
            search::Duel duel(*index, position, seed, {.positions = 1000, .threads = 1});
            return searchDuel(duel, *fullLexicon(), position, seed).move;
        };
        QCOMPARE(shareOf(expert, strategyOf(hardMove), 3), 1.0);
        QCOMPARE(shareOf(expert, strategyOf(greedyMove), 3), 1.0);
    }

    void wordForgerScoresRiseWithTheLevel()
    {
        const Opponent opponent = opponentUsing(std::make_shared<WrestleAi>(fullLexicon()));
        std::size_t below = 0;
        for (const LevelRow& level : ladder) {
            std::size_t letters = 0;
            for (std::uint64_t seed = 0; seed < 1500; ++seed) {
                std::string rack = "bcdglmnprrsstt";
                Random(Seed{seed}).shuffle(rack);
                rack = rack.substr(0, 4) + std::string("aeioeau").substr(seed % 5, 3);
                const GameRecord view{.players = {{.level = level.level}}, .play = ForgerPlay{.played = {{rack}}}};
                const Word word = opponent(view, 0, Seed{seed}, {}).word;
                QVERIFY(!word.empty() && !factsOfWord(*fullLexicon(), word).unexplained);
                letters += word.size();
            }
            // The top two levels know nearly the same words.
            QVERIFY2(level.level == Level::Expert ? letters >= below : letters > below, levelKey(level.level).c_str());
            below = letters;
        }
    }

    void aTallyCountsPairsOnTotalPoints()
    {
        const Strategy scores = [](const Wrestle&, Seed) { return Move{{}, "gram"}; };
        const Strategy passes = [](const Wrestle&, Seed) { return Move{}; };
        MatchTally tally;
        tally.playPair(scores, passes, "hologram", 1, Seed{});
        tally.playPair(passes, passes, "hologram", 1, Seed{});
        QCOMPARE(std::tuple(tally.won, tally.drawn, tally.lost), std::tuple(1, 1, 0));
        QCOMPARE(tally.share(), 0.75);
        QCOMPARE(tally.meanScore(0), 8.0);
        QCOMPARE(tally.firstMoverShare(), 0.5);
        const auto [low, high] = MatchTally{.won = 170, .lost = 30}.interval();
        QCOMPARE(std::pair(qRound(low * 1000), qRound(high * 1000)), std::pair(794, 893));
    }

    void thereAreHundredsOfBalancedStartWords()
    {
        std::set<Word> words;
        for (std::size_t number = 0; number < 700; ++number) {
            const Word word = dealBalancedStartWord(*fullLexicon(), Seed{5}, number);
            QVERIFY(isGoodStartWord(word, fullLexicon()->facts(*fullLexicon()->find(word))));
            words.insert(word);
        }
        QVERIFY(words.size() > 200);
    }

    void anOwnListGetsItsQuietestStartWords()
    {
        for (std::size_t number = 0; number < 10; ++number)
            QVERIFY(!dealBalancedStartWord(*lexiconOf({"hologram", "holograms", "grammar", "fjord"}), Seed{}, number)
                         .starts_with(Word("holo")));
        QCOMPARE(dealBalancedStartWord(*lexiconOf({"ox"}), Seed{}), "ox");
    }
};

WORDRING_TEST(LevelsTest)

} // namespace wordring::test

#include "levels_test.moc"
