#include "ai/hint.h"
#include "ai/named_levels.h"
#include "ai/review.h"
#include "support/lexicons.h"
#include "support/small_games.h"
#include "support/suite.h"

namespace wordring::test {

class CoachTest : public QObject {
    Q_OBJECT

    static MoveReview reviewOf(const std::shared_ptr<const Lexicon>& lexicon, const Wrestle& position, const Move& move)
    {
        return reviewMove(WrestleAi(lexicon), position, move, std::chrono::hours(1));
    }

    static Wrestle lastTurnOn(std::string_view chain)
    {
        Wrestle position(chain, 2, 1);
        position.play({});
        return position;
    }

    static std::shared_ptr<const Lexicon> mixedLexicon()
    {
        return Lexicon::build({{"hologramx", Familiarity::Basic, true},
                               {"gramercy", Familiarity::Obscure},
                               {"ramp", Familiarity::Basic},
                               {"ox", Familiarity::Basic}});
    }

private slots:
    void aHintIsTheBestFamiliarInoffensiveWord()
    {
        QCOMPARE(wrestleHint(*mixedLexicon(), lastTurnOn("hologram"))->move, (Move{{}, "ramp"}));
        QCOMPARE(wrestleHint(*mixedLexicon(), Wrestle("hologram", 4, 3))->move, (Move{{}, "ramp"}));
    }

    void aHintReachesBeyondFamiliarWordsOnlyIfItMust()
    {
        const auto lexicon = Lexicon::build({{"gramercy", Familiarity::Obscure}});
        QCOMPARE(wrestleHint(*lexicon, Wrestle("hologram", 2, 2))->move.word, "gramercy");
        QVERIFY(!wrestleHint(*lexicon, Wrestle("gramercy", 2, 2)));
    }

    void aHintOnTheFullDictionaryIsLegalAndFamiliar()
    {
        const Wrestle position("hologram", 2, 5);
        const auto hint = wrestleHint(*fullLexicon(), position);
        QCOMPARE(position.judge(hint->move, *fullLexicon()).verdict, Verdict::Ok);
        QVERIFY(familiarWords.has(fullLexicon()->facts(*fullLexicon()->find(hint->move.word))));
        QVERIFY(pointsOf(position, hint->move) >= 9);
    }

    void aForgerHintIsTheBestFamiliarWordNotYetFound()
    {
        const auto lexicon = Lexicon::build({{"retsina", Familiarity::Obscure},
                                             {"stain", Familiarity::Basic},
                                             {"rain", Familiarity::Basic},
                                             {"retains", Familiarity::Basic, true}});
        ForgerRound round{.rack = "retains"};
        QCOMPARE(forgerHint(round, *lexicon), "stain");
        round.submissions.push_back({"stain", Verdict::Ok});
        QCOMPARE(forgerHint(round, *lexicon), "rain");
        QVERIFY(!forgerHint({.rack = "zzzzzzz"}, *lexicon));
    }

    void aReviewAgreesWithMinimax()
    {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const SmallGame game = smallGame(Seed{seed}, 2, 1 + static_cast<int>(seed % 4), 9);
            const Move played = seed % 10 == 0 ? Move{} : easyMove(*game.lexicon, game.position, Seed{seed});
            const MoveReview review = reviewOf(game.lexicon, game.position, played);
            QVERIFY(review.proved);
            QCOMPARE(review.played.value, minimaxValueOf(game, played));
            QCOMPARE(review.best.value, std::max(minimaxValue(game), review.played.value));
            QCOMPARE(review.pointsLost, review.best.value - review.played.value);
            QCOMPARE(review.shortfall == Shortfall::None, review.pointsLost == 0);
        }
    }

    void aReviewNamesTheBestAndTheBestFamiliarMove()
    {
        const MoveReview review = reviewOf(mixedLexicon(), lastTurnOn("hologram"), {{}, "ox"});
        QCOMPARE(review.best.move.word, "gramercy");
        QCOMPARE(review.bestFamiliar->move.word, "ramp");
        QCOMPARE(review.pointsLost, 16);
        QCOMPARE(review.shortfall, Shortfall::SmallerOverlap);
        QVERIFY(!review.reply);
    }

    void aMoveThatExpertWouldNotPlayMayStillBeTheBest()
    {
        for (const char* word : {"hologramx", "logrammatic"}) {
            const MoveReview review = reviewOf(mixedLexicon(), lastTurnOn("hologram"), {{}, word});
            QCOMPARE(review.best.move.word, word);
            QCOMPARE(review.pointsLost, 0);
        }
    }

    void aReviewSaysWhy()
    {
        const MoveReview card = reviewOf(lexiconOf({"mop", "grace"}), lastTurnOn("hologram"), {{}, "mop"});
        QCOMPARE(card.shortfall, Shortfall::MissedCard);
        QCOMPARE(card.best.move, (Move{{Card::Remove}, "grace"}));

        const auto lexicon = lexiconOf({"grammar", "gramophone", "marble", "ox"});
        for (const int seats : {2, 5}) {
            const MoveReview open = reviewOf(lexicon, Wrestle("hologram", seats, 1), {{}, "grammar"});
            QCOMPARE(open.shortfall, Shortfall::LeftOpen);
            QCOMPARE(open.reply->move.word, "marble");
            QCOMPARE(open.reply->points, 9);
            QCOMPARE(open.proved, seats == 2);
        }

        const MoveReview idle = reviewOf(lexiconOf({"tip", "ox"}), Wrestle("cat", 3, 3), {{Card::Mirror}, "tip"});
        QCOMPARE(idle.shortfall, Shortfall::SpentCard);
    }

    void aStoppedReviewStillAnswers()
    {
        std::stop_source source;
        source.request_stop();
        const MoveReview review = reviewMove(WrestleAi(fullLexicon()), Wrestle("hologram", 2, 5), {{}, "mop"},
                                             std::chrono::hours(1), source.get_token());
        QVERIFY(!review.proved && review.pointsLost > 0);
    }
};

WORDRING_TEST(CoachTest)

} // namespace wordring::test

#include "coach_test.moc"
