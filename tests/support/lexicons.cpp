#include "support/lexicons.h"

#include <QFile>

namespace wordring::test {

std::shared_ptr<const Lexicon> fullLexicon()
{
    static const auto lexicon = [] {
        QFile file(QStringLiteral(DATA_DIR "/english.lexicon"));
        if (!file.open(QIODevice::ReadOnly))
            qFatal("Can't read %s", qPrintable(file.fileName()));
        const auto bytes = std::make_shared<QByteArray>(file.readAll());
        auto opened = Lexicon::open(std::as_bytes(std::span(bytes->constData(), bytes->size())), bytes);
        if (!opened)
            qFatal("%s is damaged", qPrintable(file.fileName()));
        return *opened;
    }();
    return lexicon;
}

std::shared_ptr<const Lexicon> lexiconOf(const std::vector<std::string>& words)
{
    std::vector<WordEntry> entries;
    entries.reserve(words.size());
    for (const std::string& word : words)
        entries.push_back({.word = word, .familiarity = Familiarity::Basic});
    return Lexicon::build(std::move(entries));
}

} // namespace wordring::test
