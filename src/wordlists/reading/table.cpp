#include "wordlists/reading/table.h"

#include <set>

namespace wordring::lists {
namespace {

/// Skips any marker, and the quote that a spreadsheet puts round a whole line.
std::string_view startOfWords(std::string_view line)
{
    line = withoutMarker(line);
    return line.starts_with('"') && firstToken(line).rfind('"') == 0 ? line.substr(1) : line;
}

struct TableLayout {
    Columns columns;
    /// How many rows at the top are titles or the header.
    std::size_t headingRows = 0;
    Row header;
    std::optional<std::size_t> clues;
    LetterCase wordCase = LetterCase::None;
    bool rowsAreFull = false;
    bool singleRow = false;
    /// Most words have their definition in their own cell, which a delimiter may then have cut short.
    bool remarksInCells = false;
};

/// The cells of the first rows, with their markers and remarks still in them.
std::vector<Row> sampleCells(const Table& table)
{
    std::vector<Row> rows;
    const Table start{table.text.substr(0, sampleBytes), table.delimiters};
    RowCursor cursor(start);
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
            row.push_back(trimmed(*cell));
        // A spreadsheet's formula may fill many rows below the list with one value.
        if (rows.size() > 3 && std::ranges::count(std::span(rows).last(3), row) == 3)
            rows.pop_back();
    }
    return rows;
}

std::vector<Row> entriesOf(std::vector<Row> rows)
{
    for (Row& row : rows)
        std::ranges::transform(row, row.begin(), entryIn);
    return rows;
}

bool hasDefinition(std::string_view cell)
{
    return !definitionIn(textAfter(entryIn(cell), cell)).empty();
}

/// Whether the row starts with a label such as "Week 1", which is all that entryIn() leaves of "Week 1: anvil".
bool startsWithLabel(const Row& row)
{
    const std::string_view name = withoutTrailingNumbers(row.front());
    return name != row.front() && isWordLike(name) && row.size() > 1 && isWordLike(row[1]);
}

std::optional<Columns> columnsOf(std::span<const Row> body, const TableLayout& layout, const Table& table,
                                 const Grammar& grammar)
{
    if (table.column)
        return Columns{table.column->index, table.column->everyColumn};
    const bool records = table.known == Known::Cards || table.known == Known::Header;
    if (!records && (layout.singleRow || (layout.header.empty() && most(body, startsWithLabel))))
        return Columns{.everyCell = true};
    // The cells of a spaced header needn't line up with the words below them.
    std::optional<Columns> columns =
        findWords(table.isSpaced() ? Row() : layout.header, body, grammar,
                  !table.isSpaced() && (table.known == Known::Table || table.known == Known::Cards));
    if (columns && records)
        columns->everyCell = false;
    // A word that comes before a definition is the headword, however well known the definition's words are.
    if (table.isSpaced() && (!columns || most(body, [](const Row& row) { return isWordLike(row.front()); })))
        columns = Columns{.everyCell = columns && columns->everyCell};
    return columns;
}

std::optional<TableLayout> layoutOf(const std::vector<Row>& cells, const Table& table, const Grammar& grammar)
{
    const std::vector<Row> rows = entriesOf(cells);
    const auto isFull = [](const Row& row) { return filledCells(row) > 1; };
    const auto split = std::ranges::count_if(rows, [](const Row& row) { return row.size() > 1; });
    if (table.known == Known::Nothing && (2 * split < std::ssize(rows) || std::ranges::none_of(rows, isFull)))
        return std::nullopt;

    TableLayout layout{.rowsAreFull = table.known != Known::Cards && most(rows, isFull), .singleRow = rows.size() == 1};
    const auto header = table.known == Known::Header ? std::optional<std::size_t>(0) : findHeader(rows);
    if (header && *header < rows.size() && table.known != Known::Cards) {
        layout.header = rows[*header];
        layout.headingRows = *header + 1;
    }
    const auto body = std::span(rows).subspan(layout.headingRows);
    const std::optional<Columns> columns = columnsOf(body, layout, table, grammar);
    if (!columns)
        return std::nullopt;
    layout.columns = *columns;
    // Where every cell is a word, the first column holds the headings too, so the second shows the words' case.
    layout.wordCase = usualCase(columnOf(body, columns->everyCell ? 1 : columns->words));
    const auto bodyCells = std::span(cells).subspan(layout.headingRows);
    layout.remarksInCells = most(columnOf(bodyCells, columns->words), hasDefinition);
    layout.clues = findClues(layout.header, bodyCells, columns->words);
    return layout;
}

void explain(const TableLayout& layout, bool spaced, Collector& collector)
{
    const std::size_t column = layout.columns.words;
    if (layout.columns.everyCell) {
        if (!layout.singleRow || spaced)
            collector.guess(ListText::tr("Each line was read as several words, not as a word and its clue."));
    } else if (spaced || (layout.remarksInCells && layout.header.empty())) {
        collector.guess(ListText::tr("One word was taken from each line, and the rest was read as its clue."));
    } else if (column < layout.header.size() && !layout.header[column].empty()) {
        collector.guess(ListText::tr("The words were taken from the column “%1”.").arg(excerpt(layout.header[column])));
    } else if (layout.columns.hasOtherText) {
        collector.guess(ListText::tr("The words were taken from column %1.").arg(column + 1));
    }
}

void describeTable(const std::vector<Row>& cells, const TableLayout& layout, const Table& table, ListLayout& described)
{
    const std::size_t first = table.isSpaced() ? std::string_view::npos : table.text.find_first_of(table.delimiters);
    described.separator =
        std::string(1, first == std::string_view::npos ? table.delimiters.front() : table.text[first]);
    described.column = {layout.columns.words, layout.columns.everyCell};
    described.columns.clear();
    for (const Row& row : std::span(cells).subspan(std::max<std::size_t>(layout.headingRows, 1) - 1)) {
        described.columns.resize(std::max(described.columns.size(), static_cast<qsizetype>(row.size())));
        for (qsizetype column = 0; column < std::ssize(row); ++column) {
            if (described.columns[column].isEmpty())
                described.columns[column] = excerpt(unwrapped(row[column]));
        }
    }
    while (described.columns.endsWith(QString("")))
        described.columns.removeLast();
}

void readEveryCell(RowCursor& cursor, std::string_view line, std::size_t total, Collector& collector)
{
    auto cell = cursor.nextCell();
    if (!cell)
        return;
    // Skips a leading label, such as "Week 1:" in "Week 1: anvil, cafe".
    const std::size_t colon = cell->find(':');
    if (colon != std::string_view::npos && !cell->starts_with('"') && std::ranges::count(line, ':') == 1) {
        collector.skip(SkipReason::Heading, cell->substr(0, colon + 1));
        cell->remove_prefix(colon + 1);
    }
    while (cell && collector.proceed(cursor.done(), total)) {
        std::string_view entry = withAlternatives(entryIn(*cell), *cell);
        const std::string_view remark = textAfter(entry, *cell);
        cell = cursor.nextCell();
        if (!cell && entry.ends_with('.') && isWordLike(entry.substr(0, entry.size() - 1)))
            entry.remove_suffix(1);
        if (!entry.empty())
            collector.add(entry, remark);
    }
}

void readWordCell(RowCursor& cursor, std::string_view line, const TableLayout& layout, bool spaced,
                  Collector& collector)
{
    std::string_view wordCell;
    std::string_view clueCell;
    std::string_view lastCell;
    bool alone = true;
    std::size_t column = 0;
    for (auto cell = cursor.nextCell(); cell; cell = cursor.nextCell(), ++column) {
        lastCell = *cell;
        if (column == layout.columns.words)
            wordCell = *cell;
        else
            alone = alone && trimmed(*cell, " \"").empty();
        if (column == layout.clues)
            clueCell = *cell;
    }
    const std::string_view entry = withAlternatives(entryIn(wordCell), wordCell);
    const bool standsOut = layout.wordCase != LetterCase::Capitalised && letterCaseOf(entry) == LetterCase::Capitalised;
    const bool defined = layout.remarksInCells && hasDefinition(wordCell);
    if (standsOut && !isTerm(firstToken(entry), "articles") &&
        ((alone && layout.rowsAreFull && !defined) || entry == "Total"))
        return collector.skip(SkipReason::Heading, line);
    if (entry.empty())
        return collector.skip(SkipReason::NoEntry, line);
    if (spaced || (layout.remarksInCells && layout.header.empty()))
        clueCell = {entry.data() + entry.size(), lastCell.data() + lastCell.size()};
    collector.add(entry, textAfter(entry, wordCell), clueCell);
}

/// Whether the line is a capitalised heading above lines of several lower-case words.
bool headsRuns(std::string_view line, const TableLayout& layout, std::string_view delimiters, const RowCursor& cursor)
{
    RowCursor ahead = cursor;
    return layout.wordCase == LetterCase::Lower && line.find_first_of(delimiters) == std::string_view::npos &&
           letterCaseOf(line) != LetterCase::Lower &&
           letterCaseOf(line.substr(line.find(':') + 1)) != LetterCase::Lower &&
           ahead.nextRow().value_or("").find_first_of(delimiters) != std::string_view::npos;
}

} // namespace

std::optional<std::string_view> RowCursor::nextRow()
{
    while (nextCell()) {
    }
    while (!m_rest.empty()) {
        std::string_view after = m_rest;
        const std::string_view line = takeLine(after);
        if (isFiller(line)) {
            m_rest = after;
            continue;
        }
        if (m_table.isSpaced())
            m_rest.remove_prefix(startOfWords(line).data() - line.data());
        m_inRow = true;
        return line;
    }
    return std::nullopt;
}

std::optional<std::string_view> RowCursor::nextCell()
{
    if (!m_inRow)
        return std::nullopt;
    std::size_t end = m_table.isSpaced() ? 0 : quotedLength();
    while (end < m_rest.size() && !endsCell(m_rest[end]))
        ++end;
    const std::string_view cell = m_rest.substr(0, end);
    m_inRow = end < m_rest.size() && m_rest[end] != '\n';
    m_rest.remove_prefix(std::min(end + 1, m_rest.size()));
    if (m_inRow && m_table.isSpaced())
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(m_table.delimiters), m_rest.size()));
    return cell;
}

void RowCursor::skipLine()
{
    takeLine(m_rest);
    m_inRow = false;
}

std::size_t RowCursor::quotedLength() const
{
    constexpr std::size_t longestQuotedCell = 8192;
    const std::string_view window = m_rest.substr(0, longestQuotedCell);
    const std::size_t opening = window.find_first_not_of(' ');
    if (opening == std::string_view::npos || window[opening] != '"')
        return 0;
    std::size_t closing = window.find('"', opening + 1);
    while (closing != std::string_view::npos && window.substr(closing).starts_with("\"\""))
        closing = window.find('"', closing + 2);
    if (closing == std::string_view::npos)
        return 0;
    const std::size_t after = m_rest.find_first_not_of(' ', closing + 1);
    return after == std::string_view::npos || endsCell(m_rest[after]) ? closing + 1 : 0;
}

bool hasRunsOfWords(const Table& table, const Grammar& grammar)
{
    const std::vector<Row> cells = sampleCells(table);
    const std::vector<Row> rows = entriesOf(cells);
    std::set<std::size_t> lengths;
    std::size_t runs = 0;
    std::size_t definitions = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (rows[index].size() < 2)
            continue;
        ++runs;
        lengths.insert(rows[index].size());
        definitions += hasDefinition(cells[index].front()) && !startsWithLabel(rows[index]) ? 1 : 0;
    }
    // A person types a space after each comma, or lines of varying length, while a program's export has neither. Lines
    // such as "anvil: heavy, iron" don't count, because their comma belongs to a definition.
    const std::size_t first = table.text.find(table.delimiters.front());
    const bool typed = first != std::string_view::npos && table.text.substr(first + 1).starts_with(' ');
    return 2 * definitions < runs && (typed || lengths.size() > 1) && !findHeader(rows) &&
           areRunsOfWords(rows, grammar);
}

bool readTable(const Table& table, Collector& collector)
{
    const std::vector<Row> cells = sampleCells(table);
    const auto layout = layoutOf(cells, table, collector.grammar());
    if (!layout)
        return false;
    explain(*layout, table.isSpaced(), collector);
    describeTable(cells, *layout, table, collector.layout());

    RowCursor cursor(table);
    std::string_view headerLine;
    for (std::size_t row = 0; collector.proceed(cursor.done(), table.text.size());) {
        const auto line = cursor.nextRow();
        if (!line)
            break;
        if (isComment(*line)) {
            collector.skip(SkipReason::Comment, *line);
            cursor.skipLine();
        } else if (row++ < layout->headingRows || *line == headerLine) {
            headerLine = *line;
            collector.skip(SkipReason::Heading, *line);
        } else if (!layout->columns.everyCell) {
            readWordCell(cursor, *line, *layout, table.isSpaced(), collector);
        } else if (headsRuns(*line, *layout, table.delimiters, cursor)) {
            collector.skip(SkipReason::Heading, *line);
        } else {
            readEveryCell(cursor, *line, table.text.size(), collector);
        }
    }
    return true;
}

} // namespace wordring::lists
