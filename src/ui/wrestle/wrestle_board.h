#pragma once

#include "ai/hint.h"
#include "ui/board/game_board.h"
#include "ui/wrestle/move_reveal.h"
#include "ui/wrestle/wrestle_text.h"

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

    void setGame(LiveGame* game) override;
    void applyPreferences(const Preferences& values) override;
    bool awaitsMove() const override;
    bool canPause() const override { return game()->canPause(); }
    /// The one on show, which may be behind the game.
    const Wrestle& position() const { return m_reveal->position(); }
    void useForLessons() override;

public slots:
    void quitGame() override;

private:
    void retranslate() override;
    void findHint() override;
    void showHint() override;
    QString hintText() const override;

    WrestleText text() const { return WrestleText(*game()->lexicon()); }
    const Player& mover() const { return game()->record().players[position().seatToMove()]; }
    /// Whether several people share this window against the clock, so that each says when they are ready.
    bool handsOver() const;
    bool awaitsHandOver() const;
    void connectControls();
    void resume();
    void showStage();
    void showMoves();
    void follow();
    void refresh();
    void makeSeats();
    CardButton* buttonOf(Card card) const;

    void editWord(const Word& word);
    void toggleCard(Card card);
    void play();

    void showChangedCards();
    void showDraft(Motion motion);
    void showCards(const Move& move, const ChainMask& mask);
    void showTurn(const WrestleTurn& turn);

    std::unique_ptr<Ui::WrestleBoard> m_ui;
    /// Goes with its game.
    QPointer<MoveReveal> m_reveal;
    /// What the hint on show came from.
    std::optional<WrestleHint> m_advice;
    /// The last turn whose start was announced, or -1 for the game's end.
    std::optional<int> m_announcedTurn;
    /// The turn whose player has taken the keyboard.
    std::optional<int> m_readyTurn;
    std::vector<SeatCard*> m_seats;
    /// What the person at this window has chosen and typed, perhaps ahead of their turn.
    Move m_draft;
    /// A move that has been handed in and is waiting to be saved. It stays on show.
    std::optional<Move> m_handedIn;
    /// The turns since the last one played here, as sentences for a screen reader.
    QStringList m_news;
};

} // namespace wordring
