#include "ui/window/main_window.h"

#include "game/household.h"
#include "ui/board/game_board.h"
#include "ui/celebration/celebration.h"
#include "ui/game_ui.h"
#include "ui/network/table_screen.h"
#include "ui/pages/home_page.h"
#include "ui/pages/results_page.h"
#include "ui/pages/review_page.h"
#include "ui/pages/tutorial_page.h"
#include "ui/players/player_menu.h"
#include "ui/widgets/input_guard.h"
#include "ui/window/accessible_roles.h"
#include "ui/window/appearance.h"
#include "ui/window/game_menu.h"
#include "ui/window/move_menu.h"
#include "ui/window/network_access.h"
#include "ui/window/view_menu.h"
#include "ui_main_window.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>

namespace wordring {
namespace {

QString droppedFile(const QDropEvent& event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(GameSession& session) : m_ui(std::make_unique<Ui::MainWindow>()), m_session(session)
{
    installAccessibleRoles();
    m_ui->setupUi(this);
    // A little of a small screen is left for the window's frame.
    if (!restoreGeometry(session.preferences().values().windowGeometry))
        resize(size().boundedTo(screen()->availableSize() * 0.94));
    m_appearance = std::make_unique<Appearance>(session.preferences(), *this);
    new InputGuard(*this);
    m_celebration = new Celebration(session.preferences(), this);
    m_players = new PlayerMenu(session.store(), session.preferences(), this);
    connect(m_players, &PlayerMenu::notice, &session, &GameSession::notice);
    connect(&session.preferences(), &PreferenceFile::changed, this, &MainWindow::colourSeats);
    m_moveMenu = std::make_unique<MoveMenu>(*m_ui);
    m_network = std::make_unique<NetworkAccess>(session, *this, *m_ui->bannerList);
    m_gameMenu = std::make_unique<GameMenu>(*m_ui, session, *m_network, *this);
    connectViewMenu(*m_ui, session.preferences(), this);
    connectSession();
    connect(m_ui->homeAction, &QAction::triggered, this, &MainWindow::showHome);
    connect(m_ui->tutorialAction, &QAction::triggered, this, &MainWindow::showTutorial);
}

MainWindow::~MainWindow()
{
    m_network->leave();
    m_session.close();
}

void MainWindow::connectSession()
{
    connect(&m_session, &GameSession::opened, this, &MainWindow::showGame);
    connect(&m_session, &GameSession::reviewWanted, this, &MainWindow::showReview);
    connect(&m_session, &GameSession::notice, this, [this](const QString& message) {
        m_ui->noticeBanner->tell(message);
        // The game that the window was launched for may be the one that can't be opened.
        if (!m_page && isVisible())
            showHome();
    });
    // What was said about an earlier choice of words is no longer true.
    connect(&m_session.dictionaries(), &Dictionaries::choiceChanged, m_ui->noticeBanner, &Banner::dismissIfRead);
    connect(&m_session.store(), &GameStore::savingFailed, this, [this](const QString& cause) {
        m_savingFails = true;
        m_ui->savingBanner->dismiss();
        m_ui->savingBanner->tell(tr("Saving failed. You can play on, and Wordring keeps trying.") + '\n' + cause);
    });
    connect(&m_session.store(), &GameStore::savingCaughtUp, this, [this] {
        m_savingFails = false;
        if (m_ui->noticeBanner->text() == unsavedMovesQuestion())
            m_ui->noticeBanner->dismiss();
        m_ui->savingBanner->dismiss();
    });
    for (const Banner* banner : {m_ui->noticeBanner, m_ui->savingBanner}) {
        connect(banner, &Banner::shownChanged, this, [this](bool shown) {
            if (!shown && m_page)
                m_page->setFocus();
        });
    }
}

void MainWindow::showPage(Page* page)
{
    if (m_ui->pageList->indexOf(page) < 0) {
        m_ui->pageList->addWidget(page);
        zoomLayouts(this);
        connect(page, &Page::cheered, m_celebration, &Celebration::cheer);
    }
    m_ui->noticeBanner->dismissIfRead();
    Page* before = std::exchange(m_page, page);
    page->show();
    page->setFocus();
    if (before && before != page)
        before->hide();
    m_moveMenu->setPage(page);
    m_gameMenu->setRecord(shownRecord());
    colourSeats();
}

void MainWindow::colourSeats()
{
    const GameRecord* record = shownRecord();
    // At a table, each seat has the same colour on every screen.
    if (const std::vector<int> colours = m_network ? m_network->seatColours() : std::vector<int>();
        !colours.empty() && record && record->id == m_session.game()->record().id)
        return setSeatColours(colours);
    setSeatColours(seatColours(m_session.preferences().values(), record ? record->players : std::vector<Player>()));
}

void MainWindow::showHome()
{
    leaveGame();
    if (!m_home) {
        m_home = new HomePage(m_session.store(), m_session.preferences(), m_session.dictionaries(), m_players, this);
        connect(m_home, &HomePage::playWanted, &m_session, &GameSession::play);
        connect(m_home, &HomePage::otherWayWanted, &m_session, &GameSession::playWith);
        connect(m_home, &HomePage::giveUpWanted, &m_session, &GameSession::giveUp);
        connect(m_home, &HomePage::setupWanted, m_gameMenu.get(), &GameMenu::showSettings);
        connect(m_home, &HomePage::dailyWanted, &m_session, &GameSession::playDaily);
        connect(m_home, &HomePage::calendarWanted, m_ui->dailyAction, &QAction::trigger);
        connect(m_home, &HomePage::listsWanted, m_ui->listsAction, &QAction::trigger);
        connect(m_home, &HomePage::networkWanted, m_ui->networkAction, &QAction::trigger);
        connect(m_home, &HomePage::leaderboardWanted, m_ui->leaderboardAction, &QAction::trigger);
        connect(m_home, &HomePage::tutorialWanted, m_ui->tutorialAction, &QAction::trigger);
        connect(m_home, &HomePage::settingsWanted, m_ui->settingsAction, &QAction::trigger);
        connect(m_home, &HomePage::continueWanted, this, [this](const std::string& id) {
            if (!m_network->resume(id))
                m_session.resume(id);
        });
    }
    showPage(m_home);
}

void MainWindow::showGame(LiveGame* game)
{
    if (game->isShared())
        connect(game, &LiveGame::changed, this, &MainWindow::colourSeats);
    if (TableScreen* screen = m_network->screenFor(*game)) {
        connect(screen, &TableScreen::reviewWanted, this, &MainWindow::reviewOpenGame, Qt::UniqueConnection);
        connect(screen, &TableScreen::leaderboardWanted, m_ui->leaderboardAction, &QAction::trigger,
                Qt::UniqueConnection);
        connect(screen, &TableScreen::reportWanted, m_gameMenu.get(), &GameMenu::showClassReport, Qt::UniqueConnection);
        connect(screen, &TableScreen::homeWanted, this, &MainWindow::showHome, Qt::UniqueConnection);
        connect(screen, &TableScreen::fullScreenWanted, m_ui->fullScreenAction, &QAction::trigger,
                Qt::UniqueConnection);
        return showPage(screen);
    }
    GameBoard*& board = m_boards[game->record().kind()];
    if (!board) {
        board = uiOf(game->record().kind()).makeBoard(this);
        connect(board, &GameBoard::homeWanted, this, &MainWindow::showHome);
        connect(board, &GameBoard::finished, this, &MainWindow::showResults);
        connect(&m_session.preferences(), &PreferenceFile::changed, board,
                [this, board] { board->applyPreferences(m_session.preferences().values()); });
        connect(board, &GameBoard::keyboardToggled, m_ui->keyboardAction, &QAction::trigger);
        connect(board, &GameBoard::turnCame, this, &MainWindow::askForAttention);
    }
    board->setSeries(m_session.series());
    board->setList(m_session.dictionaries().listOf(game->record()));
    board->setGame(game);
    board->applyPreferences(m_session.preferences().values());
    showPage(board);
}

void MainWindow::askForAttention()
{
    // A dialog of ours in front means that the player is here.
    if (QApplication::activeWindow() || !isVisible())
        return;
    QApplication::alert(this);
    m_celebration->cheer({Cheer::Kind::YourTurn});
}

void MainWindow::showResults()
{
    if (!m_results) {
        m_results = new ResultsPage(m_session.store(), m_session.preferences(), this);
        connect(m_results, &ResultsPage::dailyWanted, &m_session, &GameSession::playDaily);
        connect(m_results, &ResultsPage::nameWanted, m_players, &PlayerMenu::changeProfile);
        connect(m_results, &ResultsPage::notice, &m_session, &GameSession::notice);
        connect(m_results, &ResultsPage::reportWanted, m_gameMenu.get(), &GameMenu::showClassReport);
        connect(m_results, &ResultsPage::homeWanted, this, &MainWindow::showHome);
        connect(m_results, &ResultsPage::reviewWanted, this,
                [this](const GameRecord& record) { showReview(record, std::nullopt); });
        connect(m_results, &ResultsPage::playWanted, &m_session, &GameSession::play);
        connect(m_results, &ResultsPage::levelWanted, &m_session, &GameSession::playAgain);
        connect(m_results, &ResultsPage::retryWanted, this, &MainWindow::retry);
        connect(m_results, &ResultsPage::leaderboardWanted, m_ui->leaderboardAction, &QAction::trigger);
        connect(m_results, &ResultsPage::playAgainWanted, this, [this] {
            if (!m_network->requestRematch())
                m_session.playAgain();
        });
    }
    const LiveGame& game = *m_session.game();
    m_results->setGame(game.record(),
                       m_session.dictionaries().listOf(game.record()).value_or(Dictionary{game.lexicon()}),
                       m_session.series());
    showPage(m_results);
}

void MainWindow::showReview(const GameRecord& record, std::optional<int> seat)
{
    if (!m_review) {
        m_review = new ReviewPage(this);
        connect(m_review, &ReviewPage::recordReplaced, this, [this] { m_gameMenu->setRecord(shownRecord()); });
        connect(m_review, &ReviewPage::retryWanted, this, &MainWindow::retry);
        connect(m_review, &ReviewPage::backWanted, this,
                [this] { m_session.game() ? showPage(m_beforeReview) : showHome(); });
    }
    const Dictionary dictionary = m_session.dictionaries().openOrBuiltIn(record.dictionary);
    m_review->setGame(record, seat, dictionary.lexicon);
    // A game on its board is left for the review, unless others are playing it too.
    if (m_page != m_review) {
        m_beforeReview = m_page;
        if (m_page != m_results && !m_network->isAtTable())
            leaveGame();
    }
    showPage(m_review);
}

void MainWindow::reviewOpenGame()
{
    if (const LiveGame* game = m_session.game())
        showReview(game->record(), std::nullopt);
}

void MainWindow::retry(const GameRecord& record, std::size_t entry)
{
    if (!m_network->isAtTable())
        return m_session.retry(record, entry);
    m_ui->noticeBanner->confirm(tr("To try again from here, you have to leave the table."), tr("Leave table"),
                                [this, record, entry] { m_session.retry(record, entry); });
}

void MainWindow::showTutorial()
{
    if (m_gameMenu->showHelp())
        return;
    leaveGame();
    if (!m_tutorial) {
        m_tutorial = new TutorialPage(this);
        connect(m_tutorial, &TutorialPage::homeWanted, this, &MainWindow::showHome);
    }
    showPage(m_tutorial);
    m_tutorial->start(m_session.dictionaries().builtIn());
}

void MainWindow::leaveGame()
{
    m_network->leave();
    m_session.close();
}

const GameRecord* MainWindow::shownRecord() const
{
    if (m_page && m_page == m_review)
        return &m_review->record();
    return m_session.game() ? &m_session.game()->record() : nullptr;
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        if (m_gameMenu)
            m_gameMenu->retranslate();
    }
    QMainWindow::changeEvent(event);
}

QString MainWindow::unsavedMovesQuestion()
{
    return tr(
        "Some moves are not saved yet, and leaving now loses them. “Save game file…” can keep this game elsewhere.");
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    // Closing a second time answers the question too.
    const QString question = unsavedMovesQuestion();
    if (m_savingFails && (m_ui->noticeBanner->isHidden() || m_ui->noticeBanner->text() != question)) {
        m_ui->noticeBanner->confirm(question, tr("Exit anyway"), [this] {
            m_savingFails = false;
            close();
        });
        event->ignore();
        return;
    }
    Preferences values = m_session.preferences().values();
    values.windowGeometry = saveGeometry();
    m_session.preferences().set(values);
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    takeFile(droppedFile(*event));
}

void MainWindow::takeFile(const QString& path)
{
    QMetaObject::invokeMethod(this, [this, path] { m_gameMenu->openDropped(path); }, Qt::QueuedConnection);
}

} // namespace wordring
