#include "lexicon/first_format.h"

#include "lexicon/lexicon_format.h"

#include <cstring>

namespace wordring {
namespace {

/// The trie's edges follow it. The facts after those are not read, since today's dictionary supplies better ones.
struct FirstHeader {
    std::array<char, 8> magic;
    std::uint32_t version;
    std::uint32_t rootNode;
    std::uint64_t checksum;
    std::uint32_t edgeCount;
    std::uint32_t spelledRootCount;
    std::uint32_t wordCount;
    std::uint32_t rootTextSize;
};

void collectWords(std::span<const TrieEdge> edges, std::uint32_t node, const std::string& prefix,
                  std::vector<std::string>& words)
{
    for (bool more = node != 0; more; more = !edges[node++].isLast()) {
        const std::string word = prefix + static_cast<char>('a' + edges[node].letter());
        if (edges[node].endsWord())
            words.push_back(word);
        collectWords(edges, edges[node].child, word, words);
    }
}

} // namespace

std::optional<std::vector<std::string>> wordsOfFirstFormat(std::span<const std::byte> image)
{
    constexpr std::uint32_t lettersAToZ = 26;
    FirstHeader header{};
    if (image.size() < sizeof header)
        return std::nullopt;
    std::memcpy(&header, image.data(), sizeof header);
    image = image.subspan(sizeof header);
    if (header.magic != LexiconHeader::expectedMagic || header.version != 1 || header.edgeCount == 0 ||
        header.edgeCount > image.size() / sizeof(TrieEdge) || header.checksum != imageChecksum(image))
        return std::nullopt;

    std::vector<TrieEdge> edges(header.edgeCount);
    std::memcpy(edges.data(), image.data(), edges.size() * sizeof(TrieEdge));
    // Each word has a byte of facts, which bounds what a forged trie can unfold to.
    if (header.wordCount > image.size() || !isSoundTrie(edges, header.rootNode, header.wordCount, lettersAToZ))
        return std::nullopt;
    std::vector<std::string> words;
    collectWords(edges, header.rootNode, {}, words);
    return words;
}

} // namespace wordring
