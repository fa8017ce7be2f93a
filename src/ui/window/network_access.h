#pragma once

#include "game/game_session.h"

class QBoxLayout;

namespace wordring {

class NetworkPlay;

/// The main window's way into network play, which is only set up once somebody asks for it.
class NetworkAccess {
public:
    /// The table's status bar goes into `bars`.
    NetworkAccess(GameSession& session, QWidget& window, QBoxLayout& bars);
    ~NetworkAccess();

    void showDialog();
    /// False if that isn't a network game.
    bool resume(const std::string& id);
    /// False if the session's game isn't at a table.
    bool requestRematch();
    void leave();

private:
    NetworkPlay& play();

    GameSession& m_session;
    QWidget& m_window;
    QBoxLayout& m_bars;
    std::unique_ptr<NetworkPlay> m_play;
};

} // namespace wordring
