#pragma once

#include "rules/keys.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonValue>

namespace wordring {

/// Thrown by JsonField: the key path, such as `moves[2].word`, and what is wrong there.
struct JsonFault {
    QString place;
    QString cause;
};

/// A JSON value that knows where it stands in its document, so that each check can name the place.
/// A field must not outlive the one that it came from.
class JsonField {
    Q_DECLARE_TR_FUNCTIONS(JsonField)

public:
    explicit JsonField(QJsonValue root) : m_value(std::move(root)) {}

    JsonField operator[](const char* key) const&;
    JsonField operator[](const char* key) const&& = delete;
    JsonField at(qsizetype index) const&;
    JsonField at(qsizetype index) const&& = delete;

    const QJsonValue& value() const { return m_value; }
    /// Present, and not null.
    bool isGiven() const { return !m_value.isUndefined() && !m_value.isNull(); }

    /// The length of a list.
    qsizetype size() const;
    bool flag() const;
    int number(int least, int most) const;
    QString text() const;
    /// UTF-8 of at most `maxLength` code points.
    std::string text(qsizetype maxLength) const;

    template <typename Enum>
    Enum choice() const
    {
        if (const auto found = fromKey<Enum>(normalized(m_value.toString().toStdString())))
            return *found;
        failChoice({keysOf<Enum>.begin(), keysOf<Enum>.end()});
    }

    /// Reads each item of a list.
    template <typename Read>
    auto items(Read read) const
    {
        std::vector<std::invoke_result_t<Read, const JsonField&>> values;
        for (qsizetype index = 0, count = size(); index < count; ++index)
            values.push_back(read(at(index)));
        return values;
    }

    [[noreturn]] void fail(const QString& cause) const;
    /// Fails with what was wanted and what is there instead.
    [[noreturn]] void failExpecting(const QString& wanted) const;

private:
    JsonField(QJsonValue value, const JsonField* parent, const char* key, qsizetype index);

    [[noreturn]] void failChoice(const std::vector<const char*>& keys) const;
    QString path() const;
    QString described() const;

    QJsonValue m_value;
    const JsonField* m_parent = nullptr;
    const char* m_key = nullptr;
    qsizetype m_index = 0;
};

/// A user's text in quotation marks, cut short and kept to one line, for a message.
QString quotedExcerpt(const QString& text);

/// The length in Unicode code points, which is how names and words are limited.
qsizetype codePointCount(QStringView text);

} // namespace wordring
