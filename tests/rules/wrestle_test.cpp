#include "rules/game_rules.h"
#include "rules/wrestle/wrestle_rules.h"
#include "support/lexicons.h"
#include "support/suite.h"

namespace wordring::test {

class WrestleTest : public QObject {
    Q_OBJECT

    using enum Card;

    /// The rules as they are written, with no thought for speed.
    struct NaiveGame {
        std::string chain;
        std::set<std::string> used;
        std::set<std::pair<int, Card>> spent;
        std::vector<int> scores;

        bool play(int seat, const Move& move)
        {
            NaiveGame next = *this;
            for (const Card card : move.cards) {
                if (!next.spent.insert({seat, card}).second || (card == Remove && next.chain.size() == 1))
                    return false;
                std::string swapped;
                for (const char letter : next.chain)
                    swapped += std::string("nuwmbda").at(std::string("unmwdba").find(letter));
                next.chain = card == Remove ? next.chain.substr(0, next.chain.size() - 1)
                             : card == Flip ? std::string(next.chain.rbegin(), next.chain.rend())
                                            : swapped;
            }
            const std::string word = utf8Of(move.word);
            std::size_t overlap = 0;
            for (std::size_t length = 1; length <= std::min(word.size(), next.chain.size()); ++length)
                overlap = next.chain.substr(next.chain.size() - length) == word.substr(0, length) ? length : overlap;
            next.chain += word.substr(overlap);
            next.scores[seat] += static_cast<int>(overlap * overlap);
            if (!next.used.insert(word).second)
                return false;
            *this = next;
            return true;
        }
    };

private slots:
    void theExampleIsPlayable()
    {
        Wrestle game("hologram", 2, 1);
        for (const char* word : {"grammar", "married"}) {
            QCOMPARE(game.judge({{}, word}, *fullLexicon()).verdict, Verdict::Ok);
            game.play({{}, word});
        }
        QCOMPARE(game.scores(), std::vector({16, 9}));
        QCOMPARE(game.chain().letters(), "hologrammarried");
        QVERIFY(game.finished());
    }

    void aWordMayLieInsideTheChainOrMissIt()
    {
        Wrestle game("hologram", 2, 1);
        QCOMPARE(game.play({{}, "gram"}).points(), 16);
        QCOMPARE(game.chain().letters(), "hologram");
        QCOMPARE(game.play({{}, "zoo"}).points(), 0);
        QCOMPARE(game.chain().letters(), "hologramzoo");
    }

    void cardsApplyInOrder()
    {
        const Wrestle game("unwombed", 2, 1);
        QCOMPARE(game.chainAfter({Flip, Remove})->letters(), "debmown");
        QCOMPARE(game.chainAfter({Remove, Flip})->letters(), "ebmownu");
        QCOMPARE(game.chainAfter({Mirror})->letters(), "numowdeb");
        QVERIFY(!game.chainAfter({Flip, Flip}));
        QVERIFY(!Wrestle("a", 2, 1).chainAfter({Remove}));
    }

    void theFirstReasonIsGiven()
    {
        Wrestle game("plays", 2, 2);
        game.play({{Flip}, "play"});
        game.play({});
        const auto verdict = [&](const char* word) { return game.judge({{Flip}, word}, *fullLexicon()).verdict; };
        QCOMPARE(verdict("pl4y"), Verdict::NotLetters);
        QCOMPARE(verdict("plaay"), Verdict::NotInDictionary);
        QCOMPARE(verdict("plays"), Verdict::Inflection);
        QCOMPARE(verdict("play"), Verdict::Repeated);
        QCOMPARE(verdict("player"), Verdict::CardUnavailable);
        QCOMPARE(verdict(""), Verdict::CardUnavailable);
        QCOMPARE(game.judge({{}, "playing"}, *fullLexicon()).root, "play");
    }

    void anEndingIsRefusedOnItsStem_data()
    {
        for (const char* column : {"chain", "word", "usual", "fresh"})
            QTest::addColumn<QString>(column);
        const auto row = [](const char* chain, const char* word, const char* usual, const char* fresh) {
            QTest::addRow("%s on %s", word, chain) << chain << word << usual << fresh;
        };
        row("pinch", "pinched", "inflection pinch", "inflection pinch");
        row("xpinche", "pinched", "inflection pinch", "inflection pinch");
        row("typ", "typing", "inflection type", "inflection type");
        row("spin", "pinched", "ok", "ok");
        row("hologrammar", "married", "ok", "ok");
        row("yearly", "early", "ok", "adds-nothing");
        row("year", "early", "ok", "ok");
        row("happi", "happiness", "ok", "related happy");
        row("unhappiness", "happiness", "ok", "adds-nothing");
        row("mishap", "happiness", "ok", "ok");
        row("early", "early", "repeated", "repeated");
    }

    void anEndingIsRefusedOnItsStem()
    {
        QFETCH(QString, chain);
        QFETCH(QString, word);
        const auto lexicon = Lexicon::build({{.word = "pinched", .alsoFormOf = "pinch"},
                                             {.word = "typing", .alsoFormOf = "type"},
                                             {.word = "married", .alsoFormOf = "marry"},
                                             {.word = "happiness", .derivedFrom = "happy"},
                                             {.word = "early"}});
        const auto judged = [&](WordRule rule) {
            const auto [verdict, root] =
                Wrestle(chain.toStdString(), 2, 1, rule).judge({.word = word.toStdString()}, *lexicon);
            return QString::fromStdString(keyOf(verdict) + (' ' + utf8Of(root))).trimmed();
        };
        QTEST(judged(WordRule::Usual), "usual");
        QTEST(judged(WordRule::Fresh), "fresh");
    }

    void theOverlapIsJudgedAfterTheCards()
    {
        const auto lexicon = Lexicon::build({{.word = "pinched", .alsoFormOf = "pinch"}});
        QCOMPARE(Wrestle("pinchy", 2, 1).judge({{Card::Remove}, "pinched"}, *lexicon).verdict, Verdict::Inflection);
        Wrestle game("xpinch", 1, 2);
        QCOMPARE(game.judge({{Card::Remove}, "pinched"}, *lexicon).verdict, Verdict::Ok);
        QVERIFY(game.anyWordLeft(*lexicon));
        game.play({{Card::Remove, Card::Flip, Card::Mirror}, "pinch"});
        QVERIFY(!game.anyWordLeft(*lexicon));
    }

    void lettersKeepTheirOrigin()
    {
        Wrestle game("ab", 2, 1);
        game.play({{}, "bc"});
        const std::vector<LetterOrigin> flipped{{2, 0}, {1, {}}};
        QCOMPARE(game.chainAfter({Flip, Remove})->origins(), flipped);
    }

    void anUnfinishedWordLooksAhead()
    {
        const Chain chain("hologrammar");
        QCOMPARE(chain.overlapAhead(Word("m")), 3);
        QCOMPARE(chain.overlapAhead(Word("gra")), 7);
        QCOMPARE(chain.overlapAhead(Word("ra")), 1);
        QCOMPARE(chain.overlapAhead(Word("h")), 0);
    }

    void wordsRunOut()
    {
        const auto lexicon = lexiconOf({"ab", "ba"});
        Wrestle game("ab", 2, 2);
        QVERIFY(game.anyWordLeft(*lexicon));
        game.play({{}, "ba"});
        QVERIFY(!game.anyWordLeft(*lexicon));
    }

    void equalScoresShareAPlace()
    {
        const std::vector scores{9, 4, 9};
        QCOMPARE(std::vector({placeOf(0, scores), placeOf(1, scores), placeOf(2, scores)}), std::vector({1, 3, 1}));
    }

    void aStoredVerdictOutlivesItsDictionary()
    {
        const GameRecord record{.players = {{}, {}},
                                .play = WrestlePlay{{.start = "ab"}, {{{{}, "bc"}}, {{{}, "cd"}}}}};
        const auto today = lexiconOf({"bc"});
        GameRecord judged = record;
        QVERIFY(record.rules().judgeAll(judged, today.get(), StoredVerdicts::Keep));
        QCOMPARE(record.rules().judgeAll(judged, today.get(), StoredVerdicts::Ignore).error().entry, 1U);
        const std::vector<JudgedWord> changed = record.rules().changedVerdicts(record, *today);
        QVERIFY(changed.size() == 1 && changed[0].entry == 1 &&
                changed[0].judgement.verdict == Verdict::NotInDictionary);
    }

    void agreesWithANaiveModel()
    {
        Random random(Seed{3});
        const auto randomWord = [&] {
            std::string word(1 + random.below(4), 'a');
            std::ranges::generate(word, [&] { return "unmwdba"[random.below(random.percent(70) ? 2 : 7)]; });
            return word;
        };
        for (int count = 0; count < 500; ++count) {
            Wrestle game(randomWord(), minSeats + random.below(7), 1 + random.below(4));
            NaiveGame model{utf8Of(game.start()), {utf8Of(game.start())}, {}, std::vector<int>(game.seats())};
            for (int turn = 0; !game.finished();) {
                Move move{{}, randomWord()};
                while (random.percent(35))
                    move.cards.push_back(allCards[random.below(3)]);
                const bool legal = game.judgeForm(move) == Verdict::Ok;
                QCOMPARE(legal, model.play(turn % game.seats(), move));
                if (legal) {
                    game.play(move);
                    ++turn;
                }
                QCOMPARE(game.chain().letters(), model.chain);
                QCOMPARE(game.scores(), model.scores);
            }
        }
    }
};

WORDRING_TEST(WrestleTest)

} // namespace wordring::test

#include "wrestle_test.moc"
