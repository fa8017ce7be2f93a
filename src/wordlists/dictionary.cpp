#include "wordlists/dictionary.h"

#include "system/mapped_file.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>

namespace wordring {
namespace {

QString describeLexiconFault(LexiconFault fault)
{
    switch (fault) {
    case LexiconFault::NotALexicon:
        return QCoreApplication::translate("Dictionary", "%1: this is not a Wordring dictionary.");
    case LexiconFault::OtherVersion:
        return QCoreApplication::translate("Dictionary", "%1: this dictionary is for another version of Wordring.");
    case LexiconFault::Damaged:
        break;
    }
    return QCoreApplication::translate("Dictionary", "%1: this dictionary is damaged.");
}

} // namespace

QString programDataDir()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" WORDRING_DATA_FROM_BIN);
}

QByteArray wordLines(const Lexicon& lexicon)
{
    QByteArray lines;
    lexicon.forEach({0, lexicon.size()},
                    [&](WordId, std::string_view word) { lines.append(word.data(), std::ssize(word)).append('\n'); });
    return lines;
}

std::string wordListId(const QByteArray& lines)
{
    return QCryptographicHash::hash(lines, QCryptographicHash::Sha256).first(8).toHex().toStdString();
}

Outcome<std::shared_ptr<const Lexicon>> openLexiconFile(const QString& path)
{
    const auto file = mapFile(path);
    if (!file)
        return file.error();
    const auto lexicon = Lexicon::open(file->bytes, file->owner);
    if (!lexicon)
        return Problem{describeLexiconFault(lexicon.error()).arg(QDir::toNativeSeparators(path))};
    return *lexicon;
}

Outcome<Dictionary> openBuiltInDictionary()
{
    const auto lexicon = openLexiconFile(programDataDir() + "/english.lexicon");
    if (!lexicon) {
        return Problem{QCoreApplication::translate("Dictionary", "Reinstall Wordring to get its dictionary back. %1")
                           .arg(lexicon.error().message)};
    }
    const QByteArray edition = QByteArray::number(qulonglong{(*lexicon)->fingerprint()}, 16).rightJustified(16, '0');
    return Dictionary{*lexicon, {.id = edition.toStdString(), .language = (*lexicon)->language().code}};
}

} // namespace wordring
