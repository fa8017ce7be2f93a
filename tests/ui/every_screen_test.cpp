#include "support/suite.h"
#include "ui/text/language.h"
#include "ui/theme/look.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/labels.h"
#include "ui/window_driver.h"

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

#include <cmath>

namespace wordring::test {

/// What must hold on all screens, in all themes and languages. Set WORDRING_SCREENSHOTS to a folder to keep pictures.
class EveryScreenTest : public QObject {
    Q_OBJECT

    using Inspection = std::function<void(const QString& screen, QWidget* top)>;

    static constexpr auto awkwardName = "<b>x</b> & %1 =1+1 😀";

    static double contrast(const QColor& one, const QColor& other)
    {
        const auto luminance = [](const QColor& colour) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF()) +
                   0.05;
        };
        return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
    }

    static void tourOfLists(WindowDriver& app, const std::function<void(const QString&)>& visit)
    {
        const auto typeList = [&] {
            app.find<QLineEdit>("name")->setText(awkwardName);
            app.find<QPlainTextEdit>("typed")->setPlainText(
                "camouflage: colours or patterns that help an animal to hide from the ones that hunt it\n"
                "biodiversity: how many kinds of living things there are in one place\nfood chain: who eats whom");
            QTRY_VERIFY(app.find("useButton")->isEnabled());
            visit("typed-list");
            app.click("practiceBox");
            app.click("useButton");
            QTRY_VERIFY(!app.find("typed"));
        };
        app.inDialog([&] { app.click("listsButton"); },
                     [&] {
                         visit("no-lists");
                         app.inDialog([&] { app.click("typeButton"); }, typeList);
                         app.window().findChild<Banner*>("noticeBanner")->dismiss();
                         visit("my-lists");
                     });
        app.session().play(wrestleKind);
        QTRY_VERIFY(app.find("listToggle"));
        app.click("listToggle");
        visit("practice-wrestle");
        app.session().play(forgerKind);
        QTRY_VERIFY(app.find("clue"));
        app.click("listToggle");
        app.enter("a");
        app.awaitStore();
        visit("practice");
        // A game that is ended before any try has no class report.
        app.enter(lettersText(app.session().game()->record().as<ForgerPlay>().played.back().listWord));
        app.click("endRoundButton");
        QTRY_VERIFY(app.find("nextRoundButton"));
        visit("practice-summary");
        app.session().game()->quit();
        QTRY_VERIFY(app.find("outcome"));
        visit("practice-results");
        app.inDialog([&] { app.click("reportButton"); }, [&] { visit("class-report"); });
    }

    static void tourOfForger(WindowDriver& app, const auto& visit, const auto& trigger)
    {
        app.playForger("retains");
        app.enter("stain");
        app.enter("rinsa");
        QTRY_COMPARE(app.text("score"), "8");
        app.type("trz");
        visit("forger");
        trigger("endRound");
        QTRY_VERIFY(app.find("nextRoundButton"));
        visit("summary");
        app.inDialog([&] { trigger("tutorial"); }, [&] { visit("forger-help"); });
        trigger("quitGame");
        visit("quit");
        app.click("acceptButton");
        QTRY_VERIFY(app.find("outcome"));
        visit("forger-results");
        app.find<QPushButton>("reviewButton")->click();
        visit("forger-review");

        app.playForger("retains", {.clockSeconds = 600, .mode = ForgerMode::AllWords});
        app.enter("stain");
        QTRY_COMPARE(app.text("score"), "10");
        visit("all-words");
        trigger("endRound");
        QTRY_VERIFY(app.find("nextRoundButton"));
        visit("all-words-summary");
    }

    static void tour(WindowDriver& app, const Inspection& inspect)
    {
        const auto visit = [&](const QString& screen) {
            QTest::qWait(10);
            WindowDriver::settle();
            QWidget* top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &app.window();
            if (const QString folder = qEnvironmentVariable("WORDRING_SCREENSHOTS"); !folder.isEmpty())
                top->grab().save(QDir(folder).filePath(QString(QTest::currentDataTag()) + '-' + screen + ".png"));
            inspect(screen, top);
        };
        const auto trigger = [&](const QString& action) {
            app.window().findChild<QAction*>(action + "Action")->trigger();
        };
        tourOfForger(app, visit, trigger);

        std::vector<Player> players(maxSeats);
        players.front().name = awkwardName;
        app.playWrestle("hologram", players, {.rounds = 1, .clockSeconds = 99});
        for (const QString word :
             {"grammar", "married", "education", "ionic", "nickel", "elephant", "anthem", "hemisphere"}) {
            QTRY_VERIFY(app.find("resumeButton"));
            if (word == "married")
                visit("hand-over");
            app.press(Qt::Key_Return);
            app.type(word);
            if (word == "anthem") {
                visit("wrestle");
                trigger("keyboard");
                visit("wrestle-folded");
                trigger("keyboard");
                app.inDialog([&] { trigger("tutorial"); }, [&] { visit("wrestle-help"); });
            }
            app.press(Qt::Key_Return);
        }
        QTRY_VERIFY(app.find("momentTitle"));
        visit("wrestle-results");
        app.find<QPushButton>("reviewButton")->click();
        visit("wrestle-review");

        app.session().playDaily(forgerKind, QDate::currentDate());
        for (int round = 0; round < 5; ++round) {
            QTRY_VERIFY(app.find("rack"));
            trigger("endRound");
            QTRY_VERIFY(app.find("nextRoundButton"));
            app.press(Qt::Key_Return);
        }
        app.awaitStore();
        visit("daily-results");
        app.inDialog([&] { app.click("acceptButton"); }, [&] { visit("player"); });

        for (const QString game : {"forger", "wrestle"}) {
            trigger(game);
            app.enter("word");
        }
        trigger("home");
        trigger("tutorial");
        visit("first-lesson");
        for (int lesson = 0; lesson < 4; ++lesson)
            app.find<QPushButton>("nextButton")->click();
        visit("card-lesson");
        trigger("home");
        QTRY_VERIFY(app.find("continueButton"));
        visit("home");
        for (const QString dialog : {"settings", "daily", "code", "about", "leaderboard", "network"})
            app.inDialog([&] { trigger(dialog); }, [&] { visit(dialog); });
        for (const QString button : {"forgerChange", "wrestleChange"})
            app.inDialog([&] { app.find<QPushButton>(button)->click(); }, [&] { visit(button); });
        tourOfLists(app, visit);
    }

    static void checkNothingIsClipped(const QString& screen, QWidget* top)
    {
        for (const QWidget* widget : top->findChildren<QWidget*>()) {
            if (!widget->isVisible() || qobject_cast<const ElidedLabel*>(widget))
                continue;
            const QByteArray where = (screen + ": " + widget->objectName()).toUtf8();
            if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->wordWrap())
                QVERIFY2(label->height() >= label->heightForWidth(label->width()), where);
            else if (label || widget->metaObject() == &QPushButton::staticMetaObject)
                QVERIFY2(widget->hasFocus() || widget->width() >= widget->minimumSizeHint().width(), where);
        }
    }

    static void checkAccessibleNames(const QString& screen, QAccessibleInterface* node)
    {
        if (node->state().invisible)
            return;
        const QList needName{QAccessible::Button,       QAccessible::CheckBox, QAccessible::List,
                             QAccessible::EditableText, QAccessible::SpinBox,  QAccessible::Table};
        const bool insideControl =
            node->parent()->role() == QAccessible::SpinBox || node->parent()->role() == QAccessible::ComboBox;
        if (needName.contains(node->role()) && !insideControl)
            QVERIFY2(!node->text(QAccessible::Name).isEmpty(),
                     qPrintable(screen + ": " + (node->object() ? node->object()->objectName() : "an item")));
        for (int index = 0; index < node->childCount() && !node->tableInterface() && !insideControl; ++index)
            checkAccessibleNames(screen, node->child(index));
    }

private slots:
    void textHasContrast()
    {
        for (const Theme& colours : {lightTheme(), darkTheme(), highContrastTheme()}) {
            QList<QColor> inks{colours.text, colours.muted, colours.good, colours.bad, colours.warm, colours.cool};
            inks += QList(colours.seats.begin(), colours.seats.end());
            QList<std::pair<QColor, QColor>> pairs{{colours.tileText, colours.tile},
                                                   {colours.freshTileText, colours.freshTile},
                                                   {colours.onAccent, colours.warm},
                                                   {colours.onAccent, colours.cool}};
            for (const QColor& ground : {colours.window, colours.panel, colours.raised, colours.banner}) {
                for (const QColor& ink : inks)
                    pairs.append({ink, ground});
            }
            for (const auto& [ink, ground] : pairs)
                QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
            QVERIFY(contrast(colours.outline, colours.panel) >= 3);
        }
    }

    void themeAndLanguageSwitchLive()
    {
        WindowDriver app;
        app.playForger("retains");
        QCOMPARE(app.window().grab().toImage().pixelColor(3, 300), lightTheme().window);
        app.setPreferences([](Preferences& values) {
            values.theme = ThemeChoice::Dark;
            values.language = "de";
        });
        QCOMPARE(app.window().grab().toImage().pixelColor(3, 300), darkTheme().window);
        QTRY_COMPARE(app.text("aside"), "Noch 3 Versuche");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
    }

    void layoutsHold_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("textPercent");
        QTest::addColumn<ThemeChoice>("theme");
        for (const InterfaceLanguage& language : availableLanguages())
            QTest::addRow("%s-800", qPrintable(language.code))
                << language.code << QSize(800, 600) << 100 << ThemeChoice::Light;
        QTest::newRow("fr-800-large-text") << "fr" << QSize(800, 600) << 200 << ThemeChoice::Dark;
        QTest::newRow("de-large-text") << "de" << QSize(1520, 1000) << 200 << ThemeChoice::HighContrast;
        QTest::newRow("de-laptop-large-text") << "de" << QSize(1358, 724) << 200 << ThemeChoice::Light;
        QTest::newRow("en-4k") << "en" << QSize(3840, 2160) << 100 << ThemeChoice::Dark;
    }

    void layoutsHold()
    {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        QFETCH(int, textPercent);
        QFETCH(ThemeChoice, theme);
        WindowDriver app([&](Preferences& values) {
            values.language = language;
            values.textPercent = textPercent;
            values.theme = theme;
        });
        app.window().resize(size);
        tour(app, [&](const QString& screen, QWidget* top) {
            checkNothingIsClipped(screen, top);
            QVERIFY2(top->width() <= size.width() && top->height() <= size.height(), qPrintable(screen));
            const auto* area = app.window().findChild<QScrollArea*>("pageArea");
            const QSize over(area->horizontalScrollBar()->maximum(), area->verticalScrollBar()->maximum());
            QVERIFY2(over.isNull() || top != &app.window(),
                     qPrintable(QString("%1 is %2×%3 too large").arg(screen).arg(over.width()).arg(over.height())));
        });
    }

    void largerTextLeavesTheWindowOnItsScreen()
    {
        WindowDriver app;
        app.window().move(40, 90);
        app.setPreferences([](Preferences& values) { values.textPercent = 200; });
        QVERIFY(app.window().screen()->availableGeometry().contains(app.window().frameGeometry()));
    }

    void everyTextSizeOnOfferIsTheSizeThatIsShown()
    {
        WindowDriver app;
        app.inDialog([&] { app.window().findChild<QAction*>("settingsAction")->trigger(); },
                     [&] {
                         auto* sizes = app.find<QComboBox>("textSize");
                         for (int index = 1; index < sizes->count(); ++index) {
                             sizes->setCurrentIndex(index);
                             WindowDriver::settle();
                             QCOMPARE(sizes->currentText(), QString("%1%").arg(qRound(100 * look().textScale)));
                         }
                         QCOMPARE(sizes->itemText(0), "100%");
                     });
    }

    void aDialogThatNeedsMoreThanTheScreenScrolls()
    {
        WindowDriver app;
        // As with a very large system font.
        setLook({.textScale = 3, .animations = false});
        const auto inspect = [] {
            QTest::qWait(10);
            const QWidget* dialog = QApplication::activeModalWidget();
            QVERIFY2(dialog->screen()->availableGeometry().contains(dialog->frameGeometry()),
                     qPrintable(dialog->objectName()));
            checkNothingIsClipped(dialog->objectName(), QApplication::activeModalWidget());
            for (QPushButton* button : dialog->findChildren<QPushButton*>()) {
                for (QScrollArea* area : dialog->findChildren<QScrollArea*>())
                    area->ensureWidgetVisible(button);
                QVERIFY2(!button->isVisible() || !button->visibleRegion().isEmpty(), qPrintable(button->objectName()));
            }
        };
        for (const QString name : {"settings", "daily", "code", "about", "leaderboard", "network", "lists", "rules"})
            app.inDialog([&] { app.window().findChild<QAction*>(name + "Action")->trigger(); }, inspect);
    }

    void aboutCreditsQtAndTheOtherLibraries()
    {
        WindowDriver app;
        QString notices;
        app.inDialog([&] { app.window().findChild<QAction*>("aboutAction")->trigger(); },
                     [&] { notices = app.find<QPlainTextEdit>("notices")->toPlainText(); });
        QVERIFY(notices.contains(QString("Qt ") + qVersion()));
        for (const char* part : {"Lesser General Public License, version 3", "SQLite", "libzip", "SCOWL", "WordNet"})
            QVERIFY2(notices.contains(part), part);
        const QString place = notices.section("licence is here: ", 1).section('\n', 0, 0);
        QVERIFY2(place.startsWith("https://") || QFile::exists(place), qPrintable(place));
    }

    void helpHasTheFullRulesWithoutAGame()
    {
        WindowDriver app;
        QStringList headings;
        app.inDialog([&] { app.window().findChild<QAction*>("rulesAction")->trigger(); },
                     [&] {
                         for (const QLabel* label :
                              QApplication::activeModalWidget()->findChildren<QLabel*>("ruleName"))
                             headings << label->text();
                     });
        for (const QString heading :
             {"Target", "Rating", "Remove Last Letter", "Flip Word", "Mirror Letters", "Unranked"})
            QVERIFY2(headings.contains(heading), qPrintable(heading));
    }

    void controlsHaveNamesAndNamesStayText()
    {
        WindowDriver app;
        QStringList shown;
        tour(app, [&](const QString& screen, QWidget* top) {
            checkAccessibleNames(screen, QAccessible::queryAccessibleInterface(top));
            for (const QLabel* label : top->findChildren<QLabel*>()) {
                QVERIFY2(label->textFormat() == Qt::PlainText, qPrintable(screen + ": " + label->objectName()));
                shown << label->text();
            }
        });
        QVERIFY(shown.contains(awkwardName));
        QVERIFY(shown.contains(QString("Round 1 · ") + awkwardName));
    }
};

WORDRING_TEST(EveryScreenTest)

} // namespace wordring::test

#include "every_screen_test.moc"
