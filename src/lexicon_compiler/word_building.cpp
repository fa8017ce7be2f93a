#include "lexicon_compiler/word_building.h"

#include "lexicon/inflection.h"
#include "lexicon_compiler/senses.h"
#include "lexicon_compiler/text.h"

#include <stdexcept>

namespace wordring::compiler {
namespace {

/// How many affixes may lie between a word and the one that explains it.
constexpr int maxAffixSteps = 3;
/// From this length a likeness between two words is seldom chance, however rare they are.
constexpr std::size_t tellingLength = 6;

std::string withBase(std::string phrase, const std::string& base)
{
    const std::size_t mark = phrase.find('%');
    return mark == std::string::npos ? phrase : phrase.replace(mark, 1, base);
}

/// Reads items like `haemo/hemo blood`.
std::unordered_map<std::string, std::string> readCombiningForms(const RuleFile& file, const std::string& heading)
{
    std::unordered_map<std::string, std::string> forms;
    for (const std::string& item : file.items(heading)) {
        const std::size_t space = item.find(' ');
        for (const std::string& spelling : fieldsOf(item.substr(0, space), "/"))
            forms[spelling] = item.substr(space + 1);
    }
    return forms;
}

std::unordered_set<std::string> readWordSet(const RuleFile& file, const std::string& heading)
{
    std::unordered_set<std::string> words;
    for (const std::string& item : file.items(heading)) {
        for (const std::string_view word : split(item))
            words.emplace(word);
    }
    return words;
}

} // namespace

WordBuilding::WordBuilding(const Vocabulary& vocabulary, const SensesOfWords& known,
                           const std::filesystem::path& wordParts)
    : m_vocabulary(vocabulary), m_known(known)
{
    const RuleFile file(wordParts, {"spellings", "affixes", "first forms", "last forms", "short compound parts",
                                    "false compound parts", "look-alikes"});
    for (const std::string& item : file.items("spellings"))
        m_spellings.push_back(fieldsOf(item, ">"));
    readAffixes(file, "affixes");
    m_firstForms = readCombiningForms(file, "first forms");
    m_lastForms = readCombiningForms(file, "last forms");
    m_shortCompoundParts = readWordSet(file, "short compound parts");
    m_falseCompoundParts = readWordSet(file, "false compound parts");
    m_lookAlikes = readWordSet(file, "look-alikes");
}

void WordBuilding::readAffixes(const RuleFile& file, const std::string& heading)
{
    for (const std::vector<std::string>& rule : file.rules(heading, "|", 5)) {
        const std::optional<PartOfSpeech> basePart = partOfSpeechNamed(rule[2]);
        const std::optional<PartOfSpeech> part = partOfSpeechNamed(rule[3]);
        if (!basePart || !part)
            throw std::runtime_error("expected two parts of speech for the affix " + rule[0]);
        for (const std::string_view spelling : split(rule[0])) {
            const std::vector<std::string_view> letters = split(spelling, "-/");
            m_affixes.push_back({.isPrefix = spelling.ends_with('-'),
                                 .letters = std::string(letters.at(0)),
                                 .replaced = std::string(letters.size() > 1 ? letters[1] : ""),
                                 .minBaseLength = std::stoul(rule[1]),
                                 .basePart = *basePart,
                                 .phrase = {*part, rule[4]}});
        }
    }
}

std::optional<DefinitionEntry> WordBuilding::explain(const Word& word) const
{
    if (m_lookAlikes.contains(word.word))
        return std::nullopt;
    std::vector<std::string> spellings = otherSpellings(word.word);
    for (const std::string& spelling : spellings) {
        // Among short rare words, a likeness is as often chance: `lettre`, `bourder`.
        const bool likely = word.familiarity > Familiarity::Obscure || word.word.size() > tellingLength + 1;
        if (likely && senseOf(spelling) != nullptr)
            return DefinitionEntry{.base = spelling};
    }
    std::erase_if(spellings, [&](const std::string& other) {
        return !m_vocabulary.contains(other) || other.size() <= tellingLength + 1 || m_lookAlikes.contains(other);
    });
    spellings.insert(spellings.begin(), word.word);
    for (int steps = 1; steps <= maxAffixSteps; ++steps) {
        for (const std::string& spelling : spellings) {
            if (std::optional<DefinitionEntry> entry = built(spelling, steps))
                return entry;
        }
    }
    return std::nullopt;
}

std::vector<std::string> WordBuilding::otherSpellings(const std::string& word) const
{
    std::vector<std::string> spellings;
    // Short words that differ in these ways are mostly different words: `four` and `for`, `aery` and `ery`.
    if (word.size() < tellingLength)
        return spellings;
    const std::string marked = '^' + word + '$';
    for (const std::vector<std::string>& change : m_spellings) {
        if (const std::size_t place = marked.rfind(change.at(0)); place != std::string::npos) {
            std::string spelling = std::string(marked).replace(place, change[0].size(), change.at(1));
            std::erase_if(spelling, [](char character) { return !isLetter(character); });
            spellings.push_back(std::move(spelling));
        }
    }
    return spellings;
}

std::optional<DefinitionEntry> WordBuilding::built(const std::string& word, int steps) const
{
    if (steps > 1)
        return withAffixes(word, steps);
    std::optional<DefinitionEntry> entry = withAffix(word);
    if (!entry)
        entry = fromCombiningForms(word);
    return entry ? entry : asCompound(word);
}

/// Undoes the changes of spelling that a suffix brings: `happi`, `writ`, `runn`.
std::vector<std::string> WordBuilding::basesOf(const std::string& word, const Affix& affix)
{
    if (affix.isPrefix ? !word.starts_with(affix.letters) : !word.ends_with(affix.letters))
        return {};
    const std::string stem = word.substr(affix.isPrefix ? affix.letters.size() : 0, word.size() - affix.letters.size());
    std::vector<std::string> bases;
    if (affix.isPrefix || !affix.replaced.empty())
        bases = {stem + affix.replaced};
    else if (std::string_view("aeiouy").find(affix.letters.front()) == std::string_view::npos)
        bases = {stem, withEnding(stem, "i", "y")};
    else
        bases = regularBases(stem + "ed");
    std::erase_if(bases, [&](const std::string& base) { return base.size() < affix.minBaseLength || base == word; });
    return bases;
}

std::optional<DefinitionEntry> WordBuilding::withAffix(const std::string& word) const
{
    for (const Affix& affix : m_affixes) {
        for (const std::string& base : basesOf(word, affix)) {
            if (base.size() < tellingLength && familiarityOf(base) < Familiarity::Bookish)
                continue;
            if (std::optional<DefinitionEntry> entry = onBase(affix.phrase, base, affix.basePart))
                return entry;
        }
    }
    return std::nullopt;
}

std::optional<DefinitionEntry> WordBuilding::withAffixes(const std::string& word, int steps) const
{
    for (const Affix& affix : m_affixes) {
        for (const std::string& base : basesOf(word, affix)) {
            if (base.size() < tellingLength || !m_vocabulary.contains(base) || m_lookAlikes.contains(base) ||
                isOffensiveWord(m_vocabulary, base))
                continue;
            // A participle is built as its verb is.
            const std::string& verb = m_vocabulary.at(base).formOf;
            const bool participle = !verb.empty() && !base.ends_with('s') && affix.basePart == PartOfSpeech::Adjective;
            const std::string& inner = participle ? verb : base;
            std::optional<DefinitionEntry> entry = m_known.contains(inner) ? std::nullopt : built(inner, steps - 1);
            if (entry && entry->senses.front().partOfSpeech == (participle ? PartOfSpeech::Verb : affix.basePart)) {
                Sense& sense = entry->senses.front();
                sense = {affix.phrase.partOfSpeech,
                         withBase(affix.phrase.text, base) + "; " + inner + ": " + sense.text};
                return entry;
            }
        }
    }
    return std::nullopt;
}

std::optional<DefinitionEntry> WordBuilding::fromCombiningForms(const std::string& word) const
{
    constexpr std::size_t minWordLength = 4;
    for (std::size_t cut = word.size() - 1; cut > 1; --cut) {
        const std::string first = word.substr(0, cut);
        const std::string last = word.substr(cut);
        // A form drops its own vowel before another: `neur-algia`.
        const bool vowelFollows = std::string_view("aeiou").find(last.front()) != std::string_view::npos;
        const auto firstForm =
            m_firstForms.find(vowelFollows && cut > 3 && !m_firstForms.contains(first) ? first + 'o' : first);
        const auto lastForm = m_lastForms.find(last);
        const std::string opening =
            firstForm == m_firstForms.end() ? "" : "from " + firstForm->first + "- (" + firstForm->second + ") and ";
        if (lastForm != m_lastForms.end()) {
            // The text starts with its part of speech.
            const std::size_t space = lastForm->second.find(' ');
            const PartOfSpeech part =
                partOfSpeechNamed(lastForm->second.substr(0, space)).value_or(PartOfSpeech::Other);
            const std::string closing = '-' + last + " (" + lastForm->second.substr(space + 1) + ')';
            if (!opening.empty())
                return DefinitionEntry{{{part, opening + closing}}};
            const std::string stem = withEnding(
                withEnding(first + '$', "o$", "$").empty() ? first + '$' : withEnding(first + '$', "o$", "$"), "$", "");
            for (const char* ending : {"", "e", "a", "y", "um", "us"}) {
                if (auto entry = stem.size() > minWordLength
                                     ? onBase({part, "from % and " + closing}, stem + ending, PartOfSpeech::Noun)
                                     : std::nullopt)
                    return entry;
            }
        } else if (const Sense* sense = senseOf(last);
                   sense != nullptr && m_firstForms.contains(first) && last.size() >= minWordLength &&
                   !m_falseCompoundParts.contains(last) &&
                   (last.size() >= tellingLength || familiarityOf(last) >= Familiarity::Uncommon)) {
            return DefinitionEntry{{{sense->partOfSpeech, opening + '%'}, *sense}, last};
        }
    }
    return std::nullopt;
}

std::optional<DefinitionEntry> WordBuilding::asCompound(const std::string& word) const
{
    // Of several cuts, the one whose rarer word is the more familiar.
    std::optional<DefinitionEntry> best;
    Familiarity bestFamiliarity = Familiarity::Rare;
    for (std::size_t cut = 2; cut + 2 <= word.size(); ++cut) {
        const std::string first = word.substr(0, cut);
        const std::string last = word.substr(cut);
        if (!joinsCompounds(first) || !joinsCompounds(last))
            continue;
        if (const Familiarity rarer = std::min(familiarityOf(first), familiarityOf(last)); rarer > bestFamiliarity) {
            bestFamiliarity = rarer;
            const PartOfSpeech part = last.ends_with("ed") && senseOf(last, PartOfSpeech::Noun) == nullptr
                                          ? PartOfSpeech::Adjective
                                      : senseOf(last, PartOfSpeech::Noun) != nullptr ? PartOfSpeech::Noun
                                                                                     : PartOfSpeech::Other;
            best = DefinitionEntry{{{part, "a compound of '" + first + "' and '" + last + '\''}}};
        }
    }
    return best;
}

std::optional<DefinitionEntry> WordBuilding::onBase(Sense phrase, const std::string& base, PartOfSpeech part) const
{
    if (const Sense* sense = senseOf(base, part))
        return DefinitionEntry{{std::move(phrase), *sense}, base};
    const auto form = m_vocabulary.find(base);
    if (part != PartOfSpeech::Adjective || form == m_vocabulary.end() || form->second.offensive ||
        !(base.ends_with("ed") || base.ends_with("ing") || base.ends_with('n') || base.ends_with('t')) ||
        base.ends_with("est"))
        return std::nullopt;
    phrase.text = withBase(phrase.text, base);
    return onBase(std::move(phrase), form->second.formOf, PartOfSpeech::Verb);
}

const Sense* WordBuilding::senseOf(const std::string& word, std::optional<PartOfSpeech> part) const
{
    const auto found = m_known.find(word);
    if (found == m_known.end() || isOffensiveWord(m_vocabulary, word))
        return nullptr;
    const auto sense =
        std::ranges::find_if(found->second, [&](const Sense& one) { return !part || one.partOfSpeech == part; });
    return sense == found->second.end() ? nullptr : &*sense;
}

Familiarity WordBuilding::familiarityOf(const std::string& word) const
{
    const auto found = m_vocabulary.find(word);
    return found == m_vocabulary.end() ? Familiarity::Unknown : found->second.familiarity;
}

bool WordBuilding::joinsCompounds(const std::string& word) const
{
    if (word.size() <= 3)
        return m_shortCompoundParts.contains(word);
    const auto found = m_vocabulary.find(word);
    if (found == m_vocabulary.end() || found->second.offensive || m_falseCompoundParts.contains(word))
        return false;
    const Word& entry = found->second;
    return m_known.contains(entry.formOf.empty() ? word : entry.formOf) && (entry.formOf.empty() || word.size() > 4) &&
           entry.familiarity >= (word.size() < tellingLength ? Familiarity::Known : Familiarity::Bookish);
}

} // namespace wordring::compiler
