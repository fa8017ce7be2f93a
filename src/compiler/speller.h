#pragma once

#include "compiler/language.h"

#include <QRegularExpression>

#include <memory>

class Hunspell;

namespace wordring::compiler {

/// One way in which Hunspell arrives at a spelling.
struct Reading {
    /// The entry of its dictionary, as written there.
    std::string stem;
    /// The stem with any prefix, folded.
    std::string base;
    /// A suffix made a new word of it, such as a noun of a verb.
    bool derived = false;
    /// Its tags are those of a headword, even though it has a suffix.
    bool taggedAsHeadword = false;
};

/// A language's Hunspell dictionary. The library judges and analyses every spelling; the files are read here only to
/// list the spellings worth asking about, which it has no call for.
class Speller {
public:
    explicit Speller(const LanguageFolder& language);
    ~Speller();

    /// Each stem, alone and with its affixes. Some are no words.
    StringSet candidates() const;
    bool accepts(const std::string& spelling) const;
    /// Empty for a compound. `word` is the spelling folded.
    std::vector<Reading> readings(const std::string& spelling, const std::string& word) const;
    /// Whether it is a stem with one of these flags. The flag * matches every stem.
    bool hasFlag(const std::string& stem, const std::vector<std::string>& flags) const;

private:
    struct Affix {
        bool isPrefix = false;
        std::string strip;
        std::string add;
        std::vector<std::string> nextFlags;
        QRegularExpression condition;
    };

    std::vector<std::string> flagsIn(std::string_view text) const;
    void readAffixes(const std::string& text);
    void readStems(const std::string& text);
    std::vector<std::string> withSuffixes(const std::string& stem, const std::vector<std::string>& flags,
                                          int depth) const;
    std::optional<Reading> readingOf(const std::string& analysis, const std::string& word) const;

    const LanguageFolder& m_language;
    std::vector<std::string> m_ignoredFlags;
    std::vector<std::string> m_derivingFlags;
    std::vector<std::string> m_headwordTags;
    std::unique_ptr<Hunspell> m_hunspell;
    qsizetype m_flagLength = 1;
    std::unordered_map<std::string, std::vector<Affix>> m_affixes;
    /// With the flags of all entries of that spelling.
    std::unordered_map<std::string, std::vector<std::string>> m_stems;
};

} // namespace wordring::compiler
