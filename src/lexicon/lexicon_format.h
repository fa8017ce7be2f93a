#pragma once

#include "lexicon/trie.h"

#include <array>
#include <bit>

namespace wordring {

static_assert(std::endian::native == std::endian::little, "Compiled dictionaries are little-endian and used in place");

/// The start of a lexicon image. Then come the edges, the spelled roots, the spelling runs, the kin links, the ids of
/// the sensitive words in rising order, one PackedFacts a word, the marks of four words a byte, the roots' text, the
/// respellings' text, the relatives' ends, and the notes. Those are the language's profile and, after a zero byte,
/// OutsideWords::toText().
struct LexiconHeader {
    static constexpr std::array<char, 8> expectedMagic{'W', 'R', 'D', 'R', 'L', 'E', 'X', '\n'};
    static constexpr std::uint32_t currentVersion = 3;

    std::array<char, 8> magic = expectedMagic;
    std::uint32_t version = currentVersion;
    std::uint32_t rootNode = 0;
    /// Of all that follows the header.
    std::uint64_t checksum = 0;
    std::uint32_t edgeCount = 0;
    std::uint32_t spelledRootCount = 0;
    std::uint32_t wordCount = 0;
    std::uint32_t rootTextSize = 0;
    std::uint32_t notesSize = 0;
    std::uint32_t spellingRunCount = 0;
    std::uint32_t respellingsSize = 0;
    std::uint32_t kinLinkCount = 0;
    std::uint32_t relativeEndsSize = 0;
    std::uint32_t sensitiveCount = 0;

    std::uint64_t imageSize() const;
};

/// The root of a word that no RootEdit fits. Its text runs from where the previous one's ends.
struct SpelledRoot {
    WordId word = 0;
    std::uint32_t textEnd = 0;
};

/// The words from `first` up to the next run are all written with the same change to their letters. Alphabetical
/// neighbours mostly share it, as Hund, Hunde and Hundes do.
struct SpellingRun {
    WordId first = 0;
    /// Where the change stands in the respellings' text: a byte for how many bytes of the word stay in front, one for
    /// how many are replaced, one for the length of what replaces them, and then that.
    std::uint32_t respelling = 0;
};

/// How a root is tied to another word.
enum class Kinship : std::uint8_t {
    /// It is also a form of that word, as `married` is of `marry`.
    Inflection,
    /// It is that word and an ending, as `happiness` is `happy` and -ness.
    Derivation,
};

/// They are sorted by word, and then by kinship.
struct KinLink {
    WordId word = 0;
    Kinship kinship = Kinship::Inflection;
    /// How many first letters the word shares with its relative.
    std::uint8_t stem = 0;
    /// Where the rest of the relative stands in the relatives' ends, up to the next space.
    std::uint16_t relativeEnd = 0;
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

    /// The link is above the five bits of the familiarity.
    std::uint8_t bits = 0;

    static PackedFacts of(Familiarity familiarity, std::size_t link)
    {
        return {static_cast<std::uint8_t>(link << 5 | (static_cast<unsigned>(familiarity) & 31))};
    }
    std::size_t link() const { return bits >> 5; }
    Familiarity familiarity() const { return static_cast<Familiarity>(bits & 31); }
};

enum class WordMark : std::uint8_t { None, Offensive, Unpleasant, Unexplained };

/// Two bits for each word.
struct PackedMarks {
    static constexpr WordId wordsPerByte = 4;

    std::uint8_t bits = 0;

    static std::size_t bytesFor(WordId words) { return (std::size_t{words} + wordsPerByte - 1) / wordsPerByte; }
    WordMark of(WordId id) const { return static_cast<WordMark>(bits >> id % wordsPerByte * 2 & 3); }
    void set(WordId id, WordMark mark) { bits |= static_cast<unsigned>(mark) << id % wordsPerByte * 2; }
};

/// Detects accidental damage at memory speed; it is no defence against forgery, which the bounds checks are for.
std::uint64_t imageChecksum(std::span<const std::byte> bytes);

} // namespace wordring
