#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace wordring {

enum class Seed : std::uint64_t {};

/// SplitMix64 with its own distributions, because the standard ones differ between vendors and a seed must fix a
/// game on every platform.
class Random {
public:
    /// Each `stream` of one seed, such as a round or a turn, is an independent sequence.
    explicit Random(Seed seed, std::uint64_t stream = 0)
        : m_state(mix(mix(static_cast<std::uint64_t>(seed) + step) + stream))
    {
    }

    std::uint64_t next() { return mix(m_state += step); }

    /// From 0 up to, but not including, `bound`, which must be positive.
    template <typename Integer>
    Integer below(Integer bound)
    {
        return static_cast<Integer>(next() % static_cast<std::uint64_t>(bound));
    }

    bool percent(int chance) { return below(100) < chance; }

    template <typename Sequence>
    void shuffle(Sequence& items)
    {
        for (auto count = std::size(items); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

private:
    static constexpr std::uint64_t step = 0x9e3779b97f4a7c15;

    static constexpr std::uint64_t mix(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    std::uint64_t m_state;
};

} // namespace wordring
