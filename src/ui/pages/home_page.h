#pragma once

#include "game/game_session.h"
#include "ui/widgets/page.h"

namespace Ui {
class HomePage;
}

namespace wordring {

class HomePage : public Page {
    Q_OBJECT

public:
    HomePage(GameSession& session, QWidget* parent);
    ~HomePage() override;

signals:
    void continueWanted(const std::string& id);
    void setupWanted(wordring::GameKind kind);
    void dailyWanted();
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
    void drawPictures();
    void showSetups();
    void loadWaitingGames();
    void showWaitingGames();

    std::unique_ptr<Ui::HomePage> m_ui;
    GameSession& m_session;
    std::vector<GameRecord> m_waiting;
    std::size_t m_shownLimit = 0;
};

} // namespace wordring
