#include "support/suite.h"
#include "ui/window_driver.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>

namespace wordring::test {

/// A teacher's week of words, from typing it to playing it.
class LessonTest : public QObject {
    Q_OBJECT

    static void typeList(WindowDriver& app, const QString& name, const QString& text, const char* useButton)
    {
        app.inDialog([&] { app.click("listsButton"); },
                     [&] {
                         app.inDialog([&] { app.click("typeButton"); },
                                      [&] {
                                          app.find<QLineEdit>("name")->setText(name);
                                          app.find<QPlainTextEdit>("typed")->setPlainText(text);
                                          QTRY_VERIFY(app.find("useButton")->isEnabled());
                                          QVERIFY(app.find<QAbstractButton>("learnButton")->isChecked() &&
                                                  !app.find("gentleBox"));
                                          app.find<QAbstractButton>(useButton)->click();
                                          QTRY_VERIFY(app.find("useButton")->isEnabled() &&
                                                      app.find<QCheckBox>("gentleBox")->isChecked());
                                          app.click("useButton");
                                          QTRY_VERIFY(!app.find("typed"));
                                      });
                     });
    }

    static QString hiddenWord(WindowDriver& app)
    {
        return lettersText(app.session().game()->record().as<ForgerPlay>().played.back().listWord);
    }

    static void oneRound(Preferences& values) { values.setups[forgerKind].as<ForgerPlay>().settings.rounds = 1; }

private slots:
    void practiceGivesAClueAndBringsAMissedWordBack()
    {
        WindowDriver app(oneRound);
        const std::map<QString, QString> clues{
            {"camouflage", "colours that hide"}, {"zorblax", "our class mascot"}, {"habitat", "a home in the wild"}};
        QString text;
        for (const auto& [word, clue] : clues)
            text += word + ": " + clue + '\n';
        typeList(app, "Week 1", text, "practiceBox");
        app.restart();
        app.click("forgerPlay");
        QTRY_VERIFY(app.find("clue"));
        const QString word = hiddenWord(app);
        QCOMPARE(app.text("clue"), QString("Clue: %1 (%2 letters)").arg(clues.at(word)).arg(word.size()));
        QCOMPARE(app.text("listName"), "Week 1");
        QVERIFY(!app.find("listWords"));
        app.enter("a");
        QTRY_COMPARE(app.text("score"), "1");
        app.click("endRoundButton");
        QTRY_COMPARE(app.text("summaryListWord"), "The word from the list was “" + word + "”.");
        app.click("nextRoundButton");
        QCOMPARE(app.text("aside"), "0 of 1 found");
        app.clickRow("wordList", 1);
        QCOMPARE(app.text("meaning"), clues.at(word));

        app.click("againButton");
        QTRY_VERIFY(app.find("clue"));
        QCOMPARE(hiddenWord(app), word);
        app.enter(word);
        QTRY_VERIFY(app.text("clue").startsWith("✓"));
    }

    void asTheDictionaryTheBoardShowsTheWords()
    {
        WindowDriver app(oneRound);
        typeList(app, "Week 2", "planted\necosystem", "dictionaryButton");
        app.click("forgerPlay");
        QCOMPARE(app.rows("listWords"), QStringList({"ecosystem", "planted"}));
        app.enter("land");
        QTRY_COMPARE(app.rows("wordList").first(), "land, Not on this list, 0");
        app.enter("planted");
        QTRY_COMPARE(app.text("summaryListWord"), "You found “planted” from the list.");
    }

    void aSavedGameOutlivesTheEditingAndDeletingOfItsList()
    {
        WindowDriver app;
        typeList(app, "Week 3", "planted\nplan\nland", "dictionaryButton");
        app.click("forgerPlay");
        app.click("endRoundButton");
        app.click("homeButton");
        const auto inMyLists = [&](const std::function<void()>& act) {
            app.inDialog([&] { app.click("listsButton"); }, act);
        };
        inMyLists([&] {
            QAbstractItemModel* words = app.find<QTableView>("words")->model();
            QVERIFY(!words->setData(words->index(3, 0), "route 66"));
            QVERIFY(words->setData(words->index(3, 0), "Café") &&
                    words->setData(words->index(3, 1), "a place for tea"));
            app.find<QLineEdit>("name")->setText("Week 4");
        });
        app.restart();
        Dictionaries& dictionaries = app.session().dictionaries();
        QCOMPARE(dictionaries.myLists().size(), 1U);
        QCOMPARE(dictionaries.chosen(forgerKind).listName, "Week 4");
        QCOMPARE(dictionaries.open(dictionaries.chosen(forgerKind))->clues.of("cafe"), "a place for tea");

        inMyLists([&] { app.click("deleteButton"); });
        app.restart();
        QVERIFY(app.session().dictionaries().myLists().empty());
        QTRY_VERIFY(app.find("continueButton"));
        app.click("continueButton");
        QTRY_COMPARE(app.rows("listWords"), QStringList({"land", "plan", "planted"}));
    }
};

WORDRING_TEST(LessonTest)

} // namespace wordring::test

#include "lesson_test.moc"
