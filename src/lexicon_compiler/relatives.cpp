#include "lexicon_compiler/relatives.h"

#include "lexicon/inflection.h"
#include "lexicon_compiler/text.h"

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
    PartOfSpeech part;
    std::string_view phrase;
};

constexpr auto suffixes = std::to_array<Affix>({
    {"ly", "", Adjective, Adverb, "in a way that is %"},
    {"ly", "le", Adjective, Adverb, "in a way that is %"},
    {"ly", "l", Adjective, Adverb, "in a way that is %"},
    {"ally", "", Adjective, Adverb, "in a way that is %"},
    {"ness", "", Adjective, Noun, "the quality of being %"},
    {"bility", "ble", Adjective, Noun, "the quality of being %"},
    {"ity", "", Adjective, Noun, "the quality of being %"},
    {"ical", "ic", Adjective, Adjective, "the same as %"},
    {"ish", "", Adjective, Adjective, "somewhat %"},
    {"er", "", Verb, Noun, "a person or thing that does this: %"},
    {"or", "", Verb, Noun, "a person or thing that does this: %"},
    {"able", "", Verb, Adjective, "that one can %"},
    {"ability", "", Verb, Noun, "the quality of being easy or possible to %"},
    {"ment", "", Verb, Noun, "the act or result of the verb '%'"},
    {"ation", "", Verb, Noun, "the act or result of the verb '%'"},
    {"ion", "", Verb, Noun, "the act or result of the verb '%'"},
    {"ing", "", Verb, Noun, "the act or result of the verb '%'"},
    {"ingly", "", Verb, Adverb, "in a way that goes with the verb '%'"},
    {"less", "", Noun, Adjective, "having no %"},
    {"like", "", Noun, Adjective, "like the thing named: %"},
    {"ship", "", Noun, Noun, "the position or skill of a person so named: %"},
    {"hood", "", Noun, Noun, "the state of a person or thing so named: %"},
    {"ist", "ism", Noun, Noun, "a follower of %"},
    {"ist", "y", Noun, Noun, "a person who works in %"},
    {"istic", "ism", Noun, Adjective, "to do with %"},
    {"ical", "y", Noun, Adjective, "to do with %"},
    {"ic", "y", Noun, Adjective, "to do with %"},
    {"ional", "ion", Noun, Adjective, "to do with %"},
});

constexpr auto prefixes = std::to_array<Affix>({
    {"un", "", Adjective, Adjective, "not %"},
    {"non", "", Adjective, Adjective, "not %"},
    {"un", "", Adverb, Adverb, "not %"},
    {"un", "", Verb, Verb, "undo the action of the verb '%'"},
    {"re", "", Verb, Verb, "% again"},
    {"mis", "", Verb, Verb, "% wrongly"},
    {"pre", "", Verb, Verb, "% beforehand"},
    {"over", "", Adjective, Adjective, "too %"},
    {"semi", "", Adjective, Adjective, "partly %"},
    {"ultra", "", Adjective, Adjective, "extremely %"},
    {"anti", "", Noun, Adjective, "against %"},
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
            found.push_back({base, affix.basePart, {affix.part, std::string(affix.phrase)}});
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
