#pragma once

#include "support/lexicons.h"
#include "wordlists/word_list_reader.h"

namespace wordring::test {

inline Outcome<ListContents> parse(const QByteArray& bytes, const ReadChoices& choices = {})
{
    const Outcome<ListFile> file = decodeListFile(bytes, "list.txt");
    return file ? readListFile(*file, choices, *fullLexicon()).contents : file.error();
}

/// Opens and reads a file, with every choice guessed.
inline Outcome<ListContents> readPath(const QString& path, const Lexicon& builtIn, const ListProgress& progress = {})
{
    const Outcome<ListFile> file = openListFile(path, progress);
    return file ? readListFile(*file, {}, builtIn, progress).contents : file.error();
}

/// Or the reason why there are none.
inline QString wordsOf(const Outcome<ListContents>& contents)
{
    if (!contents)
        return contents.error().message;
    QStringList words;
    for (const auto word : contents->words)
        words += QString::fromStdString(std::string(contents->spell(word)));
    return words.join(' ');
}

} // namespace wordring::test
