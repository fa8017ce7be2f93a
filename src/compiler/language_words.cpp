#include "compiler/speller.h"

#include <charconv>
#include <ranges>

namespace wordring::compiler {
namespace {

/// Longer compounds are no use to either game.
constexpr std::size_t longestWord = 26;
constexpr std::size_t shortestUncheckedNoun = 5;

StringSet linesOf(const std::vector<Path>& files)
{
    StringSet all;
    for (const Path& file : files) {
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
    for (const std::string& line : linesOf(language.sourceFiles("frequencies"))) {
        const std::vector<std::string_view> fields = split(line);
        std::uint64_t count = 0;
        if (fields.size() == 2 && std::from_chars(line.data(), line.data() + line.size(), count).ec == std::errc())
            counts[std::string(fields[1])] += count;
    }
    return counts;
}

class WordCollector {
public:
    WordCollector(const LanguageFolder& language, const std::vector<Gloss>& glosses)
        : m_language(language), m_speller(language), m_counts(readCounts(language)),
          m_listed(linesOf(language.sourceFiles("forms"))),
          m_listedHeadwords(linesOf(language.sourceFiles("headwords")))
    {
        for (const char* heading :
             {"vowels", "headword-flags", "verb-flags", "noun-flags", "noun-endings", "name-endings"})
            m_rules[heading] = language.spelling.words(heading);
        for (const char* heading : {"add", "loanwords"}) {
            for (const std::string& spelling : language.words.words(heading))
                m_added.emplace(language.fold(spelling), spelling);
        }
        for (const Gloss& gloss : glosses) {
            if (gloss.isPlace)
                m_places.insert(gloss.spelling);
            if (gloss.isName)
                continue;
            m_glossed.insert(gloss.spelling);
            if (gloss.isHeadword)
                m_glossedHeadwords[gloss.spelling] |= !gloss.isOurs;
            // The last word of a name's translation has a capital too: Baltic Sea, but Monday morning.
            const std::string first = gloss.english.substr(0, gloss.english.find(','));
            if (isCapitalised(gloss.spelling) && (gloss.isOurs || !isCapitalised(first.substr(first.rfind(' ') + 1))))
                m_commonNouns.insert(gloss.spelling);
        }
    }

    WordTable collect() &&
    {
        const StringSet candidates = m_speller.candidates();
        StringSet others;
        for (const StringSet* more : {&m_listed, &m_listedHeadwords, &m_glossed})
            others.insert(more->begin(), more->end());
        for (const auto& [spelling, count] : m_counts)
            others.insert(spelling);
        for (const std::string& spelling : candidates)
            consider(spelling, true);
        // Asking Hunspell takes most of the time. If every affix is expanded, it has no reading of anything else.
        const bool unexpanded = !m_language.spelling.words("unexpanded-flags").empty();
        for (const std::string& spelling : others) {
            if (!candidates.contains(spelling))
                consider(spelling, unexpanded || candidates.contains(textOf(spelling).toLower().toStdString()));
        }
        addOurWords();
        addAttachedPronouns();
        addCountedPlurals();
        for (const std::string& word : m_language.folded(m_language.words, "remove")) {
            m_table.erase(word);
            // A name's genitive can also be read as a compound of other words.
            if (const auto form = m_table.find(word + 's');
                form != m_table.end() && !form->second.isHeadword && form->second.bases.empty())
                m_table.erase(form);
        }
        return std::move(m_table);
    }

private:
    /// A word that a source has already keeps that source's spelling.
    TableWord& add(const std::string& written, std::vector<std::string> bases)
    {
        TableWord entry{{.written = written}};
        entry.bases = std::move(bases);
        entry.count = countOf(written);
        return m_table.try_emplace(m_language.fold(written), std::move(entry)).first->second;
    }

    void addOurWords()
    {
        for (const auto& [word, spelling] : m_added)
            add(m_language.profile.capitalisesNouns ? capitalised(spelling) : spelling, {}).isHeadword = true;
        for (const std::string& word : m_language.folded(m_language.words, "loanwords"))
            add(m_table.at(word).written + 's', {word});
        for (const std::vector<std::string>& sides : m_language.forms.rules("corrections", ">", 2)) {
            const auto base = m_table.find(m_language.fold(sides[1]));
            if (base == m_table.end())
                continue;
            const bool isNoun = isCapitalised(base->second.written);
            for (const std::string& form : fieldsOf(sides[0], " "))
                add(isNoun ? capitalised(form) : form, {});
        }
        for (const std::string& item : m_language.forms.items("diminutives")) {
            const std::vector<std::string> family = fieldsOf(item, " ");
            for (const std::string& diminutive : family | std::views::drop(1)) {
                TableWord& entry = add(diminutive, {});
                entry.isHeadword = true;
                entry.bases = {m_language.fold(family.front())};
                add(diminutive + 's', {m_language.fold(diminutive)});
            }
        }
    }

    /// A line that starts with + gives the pronouns for each column of the verbs below it.
    void addAttachedPronouns()
    {
        std::vector<std::string> pronouns;
        for (const std::string& line : m_language.forms.linesUnder("attached")) {
            if (line.starts_with('+')) {
                pronouns = fieldsOf(line.substr(1), "|");
                continue;
            }
            for (const std::string_view verb : split(line, ",")) {
                const std::vector<std::string_view> hosts = split(verb);
                if (hosts.size() != pronouns.size())
                    stopBuild(m_language.forms.path().string() +
                              ": expected a form for each column: " + std::string(verb));
                for (std::size_t column = 0; column < hosts.size(); ++column) {
                    for (const std::string_view pronoun : split(pronouns[column]))
                        add(std::string(hosts[column]).append(pronoun), {m_language.fold(hosts.front())});
                }
            }
        }
    }

    /// Hunspell lacks the plural of some headwords (genes), which the frequency list vouches for. After one or two
    /// letters, an s is more likely to end an abbreviation.
    void addCountedPlurals()
    {
        constexpr std::size_t shortestBase = 3;
        WordTable plurals;
        for (const auto& [spelling, count] : m_counts) {
            const std::string word = m_language.fold(spelling);
            if (isCapitalised(spelling) || !word.ends_with('s') || !hasShapeOfWord(spelling, word))
                continue;
            for (const std::string& ending : m_language.profile.endings) {
                const std::string base = withEnding(word, ending, "");
                if (base.size() >= shortestBase && m_table.contains(base)) {
                    plurals[word].bases.push_back(base);
                    offerSpelling(plurals[word], spelling, word, false);
                }
            }
        }
        m_table.merge(plurals);
    }

    /// A single letter, or anything without a vowel or with a capital inside, is an abbreviation.
    bool hasShapeOfWord(const std::string& spelling, const std::string& word) const
    {
        const Word letters(word);
        const auto isInWord = [&](const std::string& vowel) { return word.find(vowel) != std::string::npos; };
        return m_language.profile.isLetters(letters) && letters.size() > 1 && letters.size() <= longestWord &&
               (m_rules.at("vowels").empty() || std::ranges::any_of(m_rules.at("vowels"), isInWord)) &&
               (isLetters(spelling) || textOf(spelling).mid(m_language.profile.capitalisesNouns ? 1 : 0).isLower());
    }

    bool endsAs(const std::string& spelling, const std::string& heading) const
    {
        return std::ranges::any_of(m_rules.at(heading),
                                   [&](const std::string& ending) { return spelling.ends_with(ending); });
    }

    bool isName(const std::string& stem) const
    {
        return isCapitalised(stem) &&
               !(m_language.profile.capitalisesNouns &&
                 (m_commonNouns.contains(stem) || m_added.contains(m_language.fold(stem)) ||
                  endsAs(stem, "noun-endings") || m_speller.hasFlag(stem, m_rules.at("noun-flags"))));
    }

    void consider(const std::string& spelling, bool mayHaveReadings)
    {
        const std::string word = m_language.fold(spelling);
        if (!hasShapeOfWord(spelling, word))
            return;
        std::vector<Reading> readings = mayHaveReadings ? m_speller.readings(spelling, word) : std::vector<Reading>();
        if (readings.empty() ||
            (m_language.profile.capitalisesNouns && !m_listed.contains(spelling) && !m_speller.accepts(spelling))) {
            if (m_language.profile.capitalisesNouns)
                considerCompound(spelling, word);
            else if (m_listedHeadwords.contains(spelling) && !m_speller.accepts(spelling))
                enter(spelling, word).isDerived = true;
            return;
        }
        // Hunspell also reads a capitalised word as a lower-case stem, which it may have only for compounds.
        std::erase_if(readings, [&](const Reading& reading) {
            return isName(reading.stem) ||
                   (isCapitalised(spelling) && !isCapitalised(reading.stem) && !m_speller.accepts(reading.stem));
        });
        if (readings.empty())
            return;
        TableWord& entry = enter(spelling, word);
        for (const Reading& reading : readings) {
            const bool isStem = reading.base == word || reading.taggedAsHeadword;
            // Any word has a capital at the start of a sentence, but that is not how it is written.
            if (!isCapitalised(spelling) || isCapitalised(reading.stem) || m_glossed.contains(spelling))
                offerSpelling(entry, spelling, word, isStem && isCapitalised(spelling) == isCapitalised(reading.stem));
            entry.isNoun |= isCapitalised(reading.stem);
            if (isStem) {
                entry.isStem = true;
                entry.isNounStem |= isCapitalised(reading.stem);
                entry.isVerbStem |= m_speller.hasFlag(reading.stem, m_rules.at("verb-flags"));
                entry.stemCount = std::max(entry.stemCount, countOf(spelling));
                entry.isHeadword |= reading.taggedAsHeadword || m_listedHeadwords.contains(spelling) ||
                                    m_speller.hasFlag(reading.stem, m_rules.at("headword-flags"));
            } else if (reading.derived) {
                entry.isDerived = true;
            } else {
                entry.bases.push_back(reading.base);
            }
        }
    }

    /// Hunspell takes almost any words joined together, so a compound must be in some source as well. A place can
    /// look like one: Stockholm.
    void considerCompound(const std::string& spelling, const std::string& word)
    {
        const bool attested =
            m_glossed.contains(spelling) ||
            (!endsAs(spelling, "name-endings") && (m_listed.contains(spelling) || m_counts.contains(spelling)));
        const auto isPlace = [&](const std::string& name) {
            return m_places.contains(name) && !m_commonNouns.contains(name);
        };
        if (!attested || isPlace(spelling) || (!m_glossed.contains(spelling) && isPlace(withEnding(spelling, "s", ""))))
            return;
        // Hunspell leaves out many a German noun. One this long is no abbreviation.
        const bool isNoun =
            Word(word).size() >= shortestUncheckedNoun && m_glossed.contains(spelling) && isCapitalised(spelling);
        if (!isNoun && !m_speller.accepts(spelling))
            return;
        TableWord& entry = enter(spelling, word);
        entry.isCompound = true;
        offerSpelling(entry, spelling, word, m_glossedHeadwords.contains(spelling));
    }

    /// The commonest spelling is the written one, but a headword's gives way only to a far commoner form's. Between
    /// spellings that the frequency list lacks, the plainer one wins.
    void offerSpelling(TableWord& entry, const std::string& spelling, const std::string& word, bool isStem) const
    {
        // Most uses of `Spielen` are of the noun's plural, and would hide that the root is a verb.
        const std::uint64_t share = m_language.profile.capitalisesNouns ? 1000 : shareOfHomograph;
        const std::uint64_t uses = (countOf(spelling) + 1) * (isStem ? share : 1);
        const bool listed = m_listed.contains(spelling) || m_glossed.contains(spelling);
        const std::uint64_t claim = uses * 4 + (listed ? 2 : 0) + (spelling == word ? 1 : 0);
        if (std::tie(claim, spelling) > std::tie(entry.claimOfWritten, entry.written))
            std::tie(entry.claimOfWritten, entry.written) = std::tie(claim, spelling);
    }

    std::uint64_t countOf(const std::string& spelling) const
    {
        const auto counted = m_counts.find(spelling);
        return counted == m_counts.end() ? 0 : counted->second;
    }

    TableWord& enter(const std::string& spelling, const std::string& word)
    {
        TableWord& entry = m_table[word];
        // This stands until a spelling with a claim is offered.
        if (entry.claimOfWritten == 0)
            entry.written = std::max(entry.written, spelling);
        entry.count += countOf(spelling);
        if (const auto glossed = m_glossedHeadwords.find(spelling); glossed != m_glossedHeadwords.end()) {
            entry.isHeadword = entry.hasGloss = true;
            entry.isInFreeDict |= glossed->second;
        }
        return entry;
    }

    const LanguageFolder& m_language;
    Speller m_speller;
    /// The lists of spelling.txt, by heading.
    std::map<std::string, std::vector<std::string>> m_rules;
    std::unordered_map<std::string, std::uint64_t> m_counts;
    StringSet m_listed;
    StringSet m_listedHeadwords;
    /// The spelling of each word that words.txt adds.
    std::map<std::string, std::string> m_added;
    StringSet m_glossed;
    /// With whether FreeDict has it, and not only our own meanings.txt.
    std::unordered_map<std::string, bool> m_glossedHeadwords;
    StringSet m_commonNouns;
    StringSet m_places;
    WordTable m_table;
};

} // namespace

WordTable collectWords(const LanguageFolder& language, const std::vector<Gloss>& glosses)
{
    return WordCollector(language, glosses).collect();
}

} // namespace wordring::compiler
