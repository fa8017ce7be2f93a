#pragma once

#include "ui/board/game_board.h"

namespace Ui {
class ForgerBoard;
}

namespace wordring {

class ForgerBoard : public GameBoard {
    Q_OBJECT

public:
    explicit ForgerBoard(QWidget* parent = nullptr);
    ~ForgerBoard() override;

    void setGame(LiveGame* game) override;
    /// False from a round's last submission until the next rack is on show.
    bool awaitsMove() const override;
    bool canEndRound() const override { return awaitsMove(); }
    void endRound() override;
    void quitGame() override;
    /// The one on show, as far as it is saved.
    ForgerRound round() const;
    bool showsSummary() const;
    WordListView* words() const override;
    void useForLessons() override;

private:
    void retranslate() override;
    void findHint() override;
    void showHint() override;
    QString hintText() const override;

    const ForgerSettings& settings() const { return game()->record().as<ForgerPlay>().settings; }
    bool timeRanOut() const { return settings().clockSeconds > 0 && m_triesToHandIn > 0; }
    /// Whether the referee's clock, and not the player, ends the summary.
    bool startsTogether() const;
    /// The game with only its first `count` rounds.
    GameRecord throughRound(std::size_t count) const;
    void connectControls();
    void showWaiting();
    void follow();
    void refresh();
    void type(const Word& letters);
    void submit();
    void startRound();
    /// Leaves the summary, for the next round or the results.
    void goOn();
    /// `before` is what the round's earlier words scored.
    void showVerdict(const Submission& submission, int before);
    Cheer cheerFor(const Submission& submission, int before) const;
    /// For the word of the player's own list that the rack hides.
    void showClue(const ForgerRound& round);
    void showSummary();
    void showMissedWords(bool all);
    void showDraft();

    std::unique_ptr<Ui::ForgerBoard> m_ui;

    int m_seat = 0;
    /// The index of the round on show; empty until one is dealt.
    std::optional<std::size_t> m_round;
    /// How many of its words have had their verdicts shown, and how many more may be handed in.
    std::size_t m_verdictsShown = 0;
    int m_triesToHandIn = 0;
    bool m_isLesson = false;
};

} // namespace wordring
