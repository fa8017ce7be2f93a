#include "language_compiler/free_dict.h"

#include <zlib.h>

#include <set>

namespace wordring::compiler {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::string readCompressed(const std::filesystem::path& path)
{
    gzFile file = gzopen(path.string().c_str(), "rb");
    if (!file)
        stopBuild(path.string() + ": the file can't be read");
    std::string text;
    std::vector<char> piece(1 << 20);
    for (int size = 0; (size = gzread(file, piece.data(), static_cast<unsigned>(piece.size()))) > 0;)
        text.append(piece.data(), size);
    if (gzclose(file) != Z_OK)
        stopBuild(path.string() + ": the file is damaged");
    return text;
}

/// A dictd index writes its numbers in the digits of base 64.
std::size_t indexNumber(std::string_view digits)
{
    constexpr std::string_view all = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::size_t number = 0;
    for (const char digit : digits)
        number = number * all.size() + all.find(digit);
    return number;
}

bool hasAny(std::string_view text, std::initializer_list<std::string_view> marks)
{
    return std::ranges::any_of(marks, [&](std::string_view mark) { return text.find(mark) != nowhere; });
}

/// Empty for a phrase. `sich freuen` and `etw. tun` are verbs with their placeholders.
std::string_view singleWordOf(std::string_view heading, const std::vector<std::string>& placeholders)
{
    std::vector<std::string_view> words = split(heading.substr(0, heading.find(" /")));
    // An abbreviation may follow in brackets, with its pronunciation.
    if (words.size() == 2 && words[1].starts_with('(') && !words[1].ends_with(')'))
        words.pop_back();
    if (words.size() > 1 && hasAny(heading, {"<v"})) {
        std::erase_if(words, [&](std::string_view word) {
            return word.ends_with('.') || std::ranges::find(placeholders, word) != placeholders.end();
        });
    }
    return words.size() == 1 ? words.front() : std::string_view();
}

/// The first translations of a line, without its number, labels and grammar.
std::string translationsIn(std::string_view line)
{
    constexpr std::size_t mostTranslations = 3;
    if (line.size() > 3 && line[1] == '.')
        line.remove_prefix(3);
    std::string plain;
    char closing = 0;
    for (const char character : line) {
        // An abbreviation follows its word's grammar without a space.
        if (closing == 0 && (character == '<' || character == '['))
            closing = character == '<' ? ',' : ']';
        if (closing == 0 || (closing == ',' && character == ',' && !plain.ends_with(',')))
            plain += character;
        closing = character == closing ? '\0' : closing;
    }
    std::string text;
    std::size_t count = 0;
    for (const std::string_view item : split(plain, ",")) {
        const std::vector<std::string_view> words = split(item);
        if (words.empty() || words.front().starts_with('/') || words.back().ends_with('>') ||
            ++count > mostTranslations)
            continue;
        for (std::size_t index = 0; index < words.size(); ++index)
            text.append(index > 0 ? " " : text.empty() ? "" : ", ").append(words[index]);
    }
    return text;
}

PartOfSpeech partOf(std::string_view grammar)
{
    if (hasAny(grammar, {"<n>", "<n,", " n,", " n>"}))
        return PartOfSpeech::Noun;
    if (hasAny(grammar, {"<v>", "<v,", "<vt>", "<vi>"}))
        return PartOfSpeech::Verb;
    if (hasAny(grammar, {"<adj"}))
        return PartOfSpeech::Adjective;
    return hasAny(grammar, {"<adv"}) ? PartOfSpeech::Adverb : PartOfSpeech::Other;
}

Gloss glossOf(std::string_view spelling, std::string_view entry)
{
    constexpr std::size_t mostLines = 3;
    const std::vector<std::string_view> all = lines(entry);
    const std::string_view grammar = all[0].ends_with('>') ? all[0].substr(all[0].rfind('<')) : "";
    const std::string_view first = all.size() > 1 ? all[1] : "";
    Gloss gloss{.spelling = std::string(spelling),
                .part = partOf(grammar),
                .isHeadword = !grammar.empty() && !grammar.starts_with("<pl"),
                .isVulgar = hasAny(first, {"[vulg.]"}),
                .isInsulting = hasAny(first, {"[pej.]"}),
                .english = translationsIn(first)};
    for (std::size_t index = 2; index < std::min(all.size(), 1 + mostLines) && all[index].find(". ") == 1; ++index)
        gloss.english += "; " + translationsIn(all[index]);
    const bool inCapitals =
        std::ranges::any_of(gloss.english, [](char letter) { return letter >= 'A' && letter <= 'Z'; });
    gloss.isName = inCapitals && (grammar.empty() ||
                                  hasAny(first, {"[geogr.]", "[myth.]", "[astron.]", "[lit.]", "[hist.]", "[pol.]"}));
    // The usual meaning is the one with examples, and is neither slang nor regional.
    std::size_t examples = 0;
    for (const std::string_view line : all)
        examples += line.starts_with("      \"") ? 1 : 0;
    const bool marginal = hasAny(first, {"[slang]", "[ugs.]", "[Ös.]", "[Schw.]", "[Bayr.]", "[obs.]", "[veraltet]"});
    gloss.weight = (marginal ? 0 : 3) + examples + (first.starts_with(" [") ? 0 : 1);
    return gloss;
}

} // namespace

std::vector<Gloss> readGlosses(const LanguageFolder& language)
{
    const std::vector<std::filesystem::path> files = language.sources("glosses");
    if (files.size() != 2)
        return {};
    const std::string index = readFile(files[0]);
    const std::string text = readCompressed(files[1]);
    std::set<std::pair<std::size_t, std::size_t>> entries;
    for (const std::string_view line : lines(index)) {
        if (const std::vector<std::string_view> fields = split(line, "\t");
            fields.size() == 3 && !line.starts_with("00"))
            entries.emplace(indexNumber(fields[1]), indexNumber(fields[2]));
    }
    std::vector<Gloss> glosses;
    for (const auto& [start, size] : entries) {
        const std::string_view entry = std::string_view(text).substr(std::min(start, text.size()), size);
        const std::string_view heading = entry.substr(0, entry.find('\n'));
        if (const std::string_view word = singleWordOf(heading, language.spelling("placeholders")); !word.empty())
            glosses.push_back(glossOf(word, entry));
    }
    // A dictionary that gives no grammar lists only headwords.
    if (std::ranges::count_if(glosses, &Gloss::isHeadword) < std::ssize(glosses) / 10) {
        for (Gloss& gloss : glosses)
            gloss.isHeadword = true;
    }
    return glosses;
}

} // namespace wordring::compiler
