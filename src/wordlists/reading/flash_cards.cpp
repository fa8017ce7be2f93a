#include "wordlists/reading/forms.h"
#include "wordlists/reading/rows.h"

#include <charconv>
#include <map>
#include <set>

namespace wordring::lists {
namespace {

/// What lines such as "#separator:tab" and "#deck column:2" say.
struct CardHeader {
    std::string_view delimiter;
    /// The columns that hold a note's type, deck, tags and id, and so none of its fields.
    std::set<std::size_t> otherColumns;
    std::optional<std::size_t> typeColumn;
};

std::string_view delimiterNamed(std::string_view name)
{
    static constexpr std::pair<std::string_view, std::string_view> delimiters[] = {
        {"tab", "\t"}, {"comma", ","}, {"semicolon", ";"}, {"pipe", "|"}, {"colon", ":"}};
    for (const auto& [known, delimiter] : delimiters) {
        if (lowerAscii(name) == known || name == delimiter)
            return delimiter;
    }
    return {};
}

CardHeader cardHeaderOf(std::string_view text)
{
    CardHeader header;
    for (text = text.substr(0, sampleBytes); text.starts_with('#');) {
        const std::string_view line = takeLine(text);
        const std::string_view key = line.substr(0, line.find(':'));
        const std::string_view value = trimmed(line.substr(std::min(key.size() + 1, line.size())), " ");
        std::size_t number = 0;
        std::from_chars(value.data(), value.data() + value.size(), number);
        if (key == "#separator")
            header.delimiter = delimiterNamed(value);
        if (key.ends_with(" column") && number > 0)
            header.otherColumns.insert(number - 1);
        if (key == "#notetype column" && number > 0)
            header.typeColumn = number - 1;
    }
    return header;
}

} // namespace

bool readFlashCards(std::string_view text, const ReadChoices& choices, const Lexicon& builtIn, Collector& collector)
{
    const CardHeader header = cardHeaderOf(text);
    if (header.delimiter.empty() || (choices.separator && *choices.separator != header.delimiter))
        return false;

    // Each type of note has its fields in an order of its own, so each is read as a table of its own.
    constexpr std::size_t maxNoteTypes = 100;
    std::map<std::string_view, std::string> tables;
    RowCursor cursor(text, header.delimiter);
    while (collector.proceed(0, text.size())) {
        const auto line = cursor.nextRow();
        if (!line)
            break;
        if (isComment(*line) && line->find(header.delimiter) == std::string_view::npos) {
            collector.skip(SkipReason::Comment, *line);
            cursor.skipLine();
            continue;
        }
        std::string_view type;
        std::string fields;
        std::size_t column = 0;
        for (auto cell = cursor.nextCell(); cell; cell = cursor.nextCell(), ++column) {
            if (column == header.typeColumn && (tables.size() < maxNoteTypes || tables.contains(*cell)))
                type = *cell;
            if (!header.otherColumns.contains(column))
                fields.append(*cell).append(header.delimiter);
        }
        tables[type].append(fields).push_back('\n');
    }
    for (const auto& [type, table] : tables)
        readTable(table, {header.delimiter, Known::Cards, choices.column}, builtIn, collector);
    return true;
}

} // namespace wordring::lists
