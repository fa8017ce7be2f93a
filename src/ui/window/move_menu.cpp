#include "ui/window/move_menu.h"

#include "ui/boards/forger_board.h"
#include "ui/boards/wrestle_board.h"
#include "ui/widgets/word_list_view.h"
#include "ui_main_window.h"

namespace wordring {

template <typename Controller>
Controller* MoveMenu::shown() const
{
    return qobject_cast<GameBoard*>(m_page) ? qobject_cast<Controller*>(m_session.game()) : nullptr;
}

MoveMenu::MoveMenu(Ui::MainWindow& ui, GameSession& session) : m_ui(ui), m_session(session)
{
    ui.takeBackAction->setShortcuts(QKeySequence::Undo);
    // Each action is disabled unless the page and the game that it needs are there.
    connect(ui.hintAction, &QAction::triggered, this, [this] { static_cast<GameBoard*>(m_page.data())->hint(); });
    connect(ui.takeBackAction, &QAction::triggered, this,
            [this] { static_cast<WrestleBoard*>(m_page.data())->takeBack(); });
    connect(ui.defineAction, &QAction::triggered, this, [this] { m_page->words()->chooseNextWord(); });
    connect(ui.endRoundAction, &QAction::triggered, this, [this] { shown<ForgerController>()->endRound(); });
    connect(ui.pauseAction, &QAction::triggered, this,
            [this](bool paused) { shown<WrestleController>()->setPaused(paused); });
    connect(ui.quitGameAction, &QAction::triggered, this,
            [this] { static_cast<GameBoard*>(m_page.data())->quitGame(); });
    connect(&session, &GameSession::opened, this,
            [this](const GameController* game) { connect(game, &GameController::changed, this, &MoveMenu::refresh); });
    refresh();
}

void MoveMenu::setPage(Page* page)
{
    m_page = page;
    refresh();
}

void MoveMenu::refresh()
{
    const auto* game = shown<GameController>();
    const auto* forger = shown<ForgerController>();
    const auto* wrestle = shown<WrestleController>();
    const bool paused = wrestle && wrestle->isPaused();
    m_ui.hintAction->setEnabled(game && game->canHint());
    m_ui.defineAction->setEnabled(m_page && m_page->words() && !paused);
    m_ui.takeBackAction->setEnabled(wrestle && wrestle->canTakeBack());
    m_ui.endRoundAction->setEnabled(forger && forger->acceptsWords());
    m_ui.pauseAction->setEnabled(wrestle && wrestle->canPause());
    m_ui.pauseAction->setChecked(paused);
    m_ui.quitGameAction->setEnabled(game != nullptr);
}

} // namespace wordring
