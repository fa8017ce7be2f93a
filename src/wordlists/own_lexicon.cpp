#include "wordlists/own_lexicon.h"

#include "lexicon/inflection.h"

#include <unordered_set>

namespace wordring {
namespace {

/// Extends the built-in dictionary's manners to the words that it doesn't have.
class InheritedManners {
public:
    explicit InheritedManners(const Lexicon& builtIn) : m_builtIn(builtIn), m_startsOffence(1 << 5 * shortestPart)
    {
        for (WordId id = 0; id < builtIn.size(); ++id) {
            if (!builtIn.facts(id).offensive)
                continue;
            const std::string& word = *m_offensive.insert(builtIn.spell(id)).first;
            if (word.size() >= shortestPart)
                m_startsOffence[startOf(word)] = true;
        }
    }

    bool offends(std::string_view word, const std::vector<RegularBase>& analyses) const
    {
        return isOffensiveCompound(word) || std::ranges::any_of(analyses, [&](const RegularBase& analysis) {
                   return m_offensive.contains(analysis.base) ||
                          (isOffensiveCompound(analysis.base) && !m_builtIn.find(analysis.base));
               });
    }

private:
    /// Shorter parts turn up inside innocent words.
    static constexpr std::size_t shortestPart = 4;

    static std::size_t startOf(std::string_view word)
    {
        return (word[0] & 31) << 15 | (word[1] & 31) << 10 | (word[2] & 31) << 5 | (word[3] & 31);
    }

    bool mayBeOffensive(std::string_view word) const
    {
        return word.size() >= shortestPart && m_startsOffence[startOf(word)];
    }

    bool isOffensiveCompound(std::string_view word) const
    {
        const auto joins = [&](std::string_view rude, std::string_view other) {
            return m_offensive.contains(std::string(rude)) && m_builtIn.find(other);
        };
        const bool mayLead = mayBeOffensive(word);
        for (std::size_t cut = 3; cut + 3 <= word.size(); ++cut) {
            const std::string_view front = word.substr(0, cut);
            const std::string_view back = word.substr(cut);
            if ((mayLead && cut >= shortestPart && joins(front, back)) || (mayBeOffensive(back) && joins(back, front)))
                return true;
        }
        return false;
    }

    const Lexicon& m_builtIn;
    std::unordered_set<std::string> m_offensive;
    /// By the first four letters; spares nearly every look-up.
    std::vector<bool> m_startsOffence;
};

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

/// The root among `entries` that the unknown word at `index` regularly inflects, or nothing.
std::string rootAmong(const std::vector<WordEntry>& entries, std::size_t index)
{
    for (const std::string& base : regularBases(entries[index].word)) {
        if (const WordEntry* entry = findNear(entries, index, base))
            return entry->formOf.empty() ? entry->word : entry->formOf;
    }
    return {};
}

} // namespace

std::shared_ptr<const Lexicon> buildOwnLexicon(std::vector<WordEntry> entries, const Lexicon& builtIn,
                                               const ListProgress& progress)
{
    const InheritedManners manners(builtIn);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        // Building the trie is the other half of the work.
        if (index % 4096 == 0 && progress && !progress(static_cast<int>(50 * index / entries.size())))
            return nullptr;
        WordEntry& entry = entries[index];
        if (const auto id = builtIn.find(entry.word)) {
            const WordFacts facts = builtIn.facts(*id);
            entry.familiarity = facts.familiarity;
            entry.offensive = facts.offensive;
            entry.unpleasant = facts.unpleasant;
            entry.unexplained = facts.unexplained;
            if (!facts.root)
                entry.formOf = builtIn.rootOf(*id);
        } else {
            entry.offensive = manners.offends(entry.word, regularAnalyses(entry.word));
            entry.unexplained = true;
            entry.formOf = rootAmong(entries, index);
        }
    }

    return Lexicon::build(std::move(entries), builtIn.language());
}

} // namespace wordring
