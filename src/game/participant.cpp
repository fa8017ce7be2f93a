#include "game/participant.h"

#include "ai/racer.h"
#include "game/game_controller.h"
#include "rules/game_rules.h"
#include "system/letters.h"

namespace wordring {

GameRecord Participant::view() const
{
    return m_referee.seenBy(m_seat);
}

int Participant::turn() const
{
    return m_referee.record().rules().turn(m_referee.record(), m_seat);
}

const TurnClock& Participant::clock() const
{
    return m_referee.clock();
}

bool Participant::answer(int turn, const Move& move)
{
    return m_referee.receive(m_seat, turn, move);
}

void Participant::report(const QString& message)
{
    emit m_referee.notice(message);
}

void Participant::reportRefusal(const Move& move, const Judgement& judgement)
{
    emit m_referee.refused(move, judgement);
}

AiParticipant::AiParticipant(GameController& referee, int seat, Opponent opponent, Seed seed)
    : Participant(referee, seat), m_opponent(std::move(opponent)), m_seed(seed)
{
    connect(&m_pace, &TurnClock::expired, this, &AiParticipant::think);
}

void AiParticipant::updateClock()
{
    m_pace.setHeld(referee().isHeldByWindow());
}

void AiParticipant::ask()
{
    using namespace std::chrono_literals;
    const GameRecord& record = referee().record();
    const bool isNew = std::exchange(m_turn, turn()) != turn();
    if (!isNew && !m_pace.left())
        return;
    std::chrono::milliseconds time = thinkingTime(record, seat(), m_seed);
    // After a pause the wait begins again, which must not run into the end of the round.
    if (const auto left = clock().left() ? clock().left() : record.clockLeft)
        time = std::min<std::chrono::milliseconds>(time, *left - 1s);
    const auto isPerson = [&](int other) { return record.players[other].isHuman(); };
    if (time <= 0s || std::ranges::none_of(referee().awaitedSeats(), isPerson))
        return think();
    updateClock();
    if (isNew)
        m_pace.start(time);
}

void AiParticipant::think()
{
    m_pace.stop();
    m_thinking.start([opponent = m_opponent, view = view(), seat = seat(),
                      seed = m_seed](const std::stop_token& stop) { return opponent(view, seat, seed, stop); },
                     [this, asked = turn()](const Outcome<Move>& move) {
                         m_turn.reset();
                         if (move)
                             answer(asked, *move);
                         else
                             giveUp(asked, move.error().message);
                     });
}

void AiParticipant::cancel()
{
    m_pace.stop();
    m_thinking.cancel();
    m_turn.reset();
}

void AiParticipant::refuse(int turn, const Move& move, const Judgement& judgement)
{
    giveUp(turn, lettersText(move.word) + ": " + keyOf(judgement.verdict));
}

void AiParticipant::giveUp(int turn, const QString& cause)
{
    qCWarning(logGame).noquote() << "The AI in seat" << seat() << "failed at turn" << turn << "-" << cause;
    report(tr("An AI could not make its move, so it passes. %1").arg(cause));
    answer(turn, {});
}

} // namespace wordring
