#pragma once

#include "game/forger_controller.h"
#include "ui/boards/game_board.h"

namespace Ui {
class ForgerBoard;
}

namespace wordring {

class ForgerBoard : public GameBoard {
    Q_OBJECT

public:
    explicit ForgerBoard(QWidget* parent = nullptr);
    ~ForgerBoard() override;

    /// Before the game begins.
    void setGame(ForgerController* game);
    WordListView* words() const override;
    void useForLessons() override;

private:
    void retranslate() override;
    void refresh() override;
    QString hintText() const override;

    void connectControls();
    void type(const std::string& letters);
    void submit();
    void startRound();
    void showVerdict(const Submission& submission);
    void showSummary();
    void showDraft();

    std::unique_ptr<Ui::ForgerBoard> m_ui;
    QPointer<ForgerController> m_game;
    /// Letters typed between a round's last word and its summary; they belong to the next round.
    std::string m_typedAhead;
};

} // namespace wordring
