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

    /// The low five bits hold the tier, plus one tierCount for an unpleasant word or two for an offensive one.
    std::uint8_t bits = 0;

    static constexpr unsigned tierCount = static_cast<unsigned>(Tier::Unknown) + 1;

    static PackedFacts of(WordFacts facts, std::size_t link)
    {
        const unsigned manners = facts.offensive ? 2 : facts.unpleasant ? 1 : 0;
        return {static_cast<std::uint8_t>(link << 5 | (static_cast<unsigned>(facts.tier) + manners * tierCount))};
    }
    std::size_t link() const { return bits >> 5; }
    WordFacts unpacked() const
    {
        const unsigned code = bits & 31;
        return {static_cast<Tier>(code % tierCount), link() == 0, code / tierCount >= 2, code / tierCount == 1};
    }
};

/// Detects accidental damage at memory speed; it is no defence against forgery, which the bounds checks are for.
std::uint64_t imageChecksum(std::span<const std::byte> bytes);

} // namespace wordring
