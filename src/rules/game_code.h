#pragma once

#include "rules/record.h"

namespace wordring {

/// What a game code holds: everything about a set-up but the players' names and the words of their own list.
struct CodedSetup {
    /// With nothing dealt, and no dictionary named.
    GameRecord setup;
    /// A short check of the player's own list; empty for the built-in dictionary.
    std::optional<std::uint16_t> listCheck;
};

enum class CodeFault { Empty, BadCharacter, Mistyped, NewerRelease };

/// Such as "04J2-M8QW-7XK5": Crockford's base 32, ending in a checksum that catches any one wrong character and
/// nearly every other slip.
std::string gameCode(const GameRecord& record);

/// Ignores case, spaces and hyphens, and reads O as 0, and I and L as 1.
Result<CodedSetup, CodeFault> readGameCode(std::string_view code);

std::uint16_t listCheckOf(const DictionaryRef& dictionary);

} // namespace wordring
