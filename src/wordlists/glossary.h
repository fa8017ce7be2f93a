#pragma once

#include "lexicon/definition_book.h"
#include "wordlists/dictionary.h"

namespace wordring {

/// The offline definitions, whose files are opened at the first look-up. They are in English, except that a program
/// which speaks the language of the words gives synonyms in that language wherever its thesaurus has some.
class Glossary {
public:
    /// The definitions that were installed with the program.
    Glossary() = default;
    explicit Glossary(QString path) : m_path(std::move(path)) {}

    /// An inflection gets its root's definition. Empty if there is none; a problem if the file can't be opened.
    Outcome<std::optional<Definition>> define(const Word& word, const Lexicon& lexicon);
    /// The list's own definition, or else ours, with a blank wherever it would give the word away. Empty if there is
    /// neither.
    QString clue(const Word& word, const Dictionary& dictionary);

private:
    const Lexicon& builtInFor(const Lexicon& lexicon);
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
