#include "net/announcer.h"

#include "game/new_game.h"

namespace wordring::net {

Announcer::Announcer(WrestleController& game) : m_game(&game), m_position(game.record().position())
{
    game.setRole(TableRole::Referee);
    connect(&game, &WrestleController::moveSaved, this, &Announcer::announceMove);
    connect(&game, &WrestleController::refused, this,
            [this](int, const WrestleMove&, const WrestleJudgement& judgement) { m_refusal = judgement; });
    connect(&game, &WrestleController::clockSwitched, this, [this] {
        if (const auto clock = clockState())
            emit announced(*clock);
    });
    connect(&game, &WrestleController::quitting, this, [this] { m_quitting = true; });
    connect(&game, &GameController::ended, this, [this] {
        if (!isOver())
            replaceRecord(m_game->record());
    });
    announceRecordWhenSaved();
}

std::vector<HostMessage> Announcer::briefing(int seat) const
{
    if (!m_record)
        return {};
    std::vector<HostMessage> messages{GameState{*m_record, seat}};
    if (!isOver())
        messages.emplace_back(turnState());
    if (const auto clock = clockState())
        messages.emplace_back(*clock);
    return messages;
}

std::optional<Refused> Announcer::submit(int seat, const Proposal& proposal)
{
    // Naming the turn is what makes a move that is sent twice count once.
    if (!m_game || !m_record || proposal.turn != m_position.turnsPlayed() || seat != m_position.seatToMove())
        return Refused{proposal};
    if (proposal.move.isPass())
        return Refused{proposal, WrestleJudgement{Verdict::NotLetters}};
    m_refusal.reset();
    if (m_game->submit(seat, proposal.move) && !m_refusal)
        return std::nullopt;
    return Refused{proposal, m_refusal};
}

void Announcer::handToAi(int seat, SeatKind level)
{
    m_game->handToAi(seat, level);
    m_game->whenSaved([self = QPointer(this), players = m_game->record().players] {
        if (!self || self->isOver())
            return;
        self->m_record->players = players;
        self->m_record->unranked.insert(UnrankedReason::HandedOver);
        emit self->recordReplaced();
    });
}

void Announcer::announcePendingQuit()
{
    if (!m_quitting || !m_record || isOver())
        return;
    markQuit(*m_record);
    emit recordReplaced();
}

void Announcer::announceRecordWhenSaved()
{
    m_game->whenSaved([self = QPointer(this), record = m_game->record()] {
        if (self)
            self->replaceRecord(record);
    });
}

void Announcer::replaceRecord(GameRecord record)
{
    m_record = std::move(record);
    m_record->wrestle().clockLeft.reset();
    m_position = m_record->position();
    emit recordReplaced();
}

void Announcer::announceMove(int index)
{
    const RecordedMove& recorded = m_game->record().wrestle().moves[index];
    m_record->wrestle().moves.push_back(recorded);
    const WrestleTurn turn = m_position.play(recorded.move);
    emit announced(Moved{index, turn.seat, turn.move, turn.points()});
    if (m_position.finished())
        replaceRecord(m_game->record());
    else
        emit announced(turnState());
}

TurnState Announcer::turnState() const
{
    TurnState state{
        m_position.turnsPlayed(), m_position.seatToMove(), m_position.chain().text(), {}, m_position.scores()};
    const Hand hand = m_position.hand(state.seat);
    std::ranges::copy_if(allCards, std::back_inserter(state.hand), [hand](Card card) { return hand.has(card); });
    return state;
}

std::optional<ClockState> Announcer::clockState() const
{
    const auto left = m_game && m_record && !isOver() ? m_game->clock().left() : std::nullopt;
    if (!left)
        return std::nullopt;
    return ClockState{m_position.turnsPlayed(), *left, !m_game->isAway(m_position.seatToMove())};
}

} // namespace wordring::net
