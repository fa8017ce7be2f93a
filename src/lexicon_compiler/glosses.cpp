#include "lexicon_compiler/glosses.h"

#include "lexicon/word.h"
#include "lexicon_compiler/text.h"

namespace wordring::compiler {
namespace {

/// A gloss that starts with one of these names its thing.
constexpr auto thingOpeners = std::to_array<std::string_view>(
    {"a",     "an",         "the",      "any",     "one",  "some", "something", "someone", "somebody", "either",
     "each",  "all",        "anything", "anyone",  "that", "what", "those",     "two",     "several",  "various",
     "being", "everything", "whatever", "another", "your", "how",  "when",      "where",   "short",    "same"});

/// These end a gloss's opening phrase.
constexpr auto linkWords = std::to_array<std::string_view>(
    {"of",    "in",  "to",     "for",   "as",      "by",    "from",       "with",   "on",      "at",   "that",
     "which", "who", "having", "along", "through", "among", "throughout", "around", "between", "near", "especially"});

bool isAmong(std::string_view word, std::span<const std::string_view> words)
{
    return std::ranges::find(words, word) != words.end();
}

} // namespace

GlossEditor::GlossEditor(const WordNet& wordNet, const std::filesystem::path& rewordings) : m_wordNet(wordNet)
{
    const RuleFile file(rewordings, {"glosses", "phrases"});
    for (const std::vector<std::string>& rule : file.rules("glosses", "=>", 2))
        m_glosses.push_back({rule[0], rule[1]});
    for (const std::vector<std::string>& rule : file.rules("phrases", "=>", 2))
        m_phrases.push_back({rule[0], rule[1]});
}

Sense GlossEditor::edited(const Meaning& meaning) const
{
    Sense sense = meaning.sense;
    for (const auto& [from, to] : m_glosses) {
        if (hasPhrase(sense.text, from))
            return {sense.partOfSpeech, to};
    }
    if (meaning.concrete && !meaning.kind.empty() && namesNoThing(sense.text))
        sense.text = "a kind of " + meaning.kind + ": " + sense.text;
    for (const auto& [from, to] : m_phrases) {
        for (std::size_t place = 0; (place = findPhrase(sense.text, from, place)) != std::string::npos;
             place += to.size())
            sense.text.replace(place, from.size(), to);
    }
    return sense;
}

/// Whether the opening phrase lacks a noun: "cultivated in temperate regions", "small and brightly colored; ...".
bool GlossEditor::namesNoThing(std::string_view gloss) const
{
    if (gloss.starts_with('('))
        gloss.remove_prefix(gloss.find(')') + 1);
    const std::vector<std::string_view> words = split(gloss.substr(0, gloss.find_first_of(";:")), " ,()'");
    if (words.empty() || isAmong(words.front(), thingOpeners))
        return false;
    const auto end = std::ranges::find_if(words, [](std::string_view word) { return isAmong(word, linkWords); });
    return std::none_of(words.begin(), end, [&](std::string_view word) { return isMainlyNoun(std::string(word)); });
}

bool GlossEditor::isMainlyNoun(const std::string& word) const
{
    using enum PartOfSpeech;
    constexpr auto describing = std::to_array<std::string_view>(
        {"and",      "or",        "but",      "found",  "native",   "common", "has",      "is",
         "are",      "feeds",     "lives",    "grows",  "occurs",   "yields", "contains", "consists",
         "includes", "resembles", "produces", "causes", "inhabits", "can",    "may"});
    if (!isLetters(word) || isAmong(word, describing))
        return false;
    if (m_wordNet.has(word, Noun))
        return m_wordNet.uses(word, Noun) >= m_wordNet.uses(word, Adjective) + m_wordNet.uses(word, Adverb);
    // What WordNet doesn't list is a plural, a verb's form or a rare name for a thing.
    const bool isVerbForm = word.ends_with("ed") || word.ends_with("ing") ||
                            std::ranges::count(m_wordNet.irregularBases(word), Verb, &IrregularBase::partOfSpeech) > 0;
    return !isVerbForm && !m_wordNet.has(word);
}

std::size_t findPhrase(std::string_view text, std::string_view phrase, std::size_t from)
{
    const bool open = phrase.ends_with('*');
    phrase.remove_suffix(open ? 1 : 0);
    std::size_t place = text.find(phrase, from);
    for (; place != std::string_view::npos; place = text.find(phrase, place + 1)) {
        const std::size_t end = place + phrase.size();
        if ((place == 0 || !isLetter(text[place - 1])) && (open || end == text.size() || !isLetter(text[end])))
            break;
    }
    return place;
}

} // namespace wordring::compiler
