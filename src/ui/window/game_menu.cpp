#include "ui/window/game_menu.h"

#include "game/household.h"
#include "game/new_game.h"
#include "records/record_file.h"
#include "rules/game_code.h"
#include "ui/daily/daily_dialog.h"
#include "ui/dialogs/about_dialog.h"
#include "ui/dialogs/code_dialog.h"
#include "ui/dialogs/help_dialog.h"
#include "ui/dialogs/run_dialog.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/game_ui.h"
#include "ui/leaderboard/leaderboard_dialog.h"
#include "ui/players/players_dialog.h"
#include "ui/window/network_access.h"
#include "ui/word_list/class_report_dialog.h"
#include "ui/word_list/my_lists_dialog.h"
#include "ui_main_window.h"

#include <QClipboard>

namespace wordring {

GameMenu::GameMenu(Ui::MainWindow& ui, GameSession& session, NetworkAccess& network, QWidget& window)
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
    if (looksLikeRecord(path))
        openRecord(path);
    else
        interrupt([&] { FileDialogs::importWordList(m_session.dictionaries(), path, std::nullopt, &m_window); });
}

void GameMenu::openRecord(const QString& path)
{
    if (!path.isEmpty())
        m_session.openRecordInBackground(path);
}

void GameMenu::retranslate()
{
    for (const auto& [kind, action] : m_newGameActions) {
        //: %1 is a game's name.
        action->setText(tr("New %1").arg(uiOf(kind).menuName()));
    }
}

void GameMenu::connectActions()
{
    const auto withDialog = [this](const QAction* action, std::function<void()> dialog) {
        connect(action, &QAction::triggered, this, [this, dialog = std::move(dialog)] { interrupt(dialog); });
    };
    for (const GameKind kind : valuesOf<GameKind>()) {
        QAction* action = m_newGameActions[kind] = new QAction(&m_window);
        action->setObjectName(keyOf(kind) + QString("Action"));
        action->setShortcut(uiOf(kind).newGameKey());
        m_ui.gameMenu->insertAction(m_ui.dailyAction, action);
        connect(action, &QAction::triggered, this, [this, kind] { m_session.play(kind); });
    }
    retranslate();
    connect(m_ui.exitAction, &QAction::triggered, &m_window, &QWidget::close);
    connect(m_ui.copyCodeAction, &QAction::triggered, this,
            [this] { QGuiApplication::clipboard()->setText(QString::fromStdString(gameCode(*m_record))); });
    withDialog(m_ui.dailyAction, [this] { showDaily(); });
    withDialog(m_ui.networkAction, [this] { m_network.showDialog(); });
    withDialog(m_ui.leaderboardAction, [this] { showLeaderboard(); });
    withDialog(m_ui.settingsAction, [this] { showSettings(std::nullopt); });
    withDialog(m_ui.openAction, [this] { openRecord(FileDialogs::chooseRecord(&m_window)); });
    withDialog(m_ui.saveAction, [this] {
        if (const QString outcome = FileDialogs::saveRecord(GameRecord(*m_record), &m_window); !outcome.isEmpty())
            emit m_session.notice(outcome);
    });
    withDialog(m_ui.listsAction, [this] {
        MyListsDialog dialog(m_session.dictionaries(), std::nullopt, &m_window);
        runDialog(dialog);
    });
    withDialog(m_ui.codeAction, [this] {
        CodeDialog dialog(m_session.dictionaries(), &m_window);
        connect(&dialog, &CodeDialog::playWanted, &m_session, &GameSession::playCoded);
        runDialog(dialog);
    });
    withDialog(m_ui.rulesAction, [this] { showRules(); });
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
    SettingsDialog dialog(m_session.preferences(), m_session.dictionaries(), game, &m_window);
    if (const std::optional<GameKind> wanted = runDialog(dialog) ? dialog.shownGame() : std::nullopt)
        m_session.play(*wanted);
}

void GameMenu::showLeaderboard()
{
    LeaderboardDialog dialog(m_session.store(), &m_window);
    dialog.setHousehold(household(m_session.preferences().values()));
    if (m_session.game() && m_session.game()->record().isOver())
        dialog.showGame(m_session.game()->record().id);
    connect(&dialog, &LeaderboardDialog::reviewRequested, this, [this, &dialog](const std::string& id, int seat) {
        dialog.accept();
        m_session.review(id, seat);
    });
    connect(&dialog, &LeaderboardDialog::reportWanted, this, [this, &dialog](const GameRecord& record) {
        if (askAboutReport(record)) {
            dialog.accept();
            playMissedWords(record);
        }
    });
    connect(&dialog, &LeaderboardDialog::playersWanted, this, [this, &dialog](const Player& chosen) {
        PlayersDialog players(m_session.store(), m_session.preferences(), chosen.id, &dialog);
        runDialog(players);
        dialog.setHousehold(household(m_session.preferences().values()));
    });
    runDialog(dialog);
}

void GameMenu::showClassReport()
{
    // A copy, since a rematch may replace the game while the dialog is open.
    if (const GameRecord record = m_session.game()->record(); askAboutReport(record))
        playMissedWords(record);
}

bool GameMenu::askAboutReport(const GameRecord& record)
{
    ClassReportDialog dialog(record, ClassReport::of(record).value_or(ClassReport{}), &m_window);
    return runDialog(dialog);
}

void GameMenu::playMissedWords(const GameRecord& record)
{
    const std::vector<Word> words = ClassReport::of(record).value_or(ClassReport{}).missedWords();
    if (m_network.isAtTable()) {
        if (!m_network.playWords(record.dictionary, words))
            emit m_session.notice(
                tr("This table can’t play those words now. Finish its game, or leave the table first."));
        return;
    }
    const Outcome<Dictionary> list = m_session.dictionaries().open(record.dictionary);
    if (!list)
        return emit m_session.notice(list.error().message);
    GameRecord setup{.seed = randomSeed(),
                     .players = {Player{}},
                     .play = record.rules().chosenSettings(record.play),
                     .dictionary = list->ref};
    keepToWords(setup, words, *list->lexicon);
    m_session.playSetup(std::move(setup));
}

void GameMenu::showDaily()
{
    DailyDialog dialog(m_session.store(), m_session.preferences().values().player.asPlayer(),
                       m_session.dictionaries().language(), QDate::currentDate(), &m_window);
    connect(&dialog, &DailyDialog::playWanted, &m_session, &GameSession::playDaily);
    runDialog(dialog);
}

bool GameMenu::showHelp()
{
    if (!m_record)
        return false;
    m_ui.rulesAction->trigger();
    return true;
}

void GameMenu::showRules()
{
    Dictionaries& dictionaries = m_session.dictionaries();
    const Dictionary words =
        m_record ? dictionaries.builtInOrWordless(m_record->dictionary.language) : dictionaries.builtIn();
    HelpDialog dialog(m_record ? std::optional(m_record->kind()) : std::nullopt, *words.lexicon, &m_window);
    runDialog(dialog);
}

void GameMenu::interrupt(const std::function<void()>& dialog)
{
    const QPointer<LiveGame> game = m_session.game();
    const bool pause = game && !game->isPaused() && game->record().rules().clockTime(game->record()).count() > 0;
    if (pause)
        game->setPaused(true);
    dialog();
    if (pause && game)
        game->setPaused(false);
}

} // namespace wordring
