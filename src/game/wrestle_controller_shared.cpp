// The part of WrestleController that serves a game across machines.
#include "game/wrestle_controller.h"

namespace wordring {

void WrestleController::setAway(int seat, bool away)
{
    if (m_away[seat] == away)
        return;
    m_away[seat] = away;
    if (m_role != TableRole::Follower && seat == m_latest.seatToMove())
        holdClockIfDue();
    emit changed();
}

void WrestleController::holdClockIfDue()
{
    m_clock.setHeld(m_paused || m_away[m_latest.seatToMove()]);
    emit clockSwitched();
}

void WrestleController::handToAi(int seat, SeatKind level)
{
    if (m_role == TableRole::Follower || record().isOver() || !record().players[seat].isHuman())
        return;
    Player& player = editRecord().players[seat];
    player.kind = level;
    player.remote = false;
    m_away[seat] = false;
    editRecord().unranked.insert(UnrankedReason::HandedOver);
    const bool toMove = isCaughtUp() && seat == m_latest.seatToMove();
    if (toMove) {
        m_clock.stop();
        editRecord().wrestle().clockLeft.reset();
    }
    whenSaved([this] { emit changed(); });
    if (toMove)
        askAi();
}

void WrestleController::whenSaved(std::function<void()> then)
{
    commit(record().entryCount(), std::move(then));
}

void WrestleController::propose(int seat, const WrestleMove& move)
{
    // No dictionary has such a word, and no message has room for it.
    if (move.word.size() > maxWordLength)
        emit refused(seat, move, {isLetters(move.word) ? Verdict::NotInDictionary : Verdict::NotLetters});
    else if (record().players[seat].isLocalHuman())
        emit proposed(m_latest.turnsPlayed(), move);
}

void WrestleController::follow(const GameRecord& official)
{
    if (record().isOver())
        return;
    if (official.players != record().players || official.unranked != record().unranked) {
        editRecord().players = official.players;
        editRecord().unranked = official.unranked;
        whenSaved([this] { emit changed(); });
    }
    const std::vector<RecordedMove>& moves = official.wrestle().moves;
    const auto agreed = static_cast<int>(std::ranges::mismatch(moves, record().wrestle().moves).in1 - moves.begin());
    if (agreed < m_latest.turnsPlayed())
        dropMovesFrom(agreed);
    for (int index = agreed; index < std::ssize(moves); ++index)
        recordMove(moves[index].move);
    // Several moves at once were missed while away: the player wants the position, not a replay.
    if (std::ssize(moves) > agreed + 1)
        skipReveals();
    if (official.ending == Ending::Quit)
        quit();
}

/// A referee whose disk failed may come back with fewer moves than it had announced.
void WrestleController::dropMovesFrom(int index)
{
    stopWork();
    ++m_lineSerial;
    editRecord().wrestle().moves.resize(index);
    m_latest = record().position();
    m_shown = m_latest;
    m_savedTurns = index;
    m_revealFrom = 0;
    commit(index, [this] { emit changed(); });
    emit tookBack({});
    startTurn();
}

void WrestleController::showClock(std::chrono::milliseconds left, bool running)
{
    if (record().isOver())
        return;
    m_clock.setHeld(!running);
    m_clock.start(left);
    // This player's time must not run out behind an animation.
    if (running && record().players[m_latest.seatToMove()].isLocalHuman())
        skipReveals();
}

void WrestleController::skipReveals()
{
    m_revealFrom = m_latest.turnsPlayed();
    m_reveal.skip();
}

} // namespace wordring
