#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace wordring {

enum class Card : std::uint8_t { Remove, Flip, Mirror };

constexpr const char* keyOf(Card value)
{
    switch (value) {
    case Card::Remove:
        return "remove";
    case Card::Flip:
        return "flip";
    case Card::Mirror:
        return "mirror";
    }
    return "";
}

inline constexpr std::array allCards{Card::Remove, Card::Flip, Card::Mirror};

/// Cards in the order in which they apply.
using CardOrder = std::vector<Card>;

/// The cards that a player has yet to use; all three at first.
class Hand {
public:
    constexpr bool has(Card card) const { return (m_bits & bit(card)) != 0; }
    constexpr void spend(Card card) { m_bits &= static_cast<std::uint8_t>(~bit(card)); }
    bool operator==(const Hand&) const = default;

private:
    static constexpr unsigned bit(Card card) { return 1U << static_cast<unsigned>(card); }

    std::uint8_t m_bits = 0b111;
};

} // namespace wordring
