#include "lexicon_compiler/roots.h"

#include "lexicon_compiler/analysis.h"
#include "lexicon_compiler/relatives.h"
#include "lexicon_compiler/text.h"

#include <stdexcept>

namespace wordring::compiler {
namespace {

/// Sciences and directions: `ethics`, `eastwards`.
bool endsInSOfItsOwn(const std::string& word, const WordNet& wordNet)
{
    if (word.ends_with("wards"))
        return wordNet.has(word, PartOfSpeech::Adverb) || wordNet.has(withEnding(word, "s", ""), PartOfSpeech::Adverb);
    return word.ends_with("ics") && wordNet.has(word);
}

/// Whether a word that reads as an inflection is also a word in its own right, like `building` or `rose`.
bool hasOwnLife(const std::string& word, const Analysis& analysis, const Vocabulary& vocabulary, const WordNet& wordNet)
{
    const Tier tier = tierOf(vocabulary, word);
    if (endsInSOfItsOwn(word, wordNet))
        return true;
    if (!wordNet.has(word))
        return false;
    // The supposed base is a far rarer word, or the likeness is chance: `trousers`, `naked`.
    if (tierOf(vocabulary, analysis.base) > std::max(tier, Tier::Size50))
        return true;

    const int uses = wordNet.uses(word);
    const int baseUses = wordNet.uses(analysis.base, analysis.partOfSpeech());
    // A form that takes endings of its own is a noun, a verb or an adjective by itself: `weddings`, `markedly`.
    const bool inflects = tierOf(vocabulary, word + 's') <= std::max(tier, everydayTier);
    const bool makesAdverb = tierOf(vocabulary, word + "ly") <= std::max(tier, Tier::Size50);
    switch (analysis.kind) {
    case FormKind::Plural:
    case FormKind::ThirdPerson:
        if (analysis.irregular)
            return inflects;
        return !(wordNet.has(analysis.base, PartOfSpeech::Noun) || wordNet.has(analysis.base, PartOfSpeech::Verb)) ||
               (uses >= 2 && uses > 2 * baseUses);
    case FormKind::Comparison:
        return inflects && wordNet.has(word, PartOfSpeech::Noun);
    case FormKind::Past:
    case FormKind::Gerund:
        break;
    }
    return inflects || makesAdverb || !wordNet.has(analysis.base, PartOfSpeech::Verb) ||
           (uses >= 2 && uses * 2 >= baseUses);
}

void applyCorrections(Vocabulary& vocabulary, const Analyser& analyser, const std::filesystem::path& path)
{
    const Sections sections = readSections(path, {"roots", "inflections"});
    for (const std::string& word : sections.at("roots")) {
        if (const auto entry = vocabulary.find(word); entry != vocabulary.end())
            entry->second.formOf.clear();
    }
    for (const std::string& correction : sections.at("inflections")) {
        const std::size_t equals = correction.find('=');
        const auto entry = vocabulary.find(correction.substr(0, equals));
        if (entry == vocabulary.end())
            continue;
        const std::string root = equals == std::string::npos ? analyser.analyse(correction).value_or(Analysis{}).base
                                                             : correction.substr(equals + 1);
        if (!vocabulary.contains(root))
            stopBuild(path.string() + ": " + correction + " needs a root, as in mice=mouse");
        entry->second.formOf = root;
    }
}

/// `armoured` is a root if `armored` is, though WordNet's corpus and our corrections may have only one of them.
void matchOtherSpellings(Vocabulary& vocabulary)
{
    std::vector<WordEntry*> roots;
    for (auto& [word, entry] : vocabulary) {
        if (!word.ends_with("ed") && !word.ends_with("ing"))
            continue;
        std::vector<std::string> spellings = otherSpellings(word);
        for (const std::string ending : {"ed", "ing"}) {
            // A short word that doubles its l is another word: `filling`, `filing`.
            if (word.size() >= ending.size() + 6)
                spellings.push_back(withEnding(word, "ell" + ending, "el" + ending));
        }
        for (const std::string& spelling : spellings) {
            const auto other = vocabulary.find(spelling);
            if (other != vocabulary.end() && other->second.formOf.empty() != entry.formOf.empty())
                roots.push_back(entry.formOf.empty() ? &other->second : &entry);
        }
    }
    for (WordEntry* entry : roots)
        entry->formOf.clear();
}

/// `amblings` is a form of `ambling`, and that of `amble`; a refusal should name the word that can be played.
std::string finalRoot(const WordEntry& entry, const Vocabulary& vocabulary)
{
    const WordEntry* current = &entry;
    for (int step = 0; step < 4 && !current->formOf.empty(); ++step)
        current = &vocabulary.at(current->formOf);
    // Words that are forms of each other are left as roots.
    return current->formOf.empty() && current != &entry ? current->word : std::string();
}

} // namespace

void markInflections(Vocabulary& vocabulary, const WordNet& wordNet, const std::filesystem::path& corrections)
{
    const Analyser analyser(vocabulary, wordNet);
    for (auto& [word, entry] : vocabulary) {
        const std::optional<Analysis> analysis = analyser.analyse(word);
        if (analysis && !hasOwnLife(word, *analysis, vocabulary, wordNet))
            entry.formOf = analysis->base;
    }
    applyCorrections(vocabulary, analyser, corrections);
    matchOtherSpellings(vocabulary);

    std::vector<std::pair<WordEntry*, std::string>> roots;
    for (auto& [word, entry] : vocabulary)
        roots.emplace_back(&entry, finalRoot(entry, vocabulary));
    for (auto& [entry, root] : roots)
        entry->formOf = std::move(root);
}

} // namespace wordring::compiler
