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

    static QString goodWord(const App& app, std::size_t rank = 0)
    {
        return lettersText(missedWords({.rack = roundAt(app).rack}, *fullLexicon()).at(rank).word);
    }

private slots:
    void initTestCase()
    {
        WORDRING_NEEDS(!Browser::program().isEmpty(), "Install chromium to test the browser page.");
        m_browser = std::make_unique<Browser>();
    }

    void cleanup()
    {
        QCOMPARE(std::exchange(m_browser->complaints, {}), QStringList());
        for (const QString& url : std::exchange(m_browser->requestedUrls, {}))
            QVERIFY2(url.startsWith("http://127.0.0.1:") || url == "data:,", qPrintable(url));
    }

    void cleanupTestCase() { m_browser.reset(); }

    void wordWrestleByThumbThroughAReloadToARematch()
    {
        App ann;
        Phone phone(*m_browser, ann.host(tableSetup({guestSeat, {"Ann"}})).page());
        QVERIFY(phone.shows("#name") && phone.look("join") && phone.join("<b>Ben</b>"));
        QVERIFY(phone.shows("#seats", "<b>Ben</b>") && phone.look("lobby"));
        ann.hosted().start();
        QVERIFY(phone.press("begin gram") && phone.tapLetters("s") && phone.press("submit"));
        QVERIFY(phone.shows("#message", "grams: A form of gram"));
        QVERIFY(phone.press("erase") && phone.tapLetters("m"));
        phone.reload();
        QVERIFY(phone.tapLetters("ar"));
        QCOMPARE(phone.text("#message"), "An overlap of 4 scores 16");
        QVERIFY(phone.look("wrestle") && phone.press("submit") && ann.play({.word = "married"}));

        QVERIFY(phone.shows("#scores", "Ann 9") && phone.shows("#spoken", "Ann played married: +9"));
        QVERIFY(phone.text("[data-act='card flip']").endsWith("rgoloh") && phone.press("card remove"));
        phone.typeKeys("Riesling");
        QVERIFY(phone.look("wrestle-card"));
        phone.typeKeys("\n");
        QVERIFY(ann.play({.word = "linger"}) && phone.shows("#outcome", "A shared win"));
        QCOMPARE(ann.stored().scores(), (std::vector{25, 25}));
        QVERIFY(phone.shows("#staircase", "Remove · +9") && phone.look("wrestle-result"));
        QVERIFY(phone.press("define grammar") && phone.shows("#meaning", "grammar") && phone.look("meaning"));
        QVERIFY(phone.text("#meaning p").size() > 20 && phone.press("closeMeaning") && phone.press("rematch"));
        ann.table->wishRematch();
        QVERIFY(phone.shows("h1", "Waiting for Ann"));
    }

    void aPhoneHasTheAlphabetOfTheHostsLanguage()
    {
        WORDRING_NEEDS_LANGUAGES();
        App ann;
        GameRecord setup = tableSetup({guestSeat, {"Ann"}});
        setup.dictionary.language = "de";
        Phone phone(*m_browser, ann.host(setup).page());
        QVERIFY(phone.join("Ben") && phone.shows("#seats", "Ben"));
        ann.hosted().start();
        QVERIFY(phone.tapLetters("amüsant") && phone.look("wrestle-german") && phone.press("submit"));
        QVERIFY(ann.play({.word = "antik"}) && phone.shows("#spoken", "antik"));
        phone.typeKeys("Kl");
        phone.evaluate("document.dispatchEvent(new KeyboardEvent('keydown', {key: 'Dead'}))");
        phone.typeKeys("oßchen\n");
        QVERIFY(eventually([&] { return ann.position().chain().letters() == "hologramüsantiklösschen"; }));
    }

    void aRaceOutlastsDroppedLinksAndTheHostsRestart()
    {
        App ann;
        Cable cable(
            ann.host({.players = {{"Ann"}, guestSeat, {.level = Level::Easy}}, .play = ForgerPlay{{.rounds = 2}}}));
        Phone phone(*m_browser, cable.invitation().page(), "de", "dark");
        QVERIFY(phone.join("Chloé") && phone.shows("#seats", "Leicht"));
        ann.hosted().start();
        const auto wordsOfGuest = [&] { return roundAt(ann).of(1).submissions.size(); };

        // The word never reaches the host, and is sent again after a reload.
        QVERIFY(phone.tapLetters(goodWord(ann)) && phone.look("race"));
        cable.towardsHost = false;
        QVERIFY(phone.press("submit"));
        cable.cut();
        cable.towardsHost = true;
        phone.reload();
        QVERIFY(eventually([&] { return wordsOfGuest() == 1; }) && phone.shows("[data-act^='define']", goodWord(ann)));

        // The word arrives, but its answer doesn't.
        QVERIFY(phone.tapLetters(goodWord(ann, 1)));
        cable.towardsGuest = false;
        QVERIFY(phone.press("submit") && eventually([&] { return wordsOfGuest() == 2; }));
        cable.towardsGuest = true;
        cable.cut();
        QVERIFY(phone.shows(".words", goodWord(ann, 1) + " +") && phone.shows("#tries", "Versuche übrig: 1"));

        ann.exit();
        QVERIFY(phone.shows("#notice", "vorerst verlassen") && phone.look("host-away"));
        ann.resume();
        QVERIFY(phone.tapLetters(goodWord(ann, 2)) && phone.press("submit") && phone.shows("#tries", "Warte auf Ann"));
        QVERIFY(std::ranges::all_of(roundAt(ann).of(1).submissions,
                                    [](const Submission& word) { return word.points() > 0; }));
        QVERIFY(ann.play({.word = "anything at all"}) && ann.play());
        QVERIFY(phone.shows("#summary", "ein falsches Wort") && !phone.text("main").contains("anything") &&
                phone.look("race-summary"));

        QVERIFY(phone.press("nextRound") && phone.press("endRound") && ann.play() && phone.shows("#outcome"));
        QVERIFY(phone.text("#summary").contains(QString("Chloé%1").arg(ann.stored().scores()[1])) &&
                phone.look("race-result"));
    }

    void aLatecomerMendsTheCodeAndPractisesAgainstTheClock()
    {
        ManualClock time;
        App ann;
        Dictionary list = compileWordList({{"camouflage", "colours that hide"}}, "Week 1", *fullLexicon());
        ann.session->dictionaries().add(list);
        list.ref.use = ListUse::Practice;
        net::Invitation invitation = ann.host({.players = {{"Ann"}, {.level = Level::Easy}},
                                               .play = ForgerPlay{{.rounds = 3, .clockSeconds = 60}},
                                               .dictionary = list.ref});
        ann.hosted().start();
        invitation.code.chop(1);
        Phone phone(*m_browser, invitation.page(), "fr");
        QVERIFY(phone.join("Zoé") && phone.shows("#message", "Ce code est faux") && phone.look("wrong-code"));
        phone.evaluate("document.querySelector('#code').value += 'p'");
        QVERIFY(phone.tap("#join") && phone.shows("#tries", "prochaine manche"));

        QVERIFY(ann.play());
        QVERIFY(phone.shows("#clue", "colours that hide") && phone.shows(".clock", " s") && phone.look("practice"));
        phone.typeKeys("camouflage\n");
        QVERIFY(phone.shows("#clue", "✓") && phone.shows("#score", "15"));
        ann.hosted().host().removeGuest(2);
        QVERIFY(phone.shows("#message", "retiré votre place"));
    }
};

WORDRING_TEST(BrowserTest)

} // namespace wordring::test

#include "browser_test.moc"
