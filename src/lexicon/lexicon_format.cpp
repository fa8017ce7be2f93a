#include "lexicon/lexicon_format.h"

#include <cstring>

namespace wordring {

std::uint64_t LexiconHeader::imageSize() const
{
    return sizeof(LexiconHeader) + std::uint64_t{edgeCount} * sizeof(TrieEdge) +
           std::uint64_t{spelledRootCount} * sizeof(SpelledRoot) + wordCount + PackedMarks::bytesFor(wordCount) +
           std::uint64_t{spellingRunCount} * sizeof(SpellingRun) + std::uint64_t{kinLinkCount} * sizeof(KinLink) +
           std::uint64_t{sensitiveCount} * sizeof(WordId) + relativeEndsSize + rootTextSize + respellingsSize +
           notesSize;
}

std::uint64_t imageChecksum(std::span<const std::byte> bytes)
{
    const auto mix = [](std::uint64_t state, std::uint64_t input) {
        return std::rotl((state ^ input) * 0x9e3779b97f4a7c15, 29);
    };
    // Independent lanes let the multiplications overlap.
    std::array<std::uint64_t, 4> lanes{1, 2, 3, 4};
    std::uint64_t sum = bytes.size();
    for (; bytes.size() >= sizeof lanes; bytes = bytes.subspan(sizeof lanes)) {
        std::array<std::uint64_t, 4> block{};
        std::memcpy(block.data(), bytes.data(), sizeof block);
        lanes = {mix(lanes[0], block[0]), mix(lanes[1], block[1]), mix(lanes[2], block[2]), mix(lanes[3], block[3])};
    }
    for (const std::byte byte : bytes)
        sum = mix(sum, std::to_integer<std::uint64_t>(byte));
    for (const std::uint64_t lane : lanes)
        sum = mix(sum, lane);
    return sum;
}

} // namespace wordring
