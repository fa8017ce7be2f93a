#include "ai/casual_player.h"
#include "ai/expert.h"
#include "ai/match.h"
#include "ai/named_levels.h"
#include "rules/forger/rack_dealer.h"
#include "rules/wrestle/balanced_start.h"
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
            words += std::string(turn.move.cards.size(), '*') + turn.move.word + ' ';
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
                QVERIFY(choice.move.isPass() ? std::ranges::none_of(game.words, isPolite) : isPolite(*chosen));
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
                 "amber berry market tempo older derby yard *arch chin ");
    }

    void playVariesBySeed()
    {
        for (const Chooser level : {easyMove, mediumMove, hardMove, greedyMove}) {
            const std::array seats{strategyOf(level), strategyOf(level)};
            std::set<std::string> games;
            for (std::uint64_t seed = 0; seed < 6; ++seed)
                games.insert(wordsOf(playGame(seats, "hologram", 5, Seed{seed})));
            QVERIFY(games.size() >= 4);
        }
    }

    void levelsKeepToTheirVocabularies()
    {
        const std::array seats{strategyOf(easyMove), strategyOf(mediumMove), strategyOf(hardMove)};
        const std::array rarest{Familiarity::Common, Familiarity::Everyday, Familiarity::Bookish};
        std::array<std::size_t, 3> cards{};
        const Wrestle game = playGame(seats, "hologram", 30, Seed{3});
        for (const WrestleTurn& turn : game.turns()) {
            QVERIFY(Vocabulary{rarest[turn.seat]}.has(fullLexicon()->facts(*fullLexicon()->find(turn.move.word))));
            cards[turn.seat] += turn.move.cards.size();
        }
        QVERIFY(cards[0] == 0 && cards[1] > 0 && cards[2] > 0);
    }

    void hardLooksAtTheReplyAndSavesItsCards()
    {
        const auto lexicon = lexiconOf({"grammar", "gramophone", "marble", "bleak", "ox"});
        for (std::uint64_t seed = 0; seed < 10; ++seed)
            QCOMPARE(hardMove(*lexicon, Wrestle("hologram", 2, 1), Seed{seed}).word, "gramophone");
        const auto smallGain = lexiconOf({"tip", "cab", "ox"});
        QCOMPARE(hardMove(*smallGain, Wrestle("cat", 2, 5), Seed{}), (Move{{}, "tip"}));
        QVERIFY(!hardMove(*smallGain, Wrestle("cat", 2, 1), Seed{}).cards.empty());
    }

    void eachLevelBeatsTheOneBelow()
    {
        const auto index = search::WordIndex::build(*fullLexicon(), {});
        const Strategy expert = [&](const Wrestle& position, Seed seed) {
            search::Duel duel(*index, position, seed, {.positions = 1000, .threads = 1});
            return searchDuel(duel, rowOf(Level::Expert), *fullLexicon(), position, seed).move;
        };
        QVERIFY(shareOf(strategyOf(casualMove), strategyOf(easyMove), 200) > 0.55);
        QVERIFY(shareOf(strategyOf(mediumMove), strategyOf(easyMove), 40) >= 0.85);
        QVERIFY(shareOf(strategyOf(hardMove), strategyOf(mediumMove), 20) >= 0.85);
        QCOMPARE(shareOf(expert, strategyOf(hardMove), 3), 1.0);
        QCOMPARE(shareOf(expert, strategyOf(greedyMove), 3), 1.0);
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
        std::set<std::string> words;
        for (std::size_t number = 0; number < 700; ++number) {
            const std::string word = dealBalancedStartWord(*fullLexicon(), Seed{5}, number);
            QVERIFY(isGoodStartWord(word, fullLexicon()->facts(*fullLexicon()->find(word))));
            words.insert(word);
        }
        QVERIFY(words.size() > 200);
    }

    void anOwnListGetsItsQuietestStartWords()
    {
        for (std::size_t number = 0; number < 10; ++number)
            QVERIFY(!dealBalancedStartWord(*lexiconOf({"hologram", "holograms", "grammar", "fjord"}), Seed{}, number)
                         .starts_with("holo"));
        QCOMPARE(dealBalancedStartWord(*lexiconOf({"ox"}), Seed{}), "ox");
    }
};

WORDRING_TEST(LevelsTest)

} // namespace wordring::test

#include "levels_test.moc"
