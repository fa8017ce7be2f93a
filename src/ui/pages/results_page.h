#pragma once

#include "storage/game_store.h"
#include "ui/widgets/page.h"

namespace Ui {
class ResultsPage;
}

namespace wordring {

/// Game over: the standings, how the game ranks, the coach, and "Play again?".
class ResultsPage : public Page {
    Q_OBJECT

public:
    ResultsPage(GameStore& store, QWidget* parent);
    ~ResultsPage() override;

    void setGame(GameRecord record, std::shared_ptr<const Lexicon> lexicon);
    WordListView* words() const override;

signals:
    void playAgainWanted();
    /// A rematch against another level.
    void levelWanted(wordring::Level level);
    void retryWanted(const wordring::GameRecord& record, std::size_t entry);
    void homeWanted();
    void reviewWanted(const wordring::GameRecord& record);
    void leaderboardWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void retranslate() override;
    void showStanding();
    void showRating();
    void showCoach();
    /// One level up after a win or down after a loss, or further if the rating says so.
    std::optional<Level> offeredLevel() const;

    std::unique_ptr<Ui::ResultsPage> m_ui;
    GameStore& m_store;
    GameRecord m_record;
    std::shared_ptr<const Lexicon> m_lexicon;
    std::vector<LeaderboardPlace> m_standings;
    std::vector<RatedGame> m_ratedGames;
    QList<QWidget*> m_coachCards;
    QWidget* m_picture = nullptr;
};

} // namespace wordring
