#include "compiler/language.h"
#include "system/letters.h"

#include <zlib.h>

#include <set>

namespace wordring::compiler {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::string readCompressed(const Path& path)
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

/// Whether most readers of English know all its words.
bool isPlainEnglish(std::string_view translation, const Lexicon& english)
{
    return std::ranges::all_of(split(translation, " ()/-"), [&](std::string_view word) {
        const std::optional<WordId> id = english.find(Word(word));
        return word.ends_with('.') || (id && english.facts(*id).familiarity >= Familiarity::Known);
    });
}

/// Higher for a translation that is well known, and higher still for one that resembles the word.
int plainnessOf(const std::string& translation, const std::string& spelling, const Lexicon& english)
{
    constexpr std::ptrdiff_t tellingStart = 4;
    const std::string letters = foldLetters(textOf(spelling)).toStdString();
    const bool resembles = std::ranges::mismatch(letters, translation).in1 - letters.begin() >= tellingStart;
    const std::optional<WordId> id = english.find(Word(translation));
    const Familiarity ofOthers = isPlainEnglish(translation, english) ? Familiarity::Everyday : Familiarity::Bookish;
    return static_cast<int>(id ? english.facts(*id).familiarity : ofOthers) + (resembles ? 8 : 0);
}

/// The translations of a line, between commas, without its number, labels and grammar.
std::string translationsIn(std::string_view line)
{
    if (line.size() > 1 && line[1] == '.')
        line.remove_prefix(2);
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
    for (const std::string_view item : split(plain, ",")) {
        const std::vector<std::string_view> words = split(item);
        if (words.empty() || words.front().starts_with('/') || words.back().ends_with('>'))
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
    // Labels before the first translation are those of the meaning, and later ones those of single translations.
    const std::string_view labels = first.substr(0, first.find('<'));
    Gloss gloss{.spelling = std::string(spelling),
                .part = partOf(grammar),
                .isHeadword = !grammar.empty() && !grammar.starts_with("<pl"),
                .isMarginal = hasAny(labels, {"[slang]", "[ugs.]", "[Ös.]", "[Schw.]", "[Bayr.]", "[Süddt.]",
                                              "[Norddt.]", "[obs.]", "[veraltet]"}),
                .isVulgar = hasAny(first, {"[vulg.]"}),
                .isInsulting = hasAny(first, {"[pej.]"}),
                .english = translationsIn(first)};
    for (std::size_t index = 2; index < std::min(all.size(), 1 + mostLines) && all[index].find(". ") == 1; ++index)
        gloss.english += (gloss.english.empty() ? "" : ", ") + translationsIn(all[index]);
    const bool inCapitals =
        std::ranges::any_of(gloss.english, [](char letter) { return letter >= 'A' && letter <= 'Z'; });
    gloss.isPlace = inCapitals && hasAny(first, {"[geogr.]"});
    gloss.isName =
        gloss.isPlace ||
        (inCapitals && (grammar.empty() || hasAny(first, {"[myth.]", "[astron.]", "[lit.]", "[hist.]", "[pol.]"})));
    return gloss;
}

/// FreeDict lists a word's meanings in no useful order. The usual one is that which its phrases and examples use most.
class Usage {
public:
    explicit Usage(const std::vector<Gloss>& glosses)
    {
        for (const Gloss& gloss : glosses) {
            for (const std::string_view word : split(gloss.english, separators))
                m_counts[gloss.spelling].emplace(word, 0);
        }
    }

    void addEntry(std::string_view entry)
    {
        const std::vector<std::string_view> all = lines(entry);
        if (const std::string_view heading = all.at(0).substr(0, all[0].find(" /"));
            all.size() > 1 && split(heading).size() > 1)
            addPhrase(heading, all[1].substr(0, all[1].find(',')));
        for (const std::string_view line : all) {
            if (const std::size_t dash = line.find("\"  - "); dash != nowhere && m_examples.insert(line).second)
                addPhrase(line.substr(0, dash), line.substr(dash));
        }
    }

    /// Keeps a gloss's best supported translations. Only the first may be a rare word.
    void rank(Gloss& gloss, const Lexicon& english, bool isAlphabetical) const
    {
        constexpr std::size_t mostTranslations = 3;
        std::multimap<int, std::string, std::greater<>> translations;
        for (std::string& translation : fieldsOf(gloss.english, ",")) {
            const int support = supportOf(gloss.spelling, translation);
            gloss.support = std::max(gloss.support, support);
            translations.emplace(isAlphabetical ? plainnessOf(translation, gloss.spelling, english) : support,
                                 std::move(translation));
        }
        gloss.english.clear();
        std::size_t count = 0;
        for (const auto& [support, translation] : translations) {
            if (count < mostTranslations && (count == 0 || isPlainEnglish(translation, english)))
                gloss.english.append(count++ > 0 ? ", " : "").append(translation);
        }
    }

private:
    static constexpr std::string_view separators = " ,;!?\"()/";

    void addPhrase(std::string_view phrase, std::string_view translation)
    {
        const std::vector<std::string_view> inEnglish = split(translation, " ,;!?\"()/.");
        for (const std::string_view word : split(phrase, " ,;!?\"()/.")) {
            const auto counts = m_counts.find(std::string(word));
            for (std::size_t index = 0; counts != m_counts.end() && index < inEnglish.size(); ++index) {
                if (const auto count = counts->second.find(inEnglish[index]); count != counts->second.end())
                    ++count->second;
            }
        }
    }

    /// That of its least used word, apart from placeholders such as `sth.`. One of several words proves less.
    int supportOf(const std::string& spelling, std::string_view translation) const
    {
        std::vector<int> counts;
        for (const std::string_view word : split(translation, separators)) {
            if (!word.ends_with('.'))
                counts.push_back(m_counts.at(spelling).find(word)->second);
        }
        return counts.empty() ? 0 : std::ranges::min(counts) / static_cast<int>(counts.size());
    }

    /// For each headword, how often each word of its translations stands in the English of a phrase that has it.
    std::unordered_map<std::string, std::map<std::string, int, std::less<>>> m_counts;
    std::unordered_set<std::string_view> m_examples;
};

std::vector<Gloss> readFreeDict(const LanguageFolder& language, const Lexicon& english)
{
    const std::vector<Path> files = language.sourceFiles("glosses");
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
    const std::vector<std::string> placeholders = language.spelling.words("placeholders");
    std::vector<Gloss> glosses;
    for (const auto& [start, size] : entries) {
        const std::string_view entry = std::string_view(text).substr(std::min(start, text.size()), size);
        if (const std::string_view word = singleWordOf(entry.substr(0, entry.find('\n')), placeholders); !word.empty())
            glosses.push_back(glossOf(word, entry));
    }
    Usage usage(glosses);
    for (const auto& [start, size] : entries)
        usage.addEntry(std::string_view(text).substr(std::min(start, text.size()), size));
    // The small dictionaries have hardly any phrases, and list each word's translations from a to z.
    for (Gloss& gloss : glosses)
        usage.rank(gloss, english, std::ssize(glosses) < fullDictionarySize);
    // A dictionary that gives no grammar lists only headwords.
    if (std::ranges::count_if(glosses, &Gloss::isHeadword) < std::ssize(glosses) / 10) {
        for (Gloss& gloss : glosses)
            gloss.isHeadword = true;
    }
    return glosses;
}

} // namespace

std::vector<Gloss> readGlosses(const LanguageFolder& language, const Lexicon& english)
{
    std::vector<Gloss> glosses = readFreeDict(language, english);
    for (const auto& [spelling, meaning] : language.meaningsUnder("english")) {
        const bool isNoun = language.profile.capitalisesNouns && isCapitalised(spelling);
        glosses.push_back({.spelling = spelling,
                           .part = isNoun ? PartOfSpeech::Noun : PartOfSpeech::Other,
                           .isHeadword = true,
                           .isOurs = true,
                           .english = meaning});
    }
    return glosses;
}

} // namespace wordring::compiler
