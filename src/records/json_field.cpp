#include "records/json_field.h"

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

qsizetype JsonField::size() const
{
    if (!m_value.isArray())
        failExpecting(tr("a list"));
    return m_value.toArray().size();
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
    if (!m_value.isDouble() || found < least || found > most || found != std::floor(found))
        failExpecting(tr("a whole number from %1 to %2").arg(least).arg(most));
    return static_cast<int>(found);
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
    if (codePointCount(found) > maxLength)
        fail(tr("the text is longer than the limit of %1 characters").arg(maxLength));
    return found.toStdString();
}

void JsonField::fail(const QString& cause) const
{
    throw JsonFault{path(), cause};
}

void JsonField::failExpecting(const QString& wanted) const
{
    if (m_value.isUndefined())
        fail(tr("this key is missing; expected %1").arg(wanted));
    fail(tr("expected %1, but found %2").arg(wanted, described()));
}

void JsonField::failChoice(const std::vector<const char*>& keys) const
{
    QStringList quoted;
    for (const char* key : keys)
        quoted.append(quotedExcerpt(key));
    failExpecting(tr("one of %1").arg(quoted.join(", ")));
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
