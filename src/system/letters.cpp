#include "system/letters.h"

#include "lexicon/stored_letters.h"

#include <algorithm>

namespace wordring {
namespace {

bool isPlainLetter(QChar character)
{
    return character >= u'a' && character <= u'z';
}

/// The lower-case letters that Unicode doesn't decompose.
QStringView spellingOfSpecialLetter(QChar letter)
{
    static constexpr std::pair<char16_t, QStringView> spellings[] = {
        {u'ß', u"ss"}, {u'æ', u"ae"}, {u'œ', u"oe"}, {u'þ', u"th"}, {u'ø', u"o"}, {u'ł', u"l"},
        {u'đ', u"d"},  {u'ð', u"d"},  {u'ħ', u"h"},  {u'ŧ', u"t"},  {u'ı', u"i"},
    };
    for (const auto& [special, spelling] : spellings) {
        if (letter == special)
            return spelling;
    }
    return {};
}

QString foldedLetter(QChar letter)
{
    QString folded;
    for (const QChar part : QString(letter).normalized(QString::NormalizationForm_KD)) {
        const QChar lower = part.toLower();
        if (const QStringView spelling = spellingOfSpecialLetter(lower); !spelling.isEmpty())
            folded += spelling;
        else if (!part.isMark())
            folded += lower;
    }
    return std::all_of(folded.cbegin(), folded.cend(), isPlainLetter) ? folded : QString(letter.toLower());
}

} // namespace

QString wordText(std::string_view stored)
{
    return QString::fromStdString(utf8FromStored(stored));
}

std::string storedWord(const QString& text)
{
    return storedFromUtf8(text.toStdString());
}

QString foldLetters(QStringView text, std::string_view ownLetters)
{
    const QString kept = wordText(ownLetters);
    const QString composed = kept.isEmpty() ? QString() : text.toString().normalized(QString::NormalizationForm_C);
    QString folded;
    folded.reserve(text.size());
    for (const QChar character : kept.isEmpty() ? text : QStringView(composed)) {
        if (character.unicode() < 0x80 || kept.contains(character.toLower()))
            folded += character.toLower();
        else if (character.isLower() || character.isUpper() || character.isTitleCase())
            folded += foldedLetter(character);
        else if (!character.isMark() || folded.isEmpty() || !isPlainLetter(folded.back()))
            folded += character;
    }
    return folded;
}

std::string foldedWord(QStringView text, std::string_view ownLetters)
{
    return storedWord(foldLetters(text, ownLetters));
}

std::string givenWord(const QString& text, const LanguageProfile& language)
{
    return language.isEnglish() ? storedWord(text) : foldedWord(text, language.ownLetters);
}

QStringList languageCodes()
{
    QStringList codes;
    for (const LanguageProfile& language : LanguageProfile::all())
        codes << QString::fromStdString(language.code);
    return codes;
}

QString alphabetText(std::string_view ownLetters, QStringView plainLetters)
{
    QString text = plainLetters.toString();
    for (const QChar letter : wordText(ownLetters))
        text += QStringLiteral(", ") + letter;
    return text;
}

} // namespace wordring
