#include "ui/window_driver.h"

#include "game/new_game.h"
#include "rules/forger/rack_solver.h"
#include "system/when_ready.h"
#include "ui/tiles/tile_canvas.h"
#include "ui/widgets/input_guard.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QTest>
#include <QTimer>

namespace wordring::test {

WindowDriver::WindowDriver(const std::function<void(Preferences&)>& change)
{
    {
        PreferenceFile file(m_folder.path());
        Preferences values{
            .theme = ThemeChoice::Light, .language = "en", .animations = false, .aiPace = AiPace::Instant};
        if (change)
            change(values);
        file.set(values);
    }
    restart();
}

WindowDriver::~WindowDriver() = default;

void WindowDriver::restart()
{
    if (m_window)
        m_window->close();
    m_window.reset();
    m_session.reset();
    m_session = std::make_unique<GameSession>(*openBuiltInDictionary(), UserFolders::locate(m_folder.path()));
    m_window = std::make_unique<MainWindow>(*m_session);
    m_window->showHome();
    m_window->show();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
}

void WindowDriver::setPreferences(const std::function<void(Preferences&)>& change)
{
    m_session->preferences().edit(change);
    QCoreApplication::processEvents();
}

void WindowDriver::playForger(const std::string& rack, ForgerSettings settings)
{
    const Dictionary& dictionary = m_session->dictionaries().builtIn();
    GameRecord record = dealGame({.players = {{"Ada"}}, .play = ForgerPlay{settings}}, dictionary);
    record.as<ForgerPlay>().played = {freshRound(rack, settings, *dictionary.lexicon)};
    m_session->open(m_session->makeReferee(m_session->store().add(record)));
}

void WindowDriver::playWrestle(const std::string& start, std::vector<Player> players, WrestleSettings settings)
{
    settings.startChoice = StartChoice::Typed;
    settings.start = start;
    m_session->playSetup({.players = std::move(players), .play = WrestlePlay{settings}});
    // The board is drawn again when the deal has been saved, which no person is quick enough to beat.
    awaitStore();
}

QString WindowDriver::text(const QString& name) const
{
    const auto* label = find<QLabel>(name);
    // Where a label may break its lines makes no difference to what it says.
    return label ? label->text().remove(u'\u2060').replace(u'\u00a0', u' ') : QString();
}

QStringList WindowDriver::rows(const QString& name) const
{
    QStringList texts;
    const auto* list = find<QAbstractItemView>(name);
    for (int row = 0; list && row < list->model()->rowCount(); ++row)
        texts << list->model()->index(row, 0).data(Qt::AccessibleTextRole).toString();
    return texts;
}

QStringList WindowDriver::tiles(const QString& canvas) const
{
    QStringList names;
    if (const auto* view = find<TileCanvas>(canvas)) {
        for (const TileButton* tile : view->tiles())
            names << tile->accessibleName();
    }
    return names;
}

void WindowDriver::click(const QString& name) const
{
    QWidget* widget = find(name);
    QVERIFY2(widget, qPrintable(name + " is not on show"));
    clickAt(widget, widget->rect().center());
}

void WindowDriver::clickTile(const QString& canvas, const QString& nameStart) const
{
    auto* view = find<TileCanvas>(canvas);
    QVERIFY2(view, qPrintable(canvas + " is not on show"));
    for (const TileButton* tile : view->tiles()) {
        if (tile->accessibleName().startsWith(nameStart))
            return clickAt(view, tile->target().center().toPoint());
    }
    QFAIL(qPrintable("No tile is called " + nameStart + " among " + tiles(canvas).join(" | ")));
}

void WindowDriver::clickRow(const QString& list, int row) const
{
    const auto* view = find<QAbstractItemView>(list);
    QVERIFY2(view, qPrintable(list + " is not on show"));
    clickAt(view->viewport(), view->visualRect(view->model()->index(row, 0)).center());
}

void WindowDriver::type(const QString& text) const
{
    m_window->findChild<InputGuard*>()->release();
    typeAhead(text);
}

void WindowDriver::typeAhead(const QString& text) const
{
    for (const QChar character : text) {
        if (character == '\n')
            QTest::keyClick(top()->windowHandle(), Qt::Key_Return);
        else
            QTest::sendKeyEvent(QTest::Click, top()->windowHandle(), Qt::Key_unknown, character, Qt::NoModifier);
    }
}

void WindowDriver::press(QKeyCombination keys) const
{
    m_window->findChild<InputGuard*>()->release();
    QTest::keyClick(top()->windowHandle(), keys.key(), keys.keyboardModifiers());
}

void WindowDriver::enter(const QString& word) const
{
    type(word);
    press(Qt::Key_Return);
}

void WindowDriver::awaitStore() const
{
    bool answered = false;
    QObject asker;
    whenReady(m_session->store().localPlayers(), &asker, [&](const auto& /*names*/) { answered = true; });
    QTRY_VERIFY(answered);
}

void WindowDriver::settle()
{
    for (int depth = 0; depth < 8; ++depth)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

void WindowDriver::inDialog(const std::function<void()>& open, const std::function<void()>& inside) const
{
    const QWidget* before = QApplication::activeModalWidget();
    bool visited = false;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &poll, [&] {
        const QPointer<QDialog> dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog || dialog == before || !dialog->isActiveWindow())
            return;
        poll.stop();
        inside();
        visited = true;
        if (dialog && dialog->isVisible())
            dialog->reject();
    });
    poll.start(5);
    open();
    QTRY_VERIFY(visited);
    top()->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(top()));
}

QWidget* WindowDriver::top() const
{
    QWidget* dialog = QApplication::activeModalWidget();
    return dialog ? dialog : m_window.get();
}

QWidget* WindowDriver::findVisible(const QString& name) const
{
    settle();
    const QList<QWidget*> named = top()->findChildren<QWidget*>(name);
    const auto found = std::ranges::find_if(named, &QWidget::isVisible);
    return found != named.end() ? *found : nullptr;
}

void WindowDriver::clickAt(QWidget* widget, QPoint point) const
{
    // Through the window, so that whatever covers the widget gets the click instead.
    QTest::mouseClick(top()->windowHandle(), Qt::LeftButton, {}, widget->mapTo(top(), point));
}

} // namespace wordring::test
