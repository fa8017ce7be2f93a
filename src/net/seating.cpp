#include "net/seating.h"

#include "game/new_game.h"
#include "net/invitation.h"

namespace wordring::net {

Presence Seat::presence() const
{
    if (!player.remote || link)
        return Presence::Here;
    if (hasLeft)
        return Presence::Left;
    return token.isEmpty() ? Presence::Open : Presence::Away;
}

Seating::Seating(const std::vector<Player>& players, const QStringList& tokens)
{
    for (const Player& player : players)
        m_seats.push_back({player, tokens.value(count())});
}

template <typename Predicate>
std::optional<int> Seating::find(Predicate matches) const
{
    const auto found = std::ranges::find_if(m_seats, matches);
    return found == m_seats.end() ? std::nullopt : std::optional(static_cast<int>(found - m_seats.begin()));
}

std::optional<int> Seating::firstOpen() const
{
    return find([](const Seat& seat) { return seat.presence() == Presence::Open; });
}

std::optional<int> Seating::withToken(const QString& token) const
{
    return find([&](const Seat& seat) { return !token.isEmpty() && seat.token == token; });
}

std::optional<int> Seating::withLink(const Link* link) const
{
    return find([&](const Seat& seat) { return seat.link == link; });
}

QStringList Seating::tokens() const
{
    QStringList tokens;
    std::ranges::transform(m_seats, std::back_inserter(tokens), &Seat::token);
    return tokens;
}

std::vector<Player> Seating::players() const
{
    std::vector<Player> players;
    for (const Seat& seat : m_seats) {
        Player player = seat.player;
        const QString wanted = QString::fromStdString(player.name);
        const auto isTaken = [&] { return std::ranges::find(players, player.name, &Player::name) != players.end(); };
        for (int number = 2; !player.name.empty() && isTaken(); ++number)
            player.name = tidyName(wanted, maxNameLength - (number < 10 ? 2 : 3)) + ' ' + std::to_string(number);
        players.push_back(player);
    }
    nameSeats(players, {});
    return players;
}

std::vector<SeatView> Seating::views() const
{
    std::vector<SeatView> views;
    for (Player& player : players()) {
        const Seat& seat = m_seats[views.size()];
        if (seat.presence() == Presence::Open)
            player.name.clear();
        views.push_back({player, seat.presence(), seat.wantsRematch});
    }
    return views;
}

void Seating::seatGuest(int index, const std::string& name)
{
    m_seats[index] = {.player = {.name = name, .remote = true}, .token = randomToken()};
}

int Seating::takenCount() const
{
    return count() - static_cast<int>(std::ranges::count(m_seats, Presence::Open, &Seat::presence));
}

void Seating::dropOpenSeats()
{
    std::erase_if(m_seats, [](const Seat& seat) { return seat.presence() == Presence::Open; });
}

bool Seating::agreesOnRematch(bool withoutAsking) const
{
    const auto holdsOut = [](const Seat& seat) {
        return seat.player.isHuman() && seat.presence() == Presence::Here && !seat.wantsRematch;
    };
    const auto present = std::ranges::count(m_seats, Presence::Here, &Seat::presence);
    return present > 1 && find([](const Seat& seat) { return !seat.link.isNull(); }) &&
           (withoutAsking || !find(holdsOut));
}

void Seating::arrangeRematch()
{
    std::rotate(m_seats.begin(), m_seats.begin() + 1, m_seats.end());
    std::erase_if(m_seats, [](const Seat& seat) { return seat.presence() != Presence::Here; });
    for (Seat& seat : m_seats) {
        seat.wantsRematch = false;
        seat.player.firstEntry = 0;
        // An AI that stood in for a guest drops the guest's name and token for the next game.
        if (!seat.player.isHuman())
            seat = {.player = {.level = seat.player.level}};
    }
}

} // namespace wordring::net
