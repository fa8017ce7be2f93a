#include "support/files.h"
#include "support/suite.h"
#include "ui/forger/spelling_text.h"
#include "ui/window_driver.h"

#include <QFile>
#include <QSpinBox>

namespace wordring::test {

class SpellingBoardTest : public QObject {
    Q_OBJECT

    static const ForgerRound& latest(WindowDriver& app)
    {
        return app.session().game()->record().as<ForgerPlay>().played.back();
    }

    static void chooseWeek(WindowDriver& app)
    {
        Dictionary list{Lexicon::build({{.word = "icebox", .written = "an |ice box"},
                                        {.word = "wont", .written = "won't"},
                                        {.word = "separate"},
                                        {.word = "uncharacteristically"}}),
                        {.id = "5", .listName = "Week 1", .use = ListUse::Spelling}};
        list.clues.add("icebox", "--a cold chest");
        app.session().dictionaries().useForThisRun(list);
    }

private slots:
    void aWholeListIsSpelledAndCounted()
    {
        WindowDriver app;
        app.window().resize(800, 600);
        chooseWeek(app);
        app.click("forgerPlay");
        for (int round = 1; round <= 4; ++round) {
            QTRY_VERIFY(app.find("rack") && app.text("subtitle").startsWith(QString("Word %1 of 4").arg(round)));
            const ForgerRound asked = latest(app);
            if (asked.listWord == "separate") {
                for (const char* wrong : {"seperate", "repeats", "seprate"})
                    app.enter(wrong);
            } else {
                app.enter(QString::fromStdString(asked.entry()));
            }
            QTRY_VERIFY(app.find("rightSpelling"));
            QCOMPARE(app.find("rightSpelling")->accessibleName(), QString::fromStdString(asked.entry()));
            QCOMPARE(app.text("summaryTitle"),
                     asked.listWord == "separate" ? "This is how it is spelled" : "Right at the first try! +10");
            QCOMPARE(app.window().size(), QSize(800, 600));
            app.click("nextRoundButton");
        }
        QCOMPARE(app.text("outcome"), "3 of 4 words found");
        QCOMPARE(app.rows("table").filter("seperate").size(), 1);
    }

    void theListSetsTheRoundsUntilThePlayerDoes()
    {
        WindowDriver app;
        chooseWeek(app);
        const auto stored = [&] {
            return app.session().preferences().values().setups.at(forgerKind).as<ForgerPlay>().settings;
        };
        app.inDialog([&] { app.click("forgerChange"); },
                     [&] {
                         QCOMPARE(app.find<QSpinBox>("rounds")->value(), 4);
                         app.find<QSpinBox>("submissions")->setValue(2);
                         QVERIFY(stored() == ForgerSettings{.submissions = 2});
                         app.find<QSpinBox>("rounds")->setValue(5);
                     });
        app.click("forgerPlay");
        QTRY_VERIFY(app.text("subtitle").startsWith("Word 1 of 5"));
    }

    void mistakesAreMarkedWhereTheyAre()
    {
        const auto marked = [](const char* tried) {
            const ForgerRound round{.rack = "februaryeia",
                                    .submissions = {{tried, Verdict::NotInDictionary}},
                                    .listWord = "february",
                                    .written = "February",
                                    .boxes = "________"};
            QString text;
            for (const TilePicture::Run& run : SpellingText::correction(round))
                text += run.row == 0                       ? QString()
                        : run.face.look == TileLook::Plain ? run.letters
                                                           : '[' + run.letters + ']';
            return text;
        };
        QCOMPARE(marked("febuary"), "Feb[ ]uary");
        QCOMPARE(marked("februery"), "Febru[e]ry");
        QCOMPARE(marked("februarry"), "Februar[r]y");
    }

#ifndef Q_OS_WIN
    void theWordIsSaidOnlyWhereThereIsAVoice()
    {
        const QTemporaryDir programs;
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", programs.path().toUtf8());
        for (const bool hasVoice : {false, true}) {
            WindowDriver app;
            chooseWeek(app);
            app.session().playSetup({.seed = Seed{1},
                                     .players = {{}},
                                     .play = ForgerPlay{},
                                     .dictionary = app.session().dictionaries().chosen(forgerKind),
                                     .plan = {0}});
            QTRY_COMPARE(app.text("clue"), "--a cold chest");
            QCOMPARE(app.find("sayButton") != nullptr, hasVoice);
            if (hasVoice) {
                app.click("sayButton");
                QTRY_VERIFY(
                    bytesOf(programs.filePath("said")).endsWith("-v en -- an ice box. --a cold chest. an ice box\n"));
            }
            putBytes(programs.filePath("said"), "");
            putBytes(programs.filePath("espeak-ng"), "#!/bin/sh\necho \"$@\" > \"$PATH/said\"\n");
            QFile::setPermissions(programs.filePath("espeak-ng"),
                                  QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        }
    }
#endif
};

WORDRING_TEST(SpellingBoardTest)

} // namespace wordring::test

#include "spelling_board_test.moc"
