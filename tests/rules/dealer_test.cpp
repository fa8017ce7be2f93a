#include "rules/forger/rack_dealer.h"
#include "rules/forger/rack_solver.h"
#include "rules/game_rules.h"
#include "rules/wrestle/start_word.h"
#include "rules/wrestle/wrestle.h"
#include "support/lexicons.h"
#include "support/suite.h"

#include <set>

using namespace wordring;

class DealerTest : public QObject {
    Q_OBJECT

    using Words = std::vector<std::string>;

    static Words spellings(const std::vector<RackWord>& found)
    {
        Words words;
        std::ranges::transform(found, std::back_inserter(words),
                               [](const RackWord& each) { return utf8Of(each.word); });
        return words;
    }

    /// The guarantees, counted apart from the dealer's own way of doing so.
    static bool meetsGuarantees(const Word& rack, int submissions, const Lexicon& lexicon)
    {
        std::vector<RackWord> words = missedWords({.rack = rack}, lexicon);
        const bool enough = std::ssize(words) >= submissions;
        std::erase_if(words, [](const RackWord& word) { return !word.facts.everyday() || word.word.size() < 2; });
        return rack.size() == rackSize && enough && words.size() >= 8 && words.front().word.size() >= bonusLength;
    }

    static std::shared_ptr<const Lexicon> rainyLexicon()
    {
        return Lexicon::build({{"anestri", Familiarity::Obscure},
                               {"retains", Familiarity::Basic},
                               {"nastier", Familiarity::Basic, true},
                               {"stain", Familiarity::Common},
                               {"rain", Familiarity::Basic},
                               {"airn", Familiarity::Obscure},
                               {"stains"}});
    }

private slots:
    void theTargetLeavesRareWordsOutAndRanksGoByItsShare()
    {
        const auto lexicon = Lexicon::build({{"retsina", Familiarity::Rare},
                                             {"nastier", Familiarity::Basic, true},
                                             {"stain", Familiarity::Everyday},
                                             {"rain", Familiarity::Basic},
                                             {"tin", Familiarity::Basic}});
        ForgerRound round = freshRound("retains", {.submissions = 2}, *lexicon);
        QCOMPARE(std::pair(round.target, round.best), std::pair(14, 22));
        round.submissions = {{"stain", Verdict::Ok}, {"tin", Verdict::Ok}};
        const std::vector<RackWord> raising = raisingWords(round, {.submissions = 2}, *lexicon);
        QVERIFY(raising.size() == 1 && raising[0].word == "rain");
        using enum ForgerRank;
        for (const auto& [points, rank] : {std::pair{0, WarmingUp},
                                           {34, WarmingUp},
                                           {35, Fair},
                                           {55, Good},
                                           {75, Great},
                                           {99, Excellent},
                                           {100, Perfect},
                                           {101, Wordsmith}})
            QCOMPARE(rankOf(points, 100), rank);
    }

    void aHiddenWordRackIsFairOfItsLevelAndDoesNotGiveTheWordAway()
    {
        int withRareLetter = 0;
        for (const LetterLevel level : {LetterLevel::Easy, LetterLevel::Medium, LetterLevel::Hard}) {
            for (std::size_t round = 0; round < 150; ++round) {
                const Word rack = dealRack(*test::fullLexicon(), {.level = level, .hiddenWord = true}, Seed{9}, round);
                QVERIFY2(targetWords(rack, {.submissions = 1}, *test::fullLexicon()).at(0).word.size() == rackSize,
                         utf8Of(rack).c_str());
                QVERIFY2(isFairRack(rack, 3, *test::fullLexicon()) && !test::fullLexicon()->find(rack),
                         utf8Of(rack).c_str());
                withRareLetter += level == LetterLevel::Hard && rack.find_first_of(Word("qxzj")) != std::string::npos;
            }
        }
        QVERIFY(withRareLetter > 100);
        const Word own = dealRack(*Lexicon::build({{"habitat"}, {"prey"}}), {.hiddenWord = true}, Seed{1}, 0);
        QVERIFY(std::ranges::is_permutation(own, Word("habitat")));
    }

    void noDailyRackRecursWithinAYear()
    {
        std::set<Word> racks;
        // Both ends of a year. Racks dealt at random would clash several times among these.
        for (std::int64_t day = 0; day < 366; day += day == 24 ? 317 : 1) {
            const GameRecord daily = ForgerPlay::rules().dailySetup(2461400 + day);
            for (std::size_t round = 0; round < 5; ++round) {
                Word rack = dealRack(*test::fullLexicon(), daily.as<ForgerPlay>().settings, daily.seed.value(), round);
                QVERIFY2(isFairRack(rack, 3, *test::fullLexicon()) &&
                             targetWords(rack, {.submissions = 1}, *test::fullLexicon()).at(0).word.size() == rackSize,
                         utf8Of(rack).c_str());
                std::ranges::sort(rack);
                QVERIFY2(racks.insert(rack).second, utf8Of(rack).c_str());
            }
        }
    }

    void solverAgreesWithTryingEveryWord()
    {
        const auto full = test::fullLexicon();
        Words sample;
        for (WordId id = 0; id < full->size(); id += 5) {
            if (const Word word = full->word(id); word.size() <= 6)
                sample.push_back(utf8Of(word));
        }
        const auto lexicon = test::lexiconOf(sample);
        for (const char* rack : {"retains", "aaeeppl", "qzxjvkw", "a", "", "ssssiim", "abcdefghijklmnopqrstuvwxyz"}) {
            Words expected;
            std::ranges::copy_if(sample, std::back_inserter(expected),
                                 [&](const std::string& word) { return isOnRack(word, rack); });
            std::ranges::stable_sort(expected, std::greater(), &std::string::size);
            QCOMPARE(spellings(solveRack(rack, *lexicon)), expected);
        }
    }

    void solverTakesTheLongestWord()
    {
        const std::string longest(maxWordLength, 'a');
        QCOMPARE(spellings(solveRack(longest + "a?", *test::lexiconOf({"a", longest}))), (Words{longest, "a"}));
    }

    void bestWordsArePoliteAndFamiliar()
    {
        const auto lexicon = rainyLexicon();
        QCOMPARE(solveRack("retains", *lexicon).size(), 6U);
        QCOMPARE(spellings(bestWords("retains", {.submissions = 1}, *lexicon)), Words{"retains"});
        QCOMPARE(pointsOf(bestWords("retains", {.submissions = 3}, *lexicon)), 12 + 12 + 10);
        QCOMPARE(pointsOf(bestWords("retains", {.submissions = 20}, *lexicon)), 12 + 12 + 10 + 4 + 4);
    }

    void missedWordsPutEverydayOnesFirst()
    {
        const ForgerRound round{.rack = "retains", .submissions = {{"stain", Verdict::Ok}}};
        QCOMPARE(spellings(missedWords(round, *rainyLexicon())), (Words{"retains", "rain", "anestri", "airn"}));
    }

    void racksAreFairAndFitTheirLevel()
    {
        constexpr int count = 400;
        const auto lexicon = test::fullLexicon();
        std::array<int, 3> easyLetters{};
        std::array<int, 3> rareRacks{};
        for (std::size_t level = 0; level < 3; ++level) {
            std::set<Word> different;
            for (int round = 0; round < count; ++round) {
                const ForgerSettings settings{.level = static_cast<LetterLevel>(level), .submissions = 1 + round % 20};
                Word rack = dealRack(*lexicon, settings, Seed{7}, round);
                QVERIFY2(meetsGuarantees(rack, settings.submissions, *lexicon), utf8Of(rack).c_str());
                QVERIFY(isFairRack(rack, settings.submissions, *lexicon));
                const auto easy =
                    std::ranges::count_if(rack, [](Letter letter) { return isOnRack({&letter, 1}, "aetnrsio"); });
                QVERIFY(settings.level != LetterLevel::Easy || easy * 4 >= rackSize * 3);
                easyLetters[level] += static_cast<int>(easy);
                rareRacks[level] += rack.find_first_of(Word("qxzj")) != std::string::npos ? 1 : 0;
                std::ranges::sort(rack);
                different.insert(rack);
            }
            QVERIFY(different.size() > count * 8 / 10);
        }
        QVERIFY(easyLetters[0] > easyLetters[1] && easyLetters[1] > easyLetters[2]);
        QVERIFY(rareRacks[0] < rareRacks[1] && rareRacks[1] < rareRacks[2]);
        QVERIFY(rareRacks[2] >= count * 7 / 10);
        QVERIFY(!isFairRack("qzxjvkw", 1, *lexicon));
    }

    void tilesNeverReadAsAnOffensiveWord()
    {
        std::vector<WordEntry> entries{{"ta", Familiarity::Basic, true}};
        for (const RackWord& found : solveRack("retains", *test::fullLexicon()))
            entries.push_back({utf8Of(found.word), found.facts.familiarity});
        const auto lexicon = Lexicon::build(entries);
        for (std::size_t round = 0; round < 100; ++round)
            QCOMPARE(dealRack(*lexicon, {.level = LetterLevel::Easy}, Seed{1}, round).find(Word("ta")),
                     std::string::npos);
    }

    /// Saved games and dailies depend on these staying as they are, on every platform.
    void aSeedFixesTheDeal()
    {
        const auto lexicon = test::lexiconOf({"apple", "grape", "lemon", "mango", "melon", "olive", "peach"});
        QCOMPARE(dealRack(*lexicon, {}, Seed{1}, 0), "omevnil");
        QCOMPARE(dealRack(*lexicon, {}, Seed{1}, 1), "apgelrp");
        QCOMPARE(dealStartWord(*lexicon, Seed{1}), "olive");
        QCOMPARE(dealStartWord(*lexicon, Seed{2}), "melon");
    }

    void aShortListGetsFairRacksIfItHasAny()
    {
        const auto lexicon =
            test::lexiconOf({"lumpy", "plum", "lump", "ply", "up", "my", "ump", "yum", "zebra", "house"});
        for (std::size_t round = 0; round < 10; ++round) {
            const ForgerRound dealt = dealRound(*lexicon, {}, Seed{3}, round);
            QCOMPARE(meetsGuarantees(dealt.rack, 3, *lexicon), isOnRack(dealt.listWord, "lumpy"));
        }
    }

    void aTinyListStillDeals()
    {
        QVERIFY(isOnRack("fuzzy", dealRack(*test::lexiconOf({"fuzzy"}), {}, Seed{1}, 0)));
        for (const Words& words : {Words{}, Words{"a"}, Words{"incomprehensible"}}) {
            const auto lexicon = test::lexiconOf(words);
            const Word rack = dealRack(*lexicon, {.level = LetterLevel::Hard, .submissions = 20}, Seed{1}, 0);
            QVERIFY(isLetters(utf8Of(rack)) && rack.size() == rackSize);
            QCOMPARE(dealStartWord(*lexicon, Seed{1}), words.empty() ? "hologram" : words.front());
        }
    }

    void aDealtWordIsNoGift()
    {
        for (const auto& lexicon :
             {test::fullLexicon(), test::lexiconIn("de"), test::lexiconIn("fr"), test::lexiconIn("es")}) {
            for (std::size_t number = 0; lexicon && number < 100; ++number) {
                const Word start =
                    (number % 10 == 0 ? dealBalancedStartWord : dealStartWord)(*lexicon, Seed{8}, number);
                const Wrestle game(start, 2, 1);
                for (std::size_t overlap = 5; overlap <= start.size(); ++overlap) {
                    lexicon->forEach(
                        lexicon->withPrefix(start.substr(start.size() - overlap)), [&](WordId id, WordView word) {
                            const bool isAllowed = game.judge({.word = Word(word)}, *lexicon).verdict == Verdict::Ok;
                            QVERIFY2(!isAllowed || (overlap == 5 && !lexicon->facts(id).everyday()),
                                     lexicon->written(id).c_str());
                        });
                }
            }
        }
        const auto list = test::lexiconOf({"noiseless", "noiselessly", "hologram"});
        for (std::size_t number = 0; number < 20; ++number)
            QCOMPARE(dealStartWord(*list, Seed{1}, number), "hologram");
    }

    void startWordsAreEverydayRoots()
    {
        const auto lexicon = test::fullLexicon();
        std::set<Word> different;
        for (std::size_t number = 0; number < 1000; ++number) {
            const Word word = dealStartWord(*lexicon, Seed{5}, number);
            const WordFacts facts = lexicon->facts(lexicon->find(word).value());
            QVERIFY(word.size() >= 5 && word.size() <= 9);
            QVERIFY(facts.everyday() && facts.root && !facts.offensive && !facts.unpleasant);
            different.insert(word);
        }
        QVERIFY(different.size() > 850); // What 1,000 draws from 3,000 words give.
    }

    void aPoorListStartsWithItsNearestWord()
    {
        const auto lexicon = Lexicon::build({{"curse", Familiarity::Basic, true},
                                             {"at", Familiarity::Basic},
                                             {"zarfs", Familiarity::Unknown, false, "zarf"},
                                             {"quoll"},
                                             {"xylem"}});
        std::set<Word> dealt;
        for (std::size_t number = 0; number < 30; ++number)
            dealt.insert(dealStartWord(*lexicon, Seed{1}, number));
        QVERIFY((dealt == std::set<Word>{"quoll", "xylem"}));
        QCOMPARE(dealStartWord(*Lexicon::build({{"curse", Familiarity::Basic, true}}), Seed{1}), "hologram");
    }
};

WORDRING_TEST(DealerTest)
#include "dealer_test.moc"
