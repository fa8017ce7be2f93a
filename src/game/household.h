#pragma once

#include "storage/preferences.h"

#include <array>

namespace wordring {

// The people who share this computer: who is playing, and in which colour.

/// The name under which the next game is played, which is "Player 1" until somebody gives one.
std::string currentPlayer(const Preferences& values);
/// Makes that name the one who is playing, and adds it if it is new.
void switchPlayer(Preferences& values, const QString& name);
void setColour(Preferences& values, const QString& name, int colour);
/// That player's colour or, for a new name, the one that the fewest have.
int colourOf(const Preferences& values, const QString& name);

/// A different colour for each seat. People keep their own where they can, and nobody's depends on the seating order.
std::array<int, colourCount> seatColours(const Preferences& values, const std::vector<Player>& players);

} // namespace wordring
