#include "net/browser.h"
#include "net/rig.h"
#include "rules/forger/rack_solver.h"
#include "support/lexicons.h"
#include "wordlists/word_list_import.h"

namespace wordring::test {

/// Whole games in a real browser, against the real host.
class BrowserTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Browser> m_browser;

    static const ForgerRound& roundAt(const App& app) { return app.game().record().as<ForgerPlay>().played.back(); }

    /// The longest come first.
    static QString goodWord(const App& app, std::size_t rank = 0)
    {
        return lettersText(missedWords({.rack = roundAt(app).rack}, *fullLexicon()).at(rank).word);
    }

    static QString longName(int number)
    {
        return QString("%1 Maximiliane Wilhelmine Wolkenwanderin-Meier").arg(number).left(40);
    }

    /// Guests who only do what the test tells them.
    static std::list<Wire> seatBots(const net::Invitation& invitation, int count)
    {
        std::list<Wire> bots;
        for (int number = 1; number <= count; ++number) {
            Wire& bot = bots.emplace_back(invitation);
            bot.games = QJsonArray{"forger", "wrestle"};
            bot.hello(longName(number));
            bot.next("welcome");
        }
        return bots;
    }

private slots:
    void initTestCase()
    {
        WORDRING_NEEDS(!Browser::program().isEmpty(), "Install chromium-driver to test the browser page.");
        m_browser = std::make_unique<Browser>();
    }

    void cleanup() { QCOMPARE(std::exchange(m_browser->complaints, {}).join('\n'), ""); }

    void cleanupTestCase() { m_browser.reset(); }

    void wordWrestleByThumbThroughAReloadToARematch()
    {
        App ann;
        Phone phone(*m_browser, ann.host(tableSetup({guestSeat, {"Ann"}})).page() + '.');
        QVERIFY(phone.look("join") && phone.join("<b>Ben</b>"));
        QVERIFY(phone.shows("#seats", "<b>Ben</b>") && phone.look("lobby"));
        ann.hosted().start();
        QVERIFY(phone.shows("#help", "Swaps u and n") && phone.look("help") && phone.press("close"));
        QVERIFY(phone.press("begin gram") && phone.tapLetters("s") && phone.press("submit"));
        QVERIFY(phone.shows("#verdict", "grams: A form of “gram”"));
        QVERIFY(phone.press("erase") && phone.tapLetters("m"));
        phone.reload();
        QVERIFY(phone.tapLetters("ar"));
        QCOMPARE(phone.text("#message"), "Points: 4 × 4 = 16");
        QVERIFY(phone.press("submit") && ann.play({.word = "married"}));

        QVERIFY(phone.shows("#latest", "married+9") && phone.shows("#spoken", "Ann played married: +9"));
        QVERIFY(phone.text("[data-act='card flip']").endsWith("rgoloh") && phone.press("card remove"));
        phone.typeKeys("Riesling");
        QCOMPARE(phone.text("#verdict"), "✓ grammar +16");
        QVERIFY(phone.look("wrestle") && phone.press("submit") && ann.play({.word = "linger"}));

        // The second tap of a double tap lands on the result.
        QVERIFY(phone.shows("#outcome", "A shared win"));
        phone.touch("[data-act='rematch']");
        QCOMPARE(ann.stored().scores(), (std::vector{25, 25}));
        QCOMPARE(phone.text("#verdict"), "✓ riesling +9");
        QVERIFY(phone.shows("#staircase", "Remove · +9") && phone.look("wrestle-result"));
        QVERIFY(phone.press("define grammar") && phone.shows("#meaning p", "language") && phone.look("meaning"));
        QVERIFY(phone.press("close") && !ann.hosted().host().view().seats[0].wantsRematch && phone.press("rematch"));
        ann.table->wishRematch();
        QVERIFY(phone.shows("#phase", "Waiting for Ann"));
    }

    void aPhoneHasTheAlphabetOfTheHostsLanguage()
    {
        WORDRING_NEEDS_LANGUAGES();
        App ann;
        GameRecord setup = tableSetup({guestSeat, {"Ann"}});
        setup.dictionary.language = "de";
        Phone phone(*m_browser, ann.host(setup).page(), "de");
        QVERIFY(phone.join("Ben") && phone.shows("#seats", "Ben"));
        ann.hosted().start();
        QVERIFY(phone.shows("#help") && phone.look("help-german"));
        phone.typeKeys("am");
        QVERIFY(phone.tapLetters("üs"));
        phone.typeKeys("ant\n");
        QVERIFY(ann.play({.word = "antik"}) && phone.shows("#latest", "antik") && phone.shows(".primary:enabled"));
        phone.typeKeys("Kl");
        phone.evaluate("document.dispatchEvent(new KeyboardEvent('keydown', {key: 'Dead'}))");
        phone.typeKeys("oßchen\n");
        QVERIFY(eventually([&] { return ann.position().chain().letters() == "hologramüsantiklösschen"; }));
    }

    void aWordOnAStalledLinkIsLockedAndMayComeTooLate()
    {
        ManualClock time;
        App ann;
        const net::Invitation table = ann.host(tableSetup(std::vector(6, guestSeat), 3, 30));
        Cable cable(table);
        Phone phone(*m_browser, cable.invitation().page(), "fr");
        QVERIFY(phone.join(longName(6)) && phone.shows("#seats"));
        std::list<Wire> bots = seatBots(table, 5);
        net::Host& host = ann.hosted().host();
        ann.hosted().start();
        QVERIFY(phone.shows("#help") && phone.shows(".clock:not(.urgent)", "0:30"));
        phone.typeKeys("grammar");
        cable.towardsHost = false;
        QVERIFY(phone.press("submit") && phone.shows("#message", "Envoi"));
        phone.typeKeys("x");
        phone.touch("[data-act='erase']");
        phone.touch("[data-act='card flip']");
        QCOMPARE(phone.text("#word"), "grammar");
        QVERIFY(!phone.has("[aria-pressed='true']"));
        time.advance(30s);
        QVERIFY(phone.shows("#verdict", "trop tard"));
        cable.towardsHost = true;
        cable.cut();

        bots.front().move(1, "shit");
        bots.back().socket->abort();
        QVERIFY(ann.shows(2) && phone.shows("#latest", "••••") && phone.shows("#scores .tag", "absent"));
        const auto passTheOthers = [&](int turn) {
            for (int next = ann.position().turnsPlayed(); next < turn && ann.shows(next); ++next)
                host.endRound();
            return phone.shows(".primary:enabled") && phone.shows(".clock");
        };
        QVERIFY(passTheOthers(6) && phone.text("#chain").endsWith("am••it") && !phone.text("body").contains("shit"));
        QVERIFY(phone.text("#verdict").contains("trop tard") && phone.look("wrestle-six"));

        // Letters that are typed as the clock ends are not played in the next turn.
        phone.typeKeys("ite");
        phone.pass(30s);
        QVERIFY(phone.shows(".clock.urgent", "0:00"));
        phone.typeKeys("r");
        time.advance(30s);
        QVERIFY(phone.shows("#verdict", "temps est écoulé") && passTheOthers(12));
        phone.pass(900ms);
        phone.hitKeys("at\n");
        QCOMPARE(phone.text("#word"), "");

        phone.typeKeys("it");
        host.setPaused(true);
        QVERIFY(phone.shows("#phase", "Pause") && !phone.has("#chain") && phone.look("pause"));
        host.goOn();
        QVERIFY(phone.shows("#word", "it") && phone.press("open table") && phone.look("players"));
        QVERIFY(phone.press("open leave") && phone.press("leave") && phone.shows("#name"));
        QVERIFY(eventually([&] { return !ann.game().record().players[0].isHuman(); }));
    }

    void aRaceOutlastsDroppedLinksAndItsResultOutlastsTheTable()
    {
        App ann;
        Cable cable(
            ann.host({.players = {{"Ann"}, guestSeat, {.level = Level::Easy}}, .play = ForgerPlay{{.rounds = 2}}}));
        Phone phone(*m_browser, cable.invitation().page(), "de");
        QVERIFY(phone.join("Chloé") && phone.shows("#seats", "Leicht"));
        ann.hosted().start();
        const auto wordsOfGuest = [&] { return roundAt(ann).of(1).submissions.size(); };

        // The word never reaches the host, and is sent again after a reload.
        QVERIFY(phone.shows("#rules", "kostet 2") && phone.tapLetters(goodWord(ann)) && phone.look("race"));
        cable.towardsHost = false;
        QVERIFY(phone.press("submit") && phone.shows("#message", "Sende"));
        cable.cut();
        cable.towardsHost = true;
        phone.reload();
        QVERIFY(eventually([&] { return wordsOfGuest() == 1; }) && phone.shows("[data-act^='define']", goodWord(ann)));

        // The word arrives, but the phone sleeps through its answer.
        phone.typeKeys(goodWord(ann, 1));
        cable.towardsGuest = false;
        QVERIFY(phone.press("submit") && eventually([&] { return wordsOfGuest() == 2; }));
        cable.towardsGuest = true;
        phone.sleep();
        QVERIFY(phone.shows("#verdict", goodWord(ann, 1) + " +") && phone.shows("#tries", "Versuche übrig: 1"));

        ann.exit();
        QVERIFY(phone.shows("#notice", "vorerst verlassen") && phone.look("host-away"));
        phone.pass(31s);
        QVERIFY(phone.shows("#notice", "scanne"));
        ann.resume();
        ann.hosted().host().setRevealTime(std::nullopt);
        QVERIFY(ann.play({.word = "anything at all"}) && phone.shows("#rivals", "Ann1/3") && ann.play());
        QVERIFY(phone.shows(".primary:enabled"));
        const QString lastWord = goodWord(ann, 2);
        phone.typeKeys(lastWord + '\n');
        QVERIFY(phone.shows("#phase", "Gastgeber startet") && phone.text("#verdict").contains(lastWord + " +"));
        QVERIFY(phone.text("#standings").contains("ein falsches Wort") && !phone.text("main").contains("anything"));
        QVERIFY(phone.look("reveal") && phone.press("define " + lastWord) && phone.shows("#meaning"));
        ann.hosted().host().goOn();
        QVERIFY(phone.shows("#tries") && !phone.has("#meaning"));

        const QString word = goodWord(ann);
        phone.typeKeys(word + '\n');
        QVERIFY(phone.shows("#tries", "2") && phone.press("open endRound") && phone.press("endRound") && ann.play());
        QVERIFY(phone.shows("#outcome") && phone.look("race-result"));
        QVERIFY(phone.text(".own").endsWith(QString("Chloé%1").arg(ann.stored().scores()[1])));
        QVERIFY(eventually([&] { return phone.evaluate("Boolean(state.meanings.get('" + word + "'))").toBool(); }));
        ann.exit();
        QVERIFY(phone.shows("#phase", "geschlossen") && phone.press("join"));
        phone.sleep();
        QVERIFY(phone.shows("#phase", "Kein Tisch") && phone.press("define " + word) && phone.has("#outcome") &&
                phone.shows("#meaning p"));
        QVERIFY(!phone.text("#meaning p").contains("Tisch wurde geschlossen"));
    }

    void aLatecomerMendsTheCodeAndPractisesAgainstTheClock()
    {
        ManualClock time;
        App ann;
        const QString clue = "colours or patterns that hide an animal, a soldier or a tent by making it look just like "
                             "the leaves, the sand or the snow that lie all around it";
        Dictionary list = compileWordList({{"camouflage", clue}}, "Week 1", *fullLexicon());
        ann.session->dictionaries().add(list);
        list.ref.use = ListUse::Practice;
        net::Invitation invitation = ann.host({.players = {{"Ann"}, {.level = Level::Easy}},
                                               .play = ForgerPlay{{.rounds = 3, .clockSeconds = 60}},
                                               .dictionary = list.ref});
        ann.hosted().host().setRevealTime(8s);
        ann.hosted().start();
        invitation.code.chop(1);
        Phone phone(*m_browser, invitation.page(), "es");
        QVERIFY(phone.join("Zoé") && phone.shows("#message", "no es correcto") && phone.look("wrong-code"));
        phone.evaluate("document.querySelector('#code').value += 'p'");
        QVERIFY(phone.tap("#join") && phone.shows("#message", "próxima ronda"));

        ann.hosted().host().endRound();
        QVERIFY(phone.shows("#phase", "en 8"));
        phone.pass(3s);
        QVERIFY(phone.shows("#phase", "en 5"));
        time.advance(8s);
        QVERIFY(phone.shows("#clue", clue) && phone.shows(".clock", "1:00"));
        phone.typeKeys("fgm\n");
        QVERIFY(phone.shows("#verdict", "nunca bajan de 0") && phone.look("practice"));
        phone.typeKeys("camouflage\n");
        QVERIFY(phone.shows("#clue", "✓") && phone.shows("#score", "15"));
        ann.hosted().host().removeGuest(2);
        QVERIFY(phone.shows("#message", "quitado el asiento"));
    }

    void aResultSaysOnceThatTheScoreStaysAtZero()
    {
        App ann;
        Phone phone(*m_browser, ann.host({.seed = Seed{1},
                                          .players = {{"Ann"}, guestSeat},
                                          .play = ForgerPlay{{.rounds = 1, .submissions = 1}}})
                                    .page());
        QVERIFY(phone.join("Ben") && phone.shows("#seats", "Ben"));
        ann.hosted().start();
        QVERIFY(phone.shows("#tries") && ann.play());
        phone.typeKeys(lettersText(roundAt(ann).rack) + '\n');
        QVERIFY(phone.shows("#outcome"));
        QCOMPARE(phone.text("#own").count("never goes below 0"), 1);
    }

    void aPupilSpellsAndEndsWithWordsToLearn()
    {
        App ann;
        const auto words = Lexicon::build(
            {{.word = "icebox", .written = "an |ice box"}, {.word = "separate"}, {.word = "uncharacteristically"}});
        Dictionary list{words, {.id = "5", .listName = "Week 1", .use = ListUse::Spelling}};
        list.clues.add("icebox", "a cold chest");
        ann.session->dictionaries().add(list);
        Phone phone(*m_browser,
                    ann.host({.players = {{"Ann"}, guestSeat}, .play = ForgerPlay{}, .dictionary = list.ref}).page());
        net::Host& host = ann.hosted().host();
        host.setRevealTime(std::nullopt);
        QVERIFY(phone.join("Zoé") && phone.shows("#seats", "Zoé"));
        ann.hosted().start();
        for (int round = 1; round <= 3; ++round) {
            QVERIFY(phone.shows("#tries") && phone.shows("header", QString("Word %1 of 3").arg(round)));
            const Word word = roundAt(ann).listWord;
            QCOMPARE(phone.evaluate("document.querySelectorAll('#word .slot').length").toInt(), std::ssize(word));
            if (word == "icebox") {
                // An online voice would send the teacher's list to its maker.
                phone.evaluate("speechSynthesis.getVoices = () => [{lang: 'en-GB', localService: false}]; show()");
                QVERIFY(phone.text("#word") == "an  " && !phone.has("#say"));
                phone.evaluate("speechSynthesis.getVoices = () => [{lang: 'en-GB', localService: true}];"
                               "window.SpeechSynthesisUtterance = String;"
                               "speechSynthesis.speak = (text) => window.said = String(text); show()");
                QVERIFY(phone.press("say"));
                QCOMPARE(phone.evaluate("said").toString(), "a cold chest");
                host.setDictating(true);
                QVERIFY(phone.shows("#say", "Say the word") && phone.press("say"));
                QCOMPARE(phone.evaluate("said").toString(), "an ice box. a cold chest. an ice box");
            }
            phone.typeKeys(word == "icebox" ? "ice box\n" : word == "separate" ? "seperate\n" : "uncharacteristical");
            QVERIFY(word == "uncharacteristically" ||
                    phone.shows("#verdict", word == "separate" ? "Not the right" : "an ice box +10"));
            QVERIFY(phone.look("spelling-" + lettersText(word)));
            if (word == "uncharacteristically") {
                phone.typeKeys("ly\n");
                QVERIFY(phone.shows("#verdict", "+10"));
            }
            host.endRound();
            QVERIFY(phone.shows("#class") && phone.shows("#spelling", writtenText(word, *words)));
            QVERIFY(phone.look("spelled-" + lettersText(word)));
            if (round < 3)
                host.goOn();
            else
                QVERIFY(phone.press("close"));
        }
        QVERIFY(phone.shows("#outcome", "2 of 3") && phone.look("spelling-result"));
        QCOMPARE(phone.text("#learn .words"), "separate✗ seperate");
    }

    void allWordsFillsItsBlanks()
    {
        App ann;
        Phone phone(*m_browser, ann.host({.players = {{"Ann"}, guestSeat},
                                          .play = ForgerPlay{{.rounds = 2, .mode = ForgerMode::AllWords}}})
                                    .page());
        ann.hosted().host().setRevealTime(std::nullopt);
        QVERIFY(phone.join("Ben") && phone.shows("#seats", "Ben"));
        ann.hosted().start();
        QVERIFY(phone.shows("#progress", "0 / ") && phone.shows(".primary:enabled"));
        const std::vector<Answer> blanks = roundAt(ann).answers;
        const QString shortest = lettersText(blanks.front().word);
        const QString longest = lettersText(blanks.back().word);
        phone.typeKeys(shortest.left(2) + '\n');
        QVERIFY(phone.shows("#verdict", "needs three letters"));
        phone.typeKeys(shortest + '\n' + longest + '\n');
        QVERIFY(phone.shows("#verdict.great", longest) && phone.shows(".showpiece", longest.toUpper()));
        QVERIFY(phone.shows("#progress", QString("2 / %1").arg(blanks.size())));
        QCOMPARE(phone.text(".blank"), shortest.toUpper());
        QVERIFY(ann.play({.word = blanks.front().word}) && phone.shows("#rivals", "Ann1") && phone.look("all-words"));
        // A deal can't be chosen, so the page is handed the most blanks that one may have, and long ones.
        phone.evaluate("state.turn.blanks = Array.from({length: 40}, (_, index) => 3 + (index >> 3)); show()");
        QVERIFY(phone.look("forty-blanks") && phone.press("open endRound") && phone.press("endRound") && ann.play());
        QVERIFY(phone.shows("#rest") && phone.look("all-words-reveal"));
        QVERIFY(phone.press("define " + lettersText(blanks[1].word)) && phone.shows("#meaning"));

        ann.hosted().host().goOn();
        QVERIFY(phone.shows("#progress", "0 / ") && phone.shows(".primary:enabled"));
        for (const Answer& blank : std::vector(roundAt(ann).answers))
            phone.evaluate("propose('" + lettersText(blank.word) + "')");
        QVERIFY(phone.shows("#message", "Waiting for Ann") && ann.play());
        QVERIFY(phone.shows(".triumph", "Perfect") && !phone.has("#rest") && phone.look("all-words-result"));
    }

    void oneOfAClassFindsTheirOwnRowAndGetsTheirSeatBackInAnotherBrowser()
    {
        App ann;
        const net::Invitation table =
            ann.host({.players = std::vector(24, guestSeat), .play = ForgerPlay{{.rounds = 2}}});
        net::Host& host = ann.hosted().host();
        host.setRevealTime(std::nullopt);
        std::list<Wire> bots = seatBots(table, 23);
        Phone first(*m_browser, table.page());
        QVERIFY(first.join("Ben") && first.shows("#seats", "Ben"));
        ann.hosted().start();
        QVERIFY(first.shows(".primary:enabled"));
        first.typeKeys(goodWord(ann) + '\n');
        QVERIFY(first.shows("#tries", "2"));
        // Nobody has a place until a round has ended.
        QCOMPARE(first.text("#place"), "");
        // A page that the browser puts aside lets go of its seat, and takes it back when it wakes.
        first.evaluate("window.dispatchEvent(new Event('pagehide'))");
        QVERIFY(eventually([&] { return host.view().seats[23].presence == net::Presence::Away; }));
        first.pass(1s);
        QVERIFY(eventually([&] { return host.view().seats[23].presence == net::Presence::Here; }));
        Phone phone(*m_browser, table.page());
        QVERIFY(phone.join("ben") && phone.shows("#claims") && phone.look("claim") && phone.press("claim Ben"));
        QVERIFY(phone.shows("#notice", "Asking the host"));
        host.answerClaim("Ben", true);
        QVERIFY(phone.shows("#verdict", goodWord(ann)) && first.shows("#message", "another tab"));

        for (Wire& bot : bots) {
            bot.move(0, goodWord(ann));
            bot.next("moved");
            bot.next("turn");
            bot.move(1, goodWord(ann, 1));
        }
        QVERIFY(phone.shows("#rivals", "46 played"));
        host.endRound();
        QVERIFY(phone.shows("#place", "24th of 24") && phone.look("reveal-24"));
    }
};

WORDRING_TEST(BrowserTest)

} // namespace wordring::test

#include "browser_test.moc"
