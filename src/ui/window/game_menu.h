#pragma once

#include "game/game_session.h"

class QAction;
class QWidget;

namespace Ui {
class MainWindow;
}

namespace wordring {

class NetworkAccess;

/// The Game and Help menus, and the dialogs that they open.
class GameMenu : public QObject {
    Q_OBJECT

public:
    GameMenu(Ui::MainWindow& ui, GameSession& session, NetworkAccess& network, QWidget& window);

    /// The game or review on show, which must last until the next call; null if there is none.
    void setRecord(const GameRecord* record);
    void showSettings(std::optional<GameKind> game);
    /// The rules of the game on show; false if there is none.
    bool showHelp();
    /// Of the game that has just ended.
    void showClassReport();
    void openDropped(const QString& path);
    void retranslate();

private:
    void connectActions();
    void setPlatformShortcuts();
    void openRecord(const QString& path);
    void showLeaderboard();
    /// True if the teacher asked to play the missed words, which playMissedWords() then does.
    bool askAboutReport(const GameRecord& record);
    void playMissedWords(const GameRecord& record);
    void showDaily();
    void showRules();
    /// Stops a running turn clock for as long as a dialog is open.
    void interrupt(const std::function<void()>& dialog);

    Ui::MainWindow& m_ui;
    GameSession& m_session;
    NetworkAccess& m_network;
    QWidget& m_window;
    std::map<GameKind, QAction*> m_newGameActions;
    const GameRecord* m_record = nullptr;
};

} // namespace wordring
