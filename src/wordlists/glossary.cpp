#include "wordlists/glossary.h"

#include "system/mapped_file.h"
#include "wordlists/dictionary.h"

#include <QCoreApplication>
#include <QDir>

namespace wordring {

Outcome<std::optional<Definition>> Glossary::define(std::string_view word, const Lexicon& lexicon)
{
    if (!m_book) {
        Outcome<DefinitionBook> book = openBook();
        if (!book)
            return book.error();
        m_book = std::move(*book);
    }
    const DefinitionBook& book = *m_book;
    if (std::optional<Definition> definition = book.define(word, lexicon); definition || !lexicon.find(word))
        return definition;
    // A player's own list may have a form without its root.
    if (const Outcome<Dictionary> builtIn = m_builtIn ? Dictionary{m_builtIn} : openBuiltInDictionary())
        m_builtIn = builtIn->lexicon;
    return m_builtIn ? book.define(word, *m_builtIn) : std::nullopt;
}

Outcome<DefinitionBook> Glossary::openBook() const
{
    const QString path = m_path.isEmpty() ? programDataDir() + "/english.definitions" : m_path;
    const auto file = mapFile(path);
    if (!file)
        return file.error();
    auto book = DefinitionBook::open(file->bytes, file->owner);
    if (!book) {
        return Problem{QCoreApplication::translate(
                           "Glossary", "%1: these definitions are damaged, or are for another version of Wordring.")
                           .arg(QDir::toNativeSeparators(path))};
    }
    return std::move(*book);
}

} // namespace wordring
