#include "game/household.h"

#include "rules/game_rules.h"
#include "system/letters.h"

#include <QCollator>

#include <numeric>

namespace wordring {
namespace {

template <typename Values>
auto* profileIn(Values& values, const Player& player)
{
    const QString name = storedName(QString::fromStdString(player.name));
    const auto matches = [&](const Profile& profile) {
        return player.isLocalHuman() && (player.id == PlayerId::None ? profile.name == name : profile.id == player.id);
    };
    const auto other = std::ranges::find_if(values.others, matches);
    return matches(values.player) ? &values.player : other != values.others.end() ? &*other : nullptr;
}

/// Takes that person's seats out of a set-up, all but the first `kept`. The usual players fill a table that is then too
/// small.
void unseat(GameRecord& setup, const Player& person, int kept)
{
    std::erase_if(setup.players, [&](const Player& seat) { return isSamePerson(seat, person) && --kept < 0; });
    if (setup.seats() < setup.rules().facts().minSeats)
        setup.players = setup.rules().usualSetup().players;
}

} // namespace

std::vector<Profile> household(const Preferences& values)
{
    std::vector<Profile> all = values.others;
    all.push_back(values.player);
    const QCollator collator = readingOrder();
    std::ranges::sort(all, collator, [](const Profile& profile) { return shownName(profile.name); });
    return all;
}

Profile* findProfile(Preferences& values, const Player& player)
{
    return profileIn(values, player);
}

Profile& profileCalled(Preferences& values, const QString& name)
{
    if (Profile* known = findProfile(values, {name.toStdString()}))
        return *known;
    std::array<int, colourCount> uses{};
    ++uses.at(values.player.colour);
    for (const Profile& other : values.others)
        ++uses.at(other.colour);
    const auto colour = static_cast<int>(std::ranges::min_element(uses) - uses.begin());
    values.others.push_back({storedName(name), colour, newPlayerId()});
    return values.others.back();
}

void switchPlayer(Preferences& values, PlayerId id)
{
    const auto next = std::ranges::find(values.others, id, &Profile::id);
    if (next == values.others.end())
        return;
    std::swap(values.player, *next);
    next->setups = values.setups == usualSetups() ? Setups() : values.setups;
    values.setups = values.player.setups.empty() ? usualSetups() : std::exchange(values.player.setups, {});
}

void renamePlayer(Preferences& values, const Player& before, const Player& now)
{
    if (now.remote)
        return;
    const QString name = storedName(QString::fromStdString(now.name));
    const Profile* renamed = findProfile(values, before);
    const auto isEither = [&](const Profile& profile) {
        return &profile == renamed || profile.id == now.id || profile.name == name;
    };
    // Of two profiles that become one, that of whoever is playing stays, or else the first.
    bool kept = false;
    std::vector<Player> former;
    const auto renameOrDrop = [&](Profile& profile) {
        if (!isEither(profile))
            return;
        former.push_back(profile.asPlayer());
        profile.name = name;
        profile.id = std::exchange(kept, true) ? PlayerId::None : now.id;
    };
    renameOrDrop(values.player);
    std::ranges::for_each(values.others, renameOrDrop);
    std::erase_if(values.others, [](const Profile& profile) { return profile.id == PlayerId::None; });
    for (const Player& player : former)
        values.forEachSetup([&](GameRecord& setup) { renameIn(setup.players, player, now); });
    values.forEachSetup([&](GameRecord& setup) { unseat(setup, now, 1); });
}

void removePlayer(Preferences& values, const Player& player)
{
    const Profile* profile = findProfile(values, player);
    if (!profile)
        return;
    const PlayerId id = profile->id;
    if (id == values.player.id) {
        if (values.others.empty()) {
            values.others.push_back({.id = newPlayerId()});
            values.askedForName = false;
        }
        const std::vector<Profile> listed = household(values);
        switchPlayer(values, listed[listed.front().id == id ? 1 : 0].id);
    }
    std::erase_if(values.others, [id](const Profile& other) { return other.id == id; });
    values.forEachSetup([&](GameRecord& setup) { unseat(setup, player, 0); });
}

void matchHousehold(Preferences& values, const std::vector<Player>& withResults)
{
    std::map<PlayerId, QString> names{{values.player.id, values.player.name}};
    for (const Profile& other : values.others)
        names[other.id] = other.name;
    std::set<PlayerId> inUse;
    for (const Player& player : withResults) {
        inUse.insert(player.id);
        const QString name = storedName(QString::fromStdString(player.name));
        if (!names.contains(player.id))
            renamePlayer(values, profileCalled(values, name).asPlayer(), player);
        else if (names[player.id] != name)
            renamePlayer(values, player, player);
    }
    values.forEachSetup([&](const GameRecord& setup) {
        for (const Player& seat : setup.players)
            inUse.insert(seat.id);
    });
    std::erase_if(values.others, [&](const Profile& other) {
        return !inUse.contains(other.id) && other.setups.empty() && isUnnamed(other.name);
    });
}

std::array<int, colourCount> seatColours(const Preferences& values, const std::vector<Player>& players)
{
    std::vector<Player> seated = players;
    // Empty seats sort last.
    seated.resize(colourCount, {.name = "~", .level = Level::Highest});
    std::array<int, colourCount> seats{};
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::stable_sort(seats, {}, [&](int seat) {
        return std::tuple(!profileIn(values, seated[seat]), seated[seat].level, seated[seat].name);
    });

    std::vector<int> free(colourCount);
    std::iota(free.begin(), free.end(), 0);
    std::array<int, colourCount> colours{};
    std::vector<int> waiting;
    for (const int seat : seats) {
        const Profile* profile = profileIn(values, seated[seat]);
        if (profile && std::erase(free, profile->colour) > 0)
            colours.at(seat) = profile->colour;
        else
            waiting.push_back(seat);
    }
    for (std::size_t index = 0; index < waiting.size(); ++index)
        colours.at(waiting[index]) = free[index];
    return colours;
}

} // namespace wordring
