#include "support/lexicons.h"

#include <QFile>
#include <map>

namespace wordring::test {
namespace {

std::shared_ptr<const Lexicon> readLexicon(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Can't read %s", qPrintable(path));
    const auto bytes = std::make_shared<QByteArray>(file.readAll());
    auto opened = Lexicon::open(std::as_bytes(std::span(bytes->constData(), bytes->size())), bytes);
    if (!opened)
        qFatal("%s is damaged", qPrintable(path));
    return *opened;
}

} // namespace

std::shared_ptr<const Lexicon> fullLexicon()
{
    static const auto lexicon = readLexicon(DATA_DIR "/english.lexicon");
    return lexicon;
}

std::shared_ptr<const Lexicon> lexiconIn(const std::string& language)
{
    static std::map<std::string, std::shared_ptr<const Lexicon>> opened;
    const QString path = DATA_DIR "/languages/" + QString::fromStdString(language) + "/words.lexicon";
    if (!opened.contains(language))
        opened[language] = QFile::exists(path) ? readLexicon(path) : nullptr;
    return opened[language];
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
