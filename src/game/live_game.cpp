#include "game/live_game.h"

#include "game/new_game.h"
#include "storage/identity.h"
#include "system/when_ready.h"

namespace wordring {

LiveGame::LiveGame(ClaimedGame game, std::shared_ptr<const Lexicon> lexicon, GameStore* store)
    : m_latest(std::move(game.record)), m_saved(m_latest), m_claim(std::move(game.claim)),
      m_lexicon(std::move(lexicon)), m_store(store)
{
    if (store)
        connect(store, &GameStore::playerRenamed, this, &LiveGame::renamePlayer);
}

bool LiveGame::isDisposable() const
{
    return m_store && !isShared() && !m_latest.isOver() && !isWorthKeeping(m_latest);
}

GameRecord LiveGame::seenBy(int seat) const
{
    GameRecord view = m_saved.seenBy(seat);
    if (isRevealing())
        view.play = m_saved.play;
    return view;
}

void LiveGame::quit()
{
    if (m_latest.isOver())
        return;
    m_clock.stop();
    m_countdown.stop();
    markQuit(m_latest);
    commitHeader();
    emit quitting(m_latest);
}

void LiveGame::markUnranked(UnrankedReason reason, std::function<void()> then)
{
    m_latest.noteHelp(reason);
    commitHeader(std::move(then));
}

void LiveGame::renamePlayer(const Player& before, const Player& now)
{
    renameIn(m_latest.players, before, now);
    commitHeader();
}

void LiveGame::commit(std::size_t firstChanged, std::function<void()> then)
{
    if (m_latest.isOver() && !m_latest.endedAt)
        markFinished(m_latest);
    const RecordChange change(m_latest, firstChanged);
    const auto publish = [this, change, then = std::move(then)] {
        const bool wasOver = m_saved.isOver();
        change.applyTo(m_saved);
        const bool ends = !wasOver && m_saved.isOver();
        if (ends)
            emit over();
        if (then)
            then();
        emit changed();
        if (ends)
            emit ended();
    };
    // Play goes on whatever becomes of the save: the store reports its own failures.
    if (m_store)
        whenReady(m_store->save(change), this, publish, [publish](const Problem&) { publish(); });
    else
        QMetaObject::invokeMethod(this, publish, Qt::QueuedConnection);
}

void LiveGame::saveClock()
{
    if (!m_clock.left())
        return;
    m_latest.clockLeft = m_clock.left();
    if (m_store)
        m_store->save({m_latest, m_latest.entryCount()});
}

} // namespace wordring
