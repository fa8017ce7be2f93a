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
#include <vector>

namespace wordring {

struct WordEntry {
    std::string word;
    Familiarity familiarity = Familiarity::Unknown;
    bool offensive = false;
    /// The word that this is a form of; empty for a root.
    std::string formOf;
    bool unpleasant = false;
    bool unexplained = false;
};

enum class LexiconFault { NotALexicon, OtherVersion, Damaged };

/// An immutable set of words with facts about each, safe to share between threads.
class Lexicon {
public:
    using Visitor = std::function<void(WordId, std::string_view)>;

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
    /// Any text may be looked up.
    std::optional<WordId> find(std::string_view word) const;
    WordRange withPrefix(std::string_view prefix) const;
    std::string spell(WordId id) const;
    WordFacts facts(WordId id) const
    {
        const WordMark mark = m_marks[id / PackedMarks::wordsPerByte].of(id);
        return {m_facts[id].familiarity(), m_facts[id].link() == 0, mark == WordMark::Offensive,
                mark == WordMark::Unpleasant, mark == WordMark::Unexplained};
    }
    /// The word itself, for a root.
    std::string rootOf(WordId id) const;
    /// In alphabetical order, and far quicker than spelling each.
    void forEach(WordRange range, const Visitor& visit) const;
    /// Visits, in alphabetical order, the words that use each letter at most as often as `letters` has it.
    void forEachSpelledBy(std::string_view letters, const Visitor& visit) const;

private:
    friend class LexiconBuilder;

    /// The image must be as long as its header says.
    Lexicon(std::span<const std::byte> image, std::shared_ptr<const void> owner);

    struct Match {
        WordRange words;
        bool isWord = false;
    };
    Match match(std::string_view prefix) const;
    bool hasSoundFacts() const;

    std::shared_ptr<const void> m_owner;
    std::span<const std::byte> m_image;
    LexiconHeader m_header;
    std::span<const TrieEdge> m_edges;
    std::span<const SpelledRoot> m_spelledRoots;
    std::span<const PackedFacts> m_facts;
    std::span<const PackedMarks> m_marks;
    std::string_view m_rootText;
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
    Language m_language;
    TrieBuilder m_trie;
    std::vector<PackedFacts> m_facts;
    std::vector<PackedMarks> m_marks;
    std::vector<SpelledRoot> m_spelledRoots;
    std::string m_rootText;
};

} // namespace wordring
