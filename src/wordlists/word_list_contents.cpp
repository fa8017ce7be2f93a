#include "wordlists/word_list_contents.h"

namespace wordring {

void Tally::add(std::string_view utf8)
{
    constexpr qsizetype maxExamples = 3;
    if (++count <= maxExamples)
        examples += excerpt(utf8);
}

QString describe(SkipReason reason)
{
    switch (reason) {
    case SkipReason::NotLetters:
        return ListText::tr("Not just the letters a–z");
    case SkipReason::TooLong:
        return ListText::tr("Longer than 64 letters");
    case SkipReason::Repeated:
        return ListText::tr("Repeats");
    case SkipReason::Heading:
        return ListText::tr("Titles and headers");
    case SkipReason::Comment:
        return ListText::tr("Comments");
    case SkipReason::NoEntry:
        return ListText::tr("Rows without a word");
    }
    return {};
}

QString quoteExamples(const Tally& tally)
{
    QStringList quoted;
    for (const QString& example : tally.examples)
        quoted += ListText::tr("“%1”").arg(example);
    if (tally.count > quoted.size())
        quoted += QStringLiteral("…");
    return quoted.join(", ");
}

QString excerpt(std::string_view utf8)
{
    constexpr qsizetype maxLength = 32;
    utf8 = utf8.substr(0, 4 * (maxLength + 1));
    QString text = textOf(utf8).simplified();
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control || character.category() == QChar::Other_Format)
            character = QChar::ReplacementCharacter;
    }
    if (text.size() <= maxLength)
        return text;
    return text.left(text.at(maxLength - 1).isHighSurrogate() ? maxLength - 1 : maxLength) + QStringLiteral("…");
}

} // namespace wordring
