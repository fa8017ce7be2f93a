#include "wordlists/own_lexicon.h"

#include "lexicon/blocklist.h"

namespace wordring {
namespace {

/// `entries` are sorted, and a base nearly always lies a few places from its inflection.
const WordEntry* findNear(const std::vector<WordEntry>& entries, std::size_t index, const std::string& word)
{
    std::size_t begin = index;
    std::size_t end = index + 1;
    for (std::size_t step = 4; begin > 0 && entries[begin].word > word; step *= 4)
        begin -= std::min(step, begin);
    for (std::size_t step = 4; end < entries.size() && entries[end - 1].word < word; step *= 4)
        end = std::min(end + step, entries.size());
    const auto range = std::span(entries).subspan(begin, end - begin);
    const auto found = std::ranges::lower_bound(range, word, {}, &WordEntry::word);
    return found != range.end() && found->word == word ? &*found : nullptr;
}

/// Fills in the facts of a list's words. A word is only ever a form of another word of the list, so that a refusal
/// names one that can be played, and every list has a root.
class OwnFacts {
public:
    OwnFacts(std::vector<WordEntry>& entries, const Lexicon& builtIn, const OutsideWords& outside)
        : m_entries(entries), m_builtIn(builtIn), m_blocklist(builtIn, outside), m_unpleasant(outside.unpleasant),
          m_names(outside.names.begin(), outside.names.end())
    {
    }

    void fillIn(std::size_t index)
    {
        if (const auto id = m_builtIn.find(m_entries[index].word))
            inherit(index, *id);
        else
            guess(index);
    }

    /// Once all are filled in: `zorpings` is a form of `zorping`, and so of `zorp`.
    void followToRoot(std::size_t index)
    {
        // A guessed base is shorter than its form and an inherited one is a root, unless the dictionary is forged.
        std::string& root = m_entries[index].formOf;
        for (std::size_t step = 0; step < maxWordLength && !root.empty(); ++step) {
            const WordEntry* base = findNear(m_entries, index, root);
            if (!base || base->formOf.empty())
                return;
            root = base->formOf;
        }
    }

private:
    void inherit(std::size_t index, WordId id)
    {
        WordEntry& entry = m_entries[index];
        const WordFacts facts = m_builtIn.facts(id);
        entry.familiarity = facts.familiarity;
        entry.offensive = facts.offensive;
        entry.unpleasant = facts.unpleasant;
        entry.unexplained = facts.unexplained;
        if (facts.root)
            return;
        entry.formOf = m_builtIn.rootOf(id);
        if (findNear(m_entries, index, entry.formOf))
            return;
        // Without `leaf`, `leaves` is still a form of `leave`. Other endings mislead: `pasted` is no form of `past`.
        const std::string singular = entry.word.substr(0, entry.word.size() - 1);
        entry.formOf = entry.word.ends_with('s') && findNear(m_entries, index, singular) ? singular : std::string();
    }

    void guess(std::size_t index)
    {
        WordEntry& entry = m_entries[index];
        const std::vector<RegularBase> analyses = regularAnalyses(entry.word);
        entry.offensive = m_blocklist.offends(entry.word, analyses);
        entry.unpleasant = m_unpleasant.matches(entry.word);
        entry.unexplained = true;
        // By spelling alone, a word in -er is far more often a root (`teacher`) than a comparison.
        const auto listed = std::ranges::find_if(analyses, [&](const RegularBase& analysis) {
            return analysis.suffix != Suffix::Er && findNear(m_entries, index, analysis.base);
        });
        if (listed != analyses.end() && !m_names.contains(entry.word))
            entry.formOf = listed->base;
    }

    std::vector<WordEntry>& m_entries;
    const Lexicon& m_builtIn;
    Blocklist m_blocklist;
    WordPatterns m_unpleasant;
    std::unordered_set<std::string> m_names;
};

} // namespace

std::shared_ptr<const Lexicon> buildOwnLexicon(std::vector<WordEntry> entries, const Lexicon& builtIn,
                                               const ListProgress& progress)
{
    OwnFacts facts(entries, builtIn, builtIn.outsideWords());
    for (std::size_t index = 0; index < entries.size(); ++index) {
        // Building the trie is the other half of the work.
        if (index % 4096 == 0 && progress && !progress(static_cast<int>(50 * index / entries.size())))
            return nullptr;
        facts.fillIn(index);
    }
    for (std::size_t index = 0; index < entries.size(); ++index)
        facts.followToRoot(index);
    return Lexicon::build(std::move(entries), builtIn.language());
}

} // namespace wordring
