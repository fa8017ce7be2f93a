#include "lexicon_compiler/definitions.h"

#include "lexicon_compiler/senses.h"
#include "lexicon_compiler/text.h"
#include "lexicon_compiler/word_building.h"

#include <set>
#include <stdexcept>

namespace wordring::compiler {
namespace {

constexpr std::size_t maxSenses = 4;

/// What our own files say of a word.
struct OwnDefinition : DefinitionEntry {
    /// Whether WordNet's senses follow ours.
    bool keepsOthers = false;
    /// For each of these, WordNet's first sense in that part of speech gives way.
    std::vector<PartOfSpeech> replaced;
};

using OwnDefinitions = std::map<std::string, OwnDefinition>;

OwnDefinitions readOwnFile(const std::filesystem::path& path)
{
    OwnDefinitions definitions;
    const std::string text = readFile(path);
    for (const std::string_view line : lines(text)) {
        const std::vector<std::string_view> fields = split(line);
        if (fields.empty() || line.starts_with('#'))
            continue;
        const std::string_view kind = fields.size() < 3 ? "" : fields[1];
        const bool keepsOthers = kind.starts_with('+') || kind.starts_with('^');
        const std::optional<PartOfSpeech> part = partOfSpeechNamed(kind.substr(keepsOthers ? 1 : 0));
        if (!isLetters(fields[0]) || (!part && (fields.size() != 3 || kind != "=")))
            stopBuild(path.string() + ": expected a word, a kind and a text: " + std::string(line));
        OwnDefinition& entry = definitions[std::string(fields[0])];
        const std::string rest(line.substr(fields[2].data() - line.data()));
        entry.keepsOthers |= keepsOthers;
        if (!part) {
            entry.base = rest;
            continue;
        }
        entry.senses.push_back({*part, rest});
        if (kind.starts_with('^'))
            entry.replaced.push_back(*part);
    }
    return definitions;
}

/// Reads every file whose name starts as that of `first` does. A word in two of them keeps the earlier one's text.
OwnDefinitions readOwnDefinitions(const std::filesystem::path& first)
{
    std::set<std::filesystem::path> others;
    for (const std::filesystem::path& path : std::filesystem::directory_iterator(first.parent_path())) {
        if (path.stem().string().starts_with(first.stem().string() + '-') && path.extension() == first.extension())
            others.insert(path);
    }
    OwnDefinitions definitions = readOwnFile(first);
    for (const std::filesystem::path& path : others)
        definitions.merge(readOwnFile(path));
    return definitions;
}

std::vector<Sense> withOwn(const OwnDefinition& own, std::vector<Sense> others)
{
    if (!own.keepsOthers)
        return own.senses;
    for (const PartOfSpeech part : own.replaced) {
        if (const auto first = std::ranges::find(others, part, &Sense::partOfSpeech); first != others.end())
            others.erase(first);
    }
    others.insert(others.begin(), own.senses.begin(), own.senses.end());
    return others;
}

/// The first few, with one for each part of speech.
std::vector<Sense> fewToShow(const std::vector<Sense>& senses)
{
    std::vector<Sense> chosen;
    const auto countOfItsKind = [&](const Sense& sense) {
        return std::ranges::count(chosen, sense.partOfSpeech, &Sense::partOfSpeech);
    };
    for (const Sense& sense : senses) {
        if (chosen.size() == maxSenses && countOfItsKind(sense) == 0) {
            const auto spare = std::find_if(chosen.rbegin(), chosen.rend(),
                                            [&](const Sense& other) { return countOfItsKind(other) > 1; });
            if (spare != chosen.rend())
                chosen.erase(std::prev(spare.base()));
        }
        if (chosen.size() < maxSenses && std::ranges::count(chosen, sense) == 0)
            chosen.push_back(sense);
    }
    return chosen;
}

void markUnexplained(Vocabulary& vocabulary, const Definitions& definitions)
{
    for (auto& [word, entry] : vocabulary)
        entry.unexplained = !definitions.contains(word) && !definitions.contains(entry.formOf);
}

} // namespace

Definitions collectDefinitions(Vocabulary& vocabulary, const WordNet& wordNet,
                               const std::filesystem::path& ownDefinitions)
{
    const std::filesystem::path corrections = ownDefinitions.parent_path();
    const OwnDefinitions own = readOwnDefinitions(ownDefinitions);
    const SenseChooser chooser(vocabulary, wordNet, corrections);
    SensesOfWords known;
    Definitions definitions;
    for (const auto& [word, entry] : vocabulary) {
        const auto ours = own.find(word);
        if (!entry.formOf.empty() && ours == own.end())
            continue;
        std::vector<Sense> senses = chooser.senses(entry);
        if (ours != own.end())
            senses = withOwn(ours->second, std::move(senses));
        if (!senses.empty()) {
            definitions[word].senses = fewToShow(senses);
            known[word] = std::move(senses);
        }
    }

    const WordBuilding building(vocabulary, known, corrections / "word-parts.txt");
    for (const auto& [word, entry] : vocabulary) {
        if (known.contains(word))
            continue;
        const auto ours = own.find(word);
        const std::string spelling = ours == own.end() ? "" : ours->second.base;
        std::optional<DefinitionEntry> built;
        if (known.contains(spelling))
            built = {.base = spelling};
        else if (entry.formOf.empty())
            built = building.explain(spelling.empty() ? word : spelling, entry.familiarity);
        if (built)
            definitions[word] = std::move(*built);
    }
    markUnexplained(vocabulary, definitions);
    return definitions;
}

} // namespace wordring::compiler
