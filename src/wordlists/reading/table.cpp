#include "wordlists/reading/table.h"

namespace wordring::lists {
namespace {

struct TableLayout {
    WordColumn words;
    /// How many rows at the top are titles or the header.
    std::size_t headingRows = 0;
    Row header;
    std::optional<std::size_t> clues;
    std::optional<std::size_t> articles;
    LetterCase wordCase = LetterCase::None;
    bool rowsAreFull = false;
    /// Most words have their definition in their own cell, which a delimiter may then have cut short.
    bool remarksInCells = false;
    /// The clue is all that follows the word in its row.
    bool restIsClue = false;
};

/// The cells of the first rows, with their markers and remarks still in them.
std::vector<Row> sampleCells(const Table& table)
{
    std::vector<Row> rows;
    const Table start{table.text.substr(0, sampleBytes), table.delimiters};
    RowCursor cursor(start);
    for (auto line = cursor.nextRow(); line && rows.size() < sampleRows; line = cursor.nextRow()) {
        if (isComment(*line))
            cursor.skipLine();
        else
            rows.push_back(cursor.cells(sampleColumns));
        // A spreadsheet's formula may fill many rows below the list with one value.
        if (rows.size() > 3 && std::ranges::count(std::span(rows).last(3), rows.back()) == 3)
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

std::optional<WordColumn> columnOfWords(std::span<const Row> body, const TableLayout& layout, const Table& table,
                                        const Grammar& grammar)
{
    const bool records = table.known == Known::Cards || table.known == Known::Header || layout.articles;
    if (!records && (layout.headingRows + body.size() == 1 || (layout.header.empty() && most(body, startsWithLabel))))
        return WordColumn{.everyColumn = true};
    // The cells of a spaced header needn't line up with the words below them.
    std::optional<WordColumn> column =
        findWords(table.isSpaced() ? Row() : layout.header, body, grammar,
                  !table.isSpaced() && (table.known == Known::Table || table.known == Known::Cards));
    // A word that comes before a definition is the headword, however well known the definition's words are.
    if (table.isSpaced() && (!column || most(body, [](const Row& row) { return isWordLike(row.front()); })))
        return WordColumn{.everyColumn = column && column->everyColumn};
    return column && records ? WordColumn{column->index} : column;
}

/// Says how the table is read, and names its columns so that the player can choose another.
void explain(const std::vector<Row>& cells, const TableLayout& layout, const Table& table, Collector& collector)
{
    const std::size_t first = table.isSpaced() ? nowhere : table.text.find_first_of(table.delimiters);
    ListLayout& described = collector.layout();
    described = {described.sheet, std::string(1, first == nowhere ? table.delimiters[0] : table.text[first]),
                 layout.words};
    const auto named = std::span(cells).subspan(std::max<std::size_t>(layout.headingRows, 1) - 1);
    const auto body = std::span(cells).subspan(layout.headingRows);
    const std::size_t words = layout.words.index;
    bool hasOtherText = false;
    for (std::size_t column = 0; column < sampleColumns; ++column) {
        if (const Row filled = columnOf(named, column); !filled.empty()) {
            described.columns.resize(static_cast<qsizetype>(column));
            described.columns += excerpt(unwrapped(filled.front()));
        }
        hasOtherText =
            hasOtherText || (column != words && !std::ranges::all_of(columnOf(body, column), isNumber, entryIn));
    }
    Tally start;
    for (const std::string_view cell : columnOf(body, words))
        start.add(entryIn(cell));
    const QString examples = ListText::tr("It starts with %1").arg(quoteExamples(start));
    if (layout.words.everyColumn) {
        if (cells.size() > 1 || table.isSpaced())
            collector.guess(ListText::tr("Each line was read as several words, not as a word and its clue."));
    } else if (layout.restIsClue) {
        collector.guess(ListText::tr("One word was taken from each line, and the rest was read as its clue."));
    } else if (words < layout.header.size() && !layout.header[words].empty()) {
        collector.guess(ListText::tr("The words were taken from the column “%1”.").arg(excerpt(layout.header[words])),
                        examples);
    } else if (hasOtherText && !table.column) {
        collector.guess(ListText::tr("The words were taken from column %1.").arg(words + 1), examples);
    }
}

std::optional<TableLayout> layoutOf(const Table& table, Collector& collector)
{
    std::vector<Row> cells = sampleCells(table);
    std::vector<Row> rows = entriesOf(cells);
    const auto isFull = [](const Row& row) { return filledCells(row) > 1; };
    const auto split = std::ranges::count_if(rows, [](const Row& row) { return row.size() > 1; });
    if (table.known == Known::Nothing && (2 * split < std::ssize(rows) || std::ranges::none_of(rows, isFull)))
        return std::nullopt;

    TableLayout layout{.rowsAreFull = table.known != Known::Cards && most(rows, isFull)};
    const auto header = table.known == Known::Header ? std::optional<std::size_t>(0) : findHeader(rows);
    if (header && *header < rows.size() && table.known != Known::Cards) {
        layout.header = rows[*header];
        layout.headingRows = *header + 1;
    }
    const auto body = std::span(rows).subspan(layout.headingRows);
    // Articles belong to their words, so their column holds neither words nor clues.
    layout.articles = table.isSpaced() ? std::nullopt : findArticles(body);
    std::vector<Row> bodyCells(cells.begin() + std::ssize(rows) - std::ssize(body), cells.end());
    for (std::size_t row = 0; layout.articles && row < body.size(); ++row) {
        if (*layout.articles < body[row].size())
            body[row][*layout.articles] = bodyCells[row][*layout.articles] = {};
    }
    const auto words = table.column ? table.column : columnOfWords(body, layout, table, collector.grammar());
    if (!words)
        return std::nullopt;
    layout.words = *words;
    // Where every cell is a word, the first column holds the headings too, so the second shows the words' case.
    layout.wordCase = usualCase(columnOf(body, words->everyColumn ? 1 : words->index));
    layout.remarksInCells = most(columnOf(bodyCells, words->index), hasDefinition);
    layout.restIsClue = table.isSpaced() || (layout.remarksInCells && layout.header.empty());
    layout.clues = findClues(layout.header, bodyCells, words->index);
    explain(cells, layout, table, collector);
    return layout;
}

void readEveryCell(RowCursor& cursor, std::string_view line, const TableLayout& layout, const Table& table,
                   Collector& collector)
{
    // A capitalised line of one cell is a heading, if it stands above lines of several lower-case words.
    if (layout.wordCase == LetterCase::Lower && !hasAny(line, table.delimiters) &&
        letterCaseOf(line) != LetterCase::Lower && letterCaseOf(line.substr(line.find(':') + 1)) != LetterCase::Lower &&
        hasAny(RowCursor(cursor).nextRow().value_or(""), table.delimiters))
        return collector.skip(SkipReason::Heading, line);
    auto cell = cursor.nextCell();
    // Skips a leading label, such as "Animals:" in "Animals: cat, dog".
    const std::size_t colon = cell.value_or("").find(':');
    if (cell && colon != nowhere && !cell->starts_with('"') && std::ranges::count(line, ':') == 1) {
        collector.skip(SkipReason::Heading, cell->substr(0, colon + 1));
        cell->remove_prefix(colon + 1);
    }
    while (cell && collector.proceed(cursor.done(), table.text.size())) {
        std::string_view entry = withAlternatives(entryIn(*cell), *cell);
        const std::string_view remark = textAfter(entry, *cell);
        cell = cursor.nextCell();
        if (!cell && entry.ends_with('.') && isWordLike(entry.substr(0, entry.size() - 1)))
            entry.remove_suffix(1);
        if (!entry.empty())
            collector.add(entry, remark);
    }
}

void readWordCell(const Row& cells, std::string_view line, const TableLayout& layout, Collector& collector)
{
    const auto cellAt = [&](std::optional<std::size_t> at) { return at && *at < cells.size() ? cells[*at] : ""; };
    const std::string_view wordCell = cellAt(layout.words.index);
    const std::string_view entry = withAlternatives(entryIn(wordCell), wordCell);
    const bool standsOut = layout.wordCase != LetterCase::Capitalised && letterCaseOf(entry) == LetterCase::Capitalised;
    const bool alone = std::ranges::count_if(cells, [](auto cell) { return !trimmed(cell, " \"").empty(); }) == 1;
    if (standsOut && !isTerm(firstToken(entry), "articles") &&
        ((alone && layout.rowsAreFull && !(layout.remarksInCells && hasDefinition(wordCell))) || entry == "Total"))
        return collector.skip(SkipReason::Heading, line);
    if (entry.empty())
        return collector.skip(SkipReason::NoEntry, line);
    const std::string_view article = entryIn(cellAt(layout.articles));
    const bool takesArticle =
        !article.empty() && !isTerm(firstToken(entry), "articles") &&
        isTerm(article.substr(0, article.find('/')), "articles", collector.grammar().language().code);
    const std::string_view rest(entry.data() + entry.size(), cells.back().data() + cells.back().size());
    collector.add(takesArticle ? std::string(article).append(" ").append(entry) : entry, textAfter(entry, wordCell),
                  layout.restIsClue ? rest : cellAt(layout.clues));
}

} // namespace

std::optional<std::string_view> RowCursor::nextRow()
{
    while (nextCell()) {
    }
    std::string_view line;
    for (std::string_view after = m_rest; !m_rest.empty() && isFiller(line = takeLine(after));)
        m_rest = after;
    m_inRow = !m_rest.empty();
    // Words between spaces start after any marker, and after the quote that a spreadsheet puts round a whole line.
    if (const std::string_view words = m_inRow && m_table.isSpaced() ? withoutMarker(line) : ""; !words.empty())
        m_rest.remove_prefix(words.data() - line.data() + (firstToken(words).rfind('"') == 0 ? 1 : 0));
    return m_inRow ? std::optional(line) : std::nullopt;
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

Row RowCursor::cells(std::size_t limit)
{
    Row row;
    for (auto cell = nextCell(); cell && row.size() < limit; cell = nextCell())
        row.push_back(trimmed(*cell));
    return row;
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
    if (opening == nowhere || window[opening] != '"')
        return 0;
    std::size_t closing = window.find('"', opening + 1);
    while (closing != nowhere && window.substr(closing).starts_with("\"\""))
        closing = window.find('"', closing + 2);
    const std::size_t after = m_rest.find_first_not_of(' ', closing + 1);
    return closing != nowhere && (after == nowhere || endsCell(m_rest[after])) ? closing + 1 : 0;
}

bool hasRunsOfWords(const Table& table, const Grammar& grammar)
{
    std::vector<Row> runs = sampleCells(table);
    const std::vector<Row> rows = entriesOf(runs);
    std::erase_if(runs, [](const Row& row) { return row.size() < 2; });
    const auto definitions = std::ranges::count_if(
        runs, [](const Row& row) { return hasDefinition(row.front()) && !startsWithLabel(entriesOf({row}).front()); });
    const bool ragged = std::ranges::adjacent_find(runs, std::not_equal_to(), &Row::size) != runs.end();
    // A person types a space after each comma, or lines of varying length, while a program's export has neither. Lines
    // such as "anvil: heavy, iron" don't count, because their comma belongs to a definition.
    const std::size_t first = table.text.find(table.delimiters.front());
    const bool typed = first != nowhere && table.text.substr(first + 1).starts_with(' ');
    return 2 * definitions < std::ssize(runs) && (typed || ragged) && !findHeader(rows) && !findArticles(rows) &&
           areRunsOfWords(rows, grammar);
}

bool readTable(const Table& table, Collector& collector)
{
    const auto layout = layoutOf(table, collector);
    RowCursor cursor(table);
    std::string_view headerLine;
    std::size_t row = 0;
    for (auto line = cursor.nextRow(); layout && line && collector.proceed(cursor.done(), table.text.size());
         line = cursor.nextRow()) {
        if (isComment(*line)) {
            collector.skip(SkipReason::Comment, *line);
            cursor.skipLine();
        } else if (row++ < layout->headingRows || *line == headerLine) {
            headerLine = *line;
            collector.skip(SkipReason::Heading, *line);
        } else if (!layout->words.everyColumn) {
            readWordCell(cursor.cells(4 * sampleColumns), *line, *layout, collector);
        } else {
            readEveryCell(cursor, *line, *layout, table, collector);
        }
    }
    return layout.has_value();
}

} // namespace wordring::lists
