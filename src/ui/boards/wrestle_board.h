#pragma once

#include "game/wrestle_controller.h"
#include "ui/boards/game_board.h"

namespace Ui {
class WrestleBoard;
}

namespace wordring {

class CardButton;
class SeatCard;
enum class Motion;

class WrestleBoard : public GameBoard {
    Q_OBJECT

public:
    explicit WrestleBoard(QWidget* parent = nullptr);
    ~WrestleBoard() override;

    /// Before the game begins.
    void setGame(WrestleController* game);
    void useForLessons() override;

public slots:
    void quitGame() override;
    void takeBack();

private:
    void retranslate() override;
    void refresh() override;
    QString hintText() const override;

    void connectControls();
    void makeSeats();
    CardButton* buttonOf(Card card) const;

    void editWord(const std::string& word);
    void toggleCard(Card card);
    void play();

    void showChangedCards();
    void showDraft(Motion motion);
    void showCards(const WrestleMove& move);
    void showTurn(const WrestleTurn& turn);
    void showClock();

    std::unique_ptr<Ui::WrestleBoard> m_ui;
    QPointer<WrestleController> m_game;
    std::vector<SeatCard*> m_seats;
    /// What the person at this window has chosen and typed, perhaps ahead of their turn.
    WrestleMove m_draft;
    /// A move that has been handed in and is waiting to be saved. It stays on show.
    std::optional<WrestleMove> m_handedIn;
    /// The turns since the last one played here, as sentences for a screen reader.
    QStringList m_news;
};

} // namespace wordring
