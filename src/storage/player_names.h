#pragma once

#include "storage/preferences.h"

namespace wordring {

/// AI seats keep their names.
inline void renameHumans(std::vector<Player>& players, const std::string& from, const std::string& to)
{
    for (Player& player : players) {
        if (player.isHuman() && player.name == from)
            player.name = to;
    }
}

/// So that the next game is played under the new name too.
inline Preferences withPlayerRenamed(Preferences values, const QString& from, const QString& to)
{
    if (values.name == from)
        values.name = to;
    const bool merges = from != to && std::ranges::count(values.profiles, to, &Profile::name) > 0;
    std::erase_if(values.profiles, [&](const Profile& profile) { return merges && profile.name == from; });
    for (Profile& profile : values.profiles)
        profile.name = profile.name == from ? to : profile.name;
    for (auto& [kind, setup] : values.setups)
        renameHumans(setup.players, from.toStdString(), to.toStdString());
    return values;
}

} // namespace wordring
