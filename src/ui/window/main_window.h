#pragma once

#include "game/game_session.h"

#include <QMainWindow>

namespace Ui {
class MainWindow;
}

namespace wordring {

class Appearance;
class Celebration;
class GameBoard;
class GameMenu;
class HomePage;
class MoveMenu;
class NetworkAccess;
class Page;
class PlayerMenu;
class ResultsPage;
class ReviewPage;
class TutorialPage;

/// Shows one page at a time and leads from each to the next. A page is built when it is first needed, which keeps
/// launching quick.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Empty until showHome() is called or the session opens a game.
    explicit MainWindow(GameSession& session);
    ~MainWindow() override;

    Page* page() const { return m_page; }
    /// Opens a game file, or offers to add any other file as a word list. It returns first, so that the program that
    /// the file came from isn't kept waiting by a dialog.
    void takeFile(const QString& path);

public slots:
    void showHome();

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectSession();

    void showPage(Page* page);
    void colourSeats();
    void askForAttention();
    void showGame(LiveGame* game);
    void showResults();
    void reviewOpenGame();
    void retry(const GameRecord& record, std::size_t entry);
    void showReview(const GameRecord& record, std::optional<int> seat);
    void showTutorial();
    void leaveGame();
    static QString unsavedMovesQuestion();

    /// Of the game or review on show; null if there is none.
    const GameRecord* shownRecord() const;

    std::unique_ptr<Ui::MainWindow> m_ui;
    GameSession& m_session;
    std::unique_ptr<Appearance> m_appearance;
    std::unique_ptr<MoveMenu> m_moveMenu;
    std::unique_ptr<NetworkAccess> m_network;
    std::unique_ptr<GameMenu> m_gameMenu;
    Celebration* m_celebration = nullptr;
    PlayerMenu* m_players = nullptr;
    bool m_savingFails = false;
    Page* m_page = nullptr;
    /// The page that the review goes back to, while a game is open behind it.
    Page* m_beforeReview = nullptr;
    HomePage* m_home = nullptr;
    std::map<GameKind, GameBoard*> m_boards;
    ResultsPage* m_results = nullptr;
    ReviewPage* m_review = nullptr;
    TutorialPage* m_tutorial = nullptr;
};

} // namespace wordring
