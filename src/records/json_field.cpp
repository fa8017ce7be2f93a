#include "records/json_field.h"

#include "lexicon/word.h"
#include "rules/limits.h"

#include <cmath>

namespace wordring {
JsonField::JsonField(QJsonValue value, const JsonField* parent, const char* key, qsizetype index)
    : m_value(std::move(value)), m_parent(parent), m_key(key), m_index(index)
{
}

JsonField JsonField::operator[](const char* key) const&
{
    if (!m_value.isObject())
        failExpecting(tr("an object"));
    return {m_value[QLatin1String(key)], this, key, 0};
}

JsonField JsonField::at(qsizetype index) const&
{
    return {m_value[index], this, nullptr, index};
}

int JsonField::size() const
{
    if (!m_value.isArray())
        failExpecting(tr("a list"));
    return static_cast<int>(m_value.toArray().size());
}

bool JsonField::flag() const
{
    if (isGiven() && !m_value.isBool())
        failExpecting(tr("true or false"));
    return m_value.toBool();
}

int JsonField::number(int least, int most) const
{
    const double found = m_value.toDouble();
    if (m_value.isDouble() && found >= least && found <= most && found == std::floor(found))
        return static_cast<int>(found);
    failExpecting(tr("a whole number from %1 to %2").arg(least).arg(most));
    return least;
}

QString JsonField::text() const
{
    if (!m_value.isString())
        failExpecting(tr("text"));
    // Qt drops a byte-order mark at the start of UTF-8, so text that kept one would change when it is next read.
    return m_value.toString().remove(QChar::ByteOrderMark);
}

std::string JsonField::text(qsizetype maxLength) const
{
    const QString found = text();
    if (codePointCount(found) <= maxLength)
        return found.toStdString();
    fail(tr("the text is longer than the limit of %1 characters").arg(maxLength));
    return {};
}

void JsonField::fail(const QString& cause) const
{
    if (root().m_fault.isEmpty())
        root().m_fault = path() + ": " + cause;
}

void JsonField::failExpecting(const QString& wanted) const
{
    if (m_value.isUndefined())
        fail(tr("this key is missing; expected %1").arg(wanted));
    else
        fail(tr("expected %1, but found %2").arg(wanted, described()));
}

Outcome<void> JsonField::check() const
{
    return root().m_fault.isEmpty() ? Outcome<void>() : Problem{root().m_fault};
}

Word JsonField::word(int maxLength) const
{
    // Folding takes time, so an endless word is refused before it. No letter is written with more than four marks.
    const QString given = text().trimmed().left(8 * maxLength);
    const Word word = givenWord(given, *root().m_language);
    if (given.size() == 8 * maxLength || codePointCount(lettersText(word)) > maxLength)
        fail(tr("the word is longer than the limit of %1 letters").arg(maxLength));
    return word;
}

Word JsonField::letters() const
{
    Word letters = word(maxStartLength);
    if (const Language& language = *root().m_language; !language.isLetters(letters))
        failExpecting(tr("only the letters %1").arg(alphabetText(language, u"a-z")));
    return letters;
}

std::size_t JsonField::indexAmong(std::span<const char* const> keys) const
{
    if (const auto found = std::ranges::find(keys, normalized(m_value.toString().toStdString())); found != keys.end())
        return found - keys.begin();
    QStringList quoted;
    for (const char* key : keys)
        quoted.append(quotedExcerpt(key));
    failExpecting(tr("one of %1").arg(quoted.join(", ")));
    return 0;
}

QString JsonField::path() const
{
    if (!m_parent)
        return {};
    const QString above = m_parent->path();
    if (!m_key)
        return above + '[' + QString::number(m_index) + ']';
    return above.isEmpty() ? QString(m_key) : above + '.' + m_key;
}

QString JsonField::described() const
{
    if (m_value.isString())
        return quotedExcerpt(m_value.toString());
    if (m_value.isArray())
        return tr("a list");
    if (m_value.isObject())
        return tr("an object");
    return m_value.isNull() ? QStringLiteral("null") : m_value.toVariant().toString();
}

QString quotedExcerpt(const QString& text)
{
    constexpr qsizetype shown = 70;
    QString excerpt = text.size() > shown ? text.left(shown) + "..." : text;
    for (QChar& character : excerpt) {
        if (character.category() == QChar::Other_Control || character.isSpace())
            character = ' ';
    }
    return '"' + excerpt + '"';
}

qsizetype codePointCount(QStringView text)
{
    qsizetype count = text.size();
    for (qsizetype index = 1; index < text.size(); ++index)
        count -= text[index].isLowSurrogate() && text[index - 1].isHighSurrogate() ? 1 : 0;
    return count;
}

} // namespace wordring
