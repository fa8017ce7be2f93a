#include "lexicon_compiler/senses.h"

#include "lexicon_compiler/text.h"

#include <iostream>

namespace wordring::compiler {
namespace {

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

} // namespace

SenseChooser::SenseChooser(const Vocabulary& vocabulary, const WordNet& wordNet,
                           const std::filesystem::path& corrections)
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

std::vector<Sense> SenseChooser::senses(const Word& word) const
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
std::vector<const Meaning*> SenseChooser::ranked(const Word& word, const std::string& lemma) const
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

bool isOffensiveWord(const Vocabulary& vocabulary, const std::string& word)
{
    const auto found = vocabulary.find(word);
    return found != vocabulary.end() && found->second.offensive;
}

} // namespace wordring::compiler
