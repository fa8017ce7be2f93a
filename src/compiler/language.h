#pragma once

#include "compiler/sources.h"

#include <unordered_map>

namespace wordring::compiler {

/// One folder of resources/languages. docs/dev/word-languages.md explains its files.
struct LanguageFolder {
    /// `sourceRoot` is where the paths of its sources.txt start.
    LanguageFolder(const Path& folder, Path sourceRoot);

    /// The files that sources.txt names under the heading.
    std::vector<Path> sourceFiles(const std::string& heading) const;
    /// The letters of each word or pattern under a heading of one of its files.
    std::vector<std::string> folded(const RuleFile& file, const std::string& heading) const;
    /// The texts under a heading of meanings.txt, by spelling.
    std::map<std::string, std::string> meaningsUnder(const std::string& heading) const;
    /// The letters of a spelling.
    std::string fold(std::string_view written) const;

    Path root;
    Language profile;
    RuleFile sources;
    RuleFile spelling;
    RuleFile words;
    RuleFile forms;
    RuleFile grades;
    RuleFile meanings;
    RuleFile manners;
};

/// One meaning of a single word in English, from FreeDict or from our own meanings.txt.
struct Gloss {
    std::string spelling;
    PartOfSpeech part = PartOfSpeech::Other;
    /// Otherwise it is listed as a plural, or as a form of a verb or an adjective.
    bool isHeadword = false;
    bool isName = false;
    bool isPlace = false;
    /// It is slang, regional or obsolete.
    bool isMarginal = false;
    bool isVulgar = false;
    bool isInsulting = false;
    bool isOurs = false;
    std::string english;
    /// How many of the dictionary's phrases and examples translate the word in this way.
    int support = 0;
};

/// What the sources say of all the spellings that fold to one word, and then what is decided from that.
struct TableWord : WordEntry {
    /// Some source heads an entry with it.
    bool isHeadword = false;
    /// Hunspell has it as a stem, which an irregular form is too.
    bool isStem = false;
    /// A suffix made it of another word. It may have an ending besides.
    bool isDerived = false;
    /// Hunspell has it only as a compound of other words, if at all.
    bool isCompound = false;
    bool hasGloss = false;
    bool isInFreeDict = false;
    /// Some spelling of it is a capitalised stem, or a form of one.
    bool isNoun = false;
    bool isNounStem = false;
    /// Hunspell conjugates it.
    bool isVerbStem = false;
    /// The words that it is a form of, whether or not it is a headword too.
    std::vector<std::string> bases;
    /// How often it comes in the frequency list's text.
    std::uint64_t count = 0;
    /// The part of that which falls on a spelling that is a stem.
    std::uint64_t stemCount = 0;
    /// Another spelling needs more than this to become the written one.
    std::uint64_t claimOfWritten = 0;

    bool isRoot() const { return formOf.empty(); }
};

/// By the word's letters.
using WordTable = std::unordered_map<std::string, TableWord>;

/// Most uses of a headword that is also a form of another word may be the form's, so only one in this many counts.
constexpr std::uint64_t shareOfHomograph = 8;

/// With this many glosses, a word that has none is seldom a headword. A smaller dictionary has only well-known words.
constexpr std::ptrdiff_t fullDictionarySize = 50'000;

bool hasFullDictionary(const WordTable& table);
bool isCapitalised(const std::string& spelling);
std::string capitalised(const std::string& spelling);
/// Whether the dictionary marks it as vulgar or insulting, or its English has an offensive word.
bool isCoarse(const Gloss& gloss, const Lexicon& english);

// The stages that compile a language, in the order in which they run.

std::vector<Gloss> readGlosses(const LanguageFolder& language, const Lexicon& english);
/// The language's words, without names and abbreviations, with what each source says of them.
WordTable collectWords(const LanguageFolder& language, const std::vector<Gloss>& glosses);
/// Gives each form the root that it belongs to. A form of something that is no word, such as a name, is removed.
void findRoots(WordTable& table, const LanguageFolder& language);
/// Grades each root by how often it and its forms are used, and each form by its own use and its kind.
void gradeWords(WordTable& table, const LanguageFolder& language);
/// Marks the words that need care, and returns what own lists need to know beyond them.
OutsideWords markWordManners(WordTable& table, const LanguageFolder& language, const std::vector<Gloss>& glosses,
                             const Lexicon& english);
/// The likeliest meanings of each root, in English. A root that has none of its own is kept from opening a game.
Definitions defineWords(WordTable& table, const LanguageFolder& language, const std::vector<Gloss>& glosses,
                        const Lexicon& english);
/// Meanings in the language itself, from its thesaurus. `inEnglish` helps to find the usual one.
Definitions findSynonyms(const WordTable& table, const LanguageFolder& language, const Definitions& inEnglish);

} // namespace wordring::compiler
