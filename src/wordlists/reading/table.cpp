#include "wordlists/reading/forms.h"
#include "wordlists/reading/rows.h"

namespace wordring::lists {
namespace {

struct TableLayout {
    Columns columns;
    /// Titles and the header.
    std::size_t headingRows = 0;
    Row header;
    LetterCase wordCase = LetterCase::None;
    bool rowsAreFull = false;
    bool singleRow = false;
};

std::vector<Row> sampleTable(std::string_view text, std::string_view delimiters)
{
    std::vector<Row> rows;
    RowCursor cursor(text.substr(0, sampleBytes), delimiters);
    while (rows.size() < sampleRows) {
        const auto line = cursor.nextRow();
        if (!line)
            break;
        if (isComment(*line)) {
            cursor.skipLine();
            continue;
        }
        Row& row = rows.emplace_back();
        for (auto cell = cursor.nextCell(); cell && row.size() < sampleColumns; cell = cursor.nextCell())
            row.push_back(entryIn(*cell));
    }
    return rows;
}

/// "Week 1", which is what is left of the cell "Week 1: anvil".
bool startsWithLabel(const Row& row)
{
    const std::string_view name = withoutTrailingNumbers(row.front());
    return name != row.front() && isWordLike(name) && row.size() > 1 && isWordLike(row[1]);
}

std::optional<TableLayout> layoutOf(std::span<const Row> rows, bool spaced, const Lexicon& builtIn)
{
    const auto isFull = [](const Row& row) { return filledCells(row) > 1; };
    const auto split = std::ranges::count_if(rows, [](const Row& row) { return row.size() > 1; });
    if (2 * split < std::ssize(rows) || std::ranges::none_of(rows, isFull))
        return std::nullopt;

    TableLayout layout{.rowsAreFull = most(rows, isFull)};
    if (const auto header = findHeader(rows)) {
        layout.header = rows[*header];
        layout.headingRows = *header + 1;
    }
    const auto body = rows.subspan(layout.headingRows);
    // The cells of a spaced header needn't line up with the words below them.
    const auto named = spaced ? std::nullopt : namedColumn(layout.header, body);
    layout.singleRow = rows.size() == 1;
    std::optional<Columns> columns;
    if (layout.singleRow || (layout.header.empty() && most(rows, startsWithLabel)))
        columns = Columns{.everyCell = true};
    else if (named)
        columns = Columns{.words = *named, .hasOtherText = true};
    else
        columns = findWords(body, builtIn);
    if (!columns && !spaced)
        return std::nullopt;
    layout.columns = columns.value_or(Columns{});
    // A word that comes before a definition is the headword, however well known the definition's words are.
    if (spaced && most(body, [](const Row& row) { return isWordLike(row.front()); }))
        layout.columns.words = 0;
    layout.wordCase = usualCase(columnOf(body, layout.columns.words));
    return layout;
}

void explain(const TableLayout& layout, bool spaced, Collector& collector)
{
    const std::size_t column = layout.columns.words;
    if (layout.columns.everyCell) {
        if (!layout.singleRow || spaced)
            collector.guess(ListText::tr("Each line was read as several words, not as a word and its definition."));
    } else if (spaced) {
        collector.guess(ListText::tr("One word was taken from each line, and the rest was read as its definition."));
    } else if (column < layout.header.size() && !layout.header[column].empty()) {
        collector.guess(ListText::tr("The words were taken from the column “%1”, and other columns were left out.")
                            .arg(excerpt(layout.header[column])));
    } else if (layout.columns.hasOtherText) {
        collector.guess(
            ListText::tr("The words were taken from column %1, and other columns were left out.").arg(column + 1));
    }
}

void readEveryCell(RowCursor& cursor, std::string_view line, std::size_t total, Collector& collector)
{
    auto cell = cursor.nextCell();
    if (!cell)
        return;
    // A label, as in "Week 1: anvil, cafe".
    const std::size_t colon = cell->find(':');
    if (colon != std::string_view::npos && !cell->starts_with('"') && std::ranges::count(line, ':') == 1) {
        collector.skip(SkipReason::Heading, cell->substr(0, colon + 1));
        cell->remove_prefix(colon + 1);
    }
    while (cell && collector.proceed(total - cursor.remaining(), total)) {
        std::string_view entry = entryIn(*cell);
        cell = cursor.nextCell();
        if (!cell && entry.ends_with('.') && isWordLike(entry.substr(0, entry.size() - 1)))
            entry.remove_suffix(1);
        if (!entry.empty())
            collector.add(entry);
    }
}

void readWordCell(RowCursor& cursor, std::string_view line, const TableLayout& layout, Collector& collector)
{
    std::string_view entry;
    bool alone = true;
    std::size_t column = 0;
    for (auto cell = cursor.nextCell(); cell; cell = cursor.nextCell()) {
        if (column++ == layout.columns.words)
            entry = entryIn(*cell);
        else
            alone = alone && trimmed(*cell, " \"").empty();
    }
    const bool standsOut = layout.wordCase != LetterCase::Capitalised && letterCaseOf(entry) == LetterCase::Capitalised;
    if (standsOut && ((alone && layout.rowsAreFull) || entry == "Total"))
        collector.skip(SkipReason::Heading, line);
    else if (entry.empty())
        collector.skip(SkipReason::NoEntry, line);
    else
        collector.add(entry);
}

} // namespace

bool readTable(std::string_view text, std::string_view delimiters, const Lexicon& builtIn, Collector& collector)
{
    const bool spaced = delimiters.starts_with(' ');
    const auto layout = layoutOf(sampleTable(text, delimiters), spaced, builtIn);
    if (!layout)
        return false;
    explain(*layout, spaced, collector);

    RowCursor cursor(text, delimiters);
    std::string_view headerLine;
    std::size_t row = 0;
    while (collector.proceed(text.size() - cursor.remaining(), text.size())) {
        const auto line = cursor.nextRow();
        if (!line)
            break;
        if (isComment(*line)) {
            collector.skip(SkipReason::Comment, *line);
            cursor.skipLine();
        } else if (row++ < layout->headingRows || *line == headerLine) {
            headerLine = *line;
            collector.skip(SkipReason::Heading, *line);
        } else if (layout->columns.everyCell) {
            readEveryCell(cursor, *line, text.size(), collector);
        } else {
            readWordCell(cursor, *line, *layout, collector);
        }
    }
    return true;
}

} // namespace wordring::lists
