#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace wordring {

// An enum that records, settings or messages hold has a keyOf() beside it: a switch, so that the compiler asks for the
// key of each new value. It gives "" for any other number.

/// In the order of their values, which must count up from 0.
template <typename Enum>
std::vector<const char*> keysOf()
{
    std::vector<const char*> keys;
    while (*keyOf(static_cast<Enum>(keys.size())) != 0)
        keys.push_back(keyOf(static_cast<Enum>(keys.size())));
    return keys;
}

template <typename Enum>
std::optional<Enum> fromKey(std::string_view key)
{
    for (int index = 0; *keyOf(static_cast<Enum>(index)) != 0; ++index) {
        if (key == keyOf(static_cast<Enum>(index)))
            return static_cast<Enum>(index);
    }
    return std::nullopt;
}

/// Every value, in order.
template <typename Enum>
std::vector<Enum> valuesOf()
{
    std::vector<Enum> values(keysOf<Enum>().size());
    for (std::size_t index = 0; index < values.size(); ++index)
        values[index] = static_cast<Enum>(index);
    return values;
}

} // namespace wordring
