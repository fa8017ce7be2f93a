#include "compiler/language.h"

#include <QStringDecoder>

#include <set>

namespace wordring::compiler {
namespace {

/// Higher for what is likelier to be the word's usual meaning. Many an adjective also serves as an adverb, which
/// follows it.
int likelihoodOf(const Gloss& gloss, const TableWord& entry, const Lexicon& english)
{
    // Where no phrase tells, a meaning whose translation is one well-known word goes first.
    const std::optional<WordId> id = english.find(Word(gloss.english.substr(0, gloss.english.find(','))));
    const int plainness = id ? static_cast<int>(std::min(english.facts(*id).familiarity, Familiarity::Common)) / 4 : 3;
    return (gloss.isOurs ? 100'000 : 0) + (gloss.spelling == entry.written ? 10'000 : 0) +
           (std::min(gloss.support, 1000) * 3 + plainness) / (gloss.isMarginal ? 2 : 1) /
               (gloss.part == PartOfSpeech::Adverb ? 4 : 1);
}

/// A word's first few meanings. Beside one that is well attested, those that no phrase bears out are left out.
std::vector<Sense> sensesAmong(const std::vector<const Gloss*>& glosses, const TableWord& entry)
{
    constexpr std::size_t mostSenses = 3;
    constexpr int wellAttested = 8;
    const Gloss& first = *glosses.front();
    std::vector<Sense> senses;
    for (const Gloss* gloss : glosses) {
        const bool isRival = gloss != &first && gloss->spelling == first.spelling;
        if (isRival && (first.isOurs || gloss->isMarginal || gloss->support < first.support / wellAttested))
            continue;
        // Folding joins words such as côte and côté, so a meaning of the other one says how that is spelled.
        const bool differs = textOf(gloss->spelling).toLower() != textOf(entry.written).toLower();
        const Sense sense{gloss->part, differs ? gloss->spelling + ": " + gloss->english : gloss->english};
        if (senses.size() < mostSenses && std::ranges::count(senses, sense.text, &Sense::text) == 0)
            senses.push_back(sense);
    }
    return senses;
}

/// For each word, its groups of synonyms.
using Thesaurus = std::unordered_map<std::string, std::vector<std::vector<const TableWord*>>>;

/// Reads a file of MyThes, whose first line names its encoding. After a line `word|3` come three groups of synonyms,
/// each led by its part of speech. Only well-known and decent words without a label are kept.
Thesaurus readThesaurus(const Path& path, const WordTable& table, const LanguageFolder& language)
{
    std::string text = readFile(path);
    QStringDecoder decoder(std::string(lines(std::string_view(text).substr(0, 32)).at(0)).c_str());
    if (!decoder.isValid())
        stopBuild(path.string() + ": its first line names no encoding that is known here");
    QString decoded = decoder(text);
    for (const std::string& label : language.spelling.words("idle-labels"))
        decoded.remove(' ' + textOf(label));
    text = decoded.toStdString();

    std::unordered_map<std::string_view, const TableWord*> usable;
    for (const auto& [word, entry] : table) {
        if (entry.isRoot() && entry.familiarity >= Familiarity::Uncommon && !entry.offensive && !entry.sensitive &&
            !entry.unpleasant)
            usable.emplace(entry.written, &entry);
    }
    Thesaurus thesaurus;
    const TableWord* headword = nullptr;
    for (const std::string_view line : lines(text)) {
        if (!line.starts_with('-') && !line.starts_with('(')) {
            const std::string_view spelling = line.substr(0, line.find('|'));
            const auto found = table.find(language.fold(spelling));
            const bool fits =
                found != table.end() && textOf(found->second.written).toLower() == textOf(spelling).toLower();
            headword = fits && found->second.isRoot() ? &found->second : nullptr;
        } else if (headword && line.find('|' + headword->written + " (") == std::string_view::npos) {
            // A label after the headword itself marks the whole group as its slang or technical sense.
            std::vector<const TableWord*>& group = thesaurus[headword->word].emplace_back();
            for (const std::string_view synonym : split(line, "|")) {
                if (const auto found = usable.find(synonym); found != usable.end() && found->second != headword)
                    group.push_back(found->second);
            }
        }
    }
    return thesaurus;
}

/// The telling words of a word's English meanings, with 2 for those of its first translation and 1 for the others.
std::map<std::string_view, int> translationsOf(const std::string& word, const Definitions& inEnglish)
{
    static const std::set<std::string_view> idle{"to",  "the", "of",  "a",    "an",   "in",  "on", "up",
                                                 "out", "be",  "for", "with", "sth.", "sb.", "off"};
    std::map<std::string_view, int> weights;
    const auto found = inEnglish.find(word);
    for (const Sense& sense : found == inEnglish.end() ? std::span<const Sense>() : found->second.senses) {
        for (const std::string_view translation : split(sense.text, ",;")) {
            const int weight = weights.empty() ? 2 : 1;
            for (const std::string_view part : split(translation, " /")) {
                if (!idle.contains(part))
                    weights.emplace(part, weight);
            }
        }
    }
    return weights;
}

/// What fitOf() gives a synonym that shares the word's first translation, and one that shares another.
constexpr int fitOfUsualSense = 10;
constexpr int fitOfOtherSense = 6;

/// A synonym fits best if it has the same translation as the word, and next if it gives the word back as a synonym.
int fitOf(const TableWord& synonym, const TableWord& word, const Thesaurus& thesaurus, const Definitions& inEnglish)
{
    const std::map<std::string_view, int> translations = translationsOf(word.word, inEnglish);
    int shared = 0;
    for (const auto& [translation, weight] : translationsOf(synonym.word, inEnglish)) {
        if (const auto found = translations.find(translation); found != translations.end())
            shared = std::max(shared, 2 * found->second + weight);
    }
    const auto groups = thesaurus.find(synonym.word);
    const bool mutual = groups != thesaurus.end() && std::ranges::any_of(groups->second, [&](const auto& group) {
                            return std::ranges::count(group, &word) > 0;
                        });
    return 2 * shared + (mutual ? 2 : 0) + (synonym.familiarity >= Familiarity::Everyday ? 1 : 0);
}

constexpr std::size_t mostSynonyms = 4;

/// A line for each of the word's groups that has synonyms of at least that fit, by the fit of its best one.
std::multimap<int, std::string, std::greater<>> synonymsOf(const TableWord& word, int leastFit,
                                                           const Thesaurus& thesaurus, const Definitions& inEnglish)
{
    std::multimap<int, std::string, std::greater<>> texts;
    std::set<const TableWord*> shown;
    for (const std::vector<const TableWord*>& group : thesaurus.at(word.word)) {
        std::multimap<int, const TableWord*, std::greater<>> fits;
        for (const TableWord* synonym : group)
            fits.emplace(fitOf(*synonym, word, thesaurus, inEnglish), synonym);
        std::string text;
        std::size_t count = 0;
        for (const auto& [fit, synonym] : fits) {
            if (count < mostSynonyms && fit >= leastFit && shown.insert(synonym).second)
                text.append(count++ > 0 ? ", " : "").append(synonym->written);
        }
        if (count > 0)
            texts.emplace(fits.begin()->first, text);
    }
    return texts;
}

} // namespace

Definitions defineWords(WordTable& table, const LanguageFolder& language, const std::vector<Gloss>& glosses,
                        const Lexicon& english)
{
    std::map<std::string, std::multimap<int, const Gloss*, std::greater<>>> ranked;
    for (const Gloss& gloss : glosses) {
        const auto entry = gloss.isHeadword && !gloss.isName && !gloss.english.empty()
                               ? table.find(language.fold(gloss.spelling))
                               : table.end();
        // A decent word is shown no coarse meaning.
        if (entry != table.end() && entry->second.isRoot() &&
            (entry->second.offensive || gloss.isOurs || !isCoarse(gloss, english)))
            ranked[entry->first].emplace(likelihoodOf(gloss, entry->second, english), &gloss);
    }
    Definitions definitions;
    for (const auto& [word, best] : ranked) {
        std::vector<const Gloss*> inOrder;
        for (const auto& [likelihood, gloss] : best)
            inOrder.push_back(gloss);
        // A capital tells a noun from a verb, so a word is written as our own meaning has it: `Ausrede`, `waschen`.
        TableWord& entry = table.at(word);
        if (const Gloss& first = *inOrder.front();
            first.isOurs && isCapitalised(first.spelling) != isCapitalised(entry.written))
            entry.written = first.spelling;
        definitions[word].senses = sensesAmong(inOrder, entry);
    }
    for (auto& [word, entry] : table) {
        if (!entry.isRoot() || ranked.contains(word))
            continue;
        entry.familiarity = std::min(entry.familiarity, Familiarity::Everyday);
        // A participle or a diminutive can show the meaning of the word that it is made from.
        std::ranges::sort(entry.bases);
        const auto base =
            std::ranges::find_if(entry.bases, [&](const std::string& other) { return ranked.contains(other); });
        if (base != entry.bases.end() && !table.at(*base).offensive)
            definitions[word].base = *base;
    }
    return definitions;
}

Definitions findSynonyms(const WordTable& table, const LanguageFolder& language, const Definitions& inEnglish)
{
    constexpr std::size_t mostGroups = 2;
    const std::vector<Path> files = language.sourceFiles("thesaurus");
    const Thesaurus thesaurus = files.empty() ? Thesaurus() : readThesaurus(files.front(), table, language);
    Definitions definitions;
    for (const auto& [word, groups] : thesaurus) {
        // A thesaurus lists a word's senses in any order. Only a word with few synonyms has too few senses to mislead.
        const bool hasOneSense = groups.size() == 1 && groups.front().size() <= 2 * mostSynonyms;
        auto texts = synonymsOf(table.at(word), hasOneSense ? 0 : fitOfOtherSense, thesaurus, inEnglish);
        if (texts.empty() || (!hasOneSense && texts.begin()->first < fitOfUsualSense)) {
            // These may be of a rarer sense, so the translation of the usual one leads.
            texts = synonymsOf(table.at(word), 0, thesaurus, inEnglish);
            const auto english = inEnglish.find(word);
            if (texts.empty() || english == inEnglish.end() || english->second.senses.empty())
                continue;
            definitions[word].senses.push_back(english->second.senses.front());
        }
        for (const auto& [fit, text] : texts) {
            if (definitions[word].senses.size() < mostGroups)
                definitions[word].senses.push_back({PartOfSpeech::Other, text});
        }
    }
    for (const auto& [spelling, meaning] : language.meaningsUnder("own language"))
        definitions[language.fold(spelling)].senses = {{PartOfSpeech::Other, meaning}};
    return definitions;
}

} // namespace wordring::compiler
