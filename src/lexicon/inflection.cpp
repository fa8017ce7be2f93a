#include "lexicon/inflection.h"

#include <algorithm>
#include <initializer_list>

namespace wordring {
namespace {

bool isVowel(char letter)
{
    return std::string_view("aeiou").find(letter) != std::string_view::npos;
}

bool endsWithAny(std::string_view word, std::initializer_list<std::string_view> endings)
{
    return std::ranges::any_of(endings, [&](std::string_view ending) { return word.ends_with(ending); });
}

/// One syllable that ends in a single vowel and a consonant, like `hop`, which would have doubled before a suffix.
bool mustDouble(std::string_view stem)
{
    const std::size_t vowel = stem.find_first_of("aeiouy", stem.starts_with('y') ? 1 : 0);
    return vowel != std::string_view::npos && vowel + 2 == stem.size() && !isVowel(stem.back()) &&
           !endsWithAny(stem, {"w", "x", "y"});
}

void addPluralBases(std::string_view word, std::vector<RegularBase>& bases)
{
    if (word.size() < 3 || word.ends_with("ss"))
        return;
    bases.push_back({std::string(word.substr(0, word.size() - 1)), Suffix::S});
    if (word.size() < 4 || !word.ends_with("es"))
        return;
    const std::string stem(word.substr(0, word.size() - 2));
    const std::string shorter = stem.substr(0, stem.size() - 1);
    if (endsWithAny(stem, {"s", "x", "z", "ch", "sh", "o", "i"}))
        bases.push_back({stem, Suffix::S});
    if (stem.size() > 2 && stem.ends_with('i'))
        bases.insert(bases.begin() + 1, {shorter + 'y', Suffix::S});
    if (stem.size() > 3 && endsWithAny(stem, {"ss", "zz"}))
        bases.push_back({shorter, Suffix::S});
}

/// The suffixes that start with a vowel all change the end of a base in the same ways.
void addVowelSuffixBases(const std::string& stem, Suffix suffix, std::vector<RegularBase>& bases)
{
    const bool ing = suffix == Suffix::Ing;
    if (stem.size() < 2 || (ing && stem.find_first_of("aeiouy") == std::string::npos))
        return;
    const std::string shorter = stem.substr(0, stem.size() - 1);
    if (ing && stem.ends_with('y') && stem.size() == 2)
        bases.push_back({shorter + "ie", suffix});
    if (!ing && stem.ends_with('i') && stem.size() > 2)
        bases.push_back({shorter + 'y', suffix});
    if (!ing || !stem.ends_with('e'))
        bases.push_back({stem + 'e', suffix});
    if (!mustDouble(stem) && (ing || !stem.ends_with('e')))
        bases.push_back({stem, suffix});
    const bool doubled = stem.back() == shorter.back() && !isVowel(stem.back());
    if (stem.size() > 2 && (doubled || stem.ends_with("ick") || stem.ends_with("ack")))
        bases.push_back({shorter, suffix});
    if (!ing && stem.ends_with('i') && stem.size() > 2)
        bases.push_back({shorter + "ey", suffix});
}

} // namespace

std::vector<RegularBase> regularAnalyses(std::string_view word)
{
    using namespace std::string_view_literals;
    std::vector<RegularBase> bases;
    if (word.ends_with('s'))
        addPluralBases(word, bases);
    for (const auto& [ending, suffix] :
         {std::pair{"ed"sv, Suffix::Ed}, {"ing"sv, Suffix::Ing}, {"er"sv, Suffix::Er}, {"est"sv, Suffix::Est}}) {
        if (word.ends_with(ending))
            addVowelSuffixBases(std::string(word.substr(0, word.size() - ending.size())), suffix, bases);
    }
    return bases;
}

std::vector<std::string> regularBases(std::string_view word)
{
    std::vector<std::string> bases;
    for (RegularBase& analysis : regularAnalyses(word)) {
        if (analysis.suffix != Suffix::Er)
            bases.push_back(std::move(analysis.base));
    }
    return bases;
}

} // namespace wordring
