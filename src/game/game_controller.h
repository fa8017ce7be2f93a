#pragma once

#include "game/hint_steps.h"
#include "storage/game_store.h"

#include <QPointer>

namespace wordring {

/// Runs one game: it asks the rules, commits the move, and only then signals the new state.
class GameController : public QObject {
    Q_OBJECT

public:
    /// May be ahead of what has been signalled. Boards paint the state that the two subclasses offer instead.
    const GameRecord& record() const { return m_record; }
    const std::shared_ptr<const Lexicon>& lexicon() const { return m_lexicon; }
    const Hint& hint() const { return m_hint; }
    /// Whether a hint or a take-back would take the game off the leaderboard.
    bool stillRanks() const { return m_record.unranked.empty(); }

    virtual bool canHint() const = 0;

public slots:
    /// Call once, after connecting.
    virtual void begin() = 0;
    /// Ends the game now. An endless game counts as finished.
    void quit();
    /// Shows one more step of a hint.
    void requestHint();

signals:
    /// Anything that a board shows is different.
    void changed();
    void hintChanged();
    void noHintLeft();
    /// The game is over and saved, and its last move has been shown.
    void ended();

protected:
    /// With no store, nothing is saved.
    GameController(ClaimedGame game, std::shared_ptr<const Lexicon> lexicon, GameStore* store, QObject* parent);

    GameRecord& editRecord() { return m_record; }
    /// Saves the record, then calls `show` from the event loop. Calls to `show` keep their order.
    void commit(std::size_t firstChanged, std::function<void()> show);
    /// Saves a change that leaves the moves alone, without waiting.
    void saveHeader();

    virtual void findHint() = 0;
    void offerHint(std::optional<Hint> hint);
    void clearHint();
    /// Drops whatever is under way, because the game stops here.
    virtual void halt() = 0;

private:
    GameRecord m_record;
    std::shared_ptr<GameClaim> m_claim;
    std::shared_ptr<const Lexicon> m_lexicon;
    QPointer<GameStore> m_store;
    Hint m_hint;
    /// Tells a hint that is still being saved whether it has been cleared meanwhile.
    int m_hintSerial = 0;
};

} // namespace wordring
