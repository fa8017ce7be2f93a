#pragma once

#include "net/link.h"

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

    Presence presence() const;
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

    void append(const Player& player) { m_seats.push_back({player}); }
    void remove(int index) { m_seats.erase(m_seats.begin() + index); }

    void seatGuest(int index, const std::string& name);

    /// Counts the seats that are not open, including those of guests who are away.
    int takenCount() const;
    void dropOpenSeats();

    /// Whether a rematch can start. At least two players must be present, one of them a guest, and every human who is
    /// present must want it unless `withoutAsking` is set.
    bool agreesOnRematch(bool withoutAsking) const;
    /// Removes the seats of absent guests, and rotates the order so that the next player starts.
    void arrangeRematch();

private:
    template <typename Predicate>
    std::optional<int> find(Predicate matches) const;

    std::vector<Seat> m_seats;
};

} // namespace wordring::net
