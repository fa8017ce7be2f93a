#include "wordlists/reading/forms.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <deque>

namespace wordring::lists {
namespace {

qsizetype itemCount(const QJsonValue& value)
{
    return value.isArray() ? value.toArray().size() : value.isObject() ? value.toObject().size() : 1;
}

bool isOneWord(const QJsonValue& value)
{
    return isWordLike(value.toString().toStdString());
}

/// Rows of text taken from JSON values, for findWords() to judge.
class JsonSample {
public:
    void addRow() { rows.emplace_back(); }
    void addCell(const QJsonValue& value)
    {
        rows.back().push_back(m_texts.emplace_back(value.toString().toStdString()));
    }

    std::vector<Row> rows;

private:
    std::deque<std::string> m_texts;
};

class JsonWalker {
public:
    JsonWalker(const Lexicon& builtIn, Collector& collector) : m_builtIn(builtIn), m_collector(collector) {}

    void read(const QJsonValue& value, const QJsonValue& remark = {})
    {
        if (value.isObject())
            readObject(value.toObject());
        else if (value.isArray())
            readArray(value.toArray());
        else if (value.isString())
            m_collector.add(trimmed(value.toString().toStdString(), " \t\n"), remark.toString().toStdString());
        else
            m_collector.skip(value.isDouble() ? SkipReason::NotLetters : SkipReason::NoEntry, sourceOf(value));
    }

private:
    static std::string sourceOf(const QJsonValue& value)
    {
        const QByteArray wrapped = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
        return wrapped.sliced(1, wrapped.size() - 2).toStdString();
    }

    template <typename Visit>
    void forEachItem(const QJsonArray& items, Visit visit)
    {
        for (qsizetype index = 0; index < items.size() && m_collector.proceed(index, items.size()); ++index)
            visit(items.at(index));
    }

    void readArray(const QJsonArray& items)
    {
        if (items.first().isObject() && readRecords(items))
            return;
        if (items.first().isArray() && readRows(items))
            return;
        forEachItem(items, [&](const QJsonValue& item) { read(item); });
    }

    /// [{"word": "anvil", "count": 9}, …]
    bool readRecords(const QJsonArray& items)
    {
        const QStringList keys = items.first().toObject().keys().mid(0, sampleColumns);
        JsonSample sample;
        sample.addRow();
        for (const QString& key : keys)
            sample.addCell(key);
        for (qsizetype index = 0; index < std::min<qsizetype>(items.size(), sampleRows); ++index) {
            sample.addRow();
            for (const QString& key : keys)
                sample.addCell(items.at(index)[key]);
        }
        const auto body = std::span<const Row>(sample.rows).subspan(1);
        auto column = namedColumn(sample.rows.front(), body);
        if (const auto columns = column || hasWordArray(items.first()) ? std::nullopt : findWords(body, m_builtIn))
            column = columns->words;
        if (!column)
            return false;
        const QString& key = keys.at(static_cast<qsizetype>(*column));
        m_collector.guess(ListText::tr("The words were taken from the field “%1”.").arg(excerpt(key.toStdString())));
        const auto clues = findClues(sample.rows.front(), body, *column);
        const QString clueKey = clues ? keys.at(static_cast<qsizetype>(*clues)) : QString();
        forEachItem(items, [&](const QJsonValue& item) { readPart(item, item[key], item[clueKey]); });
        return true;
    }

    /// [["anvil", 9], …]
    bool readRows(const QJsonArray& items)
    {
        JsonSample sample;
        for (qsizetype index = 0; index < std::min<qsizetype>(items.size(), sampleRows); ++index) {
            const QJsonArray cells = items.at(index).toArray();
            sample.addRow();
            for (qsizetype column = 0; column < std::min<qsizetype>(cells.size(), sampleColumns); ++column)
                sample.addCell(cells.at(column));
        }
        const auto columns = items.size() > 1 ? findWords(sample.rows, m_builtIn) : std::nullopt;
        if (!columns || columns->everyCell)
            return false;
        if (columns->hasOtherText)
            m_collector.guess(ListText::tr("The words were taken from column %1.").arg(columns->words + 1));
        const auto words = static_cast<qsizetype>(columns->words);
        const auto clues = static_cast<qsizetype>(findClues({}, sample.rows, columns->words).value_or(sampleColumns));
        forEachItem(items, [&](const QJsonValue& item) { readPart(item, item[words], item[clues]); });
        return true;
    }

    void readPart(const QJsonValue& whole, const QJsonValue& part, const QJsonValue& remark)
    {
        if (part.isString())
            read(part, remark);
        else if (whole.isString())
            read(whole);
        else
            m_collector.skip(SkipReason::NoEntry, sourceOf(whole));
    }

    static bool hasWordArray(const QJsonValue& record) { return record["words"].isArray(); }

    void readObject(const QJsonObject& object)
    {
        if (readGroups(object) || readWrapped(object))
            return;
        std::vector<QString> keys;
        for (auto member = object.begin(); member != object.end() && keys.size() < sampleRows; ++member)
            keys.push_back(member.key());
        if (most(keys, [](const QString& key) { return isNumber(key.toStdString()); })) {
            QJsonArray values;
            for (const QJsonValue value : object)
                values.append(value);
            return readArray(values);
        }
        if (!object.isEmpty() && itemCount(*object.begin()) > 0 && !object.begin()->isDouble() &&
            !object.begin()->isBool())
            m_collector.guess(ListText::tr("The keys were taken as the words."));
        for (auto member = object.begin();
             member != object.end() && m_collector.proceed(member - object.begin(), object.size()); ++member)
            m_collector.add(trimmed(member.key().toStdString()), member->toString().toStdString());
    }

    /// {"easy": […], "hard": […]}, but not a thesaurus, which has many keys with a few words each.
    bool readGroups(const QJsonObject& object)
    {
        qsizetype groups = 0;
        qsizetype words = 0;
        qsizetype wordKeys = 0;
        for (auto member = object.begin(); member != object.end(); ++member) {
            if (!member->isArray() || !isOneWord(member->toArray().first()))
                continue;
            ++groups;
            words += itemCount(*member);
            wordKeys += member.key().size() > 1 && isOneWord(member.key()) ? 1 : 0;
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

    /// {"title": "…", "words": […]}
    bool readWrapped(const QJsonObject& object)
    {
        constexpr qsizetype maxWrapperKeys = 16;
        if (object.size() > maxWrapperKeys)
            return false;
        std::optional<QString> largest;
        qsizetype containers = 0;
        for (auto member = object.begin(); member != object.end(); ++member) {
            if (!member->isArray() && !member->isObject())
                continue;
            ++containers;
            if (!largest || itemCount(*member) > itemCount(object[*largest]))
                largest = member.key();
        }
        const bool named = object["words"].isArray() && containers < object.size();
        if (named)
            largest = "words";
        if (!largest || (!named && containers > 1 && itemCount(object[*largest]) <= 2 * object.size()))
            return false;
        m_collector.guess(
            ListText::tr("The words were taken from the field “%1”.").arg(excerpt(largest->toStdString())));
        read(object[*largest]);
        return true;
    }

    const Lexicon& m_builtIn;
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
        if (text[at] == '\\')
            ++at;
        else if (text[at] == '"')
            quoted = !quoted;
        else if (!quoted && (text[at] == '[' || text[at] == '{'))
            ++containers;
        else if (!quoted && text[at] == ',')
            ++values;
    }
    return containers > maxContainers || values > maxListWords;
}

QJsonDocument parsed(std::string_view text, QJsonParseError& error)
{
    return QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), std::ssize(text)), &error);
}

/// JSON Lines as one array, with its lines where they were, so that an error keeps its line number.
std::string joinedLines(std::string_view text)
{
    std::string joined = "[";
    for (bool first = true; !text.empty(); joined += '\n') {
        const std::string_view line = trimmed(takeLine(text));
        if (!line.empty() && !std::exchange(first, false))
            joined += ',';
        joined += line;
    }
    return joined + ']';
}

} // namespace

bool looksLikeJson(std::string_view text)
{
    text = trimmed(text, " \t\n");
    const std::size_t content = text.find_first_not_of("[{ \t\n");
    if (content == 0 || text.empty() || content == std::string_view::npos)
        return content != 0 && !text.empty();
    // "[1] anvil", "[ ] anvil" and "[Animals]" start lists in plain text.
    const bool opensWithNumber = isNumber(text.substr(content, 1)) && withoutMarker(text) == text;
    return text[content] == '"' || text[content] == '\'' || opensWithNumber ||
           text.find_first_not_of("[]{}, \t\n") == std::string_view::npos;
}

Refusal readJson(std::string_view text, const Lexicon& builtIn, Collector& collector)
{
    if (outgrowsMemory(text)) {
        return ListText::tr("This JSON file has over 5 million values, or a million objects and arrays. Save the list "
                            "as plain text or CSV.");
    }
    QJsonParseError error;
    QJsonDocument document = parsed(text, error);
    std::string joined;
    if (error.error == QJsonParseError::GarbageAtEnd) {
        joined = joinedLines(text);
        text = joined;
        document = parsed(text, error);
    }
    if (error.error != QJsonParseError::NoError) {
        const auto line = 1 + std::ranges::count(trimmed(text.substr(0, error.offset), " \t"), '\n');
        return ListText::tr("Line %1 isn't valid JSON: %2.").arg(QString::number(line), error.errorString());
    }
    JsonWalker(builtIn, collector).read(document.isArray() ? QJsonValue(document.array()) : document.object());
    return std::nullopt;
}

} // namespace wordring::lists
