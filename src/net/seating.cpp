#include "net/seating.h"

#include "game/new_game.h"
#include "net/invitation.h"

namespace wordring::net {
namespace {

/// `taken` has the nameKey() of each other seat.
std::string nameNotAmong(const QStringList& taken, const std::string& wanted)
{
    std::string name = wanted;
    for (int number = 2; !name.empty() && taken.contains(nameKey(name)); ++number) {
        name = tidyName(QString::fromStdString(wanted), maxNameLength - (number < 10 ? 2 : 3)) + ' ' +
               std::to_string(number);
    }
    return name;
}

} // namespace

Presence Seat::presence() const
{
    if (!player.remote || link)
        return Presence::Here;
    if (hasLeft)
        return Presence::Left;
    return token.isEmpty() ? Presence::Open : Presence::Away;
}

bool Seat::isAtTable() const
{
    return presence() == Presence::Here || (presence() == Presence::Away && (claimant || (grace && grace->left())));
}

Seating::Seating(const std::vector<Player>& players, const QStringList& tokens)
{
    for (const Player& player : players)
        m_seats.push_back({.player = player, .token = tokens.value(count()), .colour = count()});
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
    QStringList taken;
    for (const Seat& seat : m_seats) {
        Player player = seat.player;
        player.name = nameNotAmong(taken, player.name);
        taken << nameKey(player.name);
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
        views.push_back(
            {player, seat.presence(), seat.wantsRematch, seat.colour, !player.isHuman() && !seat.token.isEmpty()});
    }
    return views;
}

std::optional<int> Seating::guestCalled(const std::string& name) const
{
    const std::vector<Player> shown = players();
    const QString key = nameKey(name);
    for (int index = 0; index < count() && !key.isEmpty(); ++index) {
        if ((m_seats[index].link || m_seats[index].presence() == Presence::Away) &&
            (key == nameKey(shown[index].name) || key == nameKey(m_seats[index].typedName)))
            return index;
    }
    return std::nullopt;
}

std::vector<std::string> Seating::awayNames() const
{
    std::vector<std::string> names;
    for (const SeatView& seat : views()) {
        if (seat.presence == Presence::Away)
            names.push_back(seat.player.name);
    }
    return names;
}

void Seating::append(const Player& player)
{
    int colour = 0;
    while (std::ranges::count(m_seats, colour, &Seat::colour) > 0)
        ++colour;
    m_seats.push_back({.player = player, .colour = colour});
}

void Seating::replace(int index, const Player& player)
{
    m_seats[index] = {.player = player, .colour = m_seats[index].colour};
}

void Seating::seatGuest(int index, const std::string& name)
{
    replace(index, {.remote = true});
    m_seats[index].token = randomToken();
    rename(index, name);
}

void Seating::rename(int index, const std::string& name)
{
    QStringList taken;
    for (const Player& player : players())
        taken << nameKey(player.name);
    taken.removeAt(index);
    m_seats[index].player.name = nameNotAmong(taken, name);
}

int Seating::takenCount() const
{
    return count() - static_cast<int>(std::ranges::count(m_seats, Presence::Open, &Seat::presence));
}

void Seating::dropOpenSeats()
{
    std::erase_if(m_seats, [](const Seat& seat) { return seat.presence() == Presence::Open; });
}

bool Seating::allowsRematch() const
{
    return std::ranges::count_if(m_seats, &Seat::isAtTable) > 1 &&
           find([](const Seat& seat) { return !seat.link.isNull(); });
}

bool Seating::agreesOnRematch(int seatsPlayed) const
{
    const auto holdsOut = [](const Seat& seat) {
        return seat.player.isHuman() && seat.isAtTable() && !seat.wantsRematch;
    };
    return std::ranges::any_of(m_seats, &Seat::wantsRematch) && find(holdsOut).value_or(seatsPlayed) >= seatsPlayed;
}

void Seating::arrangeRematch()
{
    std::rotate(m_seats.begin(), m_seats.begin() + 1, m_seats.end());
    std::erase_if(m_seats, [](const Seat& seat) { return !seat.isAtTable(); });
    for (Seat& seat : m_seats) {
        seat.wantsRematch = false;
        seat.player.firstEntry = 0;
        // An AI that stood in for a guest drops the guest's name and token for the next game.
        if (!seat.player.isHuman())
            seat = {.player = {.level = seat.player.level}, .colour = seat.colour};
    }
}

} // namespace wordring::net
