#include "wordlists/reading/alphabets.h"

namespace wordring::lists {
namespace {

QString nameOfScript(QChar::Script script)
{
    switch (script) {
    case QChar::Script_Cyrillic:
        return ListText::tr("the Cyrillic alphabet");
    case QChar::Script_Greek:
        return ListText::tr("the Greek alphabet");
    case QChar::Script_Arabic:
        return ListText::tr("the Arabic alphabet");
    case QChar::Script_Hebrew:
        return ListText::tr("the Hebrew alphabet");
    case QChar::Script_Armenian:
        return ListText::tr("the Armenian alphabet");
    case QChar::Script_Georgian:
        return ListText::tr("the Georgian alphabet");
    case QChar::Script_Devanagari:
        return ListText::tr("the Devanagari script");
    case QChar::Script_Thai:
        return ListText::tr("the Thai script");
    case QChar::Script_Hangul:
        return ListText::tr("the Korean alphabet, Hangul");
    case QChar::Script_Han:
        return ListText::tr("Chinese characters");
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
        return ListText::tr("Japanese kana");
    default:
        return ListText::tr("another alphabet");
    }
}

} // namespace

void OtherAlphabets::note(const QString& entry)
{
    const auto first = std::ranges::find_if(entry, [](QChar character) { return character.isLetter(); });
    // A phrase is more likely the translation of a word than an entry.
    if (first != entry.end() && first->script() > QChar::Script_Latin && !entry.contains(' '))
        m_entries[first->script()].add(entry.toStdString());
}

std::optional<QString> OtherAlphabets::refusal(std::size_t words) const
{
    // An English list may give each word some lines of translations.
    constexpr std::size_t mostTranslations = 3;
    std::size_t others = 0;
    for (const auto& [script, tally] : m_entries)
        others += tally.count;
    if (others <= mostTranslations * words)
        return std::nullopt;
    const auto& [script, tally] =
        *std::ranges::max_element(m_entries, {}, [](const auto& entries) { return entries.second.count; });
    return ListText::tr("The list is in %1, and the games use only the letters a–z: %2")
        .arg(nameOfScript(script), quoteExamples(tally));
}

} // namespace wordring::lists
