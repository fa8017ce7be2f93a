#include "ai/coach.h"
#include "ai/hint.h"
#include "ai/named_levels.h"
#include "ai/review.h"
#include "support/lexicons.h"
#include "support/sample_games.h"
#include "support/small_games.h"
#include "support/suite.h"

namespace wordring::test {

class CoachTest : public QObject {
    Q_OBJECT

    static MoveReview reviewOf(const std::shared_ptr<const Lexicon>& lexicon, const Wrestle& position, const Move& move)
    {
        return reviewMove(WrestleAi(lexicon), position, move, std::chrono::hours(1));
    }

    static Wrestle lastTurnOn(const Word& chain)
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

    static Move shownBy(const CoachedMove& coached) { return coached.shown.value_or(ScoredMove{}).move; }

    static WrestleHint hintOf(const Lexicon& lexicon, const Wrestle& position)
    {
        return wrestleHint(lexicon, position).value_or(WrestleHint{});
    }

    /// A game of two from "hologram". An empty word is a pass.
    static GameRecord gameOf(int rounds, const std::vector<std::string>& words)
    {
        GameRecord record = freshWrestle("coached");
        record.as<WrestlePlay>().settings.rounds = rounds;
        for (const std::string& word : words)
            record.as<WrestlePlay>().moves.push_back({{{}, word}});
        return record;
    }

private slots:
    void theCoachNamesTheIdea_data()
    {
        QTest::addColumn<QString>("better");
        QTest::addColumn<Lesson>("lesson");
        QTest::addColumn<int>("missed");
        QTest::newRow("longer") << "grammar" << Lesson::LongerOverlap << 15;
        QTest::newRow("whole word") << "holograms" << Lesson::BuildOnWord << 63;
        QTest::newRow("inside") << "gram" << Lesson::WordInChain << 15;
        QTest::newRow("card") << "holography" << Lesson::UseCard << 48;
    }

    void theCoachNamesTheIdea()
    {
        QFETCH(QString, better);
        const auto lexicon = lexiconOf({"mop", better.toStdString()});
        const CoachedMove coached = coachMove(*lexicon, Wrestle("hologram", 2, 5), {{}, "mop"});
        QCOMPARE(shownBy(coached).word, better.toStdString());
        QTEST(coached.lesson, "lesson");
        QTEST(coached.missed, "missed");
        QCOMPARE(coached.mark, Mark::Missed);
    }

    void theCoachShowsOnlyWordsThatComeToMindAndArePleasant()
    {
        const auto lexicon = Lexicon::build({{"hologramx", Familiarity::Basic, true},
                                             {.word = "logramx", .familiarity = Familiarity::Basic, .unpleasant = true},
                                             {"ogramx", Familiarity::Everyday},
                                             {"gramercy", Familiarity::Obscure},
                                             {"ramp", Familiarity::Common},
                                             {"mop", Familiarity::Basic}});
        for (const char* word : {"", "mop", "ramp", "gramercy", "logramx", "hologramx"})
            QCOMPARE(shownBy(coachMove(*lexicon, lastTurnOn("hologram"), {{}, word})), (Move{{}, "ramp"}));
    }

    void aGoodMoveIsCalledGoodAndClaimsNoMoreThanIsTrue()
    {
        const Wrestle position = lastTurnOn("hologram");
        const Move grammar{{}, "grammar"};
        const CoachedMove top = coachMove(*lexiconOf({"grammar", "ramp"}), position, grammar);
        QCOMPARE(top.mark, Mark::Great);
        QCOMPARE(top.standing, Standing::Top);
        QCOMPARE(shownBy(top), grammar);

        const CoachedMove beaten = coachMove(*lexiconOf({"grammar", "holograms"}), position, grammar);
        QCOMPARE(beaten.mark, Mark::Missed);
        QCOMPARE(beaten.missed, 48);

        const auto awkward = Lexicon::build({{"grammar", Familiarity::Basic}, {"ogramx", Familiarity::Everyday}});
        QCOMPARE(coachMove(*awkward, position, grammar).missed, 0);
        QCOMPARE(coachMove(*awkward, position, grammar).standing, Standing::Below);
        QCOMPARE(coachMove(*mixedLexicon(), position, {{}, "gramercy"}).standing, Standing::AboveEveryday);
    }

    void aCardMustPay()
    {
        const auto lexicon = lexiconOf({"mop", "rat"});
        QCOMPARE(coachMove(*lexicon, Wrestle("holoram", 2, 5), {{}, "mop"}).lesson, Lesson::None);
        const auto flipped = lexiconOf({"ramp", "logo"});
        QCOMPARE(hintOf(*flipped, Wrestle("ogolram", 2, 1)).move, (Move{{Card::Flip}, "logo"}));
        QCOMPARE(hintOf(*flipped, Wrestle("xogolram", 2, 1)).move, (Move{{}, "ramp"}));

        const Move idle{{Card::Mirror}, "tip"};
        QCOMPARE(coachMove(*lexiconOf({"tip"}), Wrestle("cat", 2, 5), idle).lesson, Lesson::SaveCard);
        QCOMPARE(coachMove(*lexiconOf({"tip"}), Wrestle("cat", 2, 1), idle).lesson, Lesson::None);
    }

    void anOpenEndingMattersOnlyIfSomebodyMovesNext()
    {
        const auto lexicon = lexiconOf({"office", "officer", "often"});
        const CoachedMove open = coachMove(*lexicon, Wrestle("roof", 2, 1), {{}, "office"});
        QCOMPARE(open.lesson, Lesson::SaferEnding);
        QCOMPARE(open.reply.value_or(Reply{}).move.word, "officer");
        QCOMPARE(open.reply.value_or(Reply{}).points, 36);
        QCOMPARE(open.missed, 0);
        QCOMPARE(coachMove(*lexicon, lastTurnOn("roof"), {{}, "office"}).lesson, Lesson::None);
    }

    void aTinyListIsCoachedUntilItRunsOut()
    {
        const auto lexicon = Lexicon::build({{"gramercy"}, {"ox"}});
        QCOMPARE(coachMove(*lexicon, Wrestle("hologram", 2, 2), {{}, "ox"}).missed, 16);
        Wrestle spent("gramercy", 2, 2);
        spent.play({{}, "ox"});
        QVERIFY(!coachMove(*lexicon, spent, {}).shown);
    }

    void aCardMoveThatHandsOverTheGameIsItsTurningPoint()
    {
        GameRecord record = gameOf(2, {"containment", "mentality", "nocturnal", "nocturnally"});
        record.as<WrestlePlay>().settings.start = "contain";
        record.as<WrestlePlay>().moves[2].move.cards = {Card::Flip};
        const auto moments = coachMoments(record, 0, *fullLexicon());
        QCOMPARE(moments.at(0).kind, Moment::Kind::TurningPoint);
        QCOMPARE(moments[0].entry, 2);
        const CoachedMove& move = moments[0].move;
        QVERIFY(move.wasPunished());
        QCOMPARE(move.reply.value_or(Reply{}).points, 81);
        QVERIFY(move.shownLeaves <= 25 && shownBy(move).word != Word("nocturnal"));
    }

    void aGiveawayGetsTheSameMarkWhetherOrNotItIsTaken()
    {
        const auto lexicon = Lexicon::build({{"xenophobia", Familiarity::Basic},
                                             {"phobia", Familiarity::Obscure},
                                             {"xylem", Familiarity::Basic},
                                             {"up", Familiarity::Basic}});
        for (const auto& [answer, kind] : {std::pair{"phobia", Reply::Kind::Played}, {"up", Reply::Kind::HardToFind}}) {
            const CoachedMove coached = coachMove(*lexicon, Wrestle("box", 2, 1), {{}, "xenophobia"}, Move{{}, answer});
            QCOMPARE(coached.mark, Mark::LeftOpen);
            QCOMPARE(coached.reply.value_or(Reply{}).kind, kind);
            QCOMPARE(shownBy(coached).word, "xylem");
        }
    }

    void aReplyThatTodaysDictionaryLacksStillCounts()
    {
        const CoachedMove coached = coachMove(*lexiconOf({"grammar", "ramp"}), Wrestle("hologram", 2, 1),
                                              {{}, "grammar"}, Move{{}, "grammarx"});
        QVERIFY(coached.wasPunished());
    }

    void aRareWordThatScoredFarMoreIsAMissButNoLesson()
    {
        const auto lexicon = Lexicon::build({{"grammar", Familiarity::Basic}, {"logramx", Familiarity::Obscure}});
        const CoachedMove coached = coachMove(*lexicon, lastTurnOn("hologram"), {{}, "grammar"});
        QCOMPARE(coached.mark, Mark::Missed);
        QCOMPARE(coached.hardToFind.value_or(ScoredMove{}).points, 36);
        QCOMPARE(coached.lesson, Lesson::None);
    }

    void wholeGamesAreNeverFlattered()
    {
        const Lexicon& lexicon = *fullLexicon();
        int giveaways = 0;
        int losses = 0;
        for (std::uint64_t seed = 0; seed < 16; ++seed) {
            GameRecord record = gameOf(4, {});
            record.as<WrestlePlay>().settings.fresh = seed % 2 == 1;
            for (int turn = 0; turn < 8; ++turn) {
                const auto level = turn % 2 == 0 ? Level{4} : Level{10};
                record.as<WrestlePlay>().moves.push_back(
                    {levelMove(rowOf(level), lexicon, positionOf(record), Seed{seed})});
            }
            const Wrestle end = positionOf(record);
            for (std::size_t entry = 0; entry < 8; entry += 2) {
                const CoachedMove coached = coachMove(lexicon, record, entry);
                QCOMPARE(positionOf(record, entry).judge(shownBy(coached), lexicon).verdict, Verdict::Ok);
                const int given = end.turns()[entry + 1].points();
                const bool giveaway = given >= 36 && given >= coached.played.points + 25;
                giveaways += giveaway ? 1 : 0;
                QVERIFY(!coached.isPraised() || (!giveaway && coached.played.points > 0));
            }
            const Moment first = coachMoments(record, 0, lexicon).at(0);
            const bool lost = end.scores()[0] < end.scores()[1];
            losses += lost ? 1 : 0;
            QCOMPARE(first.kind == Moment::Kind::TurningPoint || first.kind == Moment::Kind::NoTurningPoint, lost);
        }
        QVERIFY(giveaways > 0 && losses > 0);
    }

    void momentsAreTheBestMoveAndTwoDifferentLessons()
    {
        const auto lexicon =
            lexiconOf({"grammar", "king", "kingdom", "ox", "quiz", "quizzical", "up", "flame", "amen", "be"});
        const auto moments =
            coachMoments(gameOf(4, {"grammar", "king", "ox", "quiz", "up", "flame", "be"}), 0, *lexicon);
        QCOMPARE(moments.size(), 3);
        QVERIFY(moments[0].kind == Moment::Kind::TopScore && moments[1].teaches() && moments[2].teaches());
        QCOMPARE(moments[0].entry, 0);
        QCOMPARE(shownBy(moments[1].move).word, "kingdom");
        // "quizzical" scores more, but has the same lesson as "kingdom".
        QCOMPARE(moments[2].entry, 6);
        QCOMPARE(shownBy(moments[2].move).word, "amen");
    }

    void aLossThatNoMoveExplainsSaysSo()
    {
        const auto moments = coachMoments(gameOf(1, {"grammar", "marble"}), 1, *lexiconOf({"grammar", "marble"}));
        QCOMPARE(moments.at(0).kind, Moment::Kind::NoTurningPoint);
        QCOMPARE(moments[0].gap, 7);
    }

    void onlyTheLastMoveIsSaidToWinTheGame()
    {
        const auto lexicon = lexiconOf({"ramp", "ampere", "ox", "mop", "open"});
        const auto stakeIn = [&](const GameRecord& record, int seat) {
            const auto moments = coachMoments(record, seat, *lexicon);
            const auto lesson = std::ranges::find_if(moments, &Moment::teaches);
            return lesson == moments.end() ? std::nullopt : std::optional(lesson->stake);
        };
        QCOMPARE(stakeIn(gameOf(1, {"mop", "ox"}), 1), Stake::Wins);
        QCOMPARE(stakeIn(gameOf(1, {"mop", "open"}), 0), Stake::CoversGap);
        // A tie at best, a game won anyway, and one that was quit.
        QCOMPARE(stakeIn(gameOf(1, {"ramp", "ox"}), 1), Stake::None);
        QCOMPARE(stakeIn(gameOf(1, {"mop", "ox"}), 0), Stake::None);
        QCOMPARE(stakeIn(gameOf(2, {"mop", "ox"}), 1), Stake::None);
    }

    void aLastMoveIsShownTheWordThatWins()
    {
        const auto lexicon = Lexicon::build({{"ramon", Familiarity::Basic},
                                             {"only", Familiarity::Basic},
                                             {"amonx", Familiarity::Everyday},
                                             {"up", Familiarity::Basic}});
        const Moment first = coachMoments(gameOf(1, {"ramon", "up"}), 1, *lexicon).at(0);
        QCOMPARE(shownBy(first.move).word, "amonx");
        QCOMPARE(first.stake, Stake::Wins);
    }

    void aSaferWordThatLosesForCertainIsNoAdvice()
    {
        GameRecord record = gameOf(2, {"up", "upon", "onward"});
        const auto lexicon = lexiconOf({"up", "upon", "onward", "onwardx", "nab"});
        QCOMPARE(coachMove(*lexicon, record, 2).lesson, Lesson::None);
    }

    void aCardThatBroughtAsMuchLaterWasRightlyKept()
    {
        GameRecord record = gameOf(2, {"mop", "pistol", "stoic", "up"});
        record.as<WrestlePlay>().moves[2].move.cards = {Card::Remove};
        const auto lexicon = lexiconOf({"mop", "pistol", "stoic", "up", "grace"});
        QCOMPARE(coachMove(*lexicon, record, 0).lesson, Lesson::UseCard);
        QVERIFY(std::ranges::none_of(coachMoments(record, 0, *lexicon), &Moment::teaches));
    }

    void aHintIsNeverAWordThatTheCoachWouldSwapForASaferOne()
    {
        const Lexicon& lexicon = *fullLexicon();
        for (const char* start : {"regime", "terrace", "sycamore", "element"}) {
            const Wrestle position(start, 2, 5);
            const CoachedMove coached = coachMove(lexicon, position, hintOf(lexicon, position).move);
            QVERIFY2(coached.lesson != Lesson::SaferEnding || coached.shown->points < coached.played.points, start);
        }
    }

    void aSeatIsPraisedOnlyForWordsThatScored()
    {
        const auto lexicon = lexiconOf({"grammar", "ox", "xylem"});
        QVERIFY(coachMoments(gameOf(2, {"grammar"}), 1, *lexicon).empty());
        for (const char* word : {"", "xylem"}) {
            const auto moments = coachMoments(gameOf(1, {word, "ox"}), 0, *lexicon);
            QVERIFY(moments.size() == 1 && moments[0].teaches());
        }
    }

    void onlyAWinMostlyByTheTricksIsOne()
    {
        const auto lexicon = lexiconOf({"gram", "grammar", "ox"});
        QVERIFY(wonByTricks(gameOf(1, {"gram", "ox"}), 0, *lexicon));
        QVERIFY(!wonByTricks(gameOf(1, {"grammar", "ox"}), 0, *lexicon));
        QVERIFY(!wonByTricks(gameOf(1, {"gram", "grammar"}), 0, *lexicon));
    }

    void freshWordsNeverGetsAHintThatItWouldRefuse()
    {
        const auto lexicon = lexiconOf({"gram", "ramp"});
        QCOMPARE(hintOf(*lexicon, Wrestle("hologram", 2, 1)).move.word, "gram");
        QCOMPARE(hintOf(*lexicon, Wrestle("hologram", 2, 1, WordRule::Fresh)).move.word, "ramp");
    }

    void aHintGivesUpPointsOnlyWhenThatClearlyPaysAndSaysWhy()
    {
        const Wrestle position("hologram", 2, 5);
        const WrestleHint wary = hintOf(*lexiconOf({"grammar", "rammarx", "ramp"}), position);
        QCOMPARE(wary.move, (Move{{}, "ramp"}));
        QCOMPARE(wary.guard.value_or(HintGuard{}).tempting.move.word, "grammar");
        QCOMPARE(wary.guard.value_or(HintGuard{}).reply.word, "rammarx");

        const WrestleHint bold = hintOf(*lexiconOf({"grammar", "mmarx", "ramp"}), position);
        QCOMPARE(bold.move, (Move{{}, "grammar"}));
        QVERIFY(!bold.guard);
    }

    void everyMoveShownInWholeGamesIsLegalEverydayAndRightlyScored()
    {
        const Lexicon& lexicon = *fullLexicon();
        for (const int seats : {2, 3, 8}) {
            for (Wrestle position("hologram", seats, 160 / seats); !position.finished();) {
                const Move played = (position.turnsPlayed() % 3 == 0 ? hardMove : easyMove)(lexicon, position, Seed{1});
                const CoachedMove coached = coachMove(lexicon, position, played);
                const WrestleHint hint = hintOf(lexicon, position);
                for (const Move& move : {shownBy(coached), hint.move}) {
                    const auto id = lexicon.find(move.word);
                    QVERIFY(id && lexicon.facts(*id).everyday());
                    QVERIFY(id && !lexicon.facts(*id).offensive && !lexicon.facts(*id).unpleasant);
                    QCOMPARE(position.judge(move, lexicon).verdict, Verdict::Ok);
                }
                const int points = Wrestle(position).play(shownBy(coached)).points();
                QCOMPARE(coached.shown.value_or(ScoredMove{}).points, points);
                const int ready =
                    Options(lexicon, position, {Familiarity::Basic}).longestOverlap(position.chain().letters());
                QVERIFY(hint.guard || overlapOf(position, hint.move) >= ready);
                QCOMPARE(coached.missed, std::max(0, points - position.play(played).points()));
            }
        }
    }

    void aHintIsTheBestFamiliarInoffensiveWord()
    {
        QCOMPARE(hintOf(*mixedLexicon(), lastTurnOn("hologram")).move, (Move{{}, "ramp"}));
        QCOMPARE(hintOf(*mixedLexicon(), Wrestle("hologram", 4, 3)).move, (Move{{}, "ramp"}));
    }

    void aHintReachesBeyondFamiliarWordsOnlyIfItMust()
    {
        const auto lexicon = Lexicon::build({{"gramercy", Familiarity::Obscure}});
        QCOMPARE(hintOf(*lexicon, Wrestle("hologram", 2, 2)).move.word, "gramercy");
        QVERIFY(!wrestleHint(*lexicon, Wrestle("gramercy", 2, 2)));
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
