#pragma once

#include "lexicon/trie.h"

#include <array>
#include <bit>

namespace wordring {

static_assert(std::endian::native == std::endian::little, "Compiled dictionaries are little-endian and used in place");

/// The start of a lexicon image. Then come the edges, the spelled roots, one PackedFacts a word, and the roots' text.
struct LexiconHeader {
    static constexpr std::array<char, 8> expectedMagic{'W', 'R', 'D', 'R', 'L', 'E', 'X', '\n'};
    static constexpr std::uint32_t currentVersion = 1;

    std::array<char, 8> magic = expectedMagic;
    std::uint32_t version = currentVersion;
    std::uint32_t rootNode = 0;
    /// Of all that follows the header.
    std::uint64_t checksum = 0;
    std::uint32_t edgeCount = 0;
    std::uint32_t spelledRootCount = 0;
    std::uint32_t wordCount = 0;
    std::uint32_t rootTextSize = 0;

    std::uint64_t imageSize() const;
};

/// The root of a word that no RootEdit fits. Its text runs from where the previous one's ends.
struct SpelledRoot {
    WordId word = 0;
    std::uint32_t textEnd = 0;
};

/// How to get from an inflection to its root.
struct RootEdit {
    std::size_t drop = 0;
    std::string_view append;
};

struct PackedFacts {
    /// A word's link is an index here, the first being a root's, or spelledLink.
    static constexpr std::array<RootEdit, 7> edits{{{0, ""}, {1, ""}, {2, ""}, {3, ""}, {4, ""}, {3, "e"}, {3, "y"}}};
    static constexpr std::size_t spelledLink = edits.size();

    std::uint8_t bits = 0;

    static PackedFacts of(Tier tier, bool offensive, std::size_t link)
    {
        return {static_cast<std::uint8_t>(static_cast<std::size_t>(tier) | (offensive ? 16U : 0U) | link << 5)};
    }
    std::size_t link() const { return bits >> 5; }
    WordFacts unpacked() const { return {static_cast<Tier>(bits & 15), link() == 0, (bits & 16) != 0}; }
};

/// Detects accidental damage at memory speed; it is no defence against forgery, which the bounds checks are for.
std::uint64_t imageChecksum(std::span<const std::byte> bytes);

} // namespace wordring
