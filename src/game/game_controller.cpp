#include "game/game_controller.h"

#include "game/new_game.h"
#include "system/when_ready.h"

namespace wordring {

GameController::GameController(ClaimedGame game, std::shared_ptr<const Lexicon> lexicon, GameStore* store,
                               QObject* parent)
    : QObject(parent), m_record(std::move(game.record)), m_claim(std::move(game.claim)), m_lexicon(std::move(lexicon)),
      m_store(store)
{
}

void GameController::quit()
{
    if (m_record.isOver())
        return;
    halt();
    clearHint();
    markQuit(m_record);
    commit(m_record.entryCount(), [this] { emit ended(); });
}

void GameController::requestHint()
{
    if (!canHint())
        return;
    if (m_hint.step == HintStep::None)
        return findHint();
    m_hint.step = m_hint.step == HintStep::Nudge ? HintStep::FirstLetters : HintStep::Word;
    emit hintChanged();
}

void GameController::commit(std::size_t firstChanged, std::function<void()> show)
{
    if (m_record.isOver() && !m_record.endedAt)
        markFinished(m_record);
    if (m_store)
        whenReady(m_store->save(m_record, firstChanged), this, std::move(show));
    else
        QMetaObject::invokeMethod(this, std::move(show), Qt::QueuedConnection);
}

void GameController::saveHeader()
{
    if (m_store && !m_record.isOver())
        m_store->save(m_record, m_record.entryCount());
}

void GameController::offerHint(std::optional<Hint> hint)
{
    if (!hint) {
        emit noHintLeft();
        return;
    }
    // The mark is saved first, or killing the app after reading a hint would keep the game ranked.
    m_record.unranked.insert(UnrankedReason::Hint);
    commit(m_record.entryCount(), [this, found = std::move(*hint), serial = ++m_hintSerial] {
        emit changed();
        if (serial != m_hintSerial)
            return;
        m_hint = found;
        m_hint.step = HintStep::Nudge;
        emit hintChanged();
    });
}

void GameController::clearHint()
{
    ++m_hintSerial;
    if (std::exchange(m_hint, {}).step != HintStep::None)
        emit hintChanged();
}

} // namespace wordring
