#pragma once

#include "net/link.h"

#include <QPointer>

namespace wordring::net {

/// A place at the host's table.
struct Seat {
    Player player;
    /// Empty unless a guest holds the seat, or held it until an AI took over.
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
    /// Each with a name of its own: the default one if it has none, and a number added if an earlier seat has it.
    std::vector<Player> players() const;
    std::vector<SeatView> views() const;

    void append(const Player& player) { m_seats.push_back({player}); }
    void remove(int index) { m_seats.erase(m_seats.begin() + index); }

    void seatGuest(int index, const std::string& name);

    /// Those that somebody holds, even from afar.
    int takenCount() const;
    void dropOpenSeats();

    /// Whether a guest is present, and every human who is present wants a rematch or isn't asked.
    bool agreesOnRematch(bool withoutAsking) const;
    /// Drops the guests who are absent, and lets the next player start.
    void arrangeRematch();

private:
    template <typename Predicate>
    std::optional<int> find(Predicate matches) const;

    std::vector<Seat> m_seats;
};

} // namespace wordring::net
