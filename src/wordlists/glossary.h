#pragma once

#include "lexicon/definition_book.h"
#include "wordlists/dictionary.h"

namespace wordring {

/// The offline definitions, whose files are opened at the first look-up. Definitions are in English. If the interface
/// is in the same language as the words, that language's thesaurus is used instead wherever it has synonyms.
class Glossary {
public:
    /// The definitions that were installed with the program.
    Glossary() = default;
    explicit Glossary(QString path) : m_path(std::move(path)) {}

    /// Looks a word up, and gives an inflection its root's definition. The result is empty if there is none, and a
    /// problem if the file can't be opened.
    Outcome<std::optional<Definition>> define(const Word& word, const Lexicon& lexicon);
    /// Returns the list's own definition, or else the built-in one, with a blank wherever it would give the word away.
    /// The result is empty if there is neither.
    QString clue(const Word& word, const Dictionary& dictionary);

private:
    const Lexicon* builtInFor(const Lexicon& lexicon);
    Outcome<DefinitionBook> openBook(const QString& suffix) const;
    std::optional<Definition> lookUp(const Word& word, const Lexicon& lexicon);

    QString m_path;
    /// The language of the last look-up. The books below are that language's.
    std::string m_language;
    std::shared_ptr<const Lexicon> m_builtIn;
    std::optional<DefinitionBook> m_book;
    std::optional<DefinitionBook> m_thesaurus;
};

} // namespace wordring
