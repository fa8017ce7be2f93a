#include "compiler/english_word_building.h"

#include <iostream>
#include <set>

namespace wordring::compiler {
namespace {

/// Looks for many phrases in one pass over a text.
class PhraseSet {
public:
    PhraseSet() = default;
    explicit PhraseSet(std::vector<std::string> phrases);

    /// The places in the list of those that `text` has, in order.
    std::vector<std::size_t> foundIn(std::string_view text) const;
    bool anyIn(std::string_view text) const { return !foundIn(text).empty(); }
    const std::string& operator[](std::size_t index) const { return m_phrases[index]; }

private:
    std::vector<std::string> m_phrases;
    /// By a phrase's first few characters.
    std::unordered_map<std::string, std::vector<std::size_t>> m_byOpening;
};

constexpr std::size_t openingLength = 4;

bool standsAt(std::string_view text, std::string_view phrase, std::size_t place)
{
    const bool open = phrase.ends_with('*');
    phrase.remove_suffix(open ? 1 : 0);
    const std::size_t end = place + phrase.size();
    return text.substr(place).starts_with(phrase) && (open || end == text.size() || !isLetter(text[end]));
}

bool startsWord(std::string_view text, std::size_t place)
{
    return place == 0 || !isLetter(text[place - 1]);
}

/// Where `phrase` stands in `text` as whole words. One that ends in * may stop inside a word.
std::size_t findPhrase(std::string_view text, std::string_view phrase)
{
    for (std::size_t place = 0; place < text.size(); ++place) {
        if (startsWord(text, place) && standsAt(text, phrase, place))
            return place;
    }
    return std::string_view::npos;
}

bool hasPhrase(std::string_view text, std::string_view phrase)
{
    return findPhrase(text, phrase) != std::string_view::npos;
}

PhraseSet::PhraseSet(std::vector<std::string> phrases) : m_phrases(std::move(phrases))
{
    for (std::size_t index = 0; index < m_phrases.size(); ++index) {
        const std::string& phrase = m_phrases[index];
        if (std::min(phrase.find('*'), phrase.size()) < openingLength)
            stopBuild("a phrase to look for is too short: " + phrase);
        m_byOpening[phrase.substr(0, openingLength)].push_back(index);
    }
}

std::vector<std::size_t> PhraseSet::foundIn(std::string_view text) const
{
    std::vector<std::size_t> found;
    for (std::size_t place = 0; place < text.size(); ++place) {
        if (!startsWord(text, place))
            continue;
        if (const auto alike = m_byOpening.find(std::string(text.substr(place, openingLength)));
            alike != m_byOpening.end()) {
            std::ranges::copy_if(alike->second, std::back_inserter(found),
                                 [&](std::size_t index) { return standsAt(text, m_phrases[index], place); });
        }
    }
    std::ranges::sort(found);
    return found;
}

/// Makes WordNet's glosses fit to be read aloud on their own.
class GlossEditor {
public:
    GlossEditor(const WordNet& wordNet, const Path& rewordings);

    /// The meaning in current words, led by its kind of thing if the gloss doesn't name one.
    Sense edited(const Meaning& meaning) const;

private:
    struct Rewordings {
        PhraseSet from;
        std::vector<std::string> to;
    };

    static Rewordings readRewordings(const RuleFile& file, const std::string& heading);

    std::string missingOpening(const Meaning& meaning) const;
    bool canNameThing(const std::string& word) const;

    const WordNet& m_wordNet;
    /// Each replaces the whole of a gloss that has its words.
    Rewordings m_glosses;
    Rewordings m_phrases;
};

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

GlossEditor::GlossEditor(const WordNet& wordNet, const Path& rewordings) : m_wordNet(wordNet)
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

/// Decides which of WordNet's meanings a word may show, and in what order.
class SenseChooser {
public:
    SenseChooser(const Vocabulary& vocabulary, const WordNet& wordNet, const Path& corrections);

    /// Every sense that `word` may show, the main one first.
    std::vector<Sense> senses(const EnglishWord& word) const;

private:
    /// For each word, phrases that each pick out a gloss.
    using Picks = std::unordered_map<std::string, std::vector<std::string>>;

    Picks readPicks(const RuleFile& file, const std::string& heading) const;
    std::vector<const Meaning*> ranked(const EnglishWord& word, const std::string& lemma) const;
    bool isDoubtful(const Meaning& meaning) const;

    const Vocabulary& m_vocabulary;
    const WordNet& m_wordNet;
    GlossEditor m_editor;
    PhraseSet m_minorWording;
    PhraseSet m_doubtfulWording;
    PhraseSet m_scornfulWording;
    std::vector<std::string> m_doubtfulKinds;
    Picks m_first;
    Picks m_hidden;
};

/// Fewer uses than this in the tagged corpus may be chance.
constexpr int tellingUses = 4;

std::span<const std::string> picksOf(const std::unordered_map<std::string, std::vector<std::string>>& picks,
                                     const std::string& word)
{
    const auto found = picks.find(word);
    return found == picks.end() ? std::span<const std::string>() : found->second;
}

bool hasAnyPhrase(const Meaning& meaning, std::span<const std::string> phrases)
{
    return std::ranges::any_of(phrases,
                               [&](const std::string& phrase) { return hasPhrase(meaning.sense.text, phrase); });
}

/// A pick is words of the gloss, or a part of speech: `<verb>`.
bool isPicked(const Meaning& meaning, const std::string& pick)
{
    return pick.starts_with('<') ? partOfSpeechNamed(withEnding(pick.substr(1), ">", "")) == meaning.sense.partOfSpeech
                                 : hasPhrase(meaning.sense.text, pick);
}

SenseChooser::SenseChooser(const Vocabulary& vocabulary, const WordNet& wordNet, const Path& corrections)
    : m_vocabulary(vocabulary), m_wordNet(wordNet), m_editor(wordNet, corrections / "rewordings.txt")
{
    const RuleFile file(corrections / "senses.txt",
                        {"minor wording", "doubtful wording", "scornful wording", "doubtful kinds", "hidden", "first"});
    m_minorWording = PhraseSet(file.items("minor wording"));
    m_doubtfulWording = PhraseSet(file.items("doubtful wording"));
    m_scornfulWording = PhraseSet(file.items("scornful wording"));
    m_doubtfulKinds = file.items("doubtful kinds");
    m_first = readPicks(file, "first");
    m_hidden = readPicks(file, "hidden");
}

SenseChooser::Picks SenseChooser::readPicks(const RuleFile& file, const std::string& heading) const
{
    Picks picks;
    for (const std::vector<std::string>& rule : file.rules(heading, ":", 2)) {
        for (const std::string& phrase : fieldsOf(rule[1], "|")) {
            const auto fits = [&](const Meaning& meaning) { return isPicked(meaning, phrase); };
            // Only a warning, since copies of WordNet differ in small corrections.
            if (std::ranges::none_of(m_wordNet.meanings(rule[0]), fits))
                std::cerr << "senses.txt: no gloss of " << rule[0] << " has the words " << phrase << '\n';
            picks[rule[0]].push_back(phrase);
        }
    }
    return picks;
}

std::vector<Sense> SenseChooser::senses(const EnglishWord& word) const
{
    std::vector<const Meaning*> meanings = ranked(word, word.word);
    if (meanings.empty())
        meanings = ranked(word, m_wordNet.phraseJoinedAs(word.word));
    std::vector<Sense> found;
    found.reserve(meanings.size());
    for (const Meaning* meaning : meanings)
        found.push_back(m_editor.edited(*meaning));
    return found;
}

/// Leaves out single people and places, and an inoffensive word's coarse meanings. Capitalised and doubtful ones show
/// only if they are picked, or if there is nothing better.
std::vector<const Meaning*> SenseChooser::ranked(const EnglishWord& word, const std::string& lemma) const
{
    std::vector<const Meaning*> rest;
    for (const Meaning& meaning : m_wordNet.meanings(lemma)) {
        if (!meaning.instance && (word.offensive || !meaning.coarse) && !meaning.sense.text.empty() &&
            !hasAnyPhrase(meaning, picksOf(m_hidden, lemma)))
            rest.push_back(&meaning);
    }
    std::ranges::stable_sort(rest, std::greater(), &Meaning::uses);
    if (rest.size() > 1) {
        std::ranges::stable_partition(rest, [&](const Meaning* meaning) {
            return meaning->uses >= tellingUses || !m_minorWording.anyIn(meaning->sense.text);
        });
    }

    std::vector<const Meaning*> chosen;
    for (const std::string& phrase : picksOf(m_first, lemma)) {
        const auto picked =
            std::ranges::find_if(rest, [&](const Meaning* meaning) { return isPicked(*meaning, phrase); });
        if (picked != rest.end()) {
            chosen.push_back(*picked);
            rest.erase(picked);
        }
    }

    const auto dropUnlessAll = [&](const auto& isWorse) {
        if (chosen.size() + rest.size() == 1)
            return;
        std::vector<const Meaning*> better = rest;
        std::erase_if(better, isWorse);
        if (!better.empty() || !chosen.empty())
            rest = std::move(better);
    };
    dropUnlessAll([](const Meaning* meaning) { return meaning->capitalised; });
    if (!word.offensive)
        dropUnlessAll([&](const Meaning* meaning) { return isDoubtful(*meaning); });
    chosen.insert(chosen.end(), rest.begin(), rest.end());
    return chosen;
}

bool SenseChooser::isDoubtful(const Meaning& meaning) const
{
    const auto offends = [&](std::string_view word) { return isOffensiveWord(m_vocabulary, std::string(word)); };
    // A rare meaning that names a person as an offensive word does is an insult too: `tart`, `cracker`.
    return (meaning.uses < 2 && std::ranges::any_of(meaning.namesOfPerson, offends)) ||
           (!meaning.namesOfPerson.empty() && m_scornfulWording.anyIn(meaning.sense.text)) ||
           std::ranges::any_of(split(meaning.sense.text, " ,;()'"), offends) ||
           std::ranges::count(m_doubtfulKinds, meaning.kind) > 0 || m_doubtfulWording.anyIn(meaning.sense.text);
}

constexpr std::size_t maxSenses = 4;

/// What our own files say of a word.
struct OwnDefinition : DefinitionEntry {
    /// Whether WordNet's senses follow ours.
    bool keepsOthers = false;
    /// For each of these, WordNet's first sense in that part of speech gives way.
    std::vector<PartOfSpeech> replaced;
};

using OwnDefinitions = std::map<std::string, OwnDefinition>;

OwnDefinitions readOwnFile(const Path& path)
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
OwnDefinitions readOwnDefinitions(const Path& first)
{
    std::set<Path> others;
    for (const Path& path : std::filesystem::directory_iterator(first.parent_path())) {
        if (path.stem().string().starts_with(first.stem().string() + '-') && path.extension() == first.extension())
            others.insert(path);
    }
    OwnDefinitions definitions = readOwnFile(first);
    for (const Path& path : others)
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

Definitions collectDefinitions(Vocabulary& vocabulary, const WordNet& wordNet, const Path& corrections)
{
    const OwnDefinitions own = readOwnDefinitions(corrections / "definitions.txt");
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
