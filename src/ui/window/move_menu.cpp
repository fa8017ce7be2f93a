#include "ui/window/move_menu.h"

#include "ui/board/game_board.h"
#include "ui/widgets/word_list_view.h"
#include "ui_main_window.h"

namespace wordring {

MoveMenu::MoveMenu(Ui::MainWindow& ui) : m_ui(ui)
{
    ui.takeBackAction->setShortcuts(QKeySequence::Undo);
    // Each action is disabled unless the page and the game that it needs are there.
    connect(ui.hintAction, &QAction::triggered, this, [this] { board()->hint(); });
    connect(ui.takeBackAction, &QAction::triggered, this, [this] { board()->takeBack(); });
    connect(ui.defineAction, &QAction::triggered, this, [this] { m_page->words()->chooseNextWord(); });
    connect(ui.endRoundAction, &QAction::triggered, this, [this] { board()->endRound(); });
    connect(ui.pauseAction, &QAction::triggered, this, [this](bool paused) { board()->game()->setPaused(paused); });
    connect(ui.quitGameAction, &QAction::triggered, this, [this] { board()->quitGame(); });
    refresh();
}

void MoveMenu::setPage(Page* page)
{
    m_page = page;
    if (board())
        connect(board(), &GameBoard::changed, this, &MoveMenu::refresh, Qt::UniqueConnection);
    refresh();
}

GameBoard* MoveMenu::board() const
{
    auto* shown = qobject_cast<GameBoard*>(m_page);
    return shown && shown->game() ? shown : nullptr;
}

void MoveMenu::refresh()
{
    const GameBoard* shown = board();
    const bool paused = shown && shown->game()->isPaused();
    m_ui.hintAction->setEnabled(shown && shown->canHint());
    m_ui.defineAction->setEnabled(m_page && m_page->words() && !paused);
    m_ui.takeBackAction->setEnabled(shown && shown->game()->canTakeBack());
    m_ui.endRoundAction->setEnabled(shown && shown->canEndRound());
    m_ui.pauseAction->setEnabled(shown && shown->canPause());
    m_ui.pauseAction->setChecked(paused);
    m_ui.quitGameAction->setEnabled(shown != nullptr);
}

} // namespace wordring
