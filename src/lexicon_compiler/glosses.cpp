#include "lexicon_compiler/glosses.h"

#include "lexicon/word.h"
#include "lexicon_compiler/text.h"

namespace wordring::compiler {
namespace {

/// A gloss that starts with one of these names its thing.
constexpr std::string_view thingOpeners =
    "a an the any one some something someone somebody either each all anything anyone that what those two several "
    "various being everything whatever another your how when where short same larger smaller";

/// These end a gloss's opening phrase.
constexpr std::string_view linkWords = "of in for as by from with on at that which who having along through among "
                                       "throughout around between near especially because when";

/// So does "to" after one of these, but not in "yellow to orange fruit".
constexpr std::string_view wordsBeforeTo = "similar native related endemic indigenous used close applied";

/// WordNet has these as nouns, or not at all, but in an opening phrase they only describe.
constexpr std::string_view describingWords =
    "and or but found native common has is are feeds lives grows occurs yields contains consists includes resembles "
    "produces causes inhabits can may source cause eaten grown made worn similar";

bool isAmong(std::string_view word, std::string_view words)
{
    return hasPhrase(words, word);
}

/// The words before the first link word, without remarks in brackets.
std::vector<std::string> openingPhrase(std::string_view gloss)
{
    std::vector<std::string> words;
    bool inRemark = false;
    for (const std::string_view word : split(gloss.substr(0, gloss.find_first_of(";:")), " ,'")) {
        inRemark |= word.starts_with('(');
        if (inRemark) {
            inRemark = !word.ends_with(')');
            continue;
        }
        const bool leadsIn = words.empty() && word == "especially";
        if ((isAmong(word, linkWords) && !leadsIn) ||
            (word == "to" && !words.empty() && isAmong(words.back(), wordsBeforeTo)))
            break;
        words.emplace_back(word);
        if (isAmong(words.front(), thingOpeners))
            break;
    }
    return words;
}

} // namespace

GlossEditor::GlossEditor(const WordNet& wordNet, const std::filesystem::path& rewordings) : m_wordNet(wordNet)
{
    const RuleFile file(rewordings, {"glosses", "phrases"});
    m_glosses = readRewordings(file, "glosses");
    m_phrases = readRewordings(file, "phrases");
}

GlossEditor::Rewordings GlossEditor::readRewordings(const RuleFile& file, const std::string& heading)
{
    std::vector<std::string> from;
    std::vector<std::string> to;
    for (const std::vector<std::string>& rule : file.rules(heading, "=>", 2)) {
        from.push_back(rule[0]);
        to.push_back(rule[1]);
    }
    return {PhraseSet(std::move(from)), std::move(to)};
}

Sense GlossEditor::edited(const Meaning& meaning) const
{
    Sense sense = meaning.sense;
    if (const std::vector<std::size_t> whole = m_glosses.from.foundIn(sense.text); !whole.empty())
        return {sense.partOfSpeech, m_glosses.to[whole.front()]};
    sense.text.insert(0, missingOpening(meaning));
    for (const std::size_t index : m_phrases.from.foundIn(sense.text)) {
        const std::string& from = m_phrases.from[index];
        if (const std::size_t place = findPhrase(sense.text, from); place != std::string::npos)
            sense.text.replace(place, from.size(), m_phrases.to[index]);
    }
    return sense;
}

/// What to put before a noun's gloss that leans on its headword, as "cultivated in temperate regions" does.
std::string GlossEditor::missingOpening(const Meaning& meaning) const
{
    using enum PartOfSpeech;
    if (meaning.sense.partOfSpeech != Noun || meaning.kind.empty())
        return {};
    const std::vector<std::string> words = openingPhrase(meaning.sense.text);
    const std::string first = words.empty() ? "" : words.front();
    if (!words.empty() && isAmong(first, thingOpeners))
        return {};
    if (const std::string verb = withEnding(first, "s", ""); !meaning.namesOfPerson.empty() &&
                                                             meaning.sense.text.starts_with(first) &&
                                                             m_wordNet.has(verb, Verb) && !m_wordNet.has(verb, Noun))
        return "someone who ";
    // An act or a quality may well be glossed by a verb or an adjective: "having the strength to withstand attack".
    if (!meaning.concrete &&
        (words.empty() || !words.back().ends_with("ed") || words.size() > 2 || first.ends_with("ing")))
        return {};
    const bool namesThing = std::ranges::any_of(words, [&](const std::string& word) { return canNameThing(word); });
    return namesThing ? "" : "a kind of " + meaning.kind + ": ";
}

bool GlossEditor::canNameThing(const std::string& word) const
{
    using enum PartOfSpeech;
    if (isAmong(word, describingWords))
        return false;
    if (m_wordNet.has(word, Noun)) {
        // Leaves out the likes of `small` and `large`.
        constexpr int usesOfPlainAdjective = 25;
        return m_wordNet.uses(word, Adjective) + m_wordNet.uses(word, Adverb) <
               m_wordNet.uses(word, Noun) + usesOfPlainAdjective;
    }
    // What WordNet doesn't list is a plural, a verb's form or a rare name for a thing.
    const bool isVerbForm = word.ends_with("ed") || word.ends_with("ing") ||
                            std::ranges::count(m_wordNet.irregularBases(word), Verb, &IrregularBase::partOfSpeech) > 0;
    return isLetters(word) && !isVerbForm && !m_wordNet.has(word);
}

} // namespace wordring::compiler
