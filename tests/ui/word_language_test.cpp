#include "game/new_game.h"
#include "rules/wrestle/wrestle_rules.h"
#include "support/lexicons.h"
#include "support/suite.h"
#include "system/letters.h"
#include "ui/window_driver.h"
#include "wordlists/word_list_import.h"

#include <QApplication>
#include <QComboBox>
#include <QPushButton>
#include <QSignalSpy>

namespace wordring::test {

class WordLanguageTest : public QObject {
    Q_OBJECT

    static void commitText(WindowDriver& app, const QString& text)
    {
        app.type({});
        QInputMethodEvent event;
        event.setCommitString(text);
        QApplication::sendEvent(app.window().focusWidget(), &event);
    }

    static GameRecord wrestleIn(const std::string& language, const QString& start)
    {
        return {.seed = Seed{1},
                .players = {{"Ann"}, {"Ben"}},
                .play = WrestlePlay{{.rounds = 1, .startChoice = StartChoice::Typed, .start = start.toStdString()}},
                .dictionary = {.language = language}};
    }

private slots:
    void initTestCase() { WORDRING_NEEDS_LANGUAGES(); }

    void onlyTheFirstLaunchTakesTheSystemsLanguage()
    {
        const QTemporaryDir folder;
        const auto languageAtLaunch = [&](const char* subfolder, const char* locale) {
            GameSession session({fullLexicon(), {"1"}}, UserFolders::locate(folder.filePath(subfolder)));
            session.adoptSystemLanguage(QLocale(locale));
            session.preferences().edit([](Preferences& values) { values.askedForName = true; });
            return session.dictionaries().chosen(forgerKind).language;
        };
        QCOMPARE(languageAtLaunch("one", "es_MX"), "es");
        QCOMPARE(languageAtLaunch("one", "de_DE"), "es");
        QCOMPARE(languageAtLaunch("two", "ja_JP"), "en");
        QCOMPARE(languageAtLaunch("two", "de_DE"), "en");
    }

    void settingsChooseTheWordsApartFromTheInterface()
    {
        WindowDriver app;
        app.inDialog(
            [&] { app.click("forgerChange"); },
            [&] {
                QApplication::activeModalWidget()->findChild<QComboBox*>("wordLanguage")->setCurrentText("Deutsch");
            });
        app.restart();
        QVERIFY(app.text("forgerSetup").startsWith("German words · "));
        QCOMPARE(app.find<QPushButton>("languageButton")->text(), "German words");
        app.click("forgerPlay");
        QTRY_VERIFY(app.session().game());
        QCOMPARE(app.session().game()->lexicon()->fingerprint(), lexiconIn("de")->fingerprint());
    }

    void homeSaysWhenTheWordsAreInAnotherLanguage()
    {
        WindowDriver app;
        QVERIFY(!app.find("languageButton"));
        app.setPreferences([](Preferences& values) { values.language = "fr"; });
        QTRY_VERIFY(app.find("languageButton"));
        QCOMPARE(app.find<QPushButton>("languageButton")->text(), "Mots anglais");
        app.session().dictionaries().chooseLanguage("fr");
        QTRY_VERIFY(!app.find("languageButton"));
    }

    void allOfHomeFollowsTheLanguageOfTheMenus()
    {
        WindowDriver app;
        app.setPreferences([](Preferences& values) { values.language = "fr"; });
        QTRY_VERIFY(app.find("languageButton"));
        QTRY_COMPARE(app.text("sum"), "5 lettres + 5 de bonus = 10 points");
    }

    void germanWrestleByKeysTilesAndInputMethod()
    {
        WindowDriver app;
        app.session().playSetup(wrestleIn("de", "gemüse"));
        app.awaitStore();
        QTRY_VERIFY(app.find("keys"));
        QCOMPARE(app.tiles("keys").mid(0, 11).join(""), "qwertzuiopü");
        commitText(app, "Städte");
        app.press(Qt::Key_Return);
        QTRY_COMPARE(app.text("message"), "Städte is a form of Stadt. Only root words count.");
        app.press(Qt::Key_Escape);
        app.type("senf");
        app.clickTile("keys", "ö");
        app.enter("l");
        QTRY_COMPARE(app.session().game()->record().entryCount(), 1U);
        commitText(app, "O\u0308lgemälde");
        app.press(Qt::Key_Return);
        QTRY_VERIFY(app.session().game()->record().isOver());
        app.awaitStore();
        const GameRecord stored = *app.session().store().load(app.session().game()->record().id).result();
        QCOMPARE(lettersText(positionOf(stored).chain().letters()), "gemüsenfölgemälde");
        QCOMPARE(stored.scores(), (std::vector{4, 4}));
    }

    void eachLanguageHasItsOwnDailyChallenge()
    {
        WindowDriver app;
        for (const std::string language : {"en", "es"}) {
            app.session().close();
            app.session().dictionaries().chooseLanguage(language);
            app.session().playDaily(wrestleKind, QDate(2026, 3, 1));
            QTRY_VERIFY(app.session().game());
            const GameRecord& record = app.session().game()->record();
            QVERIFY(record.dictionary.language == language && record.unranked.empty());
            app.session().game()->quit();
            app.awaitStore();
        }
    }

    void aListKeepsItsLanguageAndItsLetters()
    {
        WindowDriver app;
        app.session().dictionaries().chooseLanguage("es");
        Dictionary list = compileWordList({{"año", "twelve months"}, {"ano", ""}}, "Semana", *lexiconIn("es"));
        list.ref.listId = Dictionaries::newListId();
        QVERIFY(app.session().dictionaries().saveEdited(list));
        app.session().dictionaries().choose(forgerKind, list.ref);
        app.session().dictionaries().chooseLanguage("de");
        QCOMPARE(app.session().dictionaries().chosen(forgerKind), DictionaryRef{.language = "de"});

        app.restart();
        QCOMPARE(app.session().dictionaries().myLists(), std::vector{list.ref});
        const Outcome<Dictionary> again = app.session().dictionaries().open(list.ref);
        QVERIFY(again);
        QCOMPARE(wordLines(*again->lexicon), "ano\naño\n");
        QCOMPARE(again->clues.of("año"), "twelve months");
    }

    void aGameWhoseLanguageIsMissingOpensForReview()
    {
        WindowDriver app;
        GameRecord game = dealGame(wrestleIn("sv", "kanel"), wordlessDictionary("sv"));
        game.rules().apply(game, 0, {.word = "elände"}, Verdict::Ok);
        app.session().store().add(game);
        app.session().resume(game.id);
        QTRY_VERIFY(app.text("explanation").contains("“sv” is not installed."));
        QVERIFY(app.rows("entries").value(0).contains("elände"));
        QVERIFY(!app.session().game() && !app.find("retryButton")->isEnabled());

        QSignalSpy notices(&app.session(), &GameSession::notice);
        app.session().playCoded(*readGameCode(gameCode(game)));
        QVERIFY(notices.size() == 1 && notices[0][0].toString().contains("“sv” is not installed") &&
                !app.session().game());
    }
};

WORDRING_TEST(WordLanguageTest)

} // namespace wordring::test

#include "word_language_test.moc"
