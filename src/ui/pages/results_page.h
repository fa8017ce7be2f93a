#pragma once

#include "game/background_job.h"
#include "game/series.h"
#include "storage/game_store.h"
#include "system/timer.h"
#include "ui/game_ui.h"
#include "ui/widgets/page.h"

namespace Ui {
class ResultsPage;
}

namespace wordring {

/// Game over: the standings, how the game ranks, the coach, and "Play again?".
class ResultsPage : public Page {
    Q_OBJECT

public:
    ResultsPage(GameStore& store, PreferenceFile& preferences, QWidget* parent);
    ~ResultsPage() override;

    void setGame(GameRecord record, Dictionary dictionary, const Series& series);
    WordListView* words() const override;

signals:
    void playAgainWanted();
    /// A new game with the settings in the preferences.
    void playWanted(wordring::GameKind kind);
    /// A rematch against another level.
    void levelWanted(wordring::Level level);
    void retryWanted(const wordring::GameRecord& record, std::size_t entry);
    void dailyWanted(wordring::GameKind kind, QDate date);
    void nameWanted();
    void notice(const QString& message);
    void homeWanted();
    void reviewWanted(const wordring::GameRecord& record);
    void leaderboardWanted();
    void reportWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void retranslate() override;
    void load();
    void greet();
    /// Returns whether there was an offer to make.
    bool offerOption();
    void askForName();
    /// "Play again?" or, after a daily challenge, the streak and what there is left to play.
    void showChoices();
    void takeMainChoice();
    QDate dailyDate() const;
    void savePicture();
    void showListWords();
    void showStanding();
    void showRating();
    void showCoach(const std::vector<CoachCard>& cards);
    /// Whether this game moved the rating.
    bool isRated() const;
    /// Whether this was the player's first win against its level.
    bool beatsNewLevel() const;
    /// One level up after a win or down after a loss, or further if the rating says so.
    std::optional<Level> offeredLevel() const;

    std::unique_ptr<Ui::ResultsPage> m_ui;
    GameStore& m_store;
    PreferenceFile& m_preferences;
    GameRecord m_record;
    Series m_series;
    /// Empty until the store has answered, and for a game that is no daily challenge.
    std::optional<DailyStatus> m_daily;
    Timer m_countdown;
    BackgroundJob m_coaching;
    /// The game whose end has been cheered and spoken.
    std::string m_greeted;
    Dictionary m_dictionary;
    std::vector<int> m_personalBests;
    std::vector<RatedGame> m_ratedGames;
    QList<QWidget*> m_coachCards;
    QWidget* m_picture = nullptr;
};

} // namespace wordring
