#include "lexicon/trie.h"

namespace wordring {

TrieBuilder::TrieBuilder(std::size_t capacity) : m_edges(1), m_openStarts{0}, m_table(64)
{
    m_edges.reserve(capacity);
}

void TrieBuilder::add(std::span<const std::uint8_t> word)
{
    // The last edge of each open node spells the previous word.
    std::size_t common = 0;
    while (common + 1 < m_openStarts.size() && m_open[m_openStarts[common + 1] - 1].letter() == word[common])
        ++common;
    closeNodesBelow(common);
    for (const std::uint8_t letter : word.subspan(common)) {
        m_open.push_back({.bits = letter});
        m_openStarts.push_back(m_open.size());
    }
    m_open.back().bits |= TrieEdge::endsWordBit;
}

std::uint32_t TrieBuilder::finish()
{
    closeNodesBelow(0);
    const std::uint32_t root = closeNode(0);
    m_table = std::vector<Slot>();
    return root;
}

void TrieBuilder::closeNodesBelow(std::size_t depth)
{
    for (; m_openStarts.size() > depth + 1; m_openStarts.pop_back()) {
        const std::uint32_t node = closeNode(m_openStarts.back());
        m_open.back().child = node;
    }
}

std::uint32_t TrieBuilder::closeNode(std::size_t start)
{
    if (start == m_open.size())
        return 0;
    m_open.back().bits |= TrieEdge::lastBit;
    WordId words = 0;
    for (std::size_t index = m_open.size(); index-- > start;) {
        TrieEdge& edge = m_open[index];
        words += (edge.endsWord() ? 1 : 0) + m_edges[edge.child].wordsFromHere();
        edge.bits |= words << TrieEdge::countShift;
    }
    const std::uint32_t node = share(std::span(m_open).subspan(start));
    m_open.resize(start);
    return node;
}

std::uint32_t TrieBuilder::share(std::span<const TrieEdge> node)
{
    std::uint64_t mixed = 0;
    for (const TrieEdge& edge : node)
        mixed = ((mixed >> 29) ^ mixed ^ (std::uint64_t{edge.bits} << 32) ^ edge.child) * 0x9e3779b97f4a7c15;
    const auto hash = static_cast<std::uint32_t>(((mixed ^ (mixed >> 32)) * 0xbf58476d1ce4e5b9) >> 32);

    const std::size_t mask = m_table.size() - 1;
    std::size_t index = hash & mask;
    for (; m_table[index].node != 0; index = (index + 1) & mask) {
        const Slot slot = m_table[index];
        if (slot.hash == hash && slot.node + node.size() <= m_edges.size() &&
            std::equal(node.begin(), node.end(), m_edges.begin() + slot.node))
            return slot.node;
    }
    const auto added = static_cast<std::uint32_t>(m_edges.size());
    m_edges.insert(m_edges.end(), node.begin(), node.end());
    constexpr std::size_t maxSharedNodes = 6'000'000;
    if (m_nodeCount == maxSharedNodes)
        return added;
    m_table[index] = {hash, added};
    if (++m_nodeCount * 4 > m_table.size() * 3)
        growTable();
    return added;
}

void TrieBuilder::growTable()
{
    std::vector<Slot> table(m_table.size() * 2);
    const std::size_t mask = table.size() - 1;
    for (const Slot slot : m_table) {
        if (slot.node == 0)
            continue;
        std::size_t index = slot.hash & mask;
        while (table[index].node != 0)
            index = (index + 1) & mask;
        table[index] = slot;
    }
    m_table = std::move(table);
}

bool isSoundTrie(std::span<const TrieEdge> edges, std::uint32_t root, WordId wordCount, std::uint32_t alphabetSize)
{
    if (root >= edges.size() || edges[0] != TrieEdge{} || edges[root].wordsFromHere() != wordCount)
        return false;
    // The longest word from each node; 0 marks an edge that starts no node, or a node that isn't complete yet.
    std::vector<std::uint8_t> heights(edges.size());
    std::size_t start = 1;
    std::size_t height = 0;
    for (std::size_t index = 1; index < edges.size(); ++index) {
        const TrieEdge edge = edges[index];
        if (edge.child >= start || (!edge.isLast() && index + 1 == edges.size()))
            return false;
        const TrieEdge next = edge.isLast() ? TrieEdge{.bits = alphabetSize} : edges[index + 1];
        const WordId own = (edge.endsWord() ? 1 : 0) + edges[edge.child].wordsFromHere();
        height = std::max<std::size_t>(height, heights[edge.child] + 1);
        if (own == 0 || edge.wordsFromHere() != own + next.wordsFromHere() || edge.letter() >= next.letter() ||
            height > maxWordLength || (edge.child != 0 && heights[edge.child] == 0))
            return false;
        if (edge.isLast()) {
            heights[start] = static_cast<std::uint8_t>(height);
            start = index + 1;
            height = 0;
        }
    }
    return true;
}

} // namespace wordring
