#include "compiler/english.h"

#include "lexicon/inflection.h"

#include <array>

namespace wordring::compiler {
namespace {

using enum PartOfSpeech;

struct Respelling {
    std::string_view from;
    std::string_view to;
};

/// A $ marks the end of the word.
constexpr auto respellings = std::to_array<Respelling>({
    {"ise", "ize"},      {"isa", "iza"},        {"isi", "izi"},      {"ize", "ise"},      {"yse", "yze"},
    {"our", "or"},       {"tre$", "ter$"},      {"bre$", "ber$"},    {"ter$", "tre$"},    {"ae", "e"},
    {"oea", "ea"},       {"oes", "es"},         {"oet", "et"},       {"ller$", "ler$"},   {"llous$", "lous$"},
    {"llist$", "list$"}, {"lment$", "llment$"}, {"lor$", "llor$"},   {"ler$", "ller$"},   {"og$", "ogue$"},
    {"ence$", "ense$"},  {"sulph", "sulf"},     {"eable$", "able$"}, {"gement", "gment"}, {"mme$", "m$"},
});

struct Affix {
    std::string_view letters;
    /// For a suffix, what it takes the place of.
    std::string_view replaced;
    PartOfSpeech basePart;
};

constexpr auto suffixes = std::to_array<Affix>({
    {"ly", "", Adjective},   {"ly", "le", Adjective},   {"ly", "l", Adjective},
    {"ally", "", Adjective}, {"ness", "", Adjective},   {"bility", "ble", Adjective},
    {"ity", "", Adjective},  {"ical", "ic", Adjective}, {"ish", "", Adjective},
    {"er", "", Verb},        {"or", "", Verb},          {"able", "", Verb},
    {"ability", "", Verb},   {"ment", "", Verb},        {"ation", "", Verb},
    {"ion", "", Verb},       {"ing", "", Verb},         {"ingly", "", Verb},
    {"less", "", Noun},      {"like", "", Noun},        {"ship", "", Noun},
    {"hood", "", Noun},      {"ist", "ism", Noun},      {"ist", "y", Noun},
    {"istic", "ism", Noun},  {"ical", "y", Noun},       {"ic", "y", Noun},
    {"ional", "ion", Noun},
});

constexpr auto prefixes = std::to_array<Affix>({
    {"un", "", Adjective},
    {"non", "", Adjective},
    {"un", "", Adverb},
    {"un", "", Verb},
    {"re", "", Verb},
    {"mis", "", Verb},
    {"pre", "", Verb},
    {"over", "", Adjective},
    {"semi", "", Adjective},
    {"ultra", "", Adjective},
    {"anti", "", Noun},
});

/// A base shorter than this is too often there by chance.
constexpr std::size_t minBaseLength = 3;

/// Undoes the changes of spelling that a suffix brings: `happi`, `writ`, `runn`.
std::vector<std::string> basesOfStem(const std::string& stem, const Affix& suffix)
{
    if (!suffix.replaced.empty())
        return {stem + std::string(suffix.replaced)};
    if (std::string_view("aeiou").find(suffix.letters.front()) == std::string_view::npos)
        return {stem, withEnding(stem, "i", "y")};
    return regularBases(stem + "ed");
}

} // namespace

std::vector<std::string> otherSpellings(const std::string& word)
{
    std::vector<std::string> spellings;
    for (const Respelling& respelling : respellings) {
        std::string spelling = word + '$';
        // Short words that differ in this way are mostly different words: `four` and `for`, `aery` and `ery`.
        const std::size_t place = word.size() > 5 ? spelling.rfind(respelling.from) : std::string::npos;
        if (place != std::string::npos)
            spellings.push_back(withEnding(spelling.replace(place, respelling.from.size(), respelling.to), "$", ""));
    }
    return spellings;
}

std::vector<Derivation> derivations(const std::string& word)
{
    std::vector<Derivation> found;
    const auto add = [&](const std::string& base, const Affix& affix) {
        if (base.size() >= minBaseLength)
            found.push_back({base, affix.basePart});
    };
    for (const Affix& prefix : prefixes) {
        if (word.starts_with(prefix.letters) && word.size() > prefix.letters.size() + minBaseLength)
            add(word.substr(prefix.letters.size()), prefix);
    }
    for (const Affix& suffix : suffixes) {
        if (const std::string stem = withEnding(word, suffix.letters, ""); !stem.empty()) {
            for (const std::string& base : basesOfStem(stem, suffix))
                add(base, suffix);
        }
    }
    return found;
}

} // namespace wordring::compiler
