#pragma once

#include "storage/preferences.h"

#include <array>

namespace wordring {

// The people who share this computer. The settings say who they are, and the database what they have played.

/// Everyone, in the order of their names on screen.
std::vector<Profile> household(const Preferences& values);
/// Null for a guest or a stranger.
Profile* findProfile(Preferences& values, const Player& player);
/// The player of that name, who is added if new, in the colour that the fewest have.
Profile& profileCalled(Preferences& values, const QString& name);

/// Makes that member of the household the one who is playing, with their own set-ups.
void switchPlayer(Preferences& values, PlayerId id);
/// If another player has the new name, the two become one.
void renamePlayer(Preferences& values, const Player& before, const Player& now);
/// If they were playing, somebody else is.
void removePlayer(Preferences& values, const Player& player);
/// Takes names and ids from the players who have results, and adds those who are missing, as after an upgrade or a
/// change in another window. An unnamed player who has nothing of their own is dropped.
void matchHousehold(Preferences& values, const std::vector<Player>& withResults);

/// A different colour for each seat. People keep their own where they can, and nobody's depends on the seating order.
std::array<int, colourCount> seatColours(const Preferences& values, const std::vector<Player>& players);

} // namespace wordring
