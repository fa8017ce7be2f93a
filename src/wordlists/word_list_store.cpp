#include "wordlists/word_list_store.h"

#include "lexicon/first_format.h"
#include "rules/keys.h"
#include "system/files.h"
#include "system/log.h"
#include "wordlists/word_list_import.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace wordring {
namespace {

constexpr auto folderName = "word-lists";
constexpr auto textSuffix = ".txt";
constexpr auto firstFormatSuffix = ".lexicon";
constexpr auto cluesSuffix = ".clues";
constexpr auto nameSuffix = ".json";
constexpr auto deletedSuffix = ".deleted";

/// An id may come from anyone's record file, so anything but hex digits is replaced by a name that no file has. That
/// stops an id from being used as a path.
QString fileNameOf(const std::string& id)
{
    const bool isId = !id.empty() && id.find_first_not_of("0123456789abcdef") == std::string::npos;
    return isId ? textOf(id) : "none";
}

/// The common start of the names of a copy's files.
QString stemOf(const DictionaryRef& ref)
{
    return fileNameOf(ref.id) + '-' + fileNameOf(listIdOf(ref));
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
    for (const std::string& word :
         wordsOfFirstFormat(std::as_bytes(std::span(viewOf(image)))).value_or(std::vector<std::string>{}))
        lines.append(word.c_str()).append('\n');
    return lines;
}

} // namespace

WordListStore::WordListStore(const QString& dataDir, Dictionary builtIn)
    : m_folder(QDir(dataDir).filePath(folderName)), m_builtIn(std::move(builtIn))
{
}

QStringList WordListStore::filesLike(const QString& pattern) const
{
    return QDir(m_folder).entryList({pattern}, QDir::Files);
}

bool WordListStore::hasCopy(const DictionaryRef& ref) const
{
    return QFile::exists(pathOf(stemOf(ref) + textSuffix));
}

Outcome<Dictionary> WordListStore::open(const DictionaryRef& ref) const
{
    // Earlier releases named a copy by its words alone.
    const QString words = fileNameOf(ref.id);
    const QStringList copies = hasCopy(ref) ? QStringList(stemOf(ref) + textSuffix)
                                            : filesLike(words + textSuffix) + filesLike(words + "-*" + textSuffix) +
                                                  filesLike(words + firstFormatSuffix);
    if (copies.isEmpty()) {
        return Problem{tr("There is no copy of the word list “%1” on this computer. Import the list again.")
                           .arg(textOf(ref.listName))};
    }
    const QString stem = copies.front().section('.', 0, 0);
    // The cache is read rather than mapped, since Windows can't replace a mapped file.
    const auto image = std::make_shared<const QByteArray>(bytesOfFile(cachePathOf(stem)));
    const auto cached = Lexicon::open(std::as_bytes(std::span(viewOf(*image))), image);
    Outcome<Dictionary> list = cached ? Dictionary{*cached, ref} : compileCopy(ref, copies.front());
    if (!list)
        return list;
    list->clues = Clues(bytesOfFile(pathOf(stem + cluesSuffix)));
    return putToUse(std::move(*list), ref.use, *m_builtIn.lexicon);
}

Outcome<Dictionary> WordListStore::compileCopy(const DictionaryRef& ref, const QString& fileName) const
{
    const QString name = textOf(ref.listName);
    const QString path = QDir::toNativeSeparators(pathOf(fileName));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return Problem{
            tr("The copy of the word list “%1” in %2 can't be read: %3").arg(name, path, file.errorString())};
    }
    const bool isText = fileName.endsWith(textSuffix);
    const QByteArray lines = isText ? file.readAll() : linesOfFirstFormat(file.readAll());
    Dictionary list{compileWordLines(lines, *m_builtIn.lexicon), ref};
    list.ref.id = wordListId(wordLines(*list.lexicon));
    if (list.lexicon->size() == 0 || (isText && list.ref.id != ref.id))
        return Problem{tr("The copy of the word list “%1” in %2 is damaged. Import the list again.").arg(name, path)};
    if (isText)
        cache(*list.lexicon, fileName.section('.', 0, 0));
    // New games will ask for the words by their new id.
    else if (const Outcome<void> kept = write(ref, fileNameOf(list.ref.id) + textSuffix, lines); !kept)
        qCInfo(logFiles).noquote() << kept.error().message;
    return list;
}

Outcome<void> WordListStore::write(const DictionaryRef& ref, const QString& fileName, const QByteArray& bytes) const
{
    const Outcome<void> written =
        QDir().mkpath(m_folder) ? writeWholeFile(pathOf(fileName), bytes) : Problem{tr("The folder can't be created")};
    if (written)
        return {};
    return Problem{tr("A copy of the word list “%1” can't be kept in %2: %3")
                       .arg(textOf(ref.listName), QDir::toNativeSeparators(m_folder), written.error().message)};
}

Outcome<void> WordListStore::keep(const Dictionary& list) const
{
    const QString stem = stemOf(list.ref);
    removeCaches(stem);
    // The words are written last, because hasCopy() takes their file to mean that the copy is complete.
    if (const auto written = write(list.ref, stem + cluesSuffix, list.clues.lines()); !written)
        return written;
    if (const auto written = write(list.ref, stem + textSuffix, writtenLines(list.listWords())); !written)
        return written;
    if (list.listWords().size() > maxEditedWords)
        cache(list.listWords(), stem);
    return {};
}

void WordListStore::discardCopy(const DictionaryRef& ref) const
{
    // Opening a copy leaves a cache file, so a copy without one has not been opened.
    if (const QString stem = stemOf(ref); filesLike(stem + ".*.cache").isEmpty()) {
        QFile::remove(pathOf(stem + textSuffix));
        QFile::remove(pathOf(stem + cluesSuffix));
    }
}

QString WordListStore::cachePathOf(const QString& stem) const
{
    return pathOf(stem + '.' + fileNameOf(m_builtIn.ref.id) + ".cache");
}

void WordListStore::removeCaches(const QString& stem) const
{
    for (const QString& stale : filesLike(stem + ".*.cache") + filesLike(stem + "-????????????????.cache"))
        QFile::remove(pathOf(stale));
}

void WordListStore::cache(const Lexicon& words, const QString& stem) const
{
    removeCaches(stem);
    const auto image = words.image();
    const auto bytes = QByteArray::fromRawData(reinterpret_cast<const char*>(image.data()), std::ssize(image));
    if (const auto cached = writeWholeFile(cachePathOf(stem), bytes); !cached)
        qCInfo(logFiles).noquote() << cached.error().message;
}

std::vector<DictionaryRef> WordListStore::named() const
{
    std::vector<DictionaryRef> refs;
    for (const QString& file : filesLike(QString('*') + nameSuffix)) {
        if (const auto ref = named(file.section('.', 0, 0).toStdString()))
            refs.push_back(*ref);
    }
    return refs;
}

std::optional<DictionaryRef> WordListStore::named(const std::string& listId) const
{
    const QString id = fileNameOf(listId);
    if (!QFile::exists(pathOf(id + nameSuffix)))
        return std::nullopt;
    // If the file is damaged, the list is still shown, with its id as its name and the words of its newest copy.
    const QJsonObject json = QJsonDocument::fromJson(bytesOfFile(pathOf(id + nameSuffix))).object();
    const QString pattern = "*-" + id + textSuffix;
    const QString words = json.isEmpty()
                              ? QDir(m_folder, pattern, QDir::Time).entryList().value(0, id).section('-', 0, 0)
                              : json["words"].toString(id);
    const QString name = json["name"].toString().left(maxListNameLength);
    const std::string language = json["language"].toString().toStdString();
    return DictionaryRef{.id = words.toStdString(),
                         .listName = (name.isEmpty() ? id : name).toStdString(),
                         .language = language.size() == 2 && isLetters(language) ? language : Language::english().code,
                         .use = fromKey<ListUse>(json["use"].toString().toStdString()).value_or(ListUse::AsDictionary),
                         .listId = listId};
}

Outcome<void> WordListStore::name(const DictionaryRef& ref) const
{
    const QJsonObject json{{"name", textOf(ref.listName)},
                           {"words", textOf(ref.id)},
                           {"use", keyOf(ref.use)},
                           {"language", textOf(ref.language)}};
    return write(ref, fileNameOf(listIdOf(ref)) + nameSuffix, QJsonDocument(json).toJson());
}

Outcome<void> WordListStore::markDeleted(const std::string& listId) const
{
    QFile mark(pathOf(fileNameOf(listId) + deletedSuffix));
    QFile list(pathOf(fileNameOf(listId) + nameSuffix));
    if (QDir(m_folder).exists() && (!mark.open(QIODevice::WriteOnly) || (list.exists() && !list.remove()))) {
        return Problem{
            tr("%1 can't be deleted: %2")
                .arg(QDir::toNativeSeparators(list.fileName()), (mark.isOpen() ? list : mark).errorString())};
    }
    return {};
}

bool WordListStore::isDeleted(const std::string& listId) const
{
    return QFile::exists(pathOf(fileNameOf(listId) + deletedSuffix)) && !named(listId);
}

std::vector<DictionaryRef> WordListStore::unnamedFirstLists() const
{
    std::vector<DictionaryRef> refs;
    const auto isSettled = [this](const std::string& id) { return named(id) || isDeleted(id); };
    for (const QString& file : filesLike(QString('*') + firstFormatSuffix)) {
        const std::string id = file.section('.', 0, 0).toStdString();
        const QByteArray lines = isSettled(id) ? QByteArray() : linesOfFirstFormat(bytesOfFile(pathOf(file)));
        // The player may have imported the same words again since.
        if (!lines.isEmpty() && !isSettled(wordListId(lines))) {
            const QString first = QString(lines.left(40)).section('\n', 0, 2).trimmed().replace('\n', ", ");
            refs.push_back({.id = id, .listName = (first + "…").toStdString(), .listId = id});
        }
    }
    return refs;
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
