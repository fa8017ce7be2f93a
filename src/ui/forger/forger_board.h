#pragma once

#include "ui/board/game_board.h"
#include "ui/forger/forger_text.h"
#include "wordlists/glossary.h"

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
    bool hasBlanks() const { return settings().rules().hasBlanks; }
    bool isSpelling() const { return settings().rules().asksForOneWord; }
    OwnRound own() const;
    bool timeRanOut() const;
    /// The game with only its first `count` rounds.
    GameRecord throughRound(std::size_t count) const;
    void connectControls();
    /// Gives the blanks their room, or takes it back.
    void layOutForMode();
    void showBlanks();
    void showSide();
    /// The leaders and this seat, with how far each has got in the round.
    std::vector<WordRow> rivals() const;
    void showWaiting();
    void follow();
    void refresh();
    void type(const Word& letters);
    /// The article stands ready, so one that has been typed is taken back.
    void dropTypedArticle();
    void submit();
    void startRound();
    /// Leaves the summary, for the next round or the results.
    void goOn();
    /// For the round's word of that index.
    void showVerdict(std::size_t index);
    Cheer cheerFor(std::size_t index) const;
    /// For the word of the player's own list that the rack hides.
    void showClue(const ForgerRound& round);
    void showSummary();
    void showWordsFound();
    /// The summary of a round of spelling.
    void showRightSpelling();
    void showMissedWords(bool all);
    QString shortMeaning(const Word& word) const;
    /// What the message line says while no letter is placed.
    QString invitation() const;
    void showDraft();

    std::unique_ptr<Ui::ForgerBoard> m_ui;

    WordInput* m_wordInput = nullptr;
    /// The clue of the round on show, which the game stops giving as soon as it has dealt the next.
    QString m_clue;
    int m_seat = 0;
    /// The index of the round on show; empty until one is dealt.
    std::optional<std::size_t> m_round;
    /// How many of its words have had their verdicts shown, and how many more may be handed in.
    std::size_t m_verdictsShown = 0;
    int m_triesToHandIn = 0;
    /// Whether the round's clock came to its end, which it hasn't if the host cut the round short.
    bool m_clockRanDown = false;
    bool m_isLesson = false;
    mutable Glossary m_glossary;
};

} // namespace wordring
