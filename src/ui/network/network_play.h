#pragma once

#include "game/game_session.h"

class QMenu;

namespace wordring {

namespace net {
class TableSession;
struct RejoinTokens;
} // namespace net

class GuestMenu;
class NetworkDialog;
class TableBar;
class TableScreen;

/// A window's network play: its dialogs, its status bar and the table that it is at. No socket exists before the
/// player hosts or joins.
class NetworkPlay : public QObject {
    Q_OBJECT

public:
    NetworkPlay(GameSession& session, QWidget* window);
    ~NetworkPlay() override;

    /// Whether the session's game was opened at a table.
    bool isActive() const { return !m_game.isNull(); }
    /// The colour of each seat of the table's game; empty if the window is at no table.
    std::vector<int> seatColours() const;
    bool isAtTable() const { return m_table && isActive(); }
    /// Plays these words of `list` next. False unless this window hosts a race with that list, and it is over.
    bool playWords(const DictionaryRef& list, const std::vector<Word>& words);
    /// Hidden while there is nothing to say.
    QWidget* statusBar() const;
    /// Its action is hidden unless this window hosts a game.
    QMenu* guestMenu() const;
    /// Null unless that game is one that this window hosts and sits out.
    TableScreen* screenFor(const LiveGame& game);

public slots:
    /// Host or join, then the lobby. The game opens in the session.
    void showDialog();
    void resume(const std::string& id);
    void requestRematch();
    /// Ends listening or connecting. An unfinished game keeps its seats.
    void leave();

signals:
    void notice(const QString& message);
    /// The status bar no longer needs the keyboard.
    void focusReleased();

private:
    template <typename TableType, typename... Arguments>
    TableType& sitAt(Arguments&&... arguments);
    void answerHosting(NetworkDialog& dialog);
    void answerJoining(NetworkDialog& dialog);
    void showLobby();
    void hostAgain(ClaimedGame game, const net::RejoinTokens& rejoin);

    GameSession& m_session;
    QWidget* m_window;
    QPointer<TableBar> m_bar;
    QPointer<GuestMenu> m_guestMenu;
    TableScreen* m_screen = nullptr;
    std::unique_ptr<net::TableSession> m_table;
    QPointer<LiveGame> m_game;
};

} // namespace wordring
