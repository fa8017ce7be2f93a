#pragma once

#include "rules/cards.h"
#include "rules/record.h"

namespace wordring {

/// The fixed names of enum values in records, settings, messages and the command line, indexed by value.
template <typename Enum>
inline constexpr auto keysOf = nullptr;

template <>
inline constexpr std::array keysOf<Card>{"remove", "flip", "mirror"};
template <>
inline constexpr std::array keysOf<Ending>{"none", "finished", "quit"};
template <>
inline constexpr std::array keysOf<GameKind>{"forger", "wrestle"};
template <>
inline constexpr std::array keysOf<LetterLevel>{"easy", "medium", "hard"};
template <>
inline constexpr std::array keysOf<SeatKind>{"human", "easy", "medium", "hard", "expert"};
template <>
inline constexpr std::array keysOf<StartChoice>{"random", "balanced", "typed"};
template <>
inline constexpr std::array keysOf<UnrankedReason>{"hint", "take-back", "imported", "retry", "handed-over"};
template <>
inline constexpr std::array keysOf<Verdict>{"ok",         "not-letters", "not-on-rack",     "not-in-dictionary",
                                            "inflection", "repeated",    "card-unavailable"};

template <typename Enum>
constexpr const char* keyOf(Enum value)
{
    return keysOf<Enum>[static_cast<std::size_t>(value)];
}

template <typename Enum>
constexpr std::optional<Enum> fromKey(std::string_view key)
{
    for (std::size_t index = 0; index < keysOf<Enum>.size(); ++index) {
        if (key == keysOf<Enum>[index])
            return static_cast<Enum>(index);
    }
    return std::nullopt;
}

} // namespace wordring
