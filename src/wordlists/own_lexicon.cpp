#include "wordlists/own_lexicon.h"

#include "lexicon/blocklist.h"
#include "wordlists/dictionary.h"
#include "wordlists/reading/entry.h"

namespace wordring {
namespace {

using SortedWords = std::span<const std::string_view>;

/// A base nearly always lies a few places from its inflection, which is at `index`.
std::optional<WordId> findNear(SortedWords words, std::size_t index, std::string_view word)
{
    std::size_t begin = index;
    std::size_t end = index + 1;
    for (std::size_t step = 4; begin > 0 && words[begin] > word; step *= 4)
        begin -= std::min(step, begin);
    for (std::size_t step = 4; end < words.size() && words[end - 1] < word; step *= 4)
        end = std::min(end + step, words.size());
    const auto range = words.subspan(begin, end - begin);
    const auto found = std::ranges::lower_bound(range, word);
    if (found == range.end() || *found != word)
        return std::nullopt;
    return static_cast<WordId>(begin + (found - range.begin()));
}

struct OwnWord {
    WordFacts facts;
    /// The word that it is a form of; its own id for a root.
    WordId base = 0;
};

/// Works out the facts of a list's words. A word is only ever a form of another word of the list, so that a refusal
/// names one that can be played, and every list has a root.
class OwnFacts {
public:
    OwnFacts(SortedWords words, const Lexicon& builtIn, const OutsideWords& outside)
        : m_words(words), m_builtIn(builtIn), m_blocklist(builtIn, outside), m_unpleasant(outside.unpleasant),
          m_names(outside.names.begin(), outside.names.end()), m_language(builtIn.language())
    {
    }

    OwnWord of(WordId index) const
    {
        const std::optional<WordId> id = m_builtIn.find(m_words[index]);
        return id ? inherit(index, *id) : guess(index);
    }

private:
    OwnWord inherit(WordId index, WordId id) const
    {
        const WordFacts facts = m_builtIn.facts(id);
        if (facts.root)
            return {facts, index};
        std::optional<WordId> base = findNear(m_words, index, utf8Of(m_builtIn.rootOf(id)));
        // Without `leaf`, `leaves` is still a form of `leave`. Other endings mislead: `pasted` is no form of `past`.
        if (const std::string_view word = m_words[index]; !base && word.ends_with('s'))
            base = findNear(m_words, index, word.substr(0, word.size() - 1));
        return {facts, base.value_or(index)};
    }

    std::vector<RegularBase> analysesOf(const std::string& word) const
    {
        if (m_language.isEnglish())
            return regularAnalyses(word);
        constexpr std::size_t shortestBase = 3;
        std::vector<RegularBase> analyses;
        for (const std::string& ending : m_language.endings) {
            if (word.size() >= shortestBase + ending.size() && word.ends_with(ending))
                analyses.push_back({word.substr(0, word.size() - ending.size()), Suffix::S});
        }
        return analyses;
    }

    OwnWord guess(WordId index) const
    {
        const std::string word(m_words[index]);
        const std::vector<RegularBase> analyses = analysesOf(word);
        const WordFacts facts{.offensive = m_blocklist.offends(word, analyses),
                              .unpleasant = m_unpleasant.matches(word),
                              .unexplained = true};
        for (const RegularBase& analysis : analyses) {
            // By spelling alone, a word in -er is far more often a root (`teacher`) than a comparison.
            if (analysis.suffix == Suffix::Er)
                continue;
            if (const std::optional<WordId> base = findNear(m_words, index, analysis.base))
                return {facts, m_names.contains(word) ? index : *base};
        }
        return {facts, index};
    }

    SortedWords m_words;
    const Lexicon& m_builtIn;
    Blocklist m_blocklist;
    WordPatterns m_unpleasant;
    std::unordered_set<std::string> m_names;
    const Language& m_language;
};

/// `zorpings` is a form of `zorping`, and so of `zorp`.
WordId rootAmong(const std::vector<OwnWord>& words, WordId id)
{
    // A guessed base is shorter than its form and an inherited one is a root, unless the dictionary is forged.
    for (std::size_t step = 0; step < maxWordLength && words[id].base != id; ++step)
        id = words[id].base;
    return id;
}

} // namespace

std::shared_ptr<const Lexicon> buildOwnLexicon(SortedWords words, const Lexicon& builtIn, const ListProgress& progress)
{
    const auto abandoned = [&](int half, std::size_t done) {
        return done % 4096 == 0 && progress && !progress(50 * half + static_cast<int>(50 * done / words.size()));
    };
    const OwnFacts facts(words, builtIn, builtIn.outsideWords());
    std::vector<OwnWord> own(words.size());
    std::size_t letters = 0;
    for (WordId id = 0; id < words.size(); ++id) {
        if (abandoned(0, id))
            return nullptr;
        own[id] = facts.of(id);
        letters += words[id].size();
    }

    LexiconBuilder builder(builtIn.language(), words.size(), letters);
    for (WordId id = 0; id < words.size(); ++id) {
        if (abandoned(1, id))
            return nullptr;
        const WordFacts& known = own[id].facts;
        const WordId root = rootAmong(own, id);
        builder.add(
            {.word = std::string(words[id]),
             .familiarity = known.familiarity,
             .offensive = known.offensive,
             .formOf = root == id ? std::string() : std::string(words[root]),
             .unpleasant = known.unpleasant,
             .unexplained = known.unexplained,
             .written = known.familiarity == Familiarity::Unknown ? std::string() : builtIn.written(Word(words[id]))});
    }
    return std::move(builder).finish();
}

std::shared_ptr<const Lexicon> buildPracticeLexicon(const std::shared_ptr<const Lexicon>& list, const Lexicon& builtIn)
{
    QByteArray lines;
    list->forEach({0, list->size()}, [&](WordId, WordView word) {
        if (!builtIn.find(word))
            lines.append(utf8Of(word).c_str()).append('\n');
    });
    if (lines.isEmpty())
        return builtIn.forPractising(list);
    lines += wordLines(builtIn);
    return buildOwnLexiconFromLines(lines, builtIn)->forPractising(list);
}

std::shared_ptr<const Lexicon> buildOwnLexiconFromLines(const QByteArray& lines, const Lexicon& builtIn)
{
    const Language& language = builtIn.language();
    const std::string_view utf8(lines.constData(), lines.size());
    std::vector<std::string_view> words;
    words.reserve(lines.count('\n') + 1);
    for (std::string_view rest = utf8; !rest.empty();) {
        const std::string_view word = lists::trimmed(lists::takeLine(rest), " \t\r");
        if (const Word letters(word); language.isLetters(letters) && letters.size() <= maxWordLength)
            words.push_back(word);
    }
    // The lines come as one sorted run or two, unless somebody has edited them.
    const auto second = std::is_sorted_until(words.begin(), words.end());
    if (!std::is_sorted(second, words.end()))
        std::sort(second, words.end());
    std::inplace_merge(words.begin(), second, words.end());
    words.erase(std::unique(words.begin(), words.end()), words.end());
    return buildOwnLexicon(words, builtIn);
}

} // namespace wordring
