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

std::vector<SortKey> sortedKeys(const std::vector<WordEntry>& entries, const Language& language)
{
    constexpr std::size_t headLetters = 12;
    std::vector<SortKey> keys;
    keys.reserve(entries.size());
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const std::string& word = entries[index].word;
        if (!language.isLetters(word) || word.size() > maxWordLength)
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
        return std::tie(first.word, second.offensive, second.familiarity, first.formOf, first.unpleasant) <
               std::tie(second.word, first.offensive, first.familiarity, second.formOf, second.unpleasant);
    };
    if (!std::is_sorted(keys.begin(), keys.end(), before))
        std::sort(keys.begin(), keys.end(), before);
    return keys;
}

std::size_t rootLink(std::string_view word, std::string_view root, const Language& language)
{
    if (!language.isLetters(root) || root.size() > maxWordLength)
        return 0;
    const auto fits = [&](const RootEdit& edit) {
        return edit.drop < word.size() && root.size() == word.size() - edit.drop + edit.append.size() &&
               root.ends_with(edit.append) && root.starts_with(word.substr(0, word.size() - edit.drop));
    };
    return std::ranges::find_if(PackedFacts::edits, fits) - PackedFacts::edits.begin();
}

WordMark markOf(const WordEntry& entry)
{
    if (entry.offensive || entry.unpleasant)
        return entry.offensive ? WordMark::Offensive : WordMark::Unpleasant;
    return entry.unexplained ? WordMark::Unexplained : WordMark::None;
}

template <typename Items>
void appendBytes(std::vector<std::byte>& image, const Items& items)
{
    const auto bytes = std::as_bytes(std::span(items));
    image.insert(image.end(), bytes.begin(), bytes.end());
}

} // namespace

std::shared_ptr<const Lexicon> Lexicon::build(std::vector<WordEntry> entries, const Language& language,
                                              const OutsideWords& outside)
{
    TrieBuilder trie;
    std::vector<PackedFacts> facts;
    std::vector<PackedMarks> marks;
    std::vector<SpelledRoot> spelledRoots;
    std::string rootText;
    std::string_view previous;
    for (const SortKey& key : sortedKeys(entries, language)) {
        const WordEntry& entry = entries[key.index];
        if (entry.word == previous || facts.size() == maxTrieWords)
            continue;
        previous = entry.word;
        trie.add(entry.word);
        const std::size_t link = rootLink(entry.word, entry.formOf, language);
        if (link == PackedFacts::spelledLink) {
            rootText += entry.formOf;
            spelledRoots.push_back({static_cast<WordId>(facts.size()), static_cast<std::uint32_t>(rootText.size())});
        }
        const auto id = static_cast<WordId>(facts.size());
        facts.push_back(PackedFacts::of(entry.familiarity, link));
        marks.resize(PackedMarks::bytesFor(id + 1));
        marks.back().set(id, markOf(entry));
    }
    entries = std::vector<WordEntry>(); // Makes room for the image.

    const std::string outsideText = outside.toText();
    const std::string notes = language.toText() + (outsideText.empty() ? "" : "\n") + outsideText;
    LexiconHeader header{.rootNode = trie.finish(),
                         .edgeCount = static_cast<std::uint32_t>(trie.edges().size()),
                         .spelledRootCount = static_cast<std::uint32_t>(spelledRoots.size()),
                         .wordCount = static_cast<std::uint32_t>(facts.size()),
                         .rootTextSize = static_cast<std::uint32_t>(rootText.size()),
                         .notesSize = static_cast<std::uint32_t>(notes.size())};
    const auto image = std::make_shared<std::vector<std::byte>>(sizeof header);
    image->reserve(header.imageSize());
    appendBytes(*image, trie.edges());
    appendBytes(*image, spelledRoots);
    appendBytes(*image, facts);
    appendBytes(*image, marks);
    appendBytes(*image, rootText);
    appendBytes(*image, notes);
    header.checksum = imageChecksum(std::span(*image).subspan(sizeof header));
    std::memcpy(image->data(), &header, sizeof header);
    return std::shared_ptr<const Lexicon>(new Lexicon(*image, image));
}

} // namespace wordring
