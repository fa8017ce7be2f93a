#include "wordlists/reading/forms.h"
#include "wordlists/reading/remarks.h"
#include "wordlists/reading/rows.h"

#include <set>

namespace wordring::lists {
namespace {

struct TableLayout {
    Columns columns;
    /// Titles and the header.
    std::size_t headingRows = 0;
    Row header;
    std::optional<std::size_t> clues;
    LetterCase wordCase = LetterCase::None;
    bool rowsAreFull = false;
    bool singleRow = false;
    /// Most words have their definition in their own cell, which a delimiter may then have cut short.
    bool remarksInCells = false;
};

/// The first rows, each cell whole.
std::vector<Row> sampleCells(std::string_view text, std::string_view delimiters)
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
            row.push_back(trimmed(*cell));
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

/// "Week 1", which is what is left of the cell "Week 1: anvil".
bool startsWithLabel(const Row& row)
{
    const std::string_view name = withoutTrailingNumbers(row.front());
    return name != row.front() && isWordLike(name) && row.size() > 1 && isWordLike(row[1]);
}

std::optional<Columns> columnsOf(std::span<const Row> body, const TableLayout& layout, const TableHints& hints,
                                 const Lexicon& builtIn)
{
    if (hints.column)
        return Columns{hints.column->index, hints.column->everyColumn};
    const bool spaced = hints.delimiters.starts_with(' ');
    const bool cards = hints.known == Known::Cards;
    // The cells of a spaced header needn't line up with the words below them.
    const auto named = spaced ? std::nullopt : namedColumn(layout.header, body);
    std::optional<Columns> columns;
    if (!cards && (layout.singleRow || (layout.header.empty() && most(body, startsWithLabel))))
        columns = Columns{.everyCell = true};
    else if (named)
        columns = Columns{.words = *named, .hasOtherText = true};
    else
        columns = findWords(body, builtIn);
    if (!columns && spaced)
        columns = Columns{};
    if (!columns && hints.known != Known::Nothing)
        columns = Columns{.words = likeliestColumn(body, builtIn), .hasOtherText = true};
    if (columns && cards)
        columns->everyCell = false;
    // A word that comes before a definition is the headword, however well known the definition's words are.
    if (columns && spaced && most(body, [](const Row& row) { return isWordLike(row.front()); }))
        columns->words = 0;
    return columns;
}

std::optional<TableLayout> layoutOf(const std::vector<Row>& cells, const TableHints& hints, const Lexicon& builtIn)
{
    const std::vector<Row> rows = entriesOf(cells);
    const auto isFull = [](const Row& row) { return filledCells(row) > 1; };
    const auto split = std::ranges::count_if(rows, [](const Row& row) { return row.size() > 1; });
    if (hints.known == Known::Nothing && (2 * split < std::ssize(rows) || std::ranges::none_of(rows, isFull)))
        return std::nullopt;

    TableLayout layout{.rowsAreFull = hints.known != Known::Cards && most(rows, isFull), .singleRow = rows.size() == 1};
    if (const auto header = hints.known == Known::Cards ? std::nullopt : findHeader(rows)) {
        layout.header = rows[*header];
        layout.headingRows = *header + 1;
    }
    const auto body = std::span(rows).subspan(layout.headingRows);
    const std::optional<Columns> columns = columnsOf(body, layout, hints, builtIn);
    if (!columns)
        return std::nullopt;
    layout.columns = *columns;
    // The first column of runs of words has their headings too.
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
            collector.guess(ListText::tr("Each line was read as several words, not as a word and its definition."));
    } else if (spaced || (layout.remarksInCells && layout.header.empty())) {
        collector.guess(ListText::tr("One word was taken from each line, and the rest was read as its definition."));
    } else if (column < layout.header.size() && !layout.header[column].empty()) {
        collector.guess(ListText::tr("The words were taken from the column “%1”.").arg(excerpt(layout.header[column])));
    } else if (layout.columns.hasOtherText) {
        collector.guess(ListText::tr("The words were taken from column %1.").arg(column + 1));
    }
}

void describeTable(const std::vector<Row>& cells, const TableLayout& layout, std::string_view text,
                   std::string_view delimiters, ListLayout& described)
{
    const std::size_t first = delimiters.starts_with(' ') ? text.npos : text.find_first_of(delimiters);
    described.separator = std::string(1, first == text.npos ? delimiters.front() : text[first]);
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
    // A label, as in "Week 1: anvil, cafe".
    const std::size_t colon = cell->find(':');
    if (colon != std::string_view::npos && !cell->starts_with('"') && std::ranges::count(line, ':') == 1) {
        collector.skip(SkipReason::Heading, cell->substr(0, colon + 1));
        cell->remove_prefix(colon + 1);
    }
    while (cell && collector.proceed(total - cursor.remaining(), total)) {
        std::string_view entry = entryIn(*cell);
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
    const std::string_view entry = entryIn(wordCell);
    const bool standsOut = layout.wordCase != LetterCase::Capitalised && letterCaseOf(entry) == LetterCase::Capitalised;
    const bool defined = layout.remarksInCells && hasDefinition(wordCell);
    if (standsOut && ((alone && layout.rowsAreFull && !defined) || entry == "Total"))
        return collector.skip(SkipReason::Heading, line);
    if (entry.empty())
        return collector.skip(SkipReason::NoEntry, line);
    if (spaced || (layout.remarksInCells && layout.header.empty()))
        clueCell = {entry.data() + entry.size(), lastCell.data() + lastCell.size()};
    collector.add(entry, clueCell.empty() ? textAfter(entry, wordCell) : clueCell);
}

/// A capitalised line of its own, above runs of lower-case words.
bool headsRuns(std::string_view line, const TableLayout& layout, std::string_view delimiters, const RowCursor& cursor)
{
    RowCursor ahead = cursor;
    return layout.wordCase == LetterCase::Lower && line.find_first_of(delimiters) == std::string_view::npos &&
           letterCaseOf(line) != LetterCase::Lower &&
           letterCaseOf(line.substr(line.find(':') + 1)) != LetterCase::Lower &&
           ahead.nextRow().value_or("").find_first_of(delimiters) != std::string_view::npos;
}

} // namespace

bool hasRunsOfWords(std::string_view text, std::string_view delimiter, const Lexicon& builtIn)
{
    const std::vector<Row> cells = sampleCells(text, delimiter);
    const std::vector<Row> rows = entriesOf(cells);
    // A program's CSV has no space after its delimiters and rows of one length, and "anvil: heavy, iron" defines.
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
    const bool typed = text.substr(0, sampleBytes).find(std::string(delimiter) + ' ') == text.find(delimiter);
    return 2 * definitions < runs && (typed || lengths.size() > 1) && !findHeader(rows) &&
           areRunsOfWords(rows, builtIn);
}

bool readTable(std::string_view text, const TableHints& hints, const Lexicon& builtIn, Collector& collector)
{
    const bool spaced = hints.delimiters.starts_with(' ');
    const std::vector<Row> cells = sampleCells(text, hints.delimiters);
    const auto layout = layoutOf(cells, hints, builtIn);
    if (!layout)
        return false;
    explain(*layout, spaced, collector);
    describeTable(cells, *layout, text, hints.delimiters, collector.layout());

    RowCursor cursor(text, hints.delimiters);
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
        } else if (!layout->columns.everyCell) {
            readWordCell(cursor, *line, *layout, spaced, collector);
        } else if (headsRuns(*line, *layout, hints.delimiters, cursor)) {
            collector.skip(SkipReason::Heading, *line);
        } else {
            readEveryCell(cursor, *line, text.size(), collector);
        }
    }
    return true;
}

} // namespace wordring::lists
