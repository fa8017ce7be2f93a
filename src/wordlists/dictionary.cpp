#include "wordlists/dictionary.h"

#include "system/files.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <ranges>

namespace wordring {
namespace {

QString describeLexiconFault(LexiconFault fault)
{
    if (fault == LexiconFault::NotALexicon)
        return QCoreApplication::translate("Dictionary", "%1: this is not a Wordring dictionary.");
    if (fault == LexiconFault::OtherVersion)
        return QCoreApplication::translate("Dictionary", "%1: this dictionary is for another version of Wordring.");
    return QCoreApplication::translate("Dictionary", "%1: this dictionary is damaged.");
}

/// English is part of the program, so without its file the installation is damaged.
bool isInstalled(const std::string& language)
{
    return language == Language::english().code || QFile::exists(languageFile(language, ".lexicon"));
}

} // namespace

void Clues::add(std::string_view word, const QString& clue)
{
    QString line = clue.simplified();
    line.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    if (line.size() > maxClueLength)
        line = line.left(maxClueLength - (line.at(maxClueLength - 2).isHighSurrogate() ? 2 : 1)) + QStringLiteral("…");
    if (!line.isEmpty())
        m_lines.append(word.data(), std::ssize(word)).append('\t').append(line.toUtf8()).append('\n');
}

QString Clues::of(const Word& letters) const
{
    const std::string word = utf8Of(letters);
    // A binary search over whole lines.
    for (std::string_view rest(m_lines.constData(), m_lines.size()); !rest.empty();) {
        const std::size_t begin = rest.substr(0, rest.size() / 2).rfind('\n') + 1;
        const std::string_view line = rest.substr(begin, rest.find('\n', begin) - begin);
        const std::string_view key = line.substr(0, line.find('\t'));
        if (key == word)
            return QString::fromUtf8(line.data() + key.size(), std::ssize(line) - std::ssize(key)).trimmed();
        rest = key > word ? rest.substr(0, begin) : rest.substr(std::min(begin + line.size() + 1, rest.size()));
    }
    return {};
}

QString programDataDir()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" WORDRING_DATA_FROM_BIN);
}

QByteArray wordLines(const Lexicon& lexicon)
{
    QByteArray lines;
    lexicon.forEach({0, lexicon.size()},
                    [&](WordId, WordView word) { lines.append(utf8Of(word).c_str()).append('\n'); });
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

QString languageFile(const std::string& language, const QString& suffix)
{
    if (language == Language::english().code)
        return programDataDir() + "/english" + suffix;
    return programDataDir() + "/languages/" + QString::fromStdString(language) + "/words" + suffix;
}

std::vector<Language> installedLanguages()
{
    std::vector<Language> languages = Language::all();
    std::erase_if(languages, [](const Language& language) { return !isInstalled(language.code); });
    return languages;
}

QString languageName(const std::string& language)
{
    const std::string& name = Language::of(language).name;
    return QString::fromStdString(name.empty() ? language : name);
}

QString missingLanguageText(const std::string& language)
{
    QString remedy = QCoreApplication::translate("Dictionary", "Reinstall Wordring to get it.");
    if (QSysInfo::kernelType() == "linux")
        remedy = QCoreApplication::translate("Dictionary", "It is in the package wordring-%1.").arg(language.c_str());
    //: %1 is the name of a language in that language, such as "Deutsch", and %2 says how to get it.
    return QCoreApplication::translate("Dictionary", "The word language “%1” is not installed. %2")
        .arg(languageName(language), remedy);
}

Dictionary wordlessDictionary(const std::string& language)
{
    Language alphabet = Language::of(language);
    alphabet.code = language;
    return {Lexicon::build({}, alphabet), {.language = language}};
}

bool hasWordsToOffer(const Lexicon& lexicon)
{
    return std::ranges::any_of(std::views::iota(WordId{0}, lexicon.size()),
                               [&](WordId id) { return !lexicon.facts(id).offensive; });
}

Outcome<Dictionary> openBuiltInDictionary(const std::string& language)
{
    if (!isInstalled(language))
        return Problem{missingLanguageText(language)};
    const auto lexicon = openLexiconFile(languageFile(language, ".lexicon"));
    if (!lexicon) {
        return Problem{QCoreApplication::translate("Dictionary", "Reinstall Wordring to get its dictionary back. %1")
                           .arg(lexicon.error().message)};
    }
    const QByteArray edition = QByteArray::number(qulonglong{(*lexicon)->fingerprint()}, 16).rightJustified(16, '0');
    return Dictionary{*lexicon, {.id = edition.toStdString(), .language = (*lexicon)->language().code}};
}

} // namespace wordring
