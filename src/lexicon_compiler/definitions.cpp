#include "lexicon_compiler/definitions.h"

#include "lexicon_compiler/relatives.h"
#include "lexicon_compiler/text.h"

#include <set>
#include <stdexcept>

namespace wordring::compiler {
namespace {

constexpr std::size_t maxSenses = 4;

Definitions readOwnFile(const std::filesystem::path& path)
{
    // Indexed by PartOfSpeech.
    constexpr std::array<std::string_view, 5> kinds{"noun", "verb", "adjective", "adverb", "other"};
    Definitions definitions;
    const std::string text = readFile(path);
    for (const std::string_view line : lines(text)) {
        const std::vector<std::string_view> fields = split(line);
        if (fields.empty() || line.starts_with('#'))
            continue;
        const auto kind = fields.size() < 3 ? kinds.end() : std::ranges::find(kinds, fields[1]);
        if (!isLetters(fields[0]) || (kind == kinds.end() && (fields.size() != 3 || fields[1] != "=")))
            throw std::runtime_error(path.string() + ": expected a word, a kind and a text: " + std::string(line));
        DefinitionEntry& entry = definitions[std::string(fields[0])];
        const std::string rest(line.substr(fields[2].data() - line.data()));
        if (kind == kinds.end())
            entry.base = rest;
        else
            entry.senses.push_back({static_cast<PartOfSpeech>(kind - kinds.begin()), rest});
    }
    return definitions;
}

/// Reads every file whose name starts as that of `first` does. A word in two of them keeps the earlier one's text.
Definitions readOwnDefinitions(const std::filesystem::path& first)
{
    std::set<std::filesystem::path> others;
    for (const std::filesystem::path& path : std::filesystem::directory_iterator(first.parent_path())) {
        if (path.stem().string().starts_with(first.stem().string() + '-') && path.extension() == first.extension())
            others.insert(path);
    }
    Definitions definitions = readOwnFile(first);
    for (const std::filesystem::path& path : others)
        definitions.merge(readOwnFile(path));
    return definitions;
}

class Definer {
public:
    Definer(const Vocabulary& vocabulary, const WordNet& wordNet) : m_vocabulary(vocabulary), m_wordNet(wordNet) {}

    /// The senses to show for `word` from WordNet's entry `lemma`: the commonest, with one for each part of speech.
    std::vector<Sense> senses(const Word& word, const std::string& lemma) const
    {
        std::vector<const Meaning*> meanings = showable(word, lemma);
        std::ranges::stable_sort(meanings, std::greater(), &Meaning::uses);
        std::vector<Sense> chosen;
        for (const Meaning* meaning : meanings) {
            const auto countOfItsKind = [&](const Sense& sense) {
                return std::ranges::count(chosen, sense.partOfSpeech, &Sense::partOfSpeech);
            };
            if (chosen.size() == maxSenses && countOfItsKind(meaning->sense) == 0) {
                const auto spare = std::find_if(chosen.rbegin(), chosen.rend(),
                                                [&](const Sense& sense) { return countOfItsKind(sense) > 1; });
                chosen.erase(std::prev(spare.base()));
            }
            if (chosen.size() < maxSenses)
                chosen.push_back(meaning->sense);
        }
        return chosen;
    }

    std::optional<DefinitionEntry> asOtherSpelling(const Word& word, const Definitions& known) const
    {
        // Among the rarest words, a likeness is as often chance: `lettre`, `bourder`.
        if (word.tier == Tier::Size80 && word.word.size() < 9)
            return std::nullopt;
        for (const std::string& spelling : otherSpellings(word.word)) {
            const auto found = known.find(spelling);
            if (found != known.end() && (word.offensive || !isOffensive(spelling)))
                return found->second.base.empty() ? DefinitionEntry{.base = spelling} : found->second;
        }
        return std::nullopt;
    }

    std::optional<DefinitionEntry> asDerived(const Word& word) const
    {
        for (const Derivation& derivation : derivations(word.word)) {
            // A word is seldom made from one that is rarer than itself.
            if (tierOf(m_vocabulary, derivation.base) > std::max(word.tier, Tier::Size50) ||
                (!word.offensive && isOffensive(derivation.base)))
                continue;
            for (const Meaning* meaning : showable(word, derivation.base)) {
                if (meaning->sense.partOfSpeech == derivation.basePart && !meaning->capitalised)
                    return DefinitionEntry{{derivation.phrase, meaning->sense}, derivation.base};
            }
        }
        return std::nullopt;
    }

private:
    bool isOffensive(std::string_view word) const
    {
        const auto found = m_vocabulary.find(std::string(word));
        return found != m_vocabulary.end() && found->second.offensive;
    }

    /// Leaves out names, and an inoffensive word's coarse meanings. Doubtful ones show only if there is nothing better.
    std::vector<const Meaning*> showable(const Word& word, const std::string& lemma) const
    {
        const auto offends = [&](std::string_view token) { return !word.offensive && isOffensive(token); };
        std::vector<const Meaning*> best;
        std::pair least(true, true);
        for (const Meaning& meaning : m_wordNet.meanings(lemma)) {
            // A rare meaning that names a person as an offensive word does is an insult too: `tart`, `cracker`.
            const bool insult = meaning.uses < 2 && std::ranges::any_of(meaning.namesOfPerson, offends);
            const std::pair doubt(meaning.capitalised,
                                  insult || std::ranges::any_of(split(meaning.sense.text, " ,;()'"), offends));
            if (meaning.instance || (meaning.coarse && !word.offensive) || meaning.sense.text.empty() || doubt > least)
                continue;
            if (doubt < least)
                best.clear();
            least = doubt;
            best.push_back(&meaning);
        }
        return best;
    }

    const Vocabulary& m_vocabulary;
    const WordNet& m_wordNet;
};

} // namespace

Definitions collectDefinitions(const Vocabulary& vocabulary, const WordNet& wordNet,
                               const std::filesystem::path& ownDefinitions)
{
    const Definer definer(vocabulary, wordNet);
    Definitions definitions = readOwnDefinitions(ownDefinitions);
    std::vector<const Word*> undefined;
    for (const auto& [word, entry] : vocabulary) {
        if (!entry.formOf.empty() || definitions.contains(word))
            continue;
        std::vector<Sense> senses = definer.senses(entry, word);
        if (senses.empty())
            senses = definer.senses(entry, wordNet.phraseJoinedAs(word));
        if (senses.empty())
            undefined.push_back(&entry);
        else
            definitions[word].senses = std::move(senses);
    }

    // Each pass reads only what earlier ones found, so that the result doesn't depend on the order of a hash table.
    const auto addPass = [&](const auto& define) {
        Definitions found;
        for (const Word* entry : undefined) {
            if (auto definition = definitions.contains(entry->word) ? std::nullopt : define(*entry))
                found.emplace(entry->word, std::move(*definition));
        }
        definitions.merge(found);
    };
    const auto respell = [&](const Word& entry) { return definer.asOtherSpelling(entry, definitions); };
    addPass(respell);
    addPass([&](const Word& entry) { return definer.asDerived(entry); });
    addPass(respell);
    return definitions;
}

} // namespace wordring::compiler
