#pragma once

#include "game/wrestle_controller.h"
#include "net/protocol.h"

namespace wordring::net {

/// Turns the host's game into messages, and guests' moves into submissions. It tells only what is on disk, so that
/// a host that restarts never knows less than its guests.
class Announcer : public QObject {
    Q_OBJECT

public:
    /// The game must not have begun.
    explicit Announcer(WrestleController& game);

    /// Null once the game has been closed.
    WrestleController* game() const { return m_game; }
    /// What guests may know; empty until the first save.
    const std::optional<GameRecord>& record() const { return m_record; }
    bool isOver() const { return m_record && m_record->isOver(); }
    /// Everything that a guest in that seat needs in order to play on.
    std::vector<HostMessage> briefing(int seat) const;

    /// Empty if the move was accepted.
    std::optional<Refused> submit(int seat, const Proposal& proposal);
    void handToAi(int seat, SeatKind level);
    /// For a table that closes: a quit that is still being saved is announced now or never.
    void announcePendingQuit();

signals:
    /// For every guest.
    void announced(const wordring::net::HostMessage& message);
    /// Every guest needs a new briefing.
    void recordReplaced();

private:
    void announceRecordWhenSaved();
    void replaceRecord(GameRecord record);
    void announceMove(int index);
    TurnState turnState() const;
    std::optional<ClockState> clockState() const;

    QPointer<WrestleController> m_game;
    std::optional<GameRecord> m_record;
    Wrestle m_position;
    std::optional<WrestleJudgement> m_refusal;
    bool m_quitting = false;
};

} // namespace wordring::net
