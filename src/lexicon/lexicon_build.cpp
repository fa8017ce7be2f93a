#include "lexicon/lexicon.h"

#include <cstring>
#include <tuple>

namespace wordring {
namespace {

/// An entry's first letters as a number, so that sorting seldom has to look at the entry itself.
struct SortKey {
    std::uint64_t head;
    std::size_t index;
};

std::vector<SortKey> sortedKeys(const std::vector<WordEntry>& entries)
{
    constexpr std::size_t headLetters = 12;
    std::vector<SortKey> keys;
    keys.reserve(entries.size());
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const std::string& word = entries[index].word;
        if (!isLetters(word) || word.size() > maxWordLength)
            continue;
        std::uint64_t head = 0;
        for (std::size_t place = 0; place < headLetters; ++place)
            head = head << 5 | (place < word.size() ? word[place] - 'a' + 1U : 0U);
        keys.push_back({head, index});
    }
    const auto before = [&](const SortKey& left, const SortKey& right) {
        if (left.head != right.head)
            return left.head < right.head;
        const WordEntry& first = entries[left.index];
        const WordEntry& second = entries[right.index];
        // Of repeats, one marked offensive comes first, so that the mark is never lost.
        return std::tie(first.word, second.offensive, first.tier, first.formOf, first.unpleasant) <
               std::tie(second.word, first.offensive, second.tier, second.formOf, second.unpleasant);
    };
    if (!std::is_sorted(keys.begin(), keys.end(), before))
        std::sort(keys.begin(), keys.end(), before);
    return keys;
}

std::size_t rootLink(std::string_view word, std::string_view root)
{
    if (!isLetters(root) || root.size() > maxWordLength)
        return 0;
    const auto fits = [&](const RootEdit& edit) {
        return edit.drop < word.size() && root.size() == word.size() - edit.drop + edit.append.size() &&
               root.ends_with(edit.append) && root.starts_with(word.substr(0, word.size() - edit.drop));
    };
    return std::ranges::find_if(PackedFacts::edits, fits) - PackedFacts::edits.begin();
}

template <typename Items>
void appendBytes(std::vector<std::byte>& image, const Items& items)
{
    const auto bytes = std::as_bytes(std::span(items));
    image.insert(image.end(), bytes.begin(), bytes.end());
}

} // namespace

std::shared_ptr<const Lexicon> Lexicon::build(std::vector<WordEntry> entries)
{
    TrieBuilder trie;
    std::vector<PackedFacts> facts;
    std::vector<SpelledRoot> spelledRoots;
    std::string rootText;
    std::string_view previous;
    for (const SortKey& key : sortedKeys(entries)) {
        const WordEntry& entry = entries[key.index];
        if (entry.word == previous || facts.size() == maxTrieWords)
            continue;
        previous = entry.word;
        trie.add(entry.word);
        const std::size_t link = rootLink(entry.word, entry.formOf);
        if (link == PackedFacts::spelledLink) {
            rootText += entry.formOf;
            spelledRoots.push_back({static_cast<WordId>(facts.size()), static_cast<std::uint32_t>(rootText.size())});
        }
        facts.push_back(
            PackedFacts::of({.tier = entry.tier, .offensive = entry.offensive, .unpleasant = entry.unpleasant}, link));
    }
    entries = std::vector<WordEntry>(); // Makes room for the image.

    LexiconHeader header{.rootNode = trie.finish(),
                         .edgeCount = static_cast<std::uint32_t>(trie.edges().size()),
                         .spelledRootCount = static_cast<std::uint32_t>(spelledRoots.size()),
                         .wordCount = static_cast<std::uint32_t>(facts.size()),
                         .rootTextSize = static_cast<std::uint32_t>(rootText.size())};
    const auto image = std::make_shared<std::vector<std::byte>>(sizeof header);
    image->reserve(header.imageSize());
    appendBytes(*image, trie.edges());
    appendBytes(*image, spelledRoots);
    appendBytes(*image, facts);
    appendBytes(*image, rootText);
    header.checksum = imageChecksum(std::span(*image).subspan(sizeof header));
    std::memcpy(image->data(), &header, sizeof header);
    return std::shared_ptr<const Lexicon>(new Lexicon(*image, image));
}

} // namespace wordring
