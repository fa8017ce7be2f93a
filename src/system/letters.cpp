#include "system/letters.h"

#include <algorithm>

#include <QCollator>

namespace wordring {
namespace {

bool isLetterOf(const Language& language, QChar character)
{
    return language.isLetter(Letter{character.unicode()});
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

QString foldedLetter(QChar letter, const Language& language)
{
    QString folded;
    for (const QChar part : QString(letter).normalized(QString::NormalizationForm_KD)) {
        const QChar lower = part.toLower();
        if (const QStringView spelling = spellingOfSpecialLetter(lower); !spelling.isEmpty())
            folded += spelling;
        else if (!part.isMark())
            folded += lower;
    }
    const bool fits = std::ranges::all_of(folded, [&](QChar part) { return isLetterOf(language, part); });
    return fits ? folded : QString(letter.toLower());
}

} // namespace

QString writtenText(WordView word, const Lexicon& lexicon)
{
    return QString::fromStdString(lexicon.written(word));
}

QString lettersText(WordView letters)
{
    return QString::fromStdString(utf8Of(letters));
}

QString foldLetters(QStringView text, const Language& language)
{
    // An accent that comes as a combining mark must not be stripped from a letter of the alphabet.
    QString composed = text.toString().normalized(QString::NormalizationForm_C);
    for (const auto& [from, to] : language.folds)
        composed.replace(lettersText(from), lettersText(to));
    QString folded;
    folded.reserve(text.size());
    for (const QChar character : composed) {
        if (character.unicode() < 0x80 || isLetterOf(language, character.toLower()))
            folded += character.toLower();
        else if (character.isLower() || character.isUpper() || character.isTitleCase())
            folded += foldedLetter(character, language);
        else if (!character.isMark() || folded.isEmpty() || !isLetterOf(language, folded.back()))
            folded += character;
    }
    return folded;
}

Word foldedWord(QStringView text, const Language& language)
{
    return foldLetters(text, language).toStdString();
}

Word givenWord(const QString& text, const Language& language)
{
    return normalized((language.isEnglish() ? text : foldLetters(text, language)).toStdString());
}

QCollator readingOrder()
{
    // The C locale would compare code points.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    return collator;
}

QStringList languageCodes()
{
    QStringList codes;
    for (const Language& language : Language::all())
        codes << QString::fromStdString(language.code);
    return codes;
}

QString alphabetText(const Language& language, QStringView aToZ)
{
    const auto listed = [](WordView letters) {
        return lettersText(letters).split(QString(), Qt::SkipEmptyParts).join(", ");
    };
    return listed(language.alphabet).replace(listed(Language::english().alphabet), aToZ.toString());
}

} // namespace wordring
