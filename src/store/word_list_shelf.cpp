#include "store/word_list_shelf.h"

#include "store/whole_file.h"

#include <QDir>

namespace wordring {

WordListShelf::WordListShelf(const QString& dataDir) : m_folder(QDir(dataDir).filePath("word-lists")) {}

QString WordListShelf::pathOf(const DictionaryRef& ref) const
{
    return m_folder + '/' + QString::fromStdString(ref.id) + ".lexicon";
}

Outcome<Dictionary> WordListShelf::open(const DictionaryRef& ref) const
{
    if (ref.isBuiltIn())
        return openBuiltInDictionary();

    const QString name = QString::fromStdString(ref.listName);
    // The id may come from anyone's record file, so it must not be able to name a path.
    const bool isFingerprint = !ref.id.empty() && ref.id.find_first_not_of("0123456789abcdef") == std::string::npos;
    QFile file(pathOf(ref));
    if (!isFingerprint || !file.exists())
        return Problem{tr("There is no copy of the word list “%1” on this computer. Import the list again.").arg(name)};
    const QString shownPath = QDir::toNativeSeparators(file.fileName());
    if (!file.open(QIODevice::ReadOnly)) {
        return Problem{
            tr("The copy of the word list “%1” in %2 can't be read: %3").arg(name, shownPath, file.errorString())};
    }

    // Read rather than mapped, since Windows can't replace a mapped file and keep() may have to.
    const auto bytes = std::make_shared<const QByteArray>(file.readAll());
    const auto opened = Lexicon::open(std::as_bytes(std::span(bytes->constData(), bytes->size())), bytes);
    if (!opened && opened.error() == LexiconFault::OtherVersion) {
        return Problem{tr("The copy of the word list “%1” in %2 was made by another version of Wordring. "
                          "Import the list again.")
                           .arg(name, shownPath)};
    }
    if (!opened || dictionaryId(**opened) != ref.id) {
        return Problem{
            tr("The copy of the word list “%1” in %2 is damaged. Import the list again.").arg(name, shownPath)};
    }
    return Dictionary{*opened, ref};
}

std::optional<Problem> WordListShelf::keep(const Dictionary& dictionary) const
{
    if (dictionary.ref.isBuiltIn())
        return std::nullopt;

    const auto failure = [&](const QString& cause) {
        return Problem{
            tr("A copy of the word list “%1” can't be kept in %2: %3")
                .arg(QString::fromStdString(dictionary.ref.listName), QDir::toNativeSeparators(m_folder), cause)};
    };
    if (!QDir().mkpath(m_folder))
        return failure(tr("The folder can't be created"));
    const auto image = dictionary.lexicon->image();
    const auto bytes = QByteArray::fromRawData(reinterpret_cast<const char*>(image.data()), std::ssize(image));
    if (const std::optional<Problem> problem = writeWholeFile(pathOf(dictionary.ref), bytes))
        return failure(problem->message);
    return std::nullopt;
}

} // namespace wordring
