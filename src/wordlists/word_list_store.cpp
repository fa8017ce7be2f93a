#include "wordlists/word_list_store.h"

#include "lexicon/first_format.h"
#include "rules/keys.h"
#include "system/log.h"
#include "system/whole_file.h"
#include "wordlists/own_lexicon.h"
#include "wordlists/word_list_import.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace wordring {
namespace {

constexpr auto folderName = "word-lists";
constexpr auto textSuffix = ".txt";
constexpr auto firstFormatSuffix = ".lexicon";
constexpr auto cacheSuffix = ".cache";
constexpr auto cluesSuffix = ".clues";
constexpr auto nameSuffix = ".json";

std::span<const std::byte> bytesOf(const QByteArray& bytes)
{
    return std::as_bytes(std::span(bytes.constData(), bytes.size()));
}

/// The id may come from anyone's record file, so it must not be able to name a path.
bool isListId(const std::string& id)
{
    return !id.empty() && id.find_first_not_of("0123456789abcdef") == std::string::npos;
}

/// Empty if the file can't be read.
QByteArray bytesOfFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray linesOfFirstFormat(const QByteArray& image)
{
    QByteArray lines;
    for (const std::string& word : wordsOfFirstFormat(bytesOf(image)).value_or(std::vector<std::string>{}))
        lines.append(word.c_str()).append('\n');
    return lines;
}

/// Read rather than mapped, since Windows can't replace a mapped file.
std::shared_ptr<const Lexicon> readCachedLexicon(const QString& path)
{
    const auto bytes = std::make_shared<const QByteArray>(bytesOfFile(path));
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
    Outcome<Dictionary> list = openWords(ref);
    if (!list)
        return list;
    list->clues = cluesOf(list->ref);
    return putToUse(std::move(*list), ref.use, *m_builtIn.lexicon);
}

Outcome<Dictionary> WordListStore::openWords(const DictionaryRef& ref) const
{
    const QString name = QString::fromStdString(ref.listName);
    const bool isId = isListId(ref.id);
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
    const QByteArray lines = isText ? file.readAll() : linesOfFirstFormat(file.readAll());
    const auto lexicon = buildOwnLexiconFromLines(lines, *m_builtIn.lexicon);
    const Dictionary list{lexicon,
                          {.id = wordListId(wordLines(*lexicon)), .listName = ref.listName, .language = ref.language}};
    if (lexicon->size() == 0 || (isText && list.ref.id != ref.id)) {
        return Problem{
            tr("The copy of the word list “%1” in %2 is damaged. Import the list again.").arg(name, shownPath)};
    }
    if (const Outcome<void> kept = keep(list); !kept)
        qCInfo(logFiles).noquote() << kept.error().message;
    return list;
}

Outcome<void> WordListStore::write(const DictionaryRef& ref, const QString& suffix, const QByteArray& bytes) const
{
    const auto failure = [&](const QString& cause) {
        return Problem{tr("A copy of the word list “%1” can't be kept in %2: %3")
                           .arg(QString::fromStdString(ref.listName), QDir::toNativeSeparators(m_folder), cause)};
    };
    if (!QDir().mkpath(m_folder))
        return failure(tr("The folder can't be created"));
    if (const auto written = writeWholeFile(pathOf(ref.id, suffix), bytes); !written)
        return failure(written.error().message);
    return {};
}

Outcome<void> WordListStore::keep(const Dictionary& list) const
{
    if (const auto written = write(list.ref, textSuffix, wordLines(list.listWords())); !written)
        return written;
    if (const auto written = list.clues.size() > 0 ? keepClues(list) : Outcome<void>(); !written)
        return written;

    QDir folder(m_folder);
    for (const QString& stale : folder.entryList({QString::fromStdString(list.ref.id) + "-*" + cacheSuffix}))
        folder.remove(stale);
    const auto image = list.listWords().image();
    const auto bytes = QByteArray::fromRawData(reinterpret_cast<const char*>(image.data()), std::ssize(image));
    if (const auto cached = writeWholeFile(cachePathOf(list.ref.id), bytes); !cached)
        qCInfo(logFiles).noquote() << cached.error().message;
    return {};
}

Clues WordListStore::cluesOf(const DictionaryRef& ref) const
{
    return Clues(bytesOfFile(pathOf(ref.id, cluesSuffix)));
}

Outcome<void> WordListStore::keepClues(const Dictionary& list) const
{
    return write(list.ref, cluesSuffix, list.clues.lines());
}

std::vector<DictionaryRef> WordListStore::named() const
{
    std::vector<DictionaryRef> refs;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({QString('*') + nameSuffix}, QDir::Files)) {
        const QJsonObject json = QJsonDocument::fromJson(bytesOfFile(file.filePath())).object();
        // A list whose name is damaged stays within reach under its id.
        const QString listName = json["name"].toString().left(maxListNameLength);
        const std::string language = json["language"].toString().toStdString();
        const DictionaryRef ref{
            .id = file.completeBaseName().toStdString(),
            .listName = (listName.isEmpty() ? file.completeBaseName() : listName).toStdString(),
            .language = language.size() == 2 && isLetters(language) ? language : Language::english().code,
            .use = fromKey<ListUse>(json["use"].toString().toStdString()).value_or(ListUse::AsDictionary)};
        if (isListId(ref.id))
            refs.push_back(ref);
    }
    return refs;
}

Outcome<void> WordListStore::name(const DictionaryRef& ref) const
{
    const QJsonObject json{{"name", QString::fromStdString(ref.listName)},
                           {"use", keyOf(ref.use)},
                           {"language", QString::fromStdString(ref.language)}};
    return write(ref, nameSuffix, QJsonDocument(json).toJson());
}

Outcome<void> WordListStore::unname(const std::string& id) const
{
    if (QFile file(pathOf(id, nameSuffix)); file.exists() && !file.remove()) {
        return Problem{
            tr("%1 can't be deleted: %2").arg(QDir::toNativeSeparators(file.fileName()), file.errorString())};
    }
    return {};
}

std::map<std::string, std::string> WordListStore::renamedIds(const QString& dataDir)
{
    std::map<std::string, std::string> ids;
    for (const QFileInfo& kept :
         QDir(QDir(dataDir).filePath(folderName)).entryInfoList({QString('*') + firstFormatSuffix})) {
        if (const QByteArray lines = linesOfFirstFormat(bytesOfFile(kept.filePath())); !lines.isEmpty())
            ids[kept.baseName().toStdString()] = wordListId(lines);
    }
    return ids;
}

} // namespace wordring
