#pragma once

#include "base/result.h"
#include "lexicon/language.h"
#include "lexicon/lexicon_format.h"
#include "lexicon/outside_words.h"

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace wordring {

/// Parts an own list's article from the spelling in WordEntry::written, as in "der |Hund".
constexpr char articleMark = '|';

/// A word for a lexicon to hold, in UTF-8.
struct WordEntry {
    /// Its letters.
    std::string word;
    Familiarity familiarity = Familiarity::Unknown;
    bool offensive = false;
    /// The word that this is a form of; empty for a root.
    std::string formOf;
    bool unpleasant = false;
    bool unexplained = false;
    /// Makes the word offensive but not masked, unless `offensive` is set too.
    bool sensitive = false;
    /// As people read it, such as "groß"; empty if that is just its letters.
    std::string written;
    /// For a root, its relative by Kinship::Inflection and by Kinship::Derivation; empty where it has none.
    std::string alsoFormOf;
    std::string derivedFrom;
};

enum class LexiconFault { NotALexicon, OtherVersion, Damaged };

/// An immutable set of words with facts about each, safe to share between threads.
class Lexicon {
public:
    using Visitor = std::function<void(WordId, WordView)>;

    /// The entries may come in any order, and may repeat: an offensive one, or else the most familiar, is kept. Any
    /// that isn't 1 to maxWordLength letters of the language is left out.
    static std::shared_ptr<const Lexicon> build(std::vector<WordEntry> entries,
                                                const Language& language = Language::english(),
                                                const OutsideWords& outside = {});
    /// Uses a compiled image in place; `owner` keeps its memory alive.
    static Result<std::shared_ptr<const Lexicon>, LexiconFault> open(std::span<const std::byte> image,
                                                                     std::shared_ptr<const void> owner);

    std::span<const std::byte> image() const { return m_image; }
    /// Equal for lexicons with the same words and facts.
    std::uint64_t fingerprint() const { return m_header.checksum; }

    /// The same words, for games that deal from `list`, all of whose words must be among them.
    std::shared_ptr<const Lexicon> forPractising(std::shared_ptr<const Lexicon> list) const;
    /// Null unless this came from forPractising().
    const Lexicon* practiceList() const { return m_practiceList.get(); }

    const Language& language() const { return m_language; }
    /// Read anew at each call.
    OutsideWords outsideWords() const { return OutsideWords::fromText(m_outsideText); }
    WordId size() const { return static_cast<WordId>(m_facts.size()); }
    std::optional<WordId> find(WordView word) const;
    /// The same from UTF-8.
    std::optional<WordId> find(std::string_view letters) const { return find(Word(letters)); }
    WordRange withPrefix(WordView prefix) const;
    /// The start of a word with `ae` read as `ä`, and the like, if that is the only reading that starts any word.
    Word startMeantBy(const Word& typed) const;
    Word word(WordId id) const;
    /// As people read it, in UTF-8.
    std::string written(WordId id) const;
    /// A practice list's spelling comes first. A word that the lexicon lacks reads as its letters.
    std::string written(WordView word) const;
    /// What an own list has before the word, such as "der " or "l'"; empty if nothing.
    std::string article(WordView word) const;
    WordFacts facts(WordId id) const
    {
        const WordMark mark = m_marks[id / PackedMarks::wordsPerByte].of(id);
        return {
            m_facts[id].familiarity(),     m_facts[id].link() == 0,
            mark == WordMark::Offensive,   mark == WordMark::Unpleasant,
            mark == WordMark::Unexplained, mark == WordMark::Offensive && std::ranges::binary_search(m_sensitive, id)};
    }
    /// The word itself, for a root.
    Word rootOf(WordId id) const;
    /// How many first letters a root shares with its relative of that kind; empty if it has none.
    std::optional<int> stemOf(WordId id, Kinship kinship) const;
    /// Empty if it has none.
    Word relativeOf(WordId id, Kinship kinship) const;

    /// In alphabetical order, and far quicker than asking for each.
    void forEach(WordRange range, const Visitor& visit) const;
    /// Visits, in alphabetical order, the words that use each letter at most as often as `letters` has it.
    void forEachSpelledBy(WordView letters, const Visitor& visit) const;

private:
    friend class LexiconBuilder;

    /// The image must be as long as its header says. Without a language, the one in the image is read.
    Lexicon(std::span<const std::byte> image, std::shared_ptr<const void> owner, std::optional<Language> language = {});

    struct Match {
        WordRange words;
        bool isWord = false;
    };
    Match match(WordView prefix) const;
    /// With its article, if it has one.
    std::string spellingOf(WordId id) const;
    const KinLink* linkOf(WordId id, Kinship kinship) const;
    bool hasSoundFacts() const;
    bool hasSoundSpellings() const;

    std::shared_ptr<const void> m_owner;
    std::span<const std::byte> m_image;
    LexiconHeader m_header;
    std::span<const TrieEdge> m_edges;
    std::span<const SpelledRoot> m_spelledRoots;
    std::span<const SpellingRun> m_spellingRuns;
    std::span<const KinLink> m_kinLinks;
    std::span<const WordId> m_sensitive;
    std::span<const PackedFacts> m_facts;
    std::span<const PackedMarks> m_marks;
    std::string_view m_rootText;
    std::string_view m_respellings;
    std::string_view m_relativeEnds;
    Language m_language;
    std::string_view m_outsideText;
    std::shared_ptr<const Lexicon> m_practiceList;
};

/// Compiles a lexicon word by word, so that a list of millions never has to be held as entries.
class LexiconBuilder {
public:
    /// The counts only help it to make room.
    LexiconBuilder(Language language, std::size_t words, std::size_t letters);

    /// Words must be 1 to maxWordLength letters of the language, and come in strictly rising order.
    void add(const WordEntry& entry);
    std::shared_ptr<const Lexicon> finish(const OutsideWords& outside = {}) &&;

private:
    void addSpelling(WordId id, std::string_view letters, std::string_view written);
    void addKinLink(WordId id, WordView word, Kinship kinship, const Word& relative);

    Language m_language;
    TrieBuilder m_trie;
    std::vector<PackedFacts> m_facts;
    std::vector<PackedMarks> m_marks;
    std::vector<WordId> m_sensitive;
    std::vector<SpelledRoot> m_spelledRoots;
    std::string m_rootText;
    std::vector<KinLink> m_kinLinks;
    std::string m_relativeEnds;
    std::vector<SpellingRun> m_spellingRuns;
    /// The first changes nothing.
    std::string m_respellings = std::string(3, 0);
    std::unordered_map<std::string, std::uint32_t> m_respellingStarts{{m_respellings, 0}};
};

} // namespace wordring
