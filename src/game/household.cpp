#include "game/household.h"

#include "game/new_game.h"

#include <numeric>

namespace wordring {

std::string currentPlayer(const Preferences& values)
{
    std::vector<Player> alone(1);
    nameSeats(alone, values.name);
    return alone.front().name;
}

void switchPlayer(Preferences& values, const QString& name)
{
    if (!values.name.isEmpty())
        setColour(values, values.name, colourOf(values, values.name));
    setColour(values, name, colourOf(values, name));
    values.name = name;
    // A seat for one person is whoever is playing, whatever name was once typed for it.
    for (auto& [kind, setup] : values.setups) {
        if (std::ranges::count_if(setup.players, &Player::isLocalHuman) == 1)
            std::ranges::find_if(setup.players, &Player::isLocalHuman)->name.clear();
    }
}

void setColour(Preferences& values, const QString& name, int colour)
{
    if (const auto known = std::ranges::find(values.profiles, name, &Profile::name); known != values.profiles.end())
        known->colour = colour;
    else
        values.profiles.push_back({name, colour});
}

int colourOf(const Preferences& values, const QString& name)
{
    std::array<int, colourCount> uses{};
    for (const Profile& profile : values.profiles) {
        if (profile.name == name)
            return profile.colour;
        ++uses.at(profile.colour);
    }
    return static_cast<int>(std::ranges::min_element(uses) - uses.begin());
}

std::array<int, colourCount> seatColours(const Preferences& values, const std::vector<Player>& players)
{
    const auto profileOf = [&](const Player& player) {
        return !player.isLocalHuman()
                   ? values.profiles.end()
                   : std::ranges::find(values.profiles, QString::fromStdString(player.name), &Profile::name);
    };
    std::vector<Player> seated = players;
    // Empty seats sort last.
    seated.resize(colourCount, {.name = "~", .level = Level::Highest});
    std::array<int, colourCount> seats{};
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::stable_sort(seats, {}, [&](int seat) {
        return std::tuple(profileOf(seated[seat]), seated[seat].level, seated[seat].name);
    });

    std::vector<int> free(colourCount);
    std::iota(free.begin(), free.end(), 0);
    std::array<int, colourCount> colours{};
    std::vector<int> waiting;
    for (const int seat : seats) {
        const auto profile = profileOf(seated[seat]);
        if (profile != values.profiles.end() && std::erase(free, profile->colour) > 0)
            colours.at(seat) = profile->colour;
        else
            waiting.push_back(seat);
    }
    for (std::size_t index = 0; index < waiting.size(); ++index)
        colours.at(waiting[index]) = free[index];
    return colours;
}

} // namespace wordring
