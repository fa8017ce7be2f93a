#pragma once

#include "game/game_session.h"

class QBoxLayout;
class QMainWindow;

namespace wordring {

class NetworkPlay;
class TableScreen;

/// The main window's way into network play, which is only set up once somebody asks for it.
class NetworkAccess {
public:
    /// The table's status bar goes into `bars`.
    NetworkAccess(GameSession& session, QMainWindow& window, QBoxLayout& bars);
    ~NetworkAccess();

    bool isAtTable() const;
    /// The colour of each seat at the table; empty if there is no table.
    std::vector<int> seatColours() const;

    void showDialog();
    /// False if that isn't a network game.
    bool resume(const std::string& id);
    /// False if the session's game isn't at a table.
    bool requestRematch();
    /// False unless the table can play these words of `list` next.
    bool playWords(const DictionaryRef& list, const std::vector<Word>& words);
    /// Null unless this window hosts that game and sits out.
    TableScreen* screenFor(const LiveGame& game);
    void leave();

private:
    NetworkPlay& play();

    GameSession& m_session;
    QMainWindow& m_window;
    QBoxLayout& m_bars;
    std::unique_ptr<NetworkPlay> m_play;
};

} // namespace wordring
