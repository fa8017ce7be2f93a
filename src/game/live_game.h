#pragma once

#include "game/turn_clock.h"
#include "storage/game_store.h"

#include <QPointer>

namespace wordring {

/// What a seat is told about the word of a practice list that its rack hides.
struct Clue {
    /// Empty if the word has no definition.
    QString text;
    int length = 0;
    /// The word, once that seat has played it.
    Word found;
    /// The entry for a guest's own voice to say. It is empty unless the host dictates, since a guest could read it.
    QString spoken;

    bool operator==(const Clue&) const = default;
};

/// A game in play, as a window sees it: refereed here (GameController) or by a host (net::RemoteGame).
/// Every change is stored first, and only then becomes part of record() and is signalled.
class LiveGame : public QObject {
    Q_OBJECT

public:
    /// As far as it is on disk.
    const GameRecord& record() const { return m_saved; }
    const std::shared_ptr<const Lexicon>& lexicon() const { return m_lexicon; }
    const TurnClock& clock() const { return m_clock; }
    /// Runs during a reveal, unless that lasts until the host goes on.
    const TurnClock& countdown() const { return m_countdown; }

    /// Whether the game involves another machine, which rules out hints and take-backs. Only its host can pause it.
    virtual bool isShared() const = 0;
    virtual bool isPaused() const { return false; }
    /// Whether a table is between two rounds of a race. The last entry of record() is then closed and has everyone's
    /// moves, and the next one has not been dealt.
    virtual bool isRevealing() const = 0;
    virtual bool canTakeBack() const { return false; }
    bool canPause() const { return !isShared() && !m_latest.isOver(); }

    virtual std::optional<Clue> clueFor(int seat) const = 0;
    /// The seats that have yet to move in the latest entry.
    virtual std::vector<int> awaitedSeats() const = 0;
    /// By seat, how many words it has submitted in the latest round of a race.
    virtual std::vector<int> triesUsed() const = 0;
    /// What that seat may know of record() now.
    GameRecord seenBy(int seat) const;

    /// Whether nothing would be lost with it, counting the moves that are still being saved.
    bool isDisposable() const;

    /// Call once, after connecting.
    virtual void begin() = 0;
    /// For a person at this window. It is answered by changed() or refused(), or is false if the seat can't move now.
    virtual bool submit(int seat, const Move& move) = 0;
    /// Ends the game now.
    void quit();
    /// Returns to before the last move of a person.
    virtual void takeBack() {}
    virtual void setPaused(bool /*paused*/) {}
    /// Keeps a person's time from running while the window is still showing what came before. A shared game ignores it.
    virtual void holdClock(bool /*held*/) {}

    /// Calls `then` once the mark is saved, so that killing the app can't undo it.
    void markUnranked(UnrankedReason reason, std::function<void()> then);

signals:
    /// record(), or what may be done, is different.
    void changed();
    /// Only for the people at this window.
    void refused(const wordring::Move& move, const wordring::Judgement& judgement);
    /// The game stops early, as `record`. ended() follows once that is saved.
    void quitting(const wordring::GameRecord& record);
    /// record() is over. It comes before changed() and ended(), for whatever keeps a tally that those will show.
    void over();
    /// The game is over and saved.
    void ended();
    void notice(const QString& message);

protected:
    /// With no store, nothing is saved.
    LiveGame(ClaimedGame game, std::shared_ptr<const Lexicon> lexicon, GameStore* store);

    void setLexicon(std::shared_ptr<const Lexicon> lexicon) { m_lexicon = std::move(lexicon); }

    /// The record with the changes that are still being saved.
    GameRecord& latest() { return m_latest; }
    const GameRecord& latest() const { return m_latest; }
    TurnClock& editClock() { return m_clock; }
    TurnClock& editCountdown() { return m_countdown; }
    /// Saves latest(), whose entries before `firstChanged` are as they were. Then, from the event loop and in order,
    /// it updates record(), calls `then`, and signals.
    void commit(std::size_t firstChanged, std::function<void()> then = {});
    /// Saves a change that leaves the entries alone.
    void commitHeader(std::function<void()> then = {}) { commit(m_latest.entryCount(), std::move(then)); }
    /// Saves the clock's time without any signal.
    void saveClock();

private:
    void renamePlayer(const Player& before, const Player& now);

    GameRecord m_latest;
    GameRecord m_saved;
    std::shared_ptr<GameClaim> m_claim;
    std::shared_ptr<const Lexicon> m_lexicon;
    QPointer<GameStore> m_store;
    TurnClock m_clock;
    TurnClock m_countdown;
};

} // namespace wordring
