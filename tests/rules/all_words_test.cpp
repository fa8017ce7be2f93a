#include "rules/forger/forger_rules.h"
#include "rules/forger/rack_dealer.h"
#include "rules/forger/rack_solver.h"
#include "rules/game_rules.h"
#include "support/lexicons.h"
#include "support/suite.h"

namespace wordring::test {

class AllWordsTest : public QObject {
    Q_OBJECT

    static constexpr ForgerSettings allWords{.rounds = 2, .mode = ForgerMode::AllWords};

    static const Lexicon& words()
    {
        static const auto lexicon = [] {
            std::vector<WordEntry> entries{
                {"retsina", Familiarity::Rare}, {"tarn", Familiarity::Rare}, {"arse", Familiarity::Basic, true}};
            for (const char* word : {"at", "tin", "ant", "rain", "retains"})
                entries.push_back({word, Familiarity::Basic});
            // Too many for a short list, all of whose words would be blanks.
            for (int filler = 0; filler < 1200; ++filler)
                entries.push_back({{'z', static_cast<char>('a' + filler % 26),
                                    static_cast<char>('a' + filler / 26 % 26), static_cast<char>('a' + filler / 676)}});
            return Lexicon::build(entries);
        }();
        return *lexicon;
    }

    static GameRecord begun(const ForgerSettings& settings, std::size_t seats = 1)
    {
        return {.players = std::vector<Player>(seats),
                .play = ForgerPlay{settings, {freshRound("retains", settings, words())}}};
    }

    /// As the referee does it.
    static Verdict play(GameRecord& record, const Word& word, int seat = 0)
    {
        const GameRules& rules = record.rules();
        const Verdict verdict = rules.judge(record, seat, {.word = word}, words()).verdict;
        if (rules.accepts(record, seat, {.word = word}, verdict)) {
            rules.apply(record, seat, {.word = word}, verdict);
            rules.deal(record, words());
        }
        return verdict;
    }

private slots:
    void aWrongWordIsFreeAndFullBlanksEndTheRound()
    {
        GameRecord record = begun(allWords);
        QCOMPARE(record.as<ForgerPlay>().played[0].answers,
                 (std::vector<Answer>{{"ant", 3}, {"tin", 3}, {"rain", 4}, {"retains", 7}}));
        QCOMPARE(play(record, "rain"), Verdict::Ok);
        const GameRecord before = record;
        QCOMPARE(play(record, "at"), Verdict::TooShort);
        QCOMPARE(play(record, "rain"), Verdict::Repeated);
        QCOMPARE(play(record, "tian"), Verdict::NotInDictionary);
        QCOMPARE(record, before);
        for (const char* word : {"tarn", "ant", "tin"})
            play(record, word);
        QCOMPARE(record.rules().turn(record, 0), 4);
        QCOMPARE(gameScore(record, 0).filled, 3);
        QCOMPARE(gameScore(record, 0).rank, ForgerRank::Great);
        const Feats feats = record.rules().feats(record, 0);
        QCOMPARE(std::pair(feats.earned, feats.possible), std::pair(3, 4));
        play(record, "retains");
        QCOMPARE(record.entryCount(), 2U);
        QCOMPARE(record.scores(), std::vector{26});
        QCOMPARE(roundScores(record.as<ForgerPlay>(), 0)[0].rank, ForgerRank::Wordsmith);
    }

    void anEndlessGameGoesOnOnlyWhileTheLongWordIsFound()
    {
        for (const auto& [word, goesOn] : {std::pair{"retains", true}, {"retsina", true}, {"rain", false}}) {
            GameRecord record = begun({.rounds = {}, .mode = ForgerMode::AllWords});
            play(record, word);
            play(record, {});
            QCOMPARE(record.entryCount(), goesOn ? 2U : 1U);
            QCOMPARE(record.isRanked(), !goesOn);
        }
        GameRecord usual = begun({.rounds = {}});
        play(usual, {});
        QVERIFY(!usual.isOver());
    }

    void aSeatSeesOnlyTheBlanksThatItHasFilled()
    {
        GameRecord record = begun(allWords, 2);
        play(record, "tin", 0);
        play(record, "rain", 1);
        GameRecord view = record.seenBy(0);
        const GameRules& rules = record.rules();
        QCOMPARE(view.as<ForgerPlay>().played[0].answers, (std::vector<Answer>{{{}, 3}, {"tin", 3}, {{}, 4}, {{}, 7}}));
        QCOMPARE(rules.answersShown(view), std::vector<Word>{"tin"});
        QCOMPARE(rules.blankOf(record, "tarn"), std::nullopt);
        QVERIFY(!rules.fillBlank(view, 2, "ant") && !rules.fillBlank(view, 4, "ant"));
        QVERIFY(rules.fillBlank(view, rules.blankOf(record, "ant").value_or(-1), "ant"));
        rules.apply(view, 0, {.word = "ant"}, Verdict::Ok);
        play(record, "ant", 0);
        QCOMPARE(view, record.seenBy(0));
    }

    void everyRackHasItsLongWordAndTwelveToFortyBlanks_data()
    {
        QTest::addColumn<QString>("language");
        for (const char* code : {"en", "de", "fr", "es"})
            QTest::newRow(code) << code;
    }

    void everyRackHasItsLongWordAndTwelveToFortyBlanks()
    {
        WORDRING_NEEDS_LANGUAGES();
        QFETCH(QString, language);
        const auto lexicon = language == "en" ? fullLexicon() : lexiconIn(language.toStdString());
        for (const LetterLevel level : valuesOf<LetterLevel>()) {
            std::set<Word> racks;
            for (std::size_t number = 0; number < 6; ++number) {
                ForgerRound round =
                    dealRound(*lexicon, {.level = level, .mode = ForgerMode::AllWords}, Seed{3}, number);
                std::vector<RackWord> everyday = solveRack(round.rack, *lexicon);
                std::erase_if(everyday, [](const RackWord& word) {
                    return !word.facts.everyday() || word.facts.offensive || word.word.size() < 3;
                });
                QCOMPARE(round.answers.size(), everyday.size());
                QVERIFY(everyday.size() >= minBlanks && everyday.size() <= maxBlanks);
                QCOMPARE(everyday.front().word.size(), 7U);
                std::ranges::sort(round.rack);
                QVERIFY(racks.insert(round.rack).second);
            }
        }
    }

    void aPoorListGivesTheBlanksThatItCan()
    {
        const auto list = Lexicon::build({{"ox"}, {"cell"}, {"atom"}, {"moat"}});
        for (std::size_t number = 0; number < 3; ++number) {
            const ForgerRound round = dealRound(*list, allWords, Seed{1}, number);
            QCOMPARE(std::ranges::count(round.answers, round.listWord, &Answer::word), 1);
            QCOMPARE(round.answers.back().length, 4);
        }
        const auto tiny = Lexicon::build({{"ox"}});
        GameRecord record{.players = {{}}, .play = ForgerPlay{allWords}};
        record.rules().deal(record, *tiny);
        QVERIFY(record.awaits(0) && record.as<ForgerPlay>().played[0].answers.empty());
    }

    void aLongPracticeWordKeepsItsBlankAmongTheForty()
    {
        const auto lexicon = fullLexicon()->forPractising(lexiconOf({"respiration"}));
        const ForgerRound round = dealRound(*lexicon, allWords, Seed{1}, 0);
        QCOMPARE(std::ssize(round.answers), maxBlanks);
        QCOMPARE(round.answers.back().word, "respiration");
    }
};

WORDRING_TEST(AllWordsTest)

} // namespace wordring::test

#include "all_words_test.moc"
