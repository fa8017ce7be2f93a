#include "lexicon_compiler/manners.h"

#include "lexicon/inflection.h"
#include "lexicon_compiler/text.h"

#include <unordered_set>

namespace wordring::compiler {
namespace {

using WordSet = std::unordered_set<std::string>;

/// A pattern ends in *, and may start with one.
bool matches(std::string_view word, std::string_view pattern)
{
    pattern.remove_suffix(1);
    return pattern.starts_with('*') ? word.find(pattern.substr(1)) != std::string_view::npos
                                    : word.starts_with(pattern);
}

bool isOnlyCoarse(const std::string& word, const WordNet& wordNet)
{
    const std::span<const Meaning> meanings = wordNet.meanings(word);
    return !meanings.empty() && std::ranges::all_of(meanings, &Meaning::coarse);
}

} // namespace

void markManners(Vocabulary& vocabulary, const WordNet& wordNet, const std::filesystem::path& corrections)
{
    const Sections sections = readSections(corrections, {"offensive", "innocent", "unpleasant"});
    const WordSet innocent(sections.at("innocent").begin(), sections.at("innocent").end());
    const WordSet unpleasant(sections.at("unpleasant").begin(), sections.at("unpleasant").end());
    WordSet listed;
    std::vector<std::string> patterns;
    for (const std::string& item : sections.at("offensive")) {
        if (item.ends_with('*'))
            patterns.push_back(item);
        else
            listed.insert(item);
    }
    for (const auto& [word, entry] : vocabulary) {
        const auto matchesWord = [&word = word](const std::string& pattern) { return matches(word, pattern); };
        if (!innocent.contains(word) && !innocent.contains(entry.formOf) &&
            (isOnlyCoarse(word, wordNet) || std::ranges::any_of(patterns, matchesWord)))
            listed.insert(word);
    }

    const auto isListed = [&](const std::string& word) { return listed.contains(word); };
    for (auto& [word, entry] : vocabulary) {
        // Going by spelling too catches the forms that count as roots, and those filed under another root.
        const bool isForm = isListed(entry.formOf) || std::ranges::any_of(regularBases(word), isListed);
        entry.offensive = isListed(word) || (isForm && !innocent.contains(word));
        entry.unpleasant = unpleasant.contains(word) || unpleasant.contains(entry.formOf);
    }
}

} // namespace wordring::compiler
