#pragma once

#include "game/dictionaries.h"
#include "rules/record.h"
#include "storage/game_store.h"
#include "ui/widgets/page.h"
#include <QFrame>

class QMenu;

namespace Ui {
class GameCard;
class HomePage;
} // namespace Ui

namespace wordring {

/// An unfinished game on the home screen.
class WaitingGame : public QFrame {
    Q_OBJECT

public:
    /// It names its player, if that isn't the one who is playing.
    WaitingGame(const GameRecord& record, const Player& playing, QWidget* parent);

signals:
    void continued();
    void givenUp();
};

class HomePage : public Page {
    Q_OBJECT

public:
    HomePage(GameStore& store, PreferenceFile& preferences, Dictionaries& dictionaries, QMenu* players,
             QWidget* parent);
    ~HomePage() override;

signals:
    void playWanted(wordring::GameKind kind);
    void otherWayWanted(const wordring::Play& settings);
    void giveUpWanted(const std::string& id);
    void continueWanted(const std::string& id);
    void setupWanted(wordring::GameKind kind);
    void dailyWanted(wordring::GameKind kind, QDate date);
    void calendarWanted();
    void listsWanted();
    void networkWanted();
    void leaderboardWanted();
    void tutorialWanted();
    void settingsWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void retranslate() override;
    void foldButtons();
    void addGameCard(GameKind kind);
    void showPlayer();
    void showSetups();
    void loadWaitingGames();
    void showWaitingGames();

    std::unique_ptr<Ui::HomePage> m_ui;
    GameStore& m_store;
    PreferenceFile& m_preferences;
    Dictionaries& m_dictionaries;
    std::map<GameKind, std::unique_ptr<Ui::GameCard>> m_cards;
    std::vector<GameRecord> m_waiting;
    /// Beyond those that are shown at first.
    std::size_t m_moreShown = 0;
};

} // namespace wordring
