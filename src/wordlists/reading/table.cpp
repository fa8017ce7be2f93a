#include "wordlists/reading/forms.h"

#include <charconv>
#include <map>
#include <set>

namespace wordring::lists {
namespace {

/// Walks delimited text cell by cell, so that one line of millions of words needs no more memory than many lines.
/// Quoted cells may hold delimiters and line ends, as in CSV; a quote that never closes is an ordinary character.
class RowCursor {
public:
    /// Any of `delimiters` ends a cell. Where the space is one, a run of them counts once and quotes aren't special.
    RowCursor(std::string_view text, std::string_view delimiters) : m_rest(text), m_delimiters(delimiters) {}

    /// Moves to the next row that isn't filler, and returns its first line.
    std::optional<std::string_view> nextRow();
    std::optional<std::string_view> nextCell();
    /// Leaves the row without looking for quotes in it.
    void skipLine();

    std::size_t remaining() const { return m_rest.size(); }

private:
    bool splitsAtSpaces() const { return m_delimiters.starts_with(' '); }
    bool endsCell(char character) const;
    std::size_t quotedLength() const;

    std::string_view m_rest;
    std::string_view m_delimiters;
    bool m_inRow = false;
};

/// Skips any marker, and the quote that a spreadsheet puts round a whole line.
std::string_view startOfWords(std::string_view line)
{
    line = withoutMarker(line);
    return line.starts_with('"') && firstToken(line).rfind('"') == 0 ? line.substr(1) : line;
}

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
        if (splitsAtSpaces())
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
    std::size_t end = splitsAtSpaces() ? 0 : quotedLength();
    while (end < m_rest.size() && !endsCell(m_rest[end]))
        ++end;
    const std::string_view cell = m_rest.substr(0, end);
    m_inRow = end < m_rest.size() && m_rest[end] != '\n';
    m_rest.remove_prefix(std::min(end + 1, m_rest.size()));
    if (m_inRow && splitsAtSpaces())
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(m_delimiters), m_rest.size()));
    return cell;
}

void RowCursor::skipLine()
{
    takeLine(m_rest);
    m_inRow = false;
}

bool RowCursor::endsCell(char character) const
{
    return character == '\n' || std::ranges::find(m_delimiters, character) != m_delimiters.end();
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

/// Whether the row starts with a label such as "Week 1", which is all that entryIn() leaves of "Week 1: anvil".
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

/// Whether the line is a capitalised heading above lines of several lower-case words.
bool headsRuns(std::string_view line, const TableLayout& layout, std::string_view delimiters, const RowCursor& cursor)
{
    RowCursor ahead = cursor;
    return layout.wordCase == LetterCase::Lower && line.find_first_of(delimiters) == std::string_view::npos &&
           letterCaseOf(line) != LetterCase::Lower &&
           letterCaseOf(line.substr(line.find(':') + 1)) != LetterCase::Lower &&
           ahead.nextRow().value_or("").find_first_of(delimiters) != std::string_view::npos;
}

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

bool hasRunsOfWords(std::string_view text, std::string_view delimiter, const Lexicon& builtIn)
{
    const std::vector<Row> cells = sampleCells(text, delimiter);
    const std::vector<Row> rows = entriesOf(cells);
    // A person types a space after each comma, or lines of varying length, and a program does neither. In
    // "anvil: heavy, iron" the comma belongs to a definition.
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
