#include "ai/opponent.h"
#include "game/game_controller.h"
#include "records/record_json.h"
#include "rules/game_code.h"
#include "rules/wrestle/options.h"
#include "support/files.h"
#include "support/lexicons.h"
#include "support/suite.h"

#include <QAnyStringView>

namespace wordring::test {

// Nothing that prints takes a Word.
static_assert(!std::is_convertible_v<Word, std::string> && !std::is_convertible_v<Word, std::string_view>);
static_assert(!std::is_convertible_v<Word, QString> && !std::is_convertible_v<Word, QAnyStringView>);
template <typename Value>
concept Streamable = requires(std::ostream& stream, Value value) { stream << value; };
static_assert(!Streamable<Word> && !Streamable<Letter>);

/// Alphabets and spellings, from a profile to a finished game.
class AlphabetTest : public QObject {
    Q_OBJECT

    /// Compiles a folder of fixtures/languages, and opens its image as an installed one would be.
    static Dictionary fixture(const QString& code)
    {
        const QString folder = TESTS_DIR "/fixtures/languages/" + code;
        const Language language = Language::fromProfile(bytesOf(folder + "/profile.txt").toStdString()).value();
        std::vector<WordEntry> entries;
        for (const QString& word : QString(bytesOf(folder + "/words.txt")).split('\n', Qt::SkipEmptyParts)) {
            entries.push_back({.word = foldLetters(word, language).toStdString(),
                               .familiarity = Familiarity::Basic,
                               .written = word.toStdString()});
        }
        const auto built = Lexicon::build(entries, language);
        return {*Lexicon::open(built->image(), built), {.id = "1", .language = language.code}};
    }

    static GameRecord afterMove(const Dictionary& words, const Play& play, const Word& typed)
    {
        GameController game({{.players = {{"Ann"}}, .play = play, .dictionary = words.ref}}, words, {}, nullptr);
        game.begin();
        QCoreApplication::processEvents();
        game.submit(0, {.word = typed});
        QCoreApplication::processEvents();
        return game.record();
    }

private slots:
    void aNewAlphabetIsOnlyData_data()
    {
        for (const char* column : {"code", "typed", "letters", "written"})
            QTest::addColumn<QString>(column);
        QTest::newRow("Greek") << "el" << "ΤΈΡΑΣ" << "τερασ" << "τέρας";
        QTest::newRow("Turkish") << "tr" << "IŞIK" << "ışık" << "ışık";
        QTest::newRow("Turkish, dotted") << "tr" << "İZMİR" << "izmir" << "İzmir";
    }

    void aNewAlphabetIsOnlyData()
    {
        QFETCH(QString, code);
        QFETCH(QString, typed);
        const Dictionary words = fixture(code);
        const Lexicon& lexicon = *words.lexicon;
        const Word word = foldedWord(typed, lexicon.language());
        QTEST(lettersText(word), "letters");
        QTEST(writtenText(word, lexicon), "written");

        const Language::Overlap& example = lexicon.language().examples.overlap;
        const WrestleAi ai(words.lexicon);
        const AiChoice choice = ai.choose(Wrestle(example.start, 1, 1), {Level::Expert});
        QVERIFY(choice.proved && choice.points >= 4);
        QCOMPARE(pointsOf(Wrestle(example.start, 1, 1), choice.move), choice.points);

        const WrestlePlay typedStart{{.rounds = 2, .startChoice = StartChoice::Typed, .start = example.start}};
        for (const Play& play : {Play(typedStart), Play(ForgerPlay{{.rounds = 2}})}) {
            const GameRecord setup{.seed = Seed{3},
                                   .players = {{.level = Level::Hard}, {.level = Level::Medium}},
                                   .play = play,
                                   .dictionary = words.ref};
            QCOMPARE(readGameCode(gameCode(setup))->setup.play, play);
            GameRecord dealt = setup;
            dealt.rules().deal(dealt, lexicon);
            GameController game({dealt}, words, opponentUsing(std::make_shared<WrestleAi>(words.lexicon)), nullptr);
            game.begin();
            QTRY_VERIFY(game.record().isOver());
            QVERIFY(game.record().scores()[0] > 0);
            QCOMPARE(recordFromJson(recordToJson(game.record()), "game")->play, game.record().play);
        }
    }

    void aProfileThatCannotBePlayedIsRefused()
    {
        const QByteArray sound = bytesOf(TESTS_DIR "/fixtures/languages/tr/profile.txt");
        const auto reads = [&](const char* from, const char* to) {
            return Language::fromProfile(QByteArray(sound).replace(from, to).toStdString()).has_value();
        };
        QVERIFY(reads("vwxyz", "vwyz"));
        QVERIFY(!reads("vwxyz", "qvwxyz"));
        QVERIFY(!reads("vwxyz", "vxyz"));
        QVERIFY(!reads("rare jğö", "rare q"));
    }

    void neighboursKeepTheirOwnSpellings()
    {
        const std::vector<std::pair<std::string, std::string>> spellings{
            {"eleve", "élève"}, {"elever", "élever"},      {"gross", "groß"},    {"grosse", "große"}, {"grotte", ""},
            {"hund", "Hund"},   {"hunde", "Hunde"},        {"hundert", ""},      {"oeuf", "œuf"},     {"dont", "don't"},
            {"übel", "Übel"},   {"icecream", "ice cream"}, {"strasse", "Straße"}};
        std::vector<WordEntry> entries;
        entries.reserve(spellings.size());
        for (const auto& [letters, written] : spellings)
            entries.push_back({.word = letters, .written = written});
        const auto lexicon = Lexicon::build(entries, Language::of("de"));
        for (const auto& [letters, written] : spellings)
            QCOMPARE(lexicon->written(Word(letters)), written.empty() ? letters : written);
        QCOMPARE(lexicon->written(Word("zorp")), "zorp");
        const auto list = Lexicon::build({{.word = "hundert", .written = "Hundert"}});
        QCOMPARE(lexicon->forPractising(list)->written(Word("hundert")), "Hundert");
    }

    void aStandInReachesAnUmlautOnlyWhereThatReadingAloneFits()
    {
        const Dictionary words{
            Lexicon::build({{"schön"}, {"poet"}, {"pöt"}, {"bäuerin"}, {"öue"}, {"oeü"}}, Language::of("de")),
            {.language = "de"}};
        const auto played = [&](const Word& typed) {
            const auto moves = afterMove(words, WrestlePlay{{.start = "start"}}, typed).as<WrestlePlay>().moves;
            return moves.empty() ? Word() : moves.front().move.word;
        };
        QCOMPARE(played("schoen"), "schön");
        QCOMPARE(played("poet"), "poet");
        QCOMPARE(played("baeuerin"), "bäuerin");
        QCOMPARE(played("oeue"), "");
        QCOMPARE(afterMove(words, ForgerPlay{{}, {{.rack = "nöhcsab"}}}, "schoen").scores()[0], 10);
        QCOMPARE(words.lexicon->startMeantBy("schoe"), "schö");
        QCOMPARE(words.lexicon->startMeantBy("poe"), "poe");
    }
};

WORDRING_TEST(AlphabetTest)

} // namespace wordring::test

#include "alphabet_test.moc"
