#include "compiler/english.h"

#include "lexicon/inflection.h"
#include "lexicon/word_patterns.h"

#include <set>

namespace wordring::compiler {
namespace {

const std::vector<std::string> mannersHeadings{"offensive", "sensitive", "innocent", "unpleasant", "harmless"};

void checkMannersItems(const RuleFile& file)
{
    for (const std::string& heading : mannersHeadings) {
        for (const std::string& item : file.words(heading)) {
            std::string_view letters = item;
            letters.remove_prefix(letters.starts_with('*') ? 1 : 0);
            letters.remove_suffix(letters.ends_with('*') ? 1 : 0);
            if (!isLetters(letters) || (letters != item && letters.size() < WordPatterns::shortestPattern))
                stopBuild(file.path().string() + ": " + item + " is neither a word nor a pattern");
        }
    }
}

bool isOnlyCoarse(const std::string& word, const WordNet& wordNet)
{
    const std::span<const Meaning> meanings = wordNet.meanings(word);
    return !meanings.empty() && std::ranges::all_of(meanings, &Meaning::coarse);
}

/// Going by spelling too catches the forms that count as roots, and those filed under another root.
bool isFormOfAny(const WordEntry& entry, const StringSet& words)
{
    const auto isListed = [&](const std::string& word) { return words.contains(word); };
    return isListed(entry.formOf) || std::ranges::any_of(regularBases(entry.word), isListed);
}

void markOffensive(Vocabulary& vocabulary, const WordNet& wordNet, const RuleFile& file)
{
    const WordPatterns patterns(file.words("offensive"));
    const WordPatterns innocent(file.words("innocent"));
    StringSet listed;
    std::ranges::move(file.words("offensive"), std::inserter(listed, listed.end()));
    for (const auto& [word, entry] : vocabulary) {
        if ((isOnlyCoarse(word, wordNet) || patterns.matchesPattern(word)) && !innocent.matches(word) &&
            !innocent.matches(entry.formOf))
            listed.insert(word);
    }
    for (auto& [word, entry] : vocabulary) {
        entry.offensive = listed.contains(word) ||
                          (isFormOfAny(entry, listed) && !innocent.matches(word) && !innocent.matches(entry.formOf));
    }
}

/// Marks the words under the heading, with their forms, other spellings and derivatives.
void markFamilies(Vocabulary& vocabulary, const RuleFile& file, const std::string& heading, bool WordEntry::* mark)
{
    const WordPatterns patterns(file.words(heading));
    const WordPatterns harmless(file.words("harmless"));
    StringSet listed;
    for (const auto& [word, entry] : vocabulary) {
        if (patterns.matches(word) && !harmless.matches(word))
            listed.insert(word);
    }
    const auto isListed = [&](const std::string& word) { return listed.contains(word); };
    for (auto& [word, entry] : vocabulary) {
        // A prefix, like -less, often turns the meaning round.
        const auto keepsMeaning = [&, &word = word](const Derivation& derivation) {
            return isListed(derivation.base) && !word.ends_with(derivation.base) && !word.ends_with("less");
        };
        entry.*mark =
            (isListed(word) || isFormOfAny(entry, listed) || std::ranges::any_of(otherSpellings(word), isListed) ||
             std::ranges::any_of(derivations(word), keepsMeaning)) &&
            !harmless.matches(word) && !harmless.matches(entry.formOf);
    }
    // The derivatives have forms of their own.
    for (auto& [word, entry] : vocabulary) {
        if (const auto root = vocabulary.find(entry.formOf); root != vocabulary.end() && root->second.*mark)
            entry.*mark = !harmless.matches(word);
    }
}

/// The offensive words that an innocent one begins or ends with: `cock` of `cockpit`, `rape` of `grape`.
std::vector<std::string> ambiguousOffences(const Vocabulary& vocabulary, const OutsideWords& outside)
{
    std::unordered_set<std::string_view> offensive(outside.offensive.begin(), outside.offensive.end());
    for (const auto& [word, entry] : vocabulary) {
        if (entry.offensive)
            offensive.insert(word);
    }
    std::set<std::string> found;
    const auto addEndsOf = [&](std::string_view whole) {
        for (std::size_t length = 2; length < whole.size(); ++length) {
            for (const std::string_view part : {whole.substr(0, length), whole.substr(whole.size() - length)}) {
                if (offensive.contains(part))
                    found.emplace(part);
            }
        }
    };
    for (const auto& [word, entry] : vocabulary) {
        if (!entry.offensive)
            addEndsOf(word);
    }
    std::ranges::for_each(outside.innocent, addEndsOf);
    return {found.begin(), found.end()};
}

} // namespace

bool isOffensiveWord(const Vocabulary& vocabulary, const std::string& word)
{
    const auto found = vocabulary.find(word);
    return found != vocabulary.end() && found->second.offensive;
}

OutsideWords markManners(Vocabulary& vocabulary, const WordNet& wordNet, const Path& corrections)
{
    const RuleFile file(corrections / "manners.txt", mannersHeadings);
    checkMannersItems(file);
    markOffensive(vocabulary, wordNet, file);
    markFamilies(vocabulary, file, "sensitive", &WordEntry::sensitive);
    markFamilies(vocabulary, file, "unpleasant", &WordEntry::unpleasant);

    const auto lacking = [&](const std::string& heading) {
        std::vector<std::string> items = file.words(heading);
        std::erase_if(items, [&](const std::string& item) { return vocabulary.contains(item); });
        return items;
    };
    OutsideWords outside{.offensive = lacking("offensive"),
                         .innocent = lacking("innocent"),
                         .sensitive = lacking("sensitive"),
                         .unpleasant = lacking("unpleasant")};
    outside.ambiguous = ambiguousOffences(vocabulary, outside);
    return outside;
}

} // namespace wordring::compiler
