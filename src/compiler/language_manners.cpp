#include "compiler/language.h"
#include "lexicon/word_patterns.h"

#include <set>

namespace wordring::compiler {
namespace {

bool offendsInEnglish(const Gloss& gloss, const Lexicon& english)
{
    const std::string text = QString::fromStdString(gloss.english).toLower().toStdString();
    return std::ranges::any_of(split(text, " ,;/()-"), [&](std::string_view word) {
        const std::optional<WordId> id = english.find(Word(word));
        return id && english.facts(*id).masked();
    });
}

/// Neither of the last two is enough alone: a valve is a `cock`, and a `flunky` is no obscenity.
bool offends(const Gloss& gloss, const Lexicon& english)
{
    return gloss.isVulgar || (gloss.isInsulting && offendsInEnglish(gloss, english));
}

/// The rarer words that have no meaning but offensive ones. The lists decide the everyday words.
StringSet onlyCoarseWords(const WordTable& table, const LanguageFolder& language, const std::vector<Gloss>& glosses,
                          const Lexicon& english)
{
    StringSet coarse;
    StringSet decent;
    for (const Gloss& gloss : glosses) {
        if (gloss.isHeadword)
            (offends(gloss, english) ? coarse : decent).insert(language.fold(gloss.spelling));
    }
    std::erase_if(coarse, [&](const std::string& word) {
        return decent.contains(word) || !table.contains(word) || table.at(word).familiarity >= Familiarity::Everyday;
    });
    return coarse;
}

/// Those that also begin or end an innocent word, and so prove nothing about a longer one.
std::vector<std::string> ambiguousAmong(const WordTable& table, const std::vector<std::string>& listed)
{
    std::unordered_set<std::string_view> offensive(listed.begin(), listed.end());
    for (const auto& [word, entry] : table) {
        if (entry.offensive)
            offensive.insert(word);
    }
    std::set<std::string> found;
    for (const auto& [word, entry] : table) {
        for (std::size_t cut = 2; entry.isRoot() && !entry.offensive && cut < word.size(); ++cut) {
            for (const std::string_view part :
                 {std::string_view(word).substr(0, cut), std::string_view(word).substr(word.size() - cut)}) {
                if (offensive.contains(part))
                    found.emplace(part);
            }
        }
    }
    return {found.begin(), found.end()};
}

/// A form of a listed word is caught even where it is a headword too, as participles are.
bool isCaught(const std::string& word, const TableWord& entry, const auto& isListed, const WordPatterns& spared)
{
    const auto counts = [&](const std::string& some) { return isListed(some) && !spared.matches(some); };
    return (counts(word) || counts(entry.formOf) || (entry.count == 0 && std::ranges::any_of(entry.bases, counts))) &&
           !spared.matches(word) && !spared.matches(entry.formOf);
}

} // namespace

bool isCoarse(const Gloss& gloss, const Lexicon& english)
{
    return gloss.isVulgar || gloss.isInsulting || offendsInEnglish(gloss, english);
}

OutsideWords markWordManners(WordTable& table, const LanguageFolder& language, const std::vector<Gloss>& glosses,
                             const Lexicon& english)
{
    OutsideWords outside{.offensive = language.folded(language.manners, "offensive"),
                         .innocent = language.folded(language.manners, "innocent"),
                         .sensitive = language.folded(language.manners, "sensitive"),
                         .unpleasant = language.folded(language.manners, "unpleasant")};
    const WordPatterns offensive(outside.offensive);
    const WordPatterns innocent(outside.innocent);
    const WordPatterns sensitive(outside.sensitive);
    const WordPatterns unpleasant(outside.unpleasant);
    const WordPatterns harmless(language.folded(language.manners, "harmless"));
    const StringSet coarse = onlyCoarseWords(table, language, glosses, english);
    const auto isOffensive = [&](const std::string& word) { return offensive.matches(word) || coarse.contains(word); };
    const auto isSensitive = [&](const std::string& word) { return sensitive.matches(word); };
    const auto isUnpleasant = [&](const std::string& word) { return unpleasant.matches(word); };
    for (auto& [word, entry] : table) {
        entry.offensive = isCaught(word, entry, isOffensive, innocent);
        entry.sensitive = isCaught(word, entry, isSensitive, harmless);
        entry.unpleasant = isCaught(word, entry, isUnpleasant, harmless);
    }
    // A participle that was caught through its verb has forms of its own.
    for (auto& [word, entry] : table) {
        if (const auto root = table.find(entry.formOf); root != table.end()) {
            entry.offensive |= root->second.offensive && !innocent.matches(word);
            entry.sensitive |= root->second.sensitive && !harmless.matches(word);
        }
    }
    outside.ambiguous = ambiguousAmong(table, outside.offensive);
    for (std::vector<std::string>* list :
         {&outside.offensive, &outside.innocent, &outside.sensitive, &outside.unpleasant})
        std::erase_if(*list, [&](const std::string& item) { return table.contains(item); });
    return outside;
}

} // namespace wordring::compiler
