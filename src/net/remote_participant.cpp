#include "net/remote_participant.h"

namespace wordring::net {

void RemoteParticipant::setLink(Link* link)
{
    if (std::exchange(m_link, link) == link)
        return;
    if (m_begun)
        update(std::nullopt, true);
    emit presenceChanged();
    updateClock();
}

void RemoteParticipant::propose(const Proposal& proposal)
{
    // Naming the turn is what makes a move that is sent twice count once.
    if (!m_begun || !answer(proposal.turn, proposal.move))
        send(Refused{proposal});
}

void RemoteParticipant::update(const std::optional<PlayedMove>& move, bool afresh)
{
    m_begun = true;
    if (!m_link)
        return;
    const GameRecord seen = view();
    if (move)
        send(*move);
    if (afresh)
        send(GameState{seen, seat()});
    if (!seen.isOver())
        send(TurnState::of(seen, seat()));
}

void RemoteParticipant::updateClock()
{
    if (const auto left = clock().left())
        send(ClockState{turn(), *left, clock().isRunning()});
}

void RemoteParticipant::refuse(int turn, const Move& move, const Judgement& judgement)
{
    send(Refused{{turn, move}, judgement});
}

void RemoteParticipant::send(const HostMessage& message)
{
    if (m_link)
        m_link->send(encode(message));
}

} // namespace wordring::net
