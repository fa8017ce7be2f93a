#pragma once

#include "lexicon/language.h"

#include <span>
#include <vector>

namespace wordring {

/// One letter of a flat trie whose equal subtrees are shared. A node is a run of edges in alphabetical order, and is
/// named by the index of its first. Children come before their parents; edge 0 is all zeros and stands for "no node".
struct TrieEdge {
    static constexpr std::uint32_t letterMask = 31;
    static constexpr std::uint32_t endsWordBit = 1 << 5;
    static constexpr std::uint32_t lastBit = 1 << 6;
    static constexpr int countShift = 7;

    std::uint32_t bits = 0;
    std::uint32_t child = 0;

    /// Its place in the alphabet.
    std::uint32_t letter() const { return bits & letterMask; }

    bool endsWord() const { return (bits & endsWordBit) != 0; }
    bool isLast() const { return (bits & lastBit) != 0; }
    /// The words through this edge and its node's later ones. Counting them is what turns a path into a WordId.
    WordId wordsFromHere() const { return bits >> countShift; }

    bool operator==(const TrieEdge&) const = default;
};

constexpr WordId maxTrieWords = ~std::uint32_t{0} >> TrieEdge::countShift;

/// Builds a trie in one pass, by sharing each node as soon as it is complete (Daciuk's method). It is the smallest
/// possible up to some millions of nodes; later ones are not remembered for sharing, which bounds the memory.
class TrieBuilder {
public:
    /// Makes room for that many edges at once, since growing would hold two copies of them.
    explicit TrieBuilder(std::size_t capacity);

    /// Takes a word as its letters' places, 1 to maxWordLength of them. Words must come in strictly rising order.
    void add(std::span<const std::uint8_t> word);
    /// Returns the root node. Add nothing afterwards.
    std::uint32_t finish();
    std::vector<TrieEdge> takeEdges() { return std::move(m_edges); }

private:
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t node = 0;
    };

    void closeNodesBelow(std::size_t depth);
    std::uint32_t closeNode(std::size_t start);
    std::uint32_t share(std::span<const TrieEdge> node);
    void growTable();

    std::vector<TrieEdge> m_edges;
    /// The edges of the nodes along the last word, which may still grow, and where each node starts.
    std::vector<TrieEdge> m_open;
    std::vector<std::size_t> m_openStarts;
    std::vector<Slot> m_table;
    std::size_t m_nodeCount = 0;
};

/// Whether every walk from `root` stays inside `edges`, ends within maxWordLength letters of the alphabet, and counts
/// `wordCount` words.
bool isSoundTrie(std::span<const TrieEdge> edges, std::uint32_t root, WordId wordCount, std::uint32_t alphabetSize);

} // namespace wordring
