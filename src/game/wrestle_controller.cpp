#include "game/wrestle_controller.h"

#include "ai/hint.h"

namespace wordring {
namespace {

/// A killed app gives a player back at most this much of the turn clock.
constexpr std::chrono::seconds clockSaveInterval{5};

} // namespace

WrestleController::WrestleController(ClaimedGame game, std::shared_ptr<const Lexicon> lexicon,
                                     std::shared_ptr<const WrestleAi> ai, GameStore* store, QObject* parent)
    : GameController(std::move(game), std::move(lexicon), store, parent), m_ai(std::move(ai)),
      m_latest(record().position()), m_shown(m_latest), m_savedTurns(m_latest.turnsPlayed())
{
    connect(&m_reveal, &MoveReveal::finished, this, &WrestleController::showMove);
    connect(&m_clock, &TurnClock::expired, this, [this] {
        if (m_role != TableRole::Follower)
            recordMove({});
    });
    connect(&m_clock, &TurnClock::ticked, this, [this] {
        const auto left = m_clock.left();
        if (left && (std::chrono::ceil<std::chrono::seconds>(*left) % clockSaveInterval).count() == 0)
            saveClock();
    });
}

WrestleController::~WrestleController()
{
    saveClock();
}

bool WrestleController::awaitsLocalHuman() const
{
    return isCaughtUp() && !m_paused && !record().isOver() && mover().isLocalHuman();
}

bool WrestleController::isShared() const
{
    return m_role != TableRole::Alone || std::ranges::any_of(record().players, &Player::remote);
}

bool WrestleController::canHint() const
{
    return !isShared() && awaitsLocalHuman();
}

bool WrestleController::canTakeBack() const
{
    return !isShared() && !m_paused && !record().isOver() && m_savedTurns == m_latest.turnsPlayed() &&
           lastHumanTurn() && !std::ranges::all_of(record().players, &Player::isHuman);
}

bool WrestleController::canPause() const
{
    return !isShared() && !record().isOver();
}

void WrestleController::begin()
{
    startTurn();
}

bool WrestleController::submit(int seat, const WrestleMove& move)
{
    if (record().isOver() || m_paused || m_savedTurns != m_latest.turnsPlayed() || seat != m_latest.seatToMove())
        return false;
    // Only the clock or an empty dictionary passes for a person.
    if (move.isPass() && record().players[seat].isHuman())
        return false;
    if (m_role == TableRole::Follower) {
        propose(seat, move);
        return true;
    }
    const WrestleJudgement judgement = m_latest.judge(move, *lexicon());
    if (judgement.verdict == Verdict::Ok)
        recordMove(move);
    else
        emit refused(seat, move, judgement);
    return true;
}

void WrestleController::takeBack()
{
    if (!canTakeBack())
        return;
    stopWork();
    clearHint();
    const int kept = *lastHumanTurn();
    WrestlePlay& play = editRecord().wrestle();
    const WrestleMove retracted = play.moves[kept].move;
    play.moves.resize(kept);
    play.clockLeft.reset();
    editRecord().unranked.insert(UnrankedReason::TakeBack);
    m_latest = record().position();
    commit(kept, [this, kept, retracted] {
        m_savedTurns = kept;
        m_shown = m_latest;
        emit tookBack(retracted);
        startTurn();
    });
}

void WrestleController::setPaused(bool paused)
{
    if (paused == m_paused || (paused && !canPause()))
        return;
    m_paused = paused;
    m_clock.setHeld(paused);
    if (paused) {
        m_thinking.cancel();
        m_reveal.skip();
        saveClock();
    } else if (isCaughtUp() && !record().isOver() && !mover().isHuman()) {
        askAi();
    }
    emit changed();
}

void WrestleController::findHint()
{
    m_hinting.start([ai = m_ai, now = m_shown](std::stop_token stop) { return wrestleHint(*ai, now, stop); },
                    [this](const std::optional<WrestleMove>& move) {
                        if (!move)
                            return offerHint(std::nullopt);
                        const int overlap = m_shown.chainAfter(move->cards)->overlap(move->word);
                        offerHint(Hint{.word = move->word, .cards = move->cards, .overlap = overlap});
                    });
}

void WrestleController::halt()
{
    stopWork();
    emit quitting();
}

void WrestleController::stopWork()
{
    m_thinking.cancel();
    m_hinting.cancel();
    m_reveal.cancel();
    m_clock.stop();
}

bool WrestleController::isCaughtUp() const
{
    return m_shown.turnsPlayed() == m_latest.turnsPlayed();
}

std::optional<int> WrestleController::lastHumanTurn() const
{
    for (int index = m_latest.turnsPlayed() - 1; index >= 0; --index) {
        if (record().players[m_latest.turns()[index].seat].isHuman())
            return index;
    }
    return std::nullopt;
}

void WrestleController::startTurn()
{
    if (record().isOver())
        return;
    if (m_role != TableRole::Follower)
        runTurn();
    emit changed();
    emit turnStarted();
}

void WrestleController::runTurn()
{
    const WrestlePlay& play = record().wrestle();
    if (!mover().isHuman()) {
        askAi();
    } else if (!m_shown.anyWordLeft(*lexicon())) {
        recordMove({});
    } else if (play.settings.clockSeconds > 0) {
        m_clock.start(play.clockLeft.value_or(std::chrono::seconds(play.settings.clockSeconds)));
        holdClockIfDue();
    }
}

void WrestleController::askAi()
{
    if (m_paused)
        return;
    const AiRequest request{.level = mover().kind, .seed = record().seed};
    m_thinking.start(
        [ai = m_ai, now = m_shown, request](std::stop_token stop) { return ai->choose(now, request, stop); },
        [this, seat = m_shown.seatToMove()](const AiChoice& choice) { submit(seat, choice.move); });
}

void WrestleController::recordMove(const WrestleMove& move)
{
    m_hinting.cancel();
    m_clock.stop();
    clearHint();
    const int index = m_latest.turnsPlayed();
    m_latest.play(move);
    editRecord().wrestle().moves.push_back({move});
    editRecord().wrestle().clockLeft.reset();
    commit(index, [this, index, serial = m_lineSerial] {
        if (serial != m_lineSerial)
            return;
        m_savedTurns = index + 1;
        emit moveSaved(index);
        revealNextMove();
    });
}

void WrestleController::revealNextMove()
{
    if (m_reveal.isActive() || m_shown.turnsPlayed() >= m_savedTurns || record().ending == Ending::Quit)
        return;
    const WrestleMove& move = record().wrestle().moves[m_shown.turnsPlayed()].move;
    if (mover().isLocalHuman() || move.isPass() || m_paused || m_shown.turnsPlayed() < m_revealFrom)
        showMove();
    else
        m_reveal.start(move);
}

void WrestleController::showMove()
{
    const WrestleTurn turn = m_shown.play(record().wrestle().moves[m_shown.turnsPlayed()].move);
    emit turnShown(turn);
    if (m_shown.finished()) {
        emit changed();
        emit ended();
    } else if (isCaughtUp()) {
        startTurn();
    } else {
        emit changed();
        revealNextMove();
    }
}

void WrestleController::saveClock()
{
    if (const auto left = m_clock.left(); left && m_role != TableRole::Follower) {
        editRecord().wrestle().clockLeft = left;
        saveHeader();
    }
}

} // namespace wordring
