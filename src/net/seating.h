#pragma once

#include "net/link.h"
#include "system/timer.h"

#include <QPointer>

namespace wordring::net {

/// A place at the host's table.
struct Seat {
    Player player;
    /// This is empty unless a guest holds the seat, or held it until an AI took over.
    QString token;
    QPointer<Link> link;
    bool wantsRematch = false;
    bool hasLeft = false;
    int colour = 0;
    /// The name as the guest typed it. It is empty unless the name was masked.
    std::string typedName;
    /// Whether the guest's last Hello asked for the phases.
    bool followsPhases = false;
    /// This runs for a while after the guest's link has dropped.
    std::shared_ptr<Timer> grace;
    /// Someone without the token who asks for this seat, and waits for the host's answer.
    QPointer<Link> claimant;
    bool claimantFollowsPhases = false;

    Presence presence() const;
    /// Whether the player is here or is expected back at any moment, as during a reload.
    bool isAtTable() const;
};

/// Who sits where, in playing order.
class Seating {
public:
    /// Remote players without a token are open seats.
    explicit Seating(const std::vector<Player>& players, const QStringList& tokens = {});

    int count() const { return static_cast<int>(m_seats.size()); }
    Seat& operator[](int index) { return m_seats[index]; }
    const Seat& operator[](int index) const { return m_seats[index]; }

    std::optional<int> firstOpen() const;
    std::optional<int> withToken(const QString& token) const;
    std::optional<int> withLink(const Link* link) const;
    QStringList tokens() const;
    /// Returns the players with unique names. A player without a name gets the default one, and a number is added to a
    /// name that an earlier seat has.
    std::vector<Player> players() const;
    std::vector<SeatView> views() const;

    /// The seat of a guest who is here or away and has this name, as it is shown or as they typed it.
    std::optional<int> guestCalled(const std::string& name) const;
    std::vector<std::string> awayNames() const;

    void append(const Player& player);
    /// Gives the seat to another player. Only its colour stays.
    void replace(int index, const Player& player);
    void remove(int index) { m_seats.erase(m_seats.begin() + index); }

    void seatGuest(int index, const std::string& name);
    /// Adds a number to the name if another seat has it.
    void rename(int index, const std::string& name);

    /// Counts the seats that are not open, including those of guests who are away.
    int takenCount() const;
    void dropOpenSeats();

    /// Whether a rematch has two players, one of them a guest who is connected.
    bool allowsRematch() const;
    /// Whether someone wants a rematch, and so does every human at the table among the first `seatsPlayed` seats.
    bool agreesOnRematch(int seatsPlayed) const;
    /// Removes the seats of guests who are not at the table, and rotates the order so that the next player starts.
    void arrangeRematch();

private:
    template <typename Predicate>
    std::optional<int> find(Predicate matches) const;

    std::vector<Seat> m_seats;
};

} // namespace wordring::net
