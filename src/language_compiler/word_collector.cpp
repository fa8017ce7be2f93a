#include "language_compiler/word_collector.h"

#include "language_compiler/speller.h"
#include "system/letters.h"

#include <charconv>

namespace wordring::compiler {
namespace {

/// Longer compounds are no use to either game.
constexpr std::size_t longestWord = 26;
constexpr std::size_t shortestUncheckedNoun = 5;

StringSet linesOf(const std::vector<std::filesystem::path>& files)
{
    StringSet all;
    for (const std::filesystem::path& file : files) {
        const std::string text = readFile(file);
        for (const std::string_view line : lines(text))
            all.emplace(line);
    }
    return all;
}

/// Onboard's language models have a count and a word on each line, and then counts of pairs.
std::unordered_map<std::string, std::uint64_t> readCounts(const LanguageFolder& language)
{
    std::unordered_map<std::string, std::uint64_t> counts;
    for (const std::string& line : linesOf(language.sources("frequencies"))) {
        const std::vector<std::string_view> fields = split(line);
        std::uint64_t count = 0;
        if (fields.size() == 2 && std::from_chars(line.data(), line.data() + line.size(), count).ec == std::errc())
            counts[std::string(fields[1])] += count;
    }
    return counts;
}

bool isCapitalised(const std::string& spelling)
{
    return !spelling.empty() && !isLetter(spelling.front()) && QString::fromStdString(spelling).front().isUpper();
}

class WordCollector {
public:
    WordCollector(const LanguageFolder& language, const std::vector<Gloss>& glosses)
        : m_language(language), m_speller(language), m_counts(readCounts(language)),
          m_listed(linesOf(language.sources("forms"))), m_listedHeadwords(linesOf(language.sources("headwords")))
    {
        for (const char* heading : {"add", "loanwords"})
            std::ranges::copy(language.words(heading), std::inserter(m_added, m_added.end()));
        for (const Gloss& gloss : glosses) {
            if (gloss.isName)
                continue;
            m_glossed.insert(gloss.spelling);
            if (gloss.isHeadword)
                m_glossedHeadwords.insert(gloss.spelling);
        }
    }

    WordTable collect() &&
    {
        StringSet spellings = m_speller.candidates();
        for (const StringSet* more : {&m_listed, &m_listedHeadwords, &m_glossed})
            spellings.insert(more->begin(), more->end());
        for (const auto& [spelling, count] : m_counts)
            spellings.insert(spelling);
        for (const std::string& spelling : spellings)
            consider(spelling);
        for (const std::string& word : m_added)
            m_table[word].isHeadword = true;
        for (const std::string& word : m_language.words("loanwords"))
            m_table.try_emplace(word + 's', TableWord{.bases = {word}});
        addCountedPlurals();
        for (const std::string& word : m_language.words("remove"))
            m_table.erase(word);
        return std::move(m_table);
    }

private:
    /// Hunspell lacks the plural of some headwords (genes), which the frequency list vouches for.
    void addCountedPlurals()
    {
        WordTable plurals;
        for (const auto& [spelling, count] : m_counts) {
            const std::string word = m_language.fold(spelling);
            if (isCapitalised(spelling) || !word.ends_with('s') || !hasShapeOfWord(spelling, word))
                continue;
            for (const std::string& ending : m_language.profile().endings) {
                const std::string base = word.substr(0, word.size() - ending.size());
                if (word.ends_with(ending) && m_table.contains(base))
                    plurals[word].bases.push_back(base);
            }
        }
        m_table.merge(plurals);
    }

    /// A single letter, or anything without a vowel or with a capital inside, is an abbreviation.
    bool hasShapeOfWord(const std::string& spelling, const std::string& word) const
    {
        static const Word vowels = "aeiouyäöü";
        const Word letters(word);
        return m_language.profile().isLetters(letters) && letters.size() > 1 && letters.size() <= longestWord &&
               letters.find_first_of(vowels) != Word::npos &&
               (isLetters(spelling) ||
                QString::fromStdString(spelling).mid(m_language.profile().capitalisesNouns ? 1 : 0).isLower());
    }

    bool endsAs(const std::string& spelling, const std::string& heading) const
    {
        return std::ranges::any_of(m_language.spelling(heading),
                                   [&](const std::string& ending) { return spelling.ends_with(ending); });
    }

    bool isName(const std::string& stem) const
    {
        return isCapitalised(stem) &&
               !(m_language.profile().capitalisesNouns &&
                 (m_glossed.contains(stem) || m_added.contains(m_language.fold(stem)) || endsAs(stem, "noun-endings") ||
                  m_speller.hasFlag(stem, m_language.spelling("noun-flags"))));
    }

    void consider(const std::string& spelling)
    {
        const std::string word = m_language.fold(spelling);
        if (!hasShapeOfWord(spelling, word))
            return;
        if (!m_speller.accepts(spelling)) {
            if (m_listedHeadwords.contains(spelling))
                enter(spelling, word).isDerived = true;
            // Hunspell leaves out many a German noun. One this long is no abbreviation.
            else if (word.size() >= shortestUncheckedNoun && m_glossed.contains(spelling) && isCapitalised(spelling))
                considerCompound(spelling, word);
            return;
        }
        std::vector<Reading> readings = m_speller.readings(spelling, word);
        if (readings.empty())
            return considerCompound(spelling, word);
        // Hunspell also reads a capitalised word as a lower-case stem, which it may have only for compounds.
        std::erase_if(readings, [&](const Reading& reading) {
            return isName(reading.stem) ||
                   (isCapitalised(spelling) && !isCapitalised(reading.stem) && !m_speller.accepts(reading.stem));
        });
        if (readings.empty())
            return;
        TableWord& entry = enter(spelling, word);
        for (const Reading& reading : readings) {
            entry.isNoun |= isCapitalised(reading.stem);
            if (reading.base == word || reading.taggedAsHeadword) {
                entry.isStem = true;
                entry.isNounStem |= isCapitalised(reading.stem);
                entry.stemCount = std::max(entry.stemCount, countOf(spelling));
                entry.isHeadword |= reading.taggedAsHeadword || m_listedHeadwords.contains(spelling) ||
                                    m_speller.hasFlag(reading.stem, m_language.spelling("headword-flags"));
            } else if (reading.derived) {
                entry.isDerived = true;
            } else {
                entry.bases.push_back(reading.base);
            }
        }
    }

    /// Hunspell takes almost any words joined together, so a compound must be in some source as well.
    void considerCompound(const std::string& spelling, const std::string& word)
    {
        const bool attested =
            m_glossed.contains(spelling) ||
            (!endsAs(spelling, "name-endings") && (m_listed.contains(spelling) || m_counts.contains(spelling)));
        if (m_language.profile().capitalisesNouns && attested)
            enter(spelling, word).isCompound = true;
    }

    std::uint64_t countOf(const std::string& spelling) const
    {
        const auto counted = m_counts.find(spelling);
        return counted == m_counts.end() ? 0 : counted->second;
    }

    TableWord& enter(const std::string& spelling, const std::string& word)
    {
        TableWord& entry = m_table[word];
        entry.count += countOf(spelling);
        entry.hasGloss |= m_glossedHeadwords.contains(spelling);
        entry.isHeadword |= entry.hasGloss;
        return entry;
    }

    const LanguageFolder& m_language;
    Speller m_speller;
    std::unordered_map<std::string, std::uint64_t> m_counts;
    StringSet m_listed;
    StringSet m_listedHeadwords;
    StringSet m_added;
    StringSet m_glossed;
    StringSet m_glossedHeadwords;
    WordTable m_table;
};

} // namespace

WordTable collectWords(const LanguageFolder& language, const std::vector<Gloss>& glosses)
{
    return WordCollector(language, glosses).collect();
}

} // namespace wordring::compiler
