#include "ui/window/game_menu.h"

#include "game/wrestle_controller.h"
#include "rules/game_code.h"
#include "storage/player_names.h"
#include "system/when_ready.h"
#include "ui/dialogs/about_dialog.h"
#include "ui/dialogs/code_dialog.h"
#include "ui/dialogs/daily_dialog.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/run_dialog.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/leaderboard/leaderboard_dialog.h"
#include "ui/window/network_door.h"
#include "ui_main_window.h"

#include <QClipboard>

namespace wordring {

GameMenu::GameMenu(Ui::MainWindow& ui, GameSession& session, NetworkDoor& network, QWidget& window)
    : m_ui(ui), m_session(session), m_network(network), m_window(window)
{
    connectActions();
    setPlatformShortcuts();
    setRecord(nullptr);
}

void GameMenu::setRecord(const GameRecord* record)
{
    m_record = record;
    m_ui.saveAction->setEnabled(record != nullptr);
    m_ui.copyCodeAction->setEnabled(record != nullptr);
}

void GameMenu::openDropped(const QString& path)
{
    interrupt([&] { FileDialogs::openDropped(m_session, path, &m_window); });
}

void GameMenu::connectActions()
{
    const auto withDialog = [this](const QAction* action, std::function<void()> dialog) {
        connect(action, &QAction::triggered, this, [this, dialog = std::move(dialog)] { interrupt(dialog); });
    };
    connect(m_ui.newForgerAction, &QAction::triggered, this, [this] { m_session.play(GameKind::Forger); });
    connect(m_ui.newWrestleAction, &QAction::triggered, this, [this] { m_session.play(GameKind::Wrestle); });
    connect(m_ui.exitAction, &QAction::triggered, &m_window, &QWidget::close);
    connect(m_ui.copyCodeAction, &QAction::triggered, this,
            [this] { QGuiApplication::clipboard()->setText(QString::fromStdString(gameCode(*m_record))); });
    withDialog(m_ui.dailyAction, [this] { showDaily(); });
    withDialog(m_ui.networkAction, [this] { m_network.showDialog(); });
    withDialog(m_ui.leaderboardAction, [this] { showLeaderboard(); });
    withDialog(m_ui.settingsAction, [this] { showSettings(std::nullopt); });
    withDialog(m_ui.openAction, [this] { FileDialogs::openRecord(m_session, &m_window); });
    withDialog(m_ui.saveAction, [this] { FileDialogs::saveRecord(m_session, GameRecord(*m_record), &m_window); });
    withDialog(m_ui.codeAction, [this] {
        CodeDialog dialog(m_session, &m_window);
        runDialog(dialog);
    });
    withDialog(m_ui.aboutAction, [this] {
        AboutDialog dialog(&m_window);
        runDialog(dialog);
    });
}

void GameMenu::setPlatformShortcuts()
{
    // Not every platform has a key for each of these.
    const auto assign = [](QAction* action, QKeySequence::StandardKey key, QKeyCombination otherwise) {
        const QList<QKeySequence> keys = QKeySequence::keyBindings(key);
        action->setShortcuts(keys.contains(otherwise) ? keys : QList{QKeySequence(otherwise)} + keys);
    };
    m_ui.openAction->setShortcuts(QKeySequence::Open);
    m_ui.saveAction->setShortcuts(QKeySequence::Save);
    m_ui.tutorialAction->setShortcuts(QKeySequence::HelpContents);
    assign(m_ui.exitAction, QKeySequence::Quit, Qt::CTRL | Qt::Key_Q);
    assign(m_ui.fullScreenAction, QKeySequence::FullScreen, Qt::Key_F11);
}

void GameMenu::showSettings(std::optional<GameKind> game)
{
    SettingsDialog dialog(m_session, game, &m_window);
    if (runDialog(dialog))
        m_session.play(*dialog.shownGame());
}

void GameMenu::showLeaderboard()
{
    LeaderboardDialog dialog(m_session.store(), &m_window);
    if (m_session.game() && m_session.game()->record().isOver())
        dialog.showGame(m_session.game()->record().id);
    connect(&dialog, &LeaderboardDialog::renamed, this, [this](const QString& from, const QString& to) {
        m_session.preferences().set(withPlayerRenamed(m_session.preferences().values(), from, to));
    });
    connect(&dialog, &LeaderboardDialog::reviewRequested, this, [this, &dialog](const std::string& id) {
        dialog.accept();
        whenReady(m_session.store().load(id), this, [this](const Outcome<GameRecord>& record) {
            if (record)
                emit m_session.reviewWanted(*record);
            else
                emit m_session.notice(record.error().message);
        });
    });
    runDialog(dialog);
}

void GameMenu::showDaily()
{
    DailyDialog dialog(m_session, QDate::currentDate(), &m_window);
    runDialog(dialog);
}

void GameMenu::interrupt(const std::function<void()>& dialog)
{
    const QPointer<WrestleController> game = qobject_cast<WrestleController*>(m_session.game());
    const bool pause = game && !game->isPaused() && game->record().wrestle().settings.clockSeconds > 0;
    if (pause)
        game->setPaused(true);
    dialog();
    if (pause && game)
        game->setPaused(false);
}

} // namespace wordring
