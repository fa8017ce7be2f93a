#include "lexicon/definition_book.h"

#include <cstring>
#include <unordered_map>

namespace wordring {
namespace {

/// The four sections follow in this order.
struct BookHeader {
    static constexpr std::uint32_t currentVersion = 1;

    std::array<char, 8> magic{'W', 'R', 'D', 'R', 'D', 'E', 'F', '\n'};
    std::uint32_t version = currentVersion;
    std::uint32_t wordsSize = 0;
    std::uint32_t firstSensesSize = 0;
    std::uint32_t senseOffsetsSize = 0;
    std::uint32_t textSize = 0;
};

constexpr std::size_t maxSensesOfWord = 16;

/// Past the end it is a number that no section is long enough for.
std::size_t numberAt(std::span<const std::byte> numbers, std::size_t index)
{
    std::uint32_t number = ~std::uint32_t{0};
    if (index < numbers.size() / sizeof number)
        std::memcpy(&number, &numbers[index * sizeof number], sizeof number);
    return number;
}

} // namespace

std::vector<std::byte> DefinitionBook::compile(const std::map<std::string, DefinitionEntry>& entries,
                                               const Language& language)
{
    std::vector<WordEntry> words;
    std::vector<std::uint32_t> firstSenses{0};
    std::vector<std::uint32_t> senseOffsets;
    std::string text;
    std::unordered_map<std::string, std::uint32_t> offsetOfLine;
    for (const auto& [word, entry] : entries) {
        words.push_back({.word = word, .formOf = entry.base});
        for (const Sense& sense : entry.senses) {
            const std::string line = static_cast<char>(sense.partOfSpeech) + sense.text + '\n';
            const auto [place, isNew] = offsetOfLine.try_emplace(line, static_cast<std::uint32_t>(text.size()));
            if (isNew)
                text += line;
            senseOffsets.push_back(place->second);
        }
        firstSenses.push_back(static_cast<std::uint32_t>(senseOffsets.size()));
    }
    const auto lexicon = Lexicon::build(std::move(words), language);

    std::vector<std::byte> image(sizeof(BookHeader));
    const auto append = [&](const auto& items) {
        const auto bytes = std::as_bytes(std::span(items));
        image.insert(image.end(), bytes.begin(), bytes.end());
        return static_cast<std::uint32_t>(bytes.size());
    };
    const BookHeader header{.wordsSize = append(lexicon->image()),
                            .firstSensesSize = append(firstSenses),
                            .senseOffsetsSize = append(senseOffsets),
                            .textSize = append(text)};
    std::memcpy(image.data(), &header, sizeof header);
    return image;
}

Result<DefinitionBook, LexiconFault> DefinitionBook::open(std::span<const std::byte> image,
                                                          std::shared_ptr<const void> owner)
{
    BookHeader header;
    if (image.size() < sizeof header || std::memcmp(image.data(), header.magic.data(), sizeof header.magic) != 0)
        return LexiconFault::NotALexicon;
    std::memcpy(&header, image.data(), sizeof header);
    if (header.version != BookHeader::currentVersion)
        return LexiconFault::OtherVersion;
    image = image.subspan(sizeof header);
    if (std::uint64_t{header.wordsSize} + header.firstSensesSize + header.senseOffsetsSize + header.textSize !=
        image.size())
        return LexiconFault::Damaged;

    const auto words = Lexicon::open(image.first(header.wordsSize), owner);
    if (!words)
        return words.error();
    DefinitionBook book;
    book.m_owner = std::move(owner);
    book.m_words = *words;
    book.m_firstSenses = image.subspan(header.wordsSize, header.firstSensesSize);
    book.m_senseOffsets =
        image.subspan(std::size_t{header.wordsSize} + header.firstSensesSize, header.senseOffsetsSize);
    book.m_text = {reinterpret_cast<const char*>(image.last(header.textSize).data()), header.textSize};
    return book;
}

std::optional<Definition> DefinitionBook::define(std::string_view word, const Lexicon& lexicon) const
{
    if (const std::optional<WordId> id = lexicon.find(word); id && !lexicon.facts(*id).root) {
        if (std::optional<Definition> definition = lookUp(utf8Of(lexicon.rootOf(*id))))
            return definition;
    }
    return lookUp(word);
}

std::optional<Definition> DefinitionBook::lookUp(std::string_view word) const
{
    const std::optional<WordId> id = m_words->find(word);
    if (!id)
        return std::nullopt;
    Definition definition{std::string(word), sensesOf(*id)};
    const std::string base = utf8Of(m_words->rootOf(*id));
    if (base != word && definition.senses.size() == 2) {
        std::string& phrase = definition.senses.front().text;
        if (const std::size_t mark = phrase.find('%'); mark != std::string::npos)
            phrase.replace(mark, 1, base);
        phrase += " (" + base + ": " + definition.senses.back().text + ')';
        definition.senses.pop_back();
    } else if (const std::optional<WordId> baseId = m_words->find(base); baseId && definition.senses.empty()) {
        definition = {base, sensesOf(*baseId)};
    }
    return definition.senses.empty() ? std::nullopt : std::optional(std::move(definition));
}

std::vector<Sense> DefinitionBook::sensesOf(WordId id) const
{
    std::vector<Sense> senses;
    const std::size_t end = numberAt(m_firstSenses, std::size_t{id} + 1);
    for (std::size_t index = numberAt(m_firstSenses, id); index < end && senses.size() < maxSensesOfWord; ++index) {
        const std::size_t start = numberAt(m_senseOffsets, index);
        const std::size_t lineEnd = m_text.find('\n', start);
        if (lineEnd == std::string_view::npos)
            return {};
        const auto partOfSpeech = static_cast<PartOfSpeech>(m_text[start]);
        if (partOfSpeech > PartOfSpeech::Other)
            return {};
        senses.push_back({partOfSpeech, std::string(m_text.substr(start + 1, lineEnd - start - 1))});
    }
    return senses;
}

} // namespace wordring
