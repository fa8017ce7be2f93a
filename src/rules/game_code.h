#pragma once

#include "rules/record.h"

namespace wordring {

/// What a game code holds: everything about a set-up but the players' names and the words of their own list.
struct CodedSetup {
    /// With nothing dealt, and no dictionary named. It does say whether a list is for practice.
    GameRecord setup;
    bool usesOwnList = false;
    /// Of that list, or else of the built-in dictionary's edition, which the first release left out.
    std::optional<std::uint16_t> wordsCheck;
    bool fromFirstRelease = false;
};

enum class CodeFault { Empty, BadCharacter, Mistyped, NewerRelease };

/// Such as "04J2-M8QW-7XK5": Crockford's base 32, ending in a checksum that catches any one wrong character and
/// nearly every other slip.
std::string gameCode(const GameRecord& record);

/// Ignores case, spaces and hyphens, and reads O as 0, and I and L as 1.
Result<CodedSetup, CodeFault> readGameCode(std::string_view text);

/// Ten bits that stand for a DictionaryRef::id.
std::uint16_t wordsCheckOf(std::string_view dictionaryId);

} // namespace wordring
