#pragma once

#include "rules/keys.h"
#include "system/letters.h"
#include "system/problem.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

namespace wordring {

/// A JSON value that knows where it stands in its document, so that each check can name the place. The root keeps the
/// first fault, and after one every field answers with a value within its limits: read on, and then ask check().
/// A field must not outlive the one that it came from.
class JsonField {
    Q_DECLARE_TR_FUNCTIONS(JsonField)

public:
    explicit JsonField(QJsonValue root) : m_value(std::move(root)) {}
    /// Words are folded to this language's alphabet and checked against it, where otherwise any language's letters
    /// pass. It must outlive the field.
    JsonField(QJsonValue root, const Language& language) : m_value(std::move(root)), m_language(&language) {}

    JsonField operator[](const char* key) const&;
    JsonField operator[](const char* key) const&& = delete;
    JsonField at(qsizetype index) const&;
    JsonField at(qsizetype index) const&& = delete;

    const QJsonValue& value() const { return m_value; }
    /// Present, and not null.
    bool isGiven() const { return !m_value.isUndefined() && !m_value.isNull(); }
    /// The length of a list.
    int size() const;
    bool flag() const;
    int number(int least, int most) const;
    QString text() const;
    /// UTF-8 of at most `maxLength` code points.
    std::string text(qsizetype maxLength) const;

    /// Trimmed and folded. It may be anything that a player can type.
    Word word(int maxLength = maxWordLength) const;
    /// One or more letters of the language.
    Word letters() const;
    template <typename Enum>
    Enum choice() const
    {
        static const std::vector<const char*> keys = keysOf<Enum>();
        return static_cast<Enum>(indexAmong(keys));
    }

    /// Reads each item of a list.
    template <typename Read>
    auto items(Read read) const
    {
        std::vector<std::invoke_result_t<Read, const JsonField&>> values;
        for (int index = 0, count = size(); index < count && check(); ++index)
            values.push_back(read(at(index)));
        return values;
    }

    void fail(const QString& cause) const;
    /// Fails with what was wanted and what is there instead.
    void failExpecting(const QString& wanted) const;
    /// The document's first fault: the key path, such as `moves[2].word`, and what is wrong there.
    Outcome<void> check() const;

    // The same of a key of this object.
    bool has(const char* key) const { return (*this)[key].isGiven(); }
    bool flag(const char* key) const { return (*this)[key].flag(); }
    int number(const char* key, int least, int most) const { return (*this)[key].number(least, most); }

private:
    JsonField(QJsonValue value, const JsonField* parent, const char* key, qsizetype index);

    std::size_t indexAmong(std::span<const char* const> keys) const;
    const JsonField& root() const { return m_parent ? m_parent->root() : *this; }
    QString path() const;
    QString described() const;

    QJsonValue m_value;
    const Language* m_language = &Language::of({});
    const JsonField* m_parent = nullptr;
    const char* m_key = nullptr;
    qsizetype m_index = 0;
    mutable QString m_fault;
};

/// An array of what `toValue` makes of each item.
template <typename Items, typename ToValue = std::identity>
QJsonArray toArray(const Items& items, ToValue toValue = {})
{
    QJsonArray array;
    for (const auto& item : items)
        array.append(std::invoke(toValue, item));
    return array;
}

template <typename Enums>
QJsonArray keyArray(const Enums& values)
{
    return toArray(values, [](auto value) { return keyOf(value); });
}

/// A user's text in quotation marks, cut short and kept to one line, for a message.
QString quotedExcerpt(const QString& text);

/// The length in Unicode code points, which is how names and words are limited.
qsizetype codePointCount(QStringView text);

} // namespace wordring
