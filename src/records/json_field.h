#pragma once

#include "rules/fields.h"
#include "system/letters.h"
#include "system/problem.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

namespace wordring {

/// A JSON value that knows where it stands in its document, so that each check can name the place. The root keeps the
/// first fault, and after one every field answers with a value within its limits: read on, and then ask check().
/// A field must not outlive the one that it came from.
class JsonField : public FieldReader {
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

    template <typename Enum>
    Enum choice() const
    {
        return static_cast<Enum>(indexAmong(keysOf<Enum>()));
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

    bool has(FieldPlace place) const override;
    bool isNull(FieldPlace place) const override;
    int size(FieldPlace place) const override;
    bool flag(FieldPlace place) const override;
    int number(FieldPlace place, int least, int most) const override;
    Word word(FieldPlace place) const override;
    std::string letters(FieldPlace place) const override;
    void fail(FieldPlace place, FieldFault fault, int number) const override;

private:
    JsonField(QJsonValue value, const JsonField* parent, const char* key, qsizetype index);

    template <typename Read>
    auto readAt(FieldPlace place, Read read) const;
    std::size_t indexAmong(FieldPlace place, std::span<const char* const> keys) const override;
    std::size_t indexAmong(std::span<const char* const> keys) const;
    static QString describe(FieldFault fault, int number);
    const JsonField& root() const { return m_parent ? m_parent->root() : *this; }
    QString path() const;
    QString described() const;
    Word wordOfAtMost(int maxLength) const;

    QJsonValue m_value;
    const Language* m_language = &Language::of({});
    const JsonField* m_parent = nullptr;
    const char* m_key = nullptr;
    qsizetype m_index = 0;
    mutable QString m_fault;
};

QJsonObject toJson(const Fields& fields);
/// Adds the fields to an object.
void insertFields(QJsonObject& json, const Fields& fields);
QJsonArray toJson(const std::vector<Fields>& list);

/// A user's text in quotation marks, cut short and kept to one line, for a message.
QString quotedExcerpt(const QString& text);

/// The length in Unicode code points, which is how names and words are limited.
qsizetype codePointCount(QStringView text);

} // namespace wordring
