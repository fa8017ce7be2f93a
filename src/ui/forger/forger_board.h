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
    void connectControls();
    void follow();
    void refresh();
    void type(const std::string& letters);
    void submit();
    void startRound();
    void showVerdict(const Submission& submission);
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
    /// Runs for a moment after the clock has ended a round.
    Timer m_timeUp;
    /// Letters typed between a round's last word and its summary; they belong to the next round.
    std::string m_typedAhead;
};

} // namespace wordring
