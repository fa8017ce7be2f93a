#include "wordlists/word_list_store.h"

#include "lexicon/first_format.h"
#include "system/log.h"
#include "system/whole_file.h"
#include "wordlists/own_lexicon.h"

#include <QDir>

namespace wordring {
namespace {

constexpr auto folderName = "word-lists";
constexpr auto textSuffix = ".txt";
constexpr auto firstFormatSuffix = ".lexicon";
constexpr auto cacheSuffix = ".cache";

std::span<const std::byte> bytesOf(const QByteArray& bytes)
{
    return std::as_bytes(std::span(bytes.constData(), bytes.size()));
}

std::vector<WordEntry> entriesOfText(const QByteArray& text)
{
    std::vector<WordEntry> entries;
    for (const QByteArray& line : text.split('\n')) {
        if (const QByteArray word = line.trimmed(); !word.isEmpty())
            entries.push_back({.word = word.toStdString()});
    }
    return entries;
}

std::vector<WordEntry> entriesOfFirstFormat(const QByteArray& image)
{
    std::vector<WordEntry> entries;
    for (std::string& word : wordsOfFirstFormat(bytesOf(image)).value_or(std::vector<std::string>{}))
        entries.push_back({.word = std::move(word)});
    return entries;
}

/// Read rather than mapped, since Windows can't replace a mapped file.
std::shared_ptr<const Lexicon> readCachedLexicon(const QString& path)
{
    QFile file(path);
    const auto bytes = std::make_shared<const QByteArray>(file.open(QIODevice::ReadOnly) ? file.readAll() : "");
    const auto lexicon = Lexicon::open(bytesOf(*bytes), bytes);
    return lexicon ? *lexicon : nullptr;
}

} // namespace

WordListStore::WordListStore(const QString& dataDir, Dictionary builtIn)
    : m_folder(QDir(dataDir).filePath(folderName)), m_builtIn(std::move(builtIn))
{
}

QString WordListStore::pathOf(const std::string& id, const QString& suffix) const
{
    return m_folder + '/' + QString::fromStdString(id) + suffix;
}

QString WordListStore::cachePathOf(const std::string& id) const
{
    return pathOf(id + '-' + m_builtIn.ref.id, cacheSuffix);
}

Outcome<Dictionary> WordListStore::open(const DictionaryRef& ref) const
{
    const QString name = QString::fromStdString(ref.listName);
    // The id may come from anyone's record file, so it must not be able to name a path.
    const bool isId = !ref.id.empty() && ref.id.find_first_not_of("0123456789abcdef") == std::string::npos;
    const bool isText = isId && QFile::exists(pathOf(ref.id, textSuffix));
    QFile file(pathOf(ref.id, isText ? textSuffix : firstFormatSuffix));
    if (!isId || !file.exists())
        return Problem{tr("There is no copy of the word list “%1” on this computer. Import the list again.").arg(name)};
    if (auto cached = readCachedLexicon(cachePathOf(ref.id)))
        return Dictionary{std::move(cached), ref};

    const QString shownPath = QDir::toNativeSeparators(file.fileName());
    if (!file.open(QIODevice::ReadOnly)) {
        return Problem{
            tr("The copy of the word list “%1” in %2 can't be read: %3").arg(name, shownPath, file.errorString())};
    }
    const auto lexicon =
        buildOwnLexicon((isText ? entriesOfText : entriesOfFirstFormat)(file.readAll()), *m_builtIn.lexicon);
    const Dictionary list{lexicon, {.id = wordListId(*lexicon), .listName = ref.listName, .language = ref.language}};
    if (lexicon->size() == 0 || (isText && list.ref.id != ref.id)) {
        return Problem{
            tr("The copy of the word list “%1” in %2 is damaged. Import the list again.").arg(name, shownPath)};
    }
    if (const Outcome<void> kept = keep(list); !kept)
        qCInfo(logFiles).noquote() << kept.error().message;
    return list;
}

Outcome<void> WordListStore::keep(const Dictionary& list) const
{
    const auto failure = [&](const QString& cause) {
        return Problem{tr("A copy of the word list “%1” can't be kept in %2: %3")
                           .arg(QString::fromStdString(list.ref.listName), QDir::toNativeSeparators(m_folder), cause)};
    };
    if (!QDir().mkpath(m_folder))
        return failure(tr("The folder can't be created"));
    if (const auto written = writeWholeFile(pathOf(list.ref.id, textSuffix), wordLines(*list.lexicon)); !written)
        return failure(written.error().message);

    QDir folder(m_folder);
    for (const QString& stale : folder.entryList({QString::fromStdString(list.ref.id) + "-*" + cacheSuffix}))
        folder.remove(stale);
    const auto image = list.lexicon->image();
    const auto bytes = QByteArray::fromRawData(reinterpret_cast<const char*>(image.data()), std::ssize(image));
    if (const auto cached = writeWholeFile(cachePathOf(list.ref.id), bytes); !cached)
        qCInfo(logFiles).noquote() << cached.error().message;
    return {};
}

std::map<std::string, std::string> WordListStore::renamedIds(const QString& dataDir)
{
    std::map<std::string, std::string> ids;
    for (const QFileInfo& kept :
         QDir(QDir(dataDir).filePath(folderName)).entryInfoList({QString('*') + firstFormatSuffix})) {
        QFile file(kept.filePath());
        const auto lexicon = Lexicon::build(entriesOfFirstFormat(file.open(QIODevice::ReadOnly) ? file.readAll() : ""));
        if (lexicon->size() > 0)
            ids[kept.baseName().toStdString()] = wordListId(*lexicon);
    }
    return ids;
}

} // namespace wordring
