#include "wordlists/glossary.h"

#include "system/mapped_file.h"
#include "wordlists/dictionary.h"

#include <QCoreApplication>
#include <QDir>

namespace wordring {

Outcome<std::optional<Definition>> Glossary::define(std::string_view word, const Lexicon& lexicon)
{
    if (m_book)
        return m_book->define(word, lexicon);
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
    return m_book.emplace(std::move(*book)).define(word, lexicon);
}

} // namespace wordring
