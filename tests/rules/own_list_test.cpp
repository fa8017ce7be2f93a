#include "rules/forger/rack_dealer.h"
#include "rules/forger/rack_solver.h"
#include "rules/game_code.h"
#include "rules/game_rules.h"
#include "rules/practice.h"
#include "rules/wrestle/start_word.h"
#include "support/lexicons.h"
#include "support/suite.h"

namespace wordring::test {

class OwnListTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Lexicon> week()
    {
        return lexiconOf({"habitat", "predator", "prey",    "climate",    "forest",    "desert",   "ocean",
                          "species", "adapt",    "survive", "energy",     "plant",     "insect",   "mammal",
                          "reptile", "migrate",  "shelter", "camouflage", "ecosystem", "herbivore"});
    }

    /// Ann's five rounds of one try, in which she finds the list's word wherever `finds` says so.
    static GameRecord practise(const Lexicon& lexicon, std::span<const GameRecord> earlier,
                               const std::function<bool(std::size_t round)>& finds)
    {
        GameRecord game{.seed = Seed{earlier.size()},
                        .players = {{"Ann"}},
                        .play = ForgerPlay{{.submissions = 1}},
                        .dictionary = {.id = "1", .listName = "week", .use = ListUse::Practice},
                        .startedAt = Timestamp(std::chrono::hours(earlier.size()))};
        game.plan = planPractice(game, lexicon, earlier, "Ann");
        for (game.rules().deal(game, lexicon); !game.isOver(); game.rules().deal(game, lexicon)) {
            ForgerRound& round = game.as<ForgerPlay>().played.back();
            round.submissions.push_back(finds(game.entryCount() - 1) ? Submission{round.listWord, Verdict::Ok}
                                                                     : Submission{"zz", Verdict::NotOnRack});
        }
        return game;
    }

private slots:
    void aShortListIsDealtInTurn()
    {
        const auto list = week();
        for (const LetterLevel level : {LetterLevel::Easy, LetterLevel::Medium, LetterLevel::Hard}) {
            std::set<Word> dealt;
            for (std::size_t number = 0; number < 16; ++number) {
                const ForgerRound round = dealRound(*list, {.level = level}, Seed{5}, number);
                QVERIFY(round.rack.size() == rackSize && isOnRack(round.listWord, round.rack));
                dealt.insert(round.listWord);
            }
            QCOMPARE(dealt.size(), 16U);
        }
    }

    void aListsSensitiveWordsAreDealtButNotItsMaskedOnes()
    {
        const auto list = Lexicon::build({{.word = "slavery", .sensitive = true}, {.word = "smeg", .offensive = true}});
        for (std::size_t number = 0; number < 2; ++number)
            QCOMPARE(dealRound(*list, {}, Seed{5}, number).listWord, Word("slavery"));
    }

    void aRoundEndsWhenNothingIsLeftToFind()
    {
        const auto list = lexiconOf({"energy", "prey"});
        GameRecord game{.players = {{}}, .play = ForgerPlay{{}, {freshRound("energyp", {.submissions = 3}, *list)}}};
        game.as<ForgerPlay>().played[0].submissions = {{"prey", Verdict::Ok}};
        QVERIFY(!game.rules().deal(game, *list));
        game.as<ForgerPlay>().played[0].submissions.push_back({"energy", Verdict::Ok});
        QVERIFY(game.rules().deal(game, *list));
    }

    void practiceHidesEveryWordBeforeAnyComesAgain()
    {
        const auto lexicon = fullLexicon()->forPractising(week());
        std::set<Word> hidden;
        std::set<Word> starts;
        for (std::size_t number = 0; number < 20; ++number) {
            const ForgerRound round = dealRound(*lexicon, {}, Seed{5}, number);
            QCOMPARE(round.rack.size(), std::max<std::size_t>(rackSize, round.listWord.size()));
            QVERIFY(isOnRack(round.listWord, round.rack) && round.rack.find(round.listWord) == std::string::npos);
            hidden.insert(round.listWord);
            starts.insert(dealStartWord(*lexicon, Seed{5}, number));
        }
        QCOMPARE(hidden.size(), 20U);
        QCOMPARE(starts, hidden);
    }

    void missedWordsComeBackSoonerForThatPlayer()
    {
        const auto lexicon = fullLexicon()->forPractising(week());
        std::vector games{practise(*lexicon, {}, [](std::size_t round) { return round != 1 && round != 3; })};
        const ListResult first = listResultHere(games[0], *lexicon);
        QCOMPARE(first.missed.size(), 2U);
        QVERIFY(planPractice(games[0], *lexicon, games, "Bob").empty());

        std::multiset<Word> found(first.found.begin(), first.found.end());
        for (int game = 0; game < 4; ++game) {
            games.push_back(practise(*lexicon, games, [](std::size_t) { return true; }));
            const std::vector<Word> now = listResultHere(games.back(), *lexicon).found;
            found.insert(now.begin(), now.end());
            QVERIFY(found.contains(first.missed[0]) && found.contains(first.missed[1]));
        }
        QCOMPARE(std::set(found.begin(), found.end()).size(), 20U);
        QCOMPARE(readGameCode(gameCode(games.back()))->setup.plan, games.back().plan);
    }

    void aSeatIsNotShownTheHiddenWordOrThePlan()
    {
        const auto lexicon = fullLexicon()->forPractising(week());
        GameRecord game{.seed = Seed{1}, .players = {{}, {}}, .play = ForgerPlay{}, .plan = {3}};
        game.rules().deal(game, *lexicon);
        QVERIFY(!game.as<ForgerPlay>().played[0].listWord.empty());
        const GameRecord seen = game.seenBy(1);
        QVERIFY(seen.plan.empty() && seen.as<ForgerPlay>().played[0].listWord.empty());
    }
};

WORDRING_TEST(OwnListTest)

} // namespace wordring::test

#include "own_list_test.moc"
