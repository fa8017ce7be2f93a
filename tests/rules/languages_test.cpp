#include "rules/forger/rack_dealer.h"
#include "rules/forger/rack_solver.h"
#include "rules/game_code.h"
#include "rules/wrestle/start_word.h"
#include "rules/wrestle/wrestle_rules.h"
#include "support/lexicons.h"
#include "support/suite.h"

#include <set>

namespace wordring::test {

/// The compiled words of German, French and Spanish, and what the rules deal from them.
class LanguagesTest : public QObject {
    Q_OBJECT

    static std::vector<std::string> wordsIn(const QString& text)
    {
        std::vector<std::string> words;
        for (const QString& word : text.split(' '))
            words.push_back(word.toStdString());
        return words;
    }

    static void eachLanguage()
    {
        QTest::addColumn<QString>("code");
        for (const char* code : {"de", "fr", "es"})
            QTest::newRow(code) << code;
    }

private slots:
    void initTestCase() { WORDRING_NEEDS_LANGUAGES(); }

    void aWordCountsLettersAndKeepsWhateverWasTyped()
    {
        QCOMPARE(Word("schön").size(), 5U);
        QVERIFY(!Language::of("de").isLetters(Word("sch}n")));
        for (const std::string text : {"añejo", "a{|}~b", "café", "λέξη", "😀"})
            QCOMPARE(utf8Of(Word(text)), text);
        QVERIFY(!fullLexicon()->find("rain\xC3"));
        const Wrestle game("start", 2, 1);
        const Move move{.word = "schön"};
        QCOMPARE(game.judge(move, *lexiconIn("de")).verdict, Verdict::Ok);
        QCOMPARE(game.judge(move, *lexiconIn("es")).verdict, Verdict::NotLetters);
        QCOMPARE(game.judge(move, *fullLexicon()).verdict, Verdict::NotLetters);
    }

    void rootsFormsAndNames_data()
    {
        for (const char* column : {"code", "roots", "formsAndTheirRoots", "unknown"})
            QTest::addColumn<QString>(column);
        QTest::newRow("de")
            << "de"
            << "schön schon lied meinung lehrerin strasse eltern macht erpressen januar polizei hühnchen kakadu"
            << "hatte haben städte stadt meinungen meinung gingen gehen aufgestanden aufstehen kinder kind "
               "haustüren haustür museen museum gerufen rufen grösser gross verliehen verleihen praxen praxis comics "
               "comic"
            << "berlin peter hamburg usw kg arbeits";
        QTest::newRow("fr") << "fr"
                            << "ete actrice kilometre coeur porte"
                            << "yeux oeil chevaux cheval allons aller mangeait manger grande grand"
                            << "marseille km etc xiv";
        QTest::newRow("es") << "es"
                            << "año ano informacion hija vino este espada yoga"
                            << "hizo hacer informaciones informacion pudo poder dijeron decir estuvimos estar fue ser "
                               "salio salir genes gen pinguinos pinguino fans fan"
                            << "madrid javier etc dpto";
    }

    void rootsFormsAndNames()
    {
        QFETCH(QString, code);
        QFETCH(QString, roots);
        QFETCH(QString, formsAndTheirRoots);
        QFETCH(QString, unknown);
        const Lexicon& lexicon = *lexiconIn(code.toStdString());
        const auto rootOf = [&](const std::string& word) {
            const std::optional<WordId> id = lexicon.find(word);
            return id ? utf8Of(lexicon.rootOf(*id)) : "no word: " + word;
        };
        for (const std::string& word : wordsIn(roots))
            QCOMPARE(rootOf(word), word);
        const std::vector<std::string> pairs = wordsIn(formsAndTheirRoots);
        for (std::size_t index = 0; index < pairs.size(); index += 2)
            QCOMPARE(rootOf(pairs[index]), pairs[index + 1]);
        for (const std::string& word : wordsIn(unknown))
            QVERIFY2(!lexicon.find(word), word.c_str());
    }

    void aRefusalAlwaysNamesAWordThatCanBePlayed_data() { eachLanguage(); }
    void aRefusalAlwaysNamesAWordThatCanBePlayed()
    {
        QFETCH(QString, code);
        const Lexicon& lexicon = *lexiconIn(code.toStdString());
        QVERIFY(lexicon.size() > 300'000);
        for (WordId id = 0; id < lexicon.size(); id += 7) {
            const std::optional<WordId> root = lexicon.find(lexicon.rootOf(id));
            QVERIFY2(root && lexicon.facts(*root).root, lexicon.written(id).c_str());
        }
    }

    void manners_data()
    {
        for (const char* column : {"code", "offensive", "sensitive", "unpleasant", "fine"})
            QTest::addColumn<QString>(column);
        QTest::newRow("de") << "de"
                            << "arschlöcher scheisse nutten zigeunerin hakenkreuz arier endlösung"
                            << "gauleiter lynchte terroristen bombenattentat fremdenhass kurtisane erotischer irrenhaus"
                            << "mörder leichen autismus"
                            << "marsch barsch fuhren jude homosexuell vegetarier gleichen mitgift sextett methoden";
        QTest::newRow("fr") << "fr"
                            << "merdes salope encules bougnoule tapette aryen petantes"
                            << "terroriste xenophobie lynchage jouir jouissons deporte charnelle courtisane cretinisme "
                               "attouchement gammee"
                            << "meurtre cadavres autisme"
                            << "salopette violet concert culture homosexuel acide lucide ashkenaze";
        QTest::newRow("es") << "es"
                            << "mierdas coño jodieron maricon esvastica"
                            << "terroristas xenofobia lincharon carnal meretriz asesino minusvalido"
                            << "cadaveres autismo"
                            << "año cono pollo folleto disputa homosexual conocida ostracismo mora";
    }

    void manners()
    {
        QFETCH(QString, code);
        const Lexicon& lexicon = *lexiconIn(code.toStdString());
        for (const std::string kind : {"offensive", "sensitive", "unpleasant", "fine"}) {
            for (const std::string& word :
                 wordsIn(*static_cast<QString*>(QTest::qData(kind.c_str(), QMetaType::QString)))) {
                const std::optional<WordId> id = lexicon.find(word);
                QVERIFY2(id, word.c_str());
                const WordFacts facts = lexicon.facts(*id);
                QVERIFY2(kind == (facts.masked()     ? "offensive"
                                  : facts.offensive  ? "sensitive"
                                  : facts.unpleasant ? "unpleasant"
                                                     : "fine"),
                         std::string(word).c_str());
            }
        }
    }

    void everydayRoots_data()
    {
        for (const char* column : {"code", "everyday", "others"})
            QTest::addColumn<QString>(column);
        QTest::newRow("de") << "de" << "ruder zimmer ecke weihnachten böse"
                            << "stockholm benedikt hegels bochumer autorenkürzel";
        QTest::newRow("fr") << "fr" << "copine toupie kangourou oui" << "aequo litt pagus nivose";
        QTest::newRow("es") << "es" << "martes bruja tobogan erizo" << "aquenio glabro sinople fuer";
    }

    void everydayRoots()
    {
        QFETCH(QString, code);
        QFETCH(QString, everyday);
        QFETCH(QString, others);
        const Lexicon& lexicon = *lexiconIn(code.toStdString());
        const auto isEverydayRoot = [&](const std::string& word) {
            const std::optional<WordId> id = lexicon.find(word);
            return id && lexicon.facts(*id).root && lexicon.facts(*id).everyday();
        };
        for (const std::string& word : wordsIn(everyday))
            QVERIFY2(isEverydayRoot(word), word.c_str());
        for (const std::string& word : wordsIn(others))
            QVERIFY2(!isEverydayRoot(word), word.c_str());
    }

    void racksAreFairAndOfTheirLevel_data() { eachLanguage(); }
    void racksAreFairAndOfTheirLevel()
    {
        QFETCH(QString, code);
        const Lexicon& lexicon = *lexiconIn(code.toStdString());
        const Language& language = lexicon.language();
        std::vector<int> withRare;
        std::set<Letter> dealt;
        for (const LetterLevel level : {LetterLevel::Easy, LetterLevel::Medium, LetterLevel::Hard}) {
            int& count = withRare.emplace_back();
            for (std::size_t round = 0; round < 200; ++round) {
                const Word rack = dealRack(lexicon, {.level = level, .hiddenWord = round % 20 == 0}, Seed{1}, round);
                QVERIFY2(language.isLetters(rack) && isFairRack(rack, 3, lexicon), utf8Of(rack).c_str());
                count += rack.find_first_of(language.rareLetters) != std::string::npos ? 1 : 0;
                dealt.insert(rack.begin(), rack.end());
            }
        }
        QVERIFY(withRare[0] == 0 && withRare[1] > 10 && withRare[1] < 60 && withRare[2] > 130);
        QVERIFY(
            std::ranges::all_of(language.alphabet.substr(26), [&](Letter letter) { return dealt.contains(letter); }));
        for (std::size_t number = 0; number < 10; ++number) {
            for (const Word& word :
                 {dealStartWord(lexicon, Seed{1}, number), dealBalancedStartWord(lexicon, Seed{1}, number)})
                QVERIFY2(isGoodStartWord(word, lexicon.facts(*lexicon.find(word))), utf8Of(word).c_str());
        }
    }

    void everyProfileFitsItsWords()
    {
        for (const Language& profile : Language::all()) {
            const auto lexicon = profile.isEnglish() ? fullLexicon() : lexiconIn(profile.code);
            if (!lexicon)
                continue;
            Word keys;
            for (const Word& row : profile.keyboard)
                keys += row;
            QVERIFY(keys.empty() || std::ranges::is_permutation(keys, profile.alphabet));
            const ForgerRound round{.rack = profile.examples.rack};
            QVERIFY(profile.examples.shortWord.size() == 4 &&
                    round.judge(profile.examples.shortWord, *lexicon) == Verdict::Ok);
            QVERIFY(profile.examples.bonusWord.size() == 5 &&
                    round.judge(profile.examples.bonusWord, *lexicon) == Verdict::Ok);
            QCOMPARE(Wrestle("a", 2, 1).judge({.word = profile.examples.form}, *lexicon).root, profile.examples.root);
            const auto overlapOf = [&](const Language::Overlap& example, const CardOrder& cards) {
                Wrestle game(example.start, 2, 1);
                const Move move{cards, example.word};
                return game.judge(move, *lexicon).verdict == Verdict::Ok ? game.play(move).overlap : -1;
            };
            QCOMPARE(overlapOf(profile.examples.overlap, {}), 4);
            QVERIFY(profile.examples.remove.start.ends_with(Letter{'s'}) &&
                    overlapOf(profile.examples.remove, {Card::Remove}) >= 3);
            QVERIFY(overlapOf(profile.examples.flip, {Card::Flip}) >= 3 &&
                    overlapOf(profile.examples.mirror, {Card::Mirror}) >= 3);
        }
    }

    void aGameCodeCarriesTheLanguageAndItsLetters()
    {
        const GameRecord game{.seed = Seed{5},
                              .players = {{}, {}},
                              .play = WrestlePlay{{.startChoice = StartChoice::Typed, .start = "überhören"}},
                              .dictionary = {.language = "de"}};
        const auto coded = readGameCode(gameCode(game));
        QVERIFY(coded);
        QCOMPARE(coded->setup, game);
    }
};

WORDRING_TEST(LanguagesTest)

} // namespace wordring::test

#include "languages_test.moc"
