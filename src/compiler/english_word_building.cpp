#include "compiler/english_word_building.h"

#include "lexicon/inflection.h"

namespace wordring::compiler {
namespace {

/// How many affixes may lie between a word and the one that explains it.
constexpr int maxAffixSteps = 3;
/// From this length a likeness between two words is seldom chance, however rare they are.
constexpr std::size_t tellingLength = 6;
/// A word of up to this length turns up inside countless others.
constexpr std::size_t shortWordLength = 3;

bool isVowel(char letter)
{
    return std::string_view("aeiouy").find(letter) != std::string_view::npos;
}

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

WordBuilding::WordBuilding(const Vocabulary& vocabulary, const SensesOfWords& known, const Path& wordParts)
    : m_vocabulary(vocabulary), m_known(known)
{
    const RuleFile file(wordParts, {"spellings", "affixes", "first forms", "last forms", "short compound parts",
                                    "false compound parts", "look-alikes"});
    for (const std::string& item : file.items("spellings"))
        m_spellings.push_back(fieldsOf(item, ">"));
    readAffixes(file);
    m_firstForms = readCombiningForms(file, "first forms");
    m_lastForms = readCombiningForms(file, "last forms");
    m_falseCompoundParts = readWordSet(file, "false compound parts");
    m_lookAlikes = readWordSet(file, "look-alikes");
    countCompoundParts(readWordSet(file, "short compound parts"));
}

void WordBuilding::readAffixes(const RuleFile& file)
{
    for (const std::vector<std::string>& rule : file.rules("affixes", "|", 5)) {
        const std::optional<PartOfSpeech> basePart = partOfSpeechNamed(rule[2]);
        const std::optional<PartOfSpeech> part = partOfSpeechNamed(rule[3]);
        if (!basePart || !part)
            stopBuild("expected two parts of speech for the affix " + rule[0]);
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

std::optional<DefinitionEntry> WordBuilding::explain(const std::string& word, Familiarity familiarity) const
{
    if (m_lookAlikes.contains(word))
        return std::nullopt;
    std::vector<std::string> others = otherSpellings(word);
    for (const std::string& spelling : others) {
        // Among short rare words, a likeness is as often chance: `lettre`, `bourder`.
        const bool likely = familiarity > Familiarity::Obscure || word.size() > tellingLength + 1;
        if (likely && senseOf(spelling) != nullptr)
            return DefinitionEntry{.base = spelling};
    }
    std::erase_if(others, [&](const std::string& other) {
        return !m_vocabulary.contains(other) || other.size() <= tellingLength + 1 || m_lookAlikes.contains(other);
    });
    others.insert(others.begin(), word);
    for (int steps = 1; steps <= maxAffixSteps; ++steps) {
        for (const std::string& spelling : others) {
            if (std::optional<DefinitionEntry> entry = built(spelling, steps))
                return entry;
        }
    }
    return std::nullopt;
}

std::vector<std::string> WordBuilding::otherSpellings(const std::string& word) const
{
    std::vector<std::string> others;
    // Short words that differ in these ways are mostly different words: `four` and `for`, `aery` and `ery`.
    if (word.size() < tellingLength)
        return others;
    const std::string marked = '^' + word + '$';
    for (const std::vector<std::string>& change : m_spellings) {
        if (const std::size_t place = marked.rfind(change.at(0)); place != std::string::npos) {
            std::string spelling = std::string(marked).replace(place, change[0].size(), change.at(1));
            std::erase_if(spelling, [](char character) { return !isLetter(character); });
            others.push_back(std::move(spelling));
        }
    }
    return others;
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
    else if (!isVowel(affix.letters.front()))
        bases = {stem, withEnding(stem, "i", "y")};
    else if (stem.ends_with("ee"))
        bases = {stem};
    else
        bases = regularBases(stem + "ed");
    std::erase_if(bases, [&](const std::string& base) { return base.size() < affix.minBaseLength || base == word; });
    return bases;
}

std::optional<DefinitionEntry> WordBuilding::withAffix(const std::string& word) const
{
    for (const Affix& affix : m_affixes) {
        for (const std::string& base : basesOf(word, affix)) {
            if (!isLikelyBase(base))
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
            const std::string verb = affix.basePart == PartOfSpeech::Adjective ? verbOfParticiple(base) : "";
            const bool participle = !verb.empty();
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
    for (std::size_t cut = word.size() - 1; cut > 1; --cut) {
        const std::string first = word.substr(0, cut);
        const std::string last = word.substr(cut);
        if (auto entry = m_lastForms.contains(last) ? withLastForm(first, last) : withFirstForm(first, last))
            return entry;
    }
    return std::nullopt;
}

std::optional<DefinitionEntry> WordBuilding::withFirstForm(const std::string& form, const std::string& word) const
{
    const auto meaning = m_firstForms.find(form);
    const Sense* sense = meaning == m_firstForms.end() ? nullptr : senseOf(word);
    if (sense == nullptr || word.size() <= shortWordLength || m_falseCompoundParts.contains(word) ||
        !isLikelyBase(word))
        return std::nullopt;
    return DefinitionEntry{{{sense->partOfSpeech, "from " + form + "- (" + meaning->second + ") and %"}, *sense}, word};
}

std::optional<DefinitionEntry> WordBuilding::withLastForm(const std::string& start, const std::string& form) const
{
    // Its part of speech stands before its meaning.
    const std::string& text = m_lastForms.at(form);
    const std::size_t space = text.find(' ');
    const PartOfSpeech part = partOfSpeechNamed(text.substr(0, space)).value_or(PartOfSpeech::Other);
    const std::string closing = " and -" + form + " (" + text.substr(space + 1) + ')';

    // A first form drops its own vowel before another: `neur-algia`.
    const bool dropsVowel = isVowel(form.front()) && start.size() > shortWordLength && !m_firstForms.contains(start);
    if (const auto first = m_firstForms.find(dropsVowel ? start + 'o' : start); first != m_firstForms.end())
        return DefinitionEntry{{{part, "from " + first->first + "- (" + first->second + ')' + closing}}};

    const std::string stem = start.ends_with('o') ? start.substr(0, start.size() - 1) : start;
    if (stem.size() < tellingLength)
        return std::nullopt;
    for (const char* ending : {"", "a", "y", "um", "us", "e"}) {
        if (auto entry = onBase({part, "from %" + closing}, stem + ending, PartOfSpeech::Noun))
            return entry;
    }
    return std::nullopt;
}

std::vector<WordBuilding::Cut> WordBuilding::cutsIntoWords(const std::string& word) const
{
    std::vector<Cut> cuts;
    for (std::size_t cut = 2; cut + 2 <= word.size(); ++cut) {
        if (m_compoundParts.contains(word.substr(0, cut)) && m_compoundParts.contains(word.substr(cut)))
            cuts.emplace_back(word.substr(0, cut), word.substr(cut));
    }
    return cuts;
}

void WordBuilding::countCompoundParts(const std::unordered_set<std::string>& shortParts)
{
    for (const auto& [word, entry] : m_vocabulary) {
        if (word.size() <= shortWordLength ? shortParts.contains(word) : joinsCompounds(entry))
            m_compoundParts[word];
    }
    for (const auto& [word, entry] : m_vocabulary) {
        for (const auto& [first, last] : entry.formOf.empty() ? cutsIntoWords(word) : std::vector<Cut>()) {
            ++m_compoundParts[first].asFirst;
            ++m_compoundParts[last].asLast;
        }
    }
}

std::optional<DefinitionEntry> WordBuilding::asCompound(const std::string& word) const
{
    // A short word that seldom stands in that place is there by chance: `whim-berry`, `pie-fort`.
    constexpr int usualCount = 3;
    const auto weight = [&](const std::string& part, int count) {
        return part.size() < tellingLength ? count : count + usualCount;
    };
    std::optional<Cut> best;
    int bestWeight = usualCount - 1;
    for (const auto& [first, last] : cutsIntoWords(word)) {
        const int lesser =
            std::min(weight(first, m_compoundParts.at(first).asFirst), weight(last, m_compoundParts.at(last).asLast));
        if (lesser > bestWeight) {
            bestWeight = lesser;
            best = {first, last};
        }
    }
    if (!best)
        return std::nullopt;
    PartOfSpeech part = best->second.ends_with("ed") ? PartOfSpeech::Adjective : PartOfSpeech::Other;
    if (senseOf(best->second, PartOfSpeech::Noun) != nullptr)
        part = PartOfSpeech::Noun;
    return DefinitionEntry{{{part, "a compound of '" + best->first + "' and '" + best->second + '\''}}};
}

std::optional<DefinitionEntry> WordBuilding::onBase(Sense phrase, const std::string& base, PartOfSpeech part) const
{
    if (const Sense* sense = senseOf(base, part))
        return DefinitionEntry{{std::move(phrase), *sense}, base};
    const std::string verb = part == PartOfSpeech::Adjective ? verbOfParticiple(base) : "";
    if (verb.empty())
        return std::nullopt;
    phrase.text = withBase(phrase.text, base);
    return onBase(std::move(phrase), verb, PartOfSpeech::Verb);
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

std::string WordBuilding::verbOfParticiple(const std::string& word) const
{
    const bool endsLikeOne = word.ends_with("ed") || word.ends_with("ing") || word.ends_with('n') ||
                             (word.ends_with('t') && !word.ends_with("est"));
    const auto found = endsLikeOne ? m_vocabulary.find(word) : m_vocabulary.end();
    return found == m_vocabulary.end() || found->second.offensive ? "" : found->second.formOf;
}

bool WordBuilding::isLikelyBase(const std::string& word) const
{
    const auto found = m_vocabulary.find(word);
    return word.size() >= tellingLength ||
           (found != m_vocabulary.end() && found->second.familiarity >= Familiarity::Uncommon);
}

bool WordBuilding::joinsCompounds(const EnglishWord& entry) const
{
    const std::string& word = entry.word;
    const bool isParticiple = word.size() > shortWordLength + 1 && (word.ends_with("ed") || word.ends_with("ing"));
    return !entry.offensive && !m_falseCompoundParts.contains(word) &&
           (m_known.contains(word) || (isParticiple && m_known.contains(entry.formOf))) &&
           entry.familiarity >= (word.size() < tellingLength ? Familiarity::Uncommon : Familiarity::Bookish);
}

} // namespace wordring::compiler
