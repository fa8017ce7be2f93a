#include "records/record_json.h"
#include "support/lexicons.h"
#include "support/suite.h"
#include "ui/window_driver.h"
#include "wordlists/word_list_import.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableView>

namespace wordring::test {

/// What the screens of My word lists keep, and when.
class MyListsTest : public QObject {
    Q_OBJECT

    static void inMyLists(WindowDriver& app, const std::function<void()>& act)
    {
        app.inDialog([&] { app.click("listsButton"); }, act);
    }

    static void typeList(WindowDriver& app, const QString& name, const QString& text, const QString& language = {})
    {
        inMyLists(app, [&] {
            app.inDialog([&] { app.click("typeButton"); },
                         [&] {
                             app.find<QLineEdit>("name")->setText(name);
                             app.find<QPlainTextEdit>("typed")->setPlainText(text);
                             if (!language.isEmpty())
                                 app.find<QComboBox>("language")->setCurrentText(language);
                             QTRY_VERIFY(app.find("useButton")->isEnabled());
                             app.click("useButton");
                             QTRY_VERIFY(!app.find("typed"));
                         });
        });
    }

    /// Each list's name and its clue for the word, as another program would find them on disk at this moment.
    static QStringList cluesOnDisk(WindowDriver& app, const char* word)
    {
        Dictionaries onDisk(app.session().dictionaries().builtIn(), app.folder(), app.session().preferences());
        QStringList clues;
        for (const DictionaryRef& list : onDisk.myLists())
            clues += QString::fromStdString(list.listName) + ": " + onDisk.open(list)->clues.of(word);
        return clues;
    }

    /// The words of the first list, in the same way.
    static QString wordsOnDisk(WindowDriver& app)
    {
        Dictionaries onDisk(app.session().dictionaries().builtIn(), app.folder(), app.session().preferences());
        const Dictionary list = *onDisk.open(onDisk.myLists().at(0));
        QStringList words;
        list.listWords().forEach({0, list.listWords().size()},
                                 [&](WordId, WordView word) { words += writtenText(word, *list.lexicon); });
        return words.join(' ');
    }

private slots:
    void twoListsWithTheSameWordsAreTwoLists()
    {
        WindowDriver app;
        typeList(app, "Year 3", "orbit: a path\ncomet: a ball of ice");
        typeList(app, "Year 6", "orbit: a curved trajectory\ncomet: an icy body");
        QCOMPARE(cluesOnDisk(app, "orbit"), QStringList({"Year 3: a path", "Year 6: a curved trajectory"}));

        // A saved game knows which of the two it was played with.
        for (const DictionaryRef& list : app.session().dictionaries().myLists()) {
            GameRecord game = app.session().preferences().values().setups.at(forgerKind);
            game.dictionary = list;
            QCOMPARE(recordFromJson(recordToJson(game), "game")->dictionary, list);
        }
    }

    void anEditIsSavedAsItIsMade()
    {
        WindowDriver app;
        typeList(app, "Space", "orbit\ncomet");
        inMyLists(app, [&] {
            QAbstractItemModel* words = app.find<QTableView>("words")->model();
            QVERIFY(words->setData(words->index(2, 0), "lunar") && words->setData(words->index(2, 1), "of the moon"));
            QCOMPARE(cluesOnDisk(app, "lunar"), QStringList("Space: of the moon"));
            QTest::keyClicks(app.find("name"), " walk");
            QCOMPARE(cluesOnDisk(app, "lunar"), QStringList("Space walk: of the moon"));
        });
    }

    void aWordThatIsNeverEnteredIsSavedUntilItIsCancelled()
    {
        WindowDriver app;
        typeList(app, "Space", "orbit\ncomet");
        inMyLists(app, [&] {
            auto* table = app.find<QTableView>("words");
            table->edit(table->model()->index(2, 0));
            QTest::keyClicks(table->findChild<QLineEdit*>(), "Lunar");
            QTRY_COMPARE(wordsOnDisk(app), "comet Lunar orbit");
            QTest::keyClick(table->findChild<QLineEdit*>(), Qt::Key_Escape);
            QTRY_COMPARE(wordsOnDisk(app), "comet orbit");
        });
    }

    void wordsTypedOneAfterAnotherAreAllKept()
    {
        WindowDriver app;
        typeList(app, "Space", "orbit\ncomet");
        inMyLists(app, [&] {
            auto* table = app.find<QTableView>("words");
            table->setCurrentIndex(table->model()->index(2, 0));
            for (const char* word : {"moon", "star", "sun"}) {
                table->edit(table->currentIndex());
                const QPointer editor = table->findChild<QLineEdit*>();
                QTest::keyClicks(editor, word);
                QTest::keyClick(editor, Qt::Key_Return);
                QTRY_VERIFY(!editor || editor->isHidden());
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            }
            QCOMPARE(wordsOnDisk(app), "comet moon orbit star sun");
        });
    }

    void editsLeaveOnlyTheCopiesThatGamesMayNeed()
    {
        WindowDriver app;
        typeList(app, "Space", "orbit: a path\ncomet: a ball of ice");
        Dictionaries& dictionaries = app.session().dictionaries();
        const DictionaryRef played = dictionaries.chosen(forgerKind);
        inMyLists(app, [&] {
            QAbstractItemModel* words = app.find<QTableView>("words")->model();
            for (const char* word : {"moon", "star", "orbit", "sun", "planet"})
                QVERIFY(words->setData(words->index(1, 0), word));
        });
        QCOMPARE(QDir(app.folder() + "/word-lists").entryList({"*.txt"}).size(), 2);
        QCOMPARE(dictionaries.chosen(forgerKind).listId, played.listId);
        QCOMPARE(wordsOnDisk(app), "comet planet");
        app.restart();
        QCOMPARE(app.session().dictionaries().open(played)->clues.of("orbit"), "a path");
    }

    void aFileForThisRunOverwritesNothing()
    {
        WindowDriver app;
        typeList(app, "Year 3", "orbit: a path\ncomet: a ball of ice");
        const auto runWithFile = [&] {
            app.restart();
            app.session().dictionaries().useForThisRun(
                compileWordList({{"orbit", "a curved trajectory"}, {"comet", ""}}, "hard.txt", *fullLexicon()));
            return app.session().dictionaries().chosen(forgerKind);
        };
        const DictionaryRef first = runWithFile();
        QCOMPARE(runWithFile(), first);
        QCOMPARE(cluesOnDisk(app, "orbit"), QStringList("Year 3: a path"));
        inMyLists(app, [&] {
            QAbstractItemModel* words = app.find<QTableView>("words")->model();
            QVERIFY(words->setData(words->index(1, 1), "my own clue"));
        });
        const DictionaryRef again = runWithFile();
        QCOMPARE(app.session().dictionaries().open(again)->clues.of("orbit"), "a curved trajectory");
        QCOMPARE(cluesOnDisk(app, "orbit"), QStringList({"hard.txt: my own clue", "Year 3: a path"}));
    }

    void aListHasItsOwnLanguageAndSpellings()
    {
        WindowDriver app;
        typeList(app, "Woche", "groß\nFrühstück\nessen", "Deutsch");
        QCOMPARE(app.session().dictionaries().language(), "en");
        QCOMPARE(app.session().dictionaries().chosen(forgerKind).language, "de");
        app.restart();
        inMyLists(app, [&] {
            QAbstractItemModel* words = app.find<QTableView>("words")->model();
            QCOMPARE(words->index(2, 0).data(), "groß");
            QVERIFY(!words->setData(words->index(3, 0), "gross"));
            QVERIFY(words->setData(words->index(0, 0), "Essen"));
        });
        QCOMPARE(wordsOnDisk(app), "Essen Frühstück groß");
    }
};

WORDRING_TEST(MyListsTest)

} // namespace wordring::test

#include "my_lists_test.moc"
