#include "compiler/english.h"

#include "lexicon/inflection.h"

namespace wordring::compiler {
namespace {

enum class FormKind { Plural, ThirdPerson, Past, Gerund, Comparison };

/// One way to read a word as a form of another.
struct Analysis {
    std::string base;
    FormKind kind;
    bool irregular = false;

    PartOfSpeech partOfSpeech() const;
};

/// Finds what a word could be a form of. Whether it also has a life of its own is another question.
class Analyser {
public:
    Analyser(const Vocabulary& vocabulary, const WordNet& wordNet);

    /// The reading that a person would name.
    std::optional<Analysis> analyse(const std::string& word) const;

private:
    void addRegular(const std::string& word, std::vector<Analysis>& found) const;
    void addListed(const std::string& word, std::vector<Analysis>& found) const;
    void addForeignPlurals(const std::string& word, std::vector<Analysis>& found) const;
    void addIrregularCompounds(const std::string& word, std::vector<Analysis>& found) const;
    bool takes(const std::string& base, Suffix suffix) const;

    const Vocabulary& m_vocabulary;
    const WordNet& m_wordNet;
    /// For each word, a bit for every Suffix that the vocabulary has it with. This stands in for a part of speech,
    /// which WordNet gives for only half of the roots.
    std::unordered_map<std::string, unsigned> m_suffixesTaken;
};

struct PluralEnding {
    std::string_view plural;
    std::string_view singular;
};

constexpr std::array<PluralEnding, 22> foreignPlurals{{
    {"men", "man"},  {"people", "person"}, {"ves", "f"},   {"ves", "fe"},   {"ses", "sis"},  {"xes", "xis"},
    {"ae", "a"},     {"i", "us"},          {"a", "um"},    {"ia", "ion"},   {"zoa", "zoon"}, {"hedra", "hedron"},
    {"mata", "ma"},  {"ices", "ex"},       {"ices", "ix"}, {"eaux", "eau"}, {"ides", "is"},  {"nges", "nx"},
    {"ieux", "ieu"}, {"mina", "men"},      {"ini", "ino"}, {"sful", "ful"},
}};

unsigned bitOf(Suffix suffix)
{
    return 1U << static_cast<unsigned>(suffix);
}

FormKind kindOfIrregular(std::string_view word, PartOfSpeech partOfSpeech)
{
    if (partOfSpeech == PartOfSpeech::Noun)
        return FormKind::Plural;
    if (partOfSpeech != PartOfSpeech::Verb)
        return FormKind::Comparison;
    return word.ends_with("ing") ? FormKind::Gerund : word.ends_with('s') ? FormKind::ThirdPerson : FormKind::Past;
}

PartOfSpeech Analysis::partOfSpeech() const
{
    if (kind == FormKind::Plural)
        return PartOfSpeech::Noun;
    return kind == FormKind::Comparison ? PartOfSpeech::Adjective : PartOfSpeech::Verb;
}

Analyser::Analyser(const Vocabulary& vocabulary, const WordNet& wordNet) : m_vocabulary(vocabulary), m_wordNet(wordNet)
{
    for (const auto& [word, entry] : vocabulary) {
        for (const RegularBase& regular : regularAnalyses(word)) {
            if (vocabulary.contains(regular.base))
                m_suffixesTaken[regular.base] |= bitOf(regular.suffix);
        }
    }
}

std::optional<Analysis> Analyser::analyse(const std::string& word) const
{
    std::vector<Analysis> found;
    addRegular(word, found);
    addListed(word, found);
    const auto lacksBase = [&](const Analysis& analysis) { return !m_vocabulary.contains(analysis.base); };
    std::erase_if(found, lacksBase);
    if (found.empty() && (!m_wordNet.has(word) || word.ends_with("men") || word.ends_with("ae"))) {
        addForeignPlurals(word, found);
        addIrregularCompounds(word, found);
        std::erase_if(found, lacksBase);
    }
    const auto best = std::ranges::min_element(found, {}, [&](const Analysis& analysis) {
        const Tier tier = tierOf(m_vocabulary, analysis.base);
        const PartOfSpeech partOfSpeech = analysis.partOfSpeech();
        // SCOWL lists a word's forms with the word itself, so a base is never much rarer than its form.
        const bool rarer = tier > std::max(tierOf(m_vocabulary, word), everydayTier);
        return std::tuple(rarer, !m_wordNet.has(analysis.base, partOfSpeech),
                          -m_wordNet.uses(analysis.base, partOfSpeech), tier);
    });
    return best == found.end() ? std::nullopt : std::optional(*best);
}

bool Analyser::takes(const std::string& base, Suffix suffix) const
{
    const auto found = m_suffixesTaken.find(base);
    return found != m_suffixesTaken.end() && (found->second & bitOf(suffix)) != 0;
}

void Analyser::addRegular(const std::string& word, std::vector<Analysis>& found) const
{
    for (const auto& [base, suffix] : regularAnalyses(word)) {
        const bool verb =
            m_wordNet.has(base, PartOfSpeech::Verb) || (takes(base, Suffix::Ed) && takes(base, Suffix::Ing));
        const bool adjective = m_wordNet.has(base, PartOfSpeech::Adjective);
        const bool compares = takes(base, Suffix::Er) && takes(base, Suffix::Est);
        if (suffix == Suffix::S)
            found.push_back({base, FormKind::Plural});
        if (suffix == Suffix::S && verb)
            found.push_back({base, FormKind::ThirdPerson});
        if (suffix == Suffix::Ed && verb)
            found.push_back({base, FormKind::Past});
        if (suffix == Suffix::Ing && (verb || (takes(base, Suffix::S) && !m_wordNet.has(base) && !m_wordNet.has(word))))
            found.push_back({base, FormKind::Gerund});
        if (suffix == Suffix::Est && (compares || adjective))
            found.push_back({base, FormKind::Comparison});
        if (suffix == Suffix::Er && (compares || (adjective && !takes(word, Suffix::S) && !m_wordNet.has(word))))
            found.push_back({base, FormKind::Comparison});
    }
}

void Analyser::addListed(const std::string& word, std::vector<Analysis>& found) const
{
    for (const auto& [base, partOfSpeech] : m_wordNet.irregularBases(word)) {
        const auto sameBase = [&base = base](const auto& other) { return other.base == base; };
        if (base != word) {
            const bool irregular = std::ranges::none_of(regularAnalyses(word), sameBase);
            found.push_back({base, kindOfIrregular(word, partOfSpeech), irregular});
        } else {
            std::erase_if(found, [&, part = partOfSpeech](const Analysis& analysis) {
                return analysis.partOfSpeech() == part && !analysis.irregular;
            });
        }
    }
}

void Analyser::addForeignPlurals(const std::string& word, std::vector<Analysis>& found) const
{
    // A word that has a plural is no plural.
    if (takes(word, Suffix::S) || word.size() < 5)
        return;
    for (const PluralEnding& ending : foreignPlurals)
        found.push_back({withEnding(word, ending.plural, ending.singular), FormKind::Plural, true});
}

void Analyser::addIrregularCompounds(const std::string& word, std::vector<Analysis>& found) const
{
    if (takes(word, Suffix::S))
        return;
    for (std::size_t cut = 2; cut + 3 <= word.size(); ++cut) {
        const std::string tail = word.substr(cut);
        for (const auto& [base, partOfSpeech] : m_wordNet.irregularBases(tail)) {
            const std::string compound = word.substr(0, cut) + base;
            const bool fits = partOfSpeech == PartOfSpeech::Verb
                                  ? takes(compound, Suffix::Ing)
                                  : partOfSpeech == PartOfSpeech::Noun && tail.size() > 3;
            if (fits && base != tail && tierOf(m_vocabulary, tail) <= everydayTier)
                found.push_back({compound, kindOfIrregular(word, partOfSpeech), true});
        }
    }
}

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

void applyCorrections(Vocabulary& vocabulary, const Analyser& analyser, const Path& path)
{
    const RuleFile file(path, {"roots", "inflections"});
    for (const std::string& word : file.words("roots")) {
        if (const auto entry = vocabulary.find(word); entry != vocabulary.end())
            entry->second.formOf.clear();
    }
    for (const std::string& correction : file.words("inflections")) {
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

void markInflections(Vocabulary& vocabulary, const WordNet& wordNet, const Path& corrections)
{
    const Analyser analyser(vocabulary, wordNet);
    for (auto& [word, entry] : vocabulary) {
        const std::optional<Analysis> analysis = analyser.analyse(word);
        if (analysis && !hasOwnLife(word, *analysis, vocabulary, wordNet))
            entry.formOf = analysis->base;
    }
    applyCorrections(vocabulary, analyser, corrections / "roots.txt");
    matchOtherSpellings(vocabulary);

    std::vector<std::pair<WordEntry*, std::string>> roots;
    for (auto& [word, entry] : vocabulary)
        roots.emplace_back(&entry, finalRoot(entry, vocabulary));
    for (auto& [entry, root] : roots)
        entry->formOf = std::move(root);
}

} // namespace wordring::compiler
