#include "wordlists/formats/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace wordring::lists {
namespace {

qsizetype itemCount(const QJsonValue& value)
{
    return value.isArray() ? value.toArray().size() : value.isObject() ? value.toObject().size() : 1;
}

/// Formats a JSON value as one cell of a tab-separated table.
QByteArray cellOf(const QJsonValue& value)
{
    const QString text = value.toString().left(2048).simplified().replace('"', "\"\"");
    return (text.isEmpty() ? text : '"' + text + '"').toUtf8() + '\t';
}

class JsonWalker {
public:
    JsonWalker(const ReadChoices& choices, Collector& collector) : m_choices(choices), m_collector(collector) {}

    void read(const QJsonValue& value)
    {
        if (value.isObject())
            readObject(value.toObject());
        else if (value.isArray())
            readArray(value.toArray());
        else if (value.isString())
            m_collector.add(trimmed(value.toString().toStdString(), " \t\n"));
        else
            m_collector.skip(value.isDouble() ? SkipReason::NotLetters : SkipReason::NoEntry,
                             value.toVariant().toString().toStdString());
    }

private:
    /// An array of objects or of arrays is a table, if it has a column of words.
    void readArray(const QJsonArray& items)
    {
        const QStringList keys = items.first().toObject().keys().mid(0, sampleColumns);
        const QJsonObject second = items.at(1).toObject();
        const bool hasRecords = !items.first()["words"].isArray() && std::ranges::any_of(keys, [&](const QString& key) {
            return second.isEmpty() || second.contains(key);
        });
        QByteArray cells;
        for (const QString& key : keys)
            cells += cellOf(key);
        for (qsizetype index = 0; (hasRecords || items.first().isArray()) && index < items.size(); ++index) {
            const QJsonValue item = items.at(index);
            // The space keeps a row such as {"word": "word"} from looking like the header again.
            cells += index == 0 && hasRecords ? " \n" : "\n";
            if (hasRecords && item.isString())
                read(item);
            for (const QString& key : keys)
                cells += cellOf(item[key]);
            for (const QJsonValue cell : item.toArray())
                cells += cellOf(cell);
        }
        const Table table{viewOf(cells), "\t", hasRecords ? Known::Header : Known::Nothing, m_choices.column};
        if ((hasRecords || (keys.isEmpty() && items.size() > 1)) && !cells.isEmpty() && readTable(table, m_collector))
            return;
        for (qsizetype index = 0; index < items.size() && m_collector.proceed(index, items.size()); ++index)
            read(items.at(index));
    }

    void readObject(const QJsonObject& object)
    {
        if (object.isEmpty() || readGroups(object) || readWrapped(object))
            return;
        // The keys are sorted, so if most are numbers, the middle one is.
        if (isNumber((object.begin() + (object.size() - 1) / 2).key().toStdString())) {
            QJsonArray values;
            for (const QJsonValue value : object)
                values.append(value);
            return readArray(values);
        }
        if (itemCount(*object.begin()) > 0 && !object.begin()->isDouble() && !object.begin()->isBool())
            m_collector.guess(ListText::tr("The keys were taken as the words."));
        for (auto member = object.begin();
             member != object.end() && m_collector.proceed(member - object.begin(), object.size()); ++member)
            m_collector.add(trimmed(member.key().toStdString()), {}, member->toString().toStdString());
    }

    /// Reads words in named groups, as in {"easy": […], "hard": […]}. It declines a thesaurus, which has many keys with
    /// a few words each.
    bool readGroups(const QJsonObject& object)
    {
        qsizetype groups = 0;
        qsizetype words = 0;
        qsizetype wordKeys = 0;
        for (auto member = object.begin(); member != object.end(); ++member) {
            if (!member->isArray() || !isWordLike(member->toArray().first().toString().toStdString()))
                continue;
            ++groups;
            words += itemCount(*member);
            wordKeys += member.key().size() > 1 && isWordLike(member.key().toStdString()) ? 1 : 0;
        }
        if (groups < 2 || (words < groups * groups && 2 * wordKeys > groups))
            return false;
        m_collector.guess(
            ListText::tr("The keys were read as the names of groups, and the words in every group were taken."));
        for (const QJsonValue value : object) {
            if (value.isArray())
                read(value);
        }
        return true;
    }

    /// Reads a list that is wrapped in an object, as in {"title": "…", "words": […]}.
    bool readWrapped(const QJsonObject& object)
    {
        constexpr qsizetype maxWrapperKeys = 16;
        QStringList keys = object.size() > maxWrapperKeys ? QStringList() : object.keys();
        keys.removeIf([&](const QString& key) { return !object[key].isArray() && !object[key].isObject(); });
        if (keys.isEmpty())
            return false;
        const auto countOf = [&](const QString& key) { return itemCount(object[key]); };
        const bool named = object["words"].isArray() && keys.size() < object.size();
        const QString field = named ? "words" : std::ranges::max(keys, {}, countOf);
        if (!named && keys.size() > 1 && countOf(field) <= 2 * object.size())
            return false;
        m_collector.guess(ListText::tr("The words were taken from the field “%1”.").arg(excerpt(field.toStdString())));
        read(object[field]);
        return true;
    }

    const ReadChoices& m_choices;
    Collector& m_collector;
};

/// Qt holds a whole document at once, at some hundred bytes for each object or array.
bool outgrowsMemory(std::string_view text)
{
    constexpr std::size_t maxContainers = 1'000'000;
    std::size_t containers = 0;
    std::size_t values = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        quoted = quoted != (text[at] == '"');
        containers += !quoted && (text[at] == '[' || text[at] == '{') ? 1 : 0;
        values += !quoted && text[at] == ',' ? 1 : 0;
        at += text[at] == '\\' ? 1 : 0;
    }
    return containers > maxContainers || values > maxListWords;
}

/// Turns JSON Lines into one array. The line breaks stay, so that an error keeps its line number.
QByteArray joinedLines(std::string_view text)
{
    QByteArray joined = "[";
    while (!text.empty()) {
        const std::string_view line = trimmed(takeLine(text));
        joined.append(line).append(line.empty() ? "\n" : ",\n");
    }
    return joined.replace(joined.lastIndexOf(','), 1, "]");
}

} // namespace

bool looksLikeJson(std::string_view text)
{
    // "[1] anvil", "[ ] anvil" and "[Animals]" start lists in plain text.
    static const Pattern start(R"(^\s*+(?!\[\d+[].):])[[{](?:[[{\s]*+["'\d]|[][{},\s]*$))");
    return start.matches(text);
}

Outcome<void> readJson(std::string_view text, const ReadChoices& choices, Collector& collector)
{
    if (outgrowsMemory(text)) {
        return Problem{
            ListText::tr("This JSON file has over 5 million values, or a million objects and arrays. Save the list "
                         "as plain text or CSV.")};
    }
    QJsonParseError error;
    QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), std::ssize(text)), &error);
    const QByteArray joined = error.error == QJsonParseError::GarbageAtEnd ? joinedLines(text) : QByteArray();
    if (!joined.isEmpty()) {
        text = viewOf(joined);
        document = QJsonDocument::fromJson(joined, &error);
    }
    if (error.error != QJsonParseError::NoError) {
        const auto line = 1 + std::ranges::count(trimmed(text.substr(0, error.offset), " \t"), '\n');
        return Problem{ListText::tr("Line %1 isn't valid JSON: %2.").arg(QString::number(line), error.errorString())};
    }
    JsonWalker(choices, collector).read(document.isArray() ? QJsonValue(document.array()) : document.object());
    return {};
}

} // namespace wordring::lists
