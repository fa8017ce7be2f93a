#include "lexicon_compiler/analysis.h"

#include "lexicon_compiler/text.h"

namespace wordring::compiler {
namespace {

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

} // namespace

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

} // namespace wordring::compiler
