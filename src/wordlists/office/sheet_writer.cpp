#include "wordlists/office/sheet_writer.h"

#include "wordlists/reading/entry.h"

namespace wordring::lists {
namespace {

/// In front of a heading's line until the sheet ends. XML can't hold this character.
constexpr char headingMark = '\x01';
constexpr std::size_t maxSheetColumns = 16384;

} // namespace

bool SheetWriter::spend(std::size_t bytes)
{
    m_bytes += bytes;
    if (std::cmp_greater(m_bytes, m_archive.allowance()))
        m_archive.fail(ArchiveFault::TooLarge);
    return !m_archive.fault();
}

void SheetWriter::addText(QStringView text)
{
    const QByteArray utf8 = text.toUtf8();
    addText(std::string_view(utf8.constData(), utf8.size()));
}

void SheetWriter::addText(std::string_view utf8)
{
    if (spend(utf8.size()))
        m_paragraph += utf8;
}

void SheetWriter::endParagraph(Paragraph kind)
{
    if (const std::string_view text = trimmed(m_paragraph, " \t\n"); !text.empty() && m_inRow) {
        m_cell.append(text).push_back('\n');
    } else if (!text.empty()) {
        ++m_lineCount;
        m_headingCount += kind == Paragraph::Heading ? 1 : 0;
        m_lines.append(kind == Paragraph::Heading ? 1 : 0, headingMark).append(text).push_back('\n');
    }
    m_paragraph.clear();
}

void SheetWriter::beginRow()
{
    // A table may lie in a cell of another.
    endRow();
    m_inRow = true;
}

void SheetWriter::skipTo(std::size_t column)
{
    m_column = std::max(m_column, std::min(column, maxSheetColumns));
}

void SheetWriter::endCell()
{
    endParagraph();
    if (!m_cell.empty() && spend(m_column + 1 - m_cellsWritten)) {
        // A cell that is itself a list of words, as in a table that lays out a page, becomes so many cells.
        const bool isList = std::ranges::count(m_cell, '\n') > 2 && m_cell.find(' ') == std::string::npos;
        std::ranges::replace(m_cell, '\t', ' ');
        std::ranges::replace(m_cell, '\n', isList ? '\t' : ' ');
        m_cell.back() = '\t';
        m_row.append(m_column - m_cellsWritten, '\t').append(m_cell);
        m_cellsWritten = m_column + 1;
    }
    m_cell.clear();
    ++m_column;
}

void SheetWriter::endRow()
{
    endCell();
    if (!m_row.empty()) {
        ++m_lineCount;
        m_lines.append(m_row).push_back('\n');
    }
    m_row.clear();
    m_inRow = false;
    m_column = 0;
    m_cellsWritten = 0;
}

void SheetWriter::endSheet(const QString& name)
{
    ListSheet sheet{.name = name};
    // A glossary may set each of its words as a heading.
    const bool headingsAreEntries = m_headingCount > 2 && 3 * m_headingCount > m_lineCount;
    for (std::string_view rest = m_lines; !rest.empty();) {
        const std::string_view marked = takeLine(rest);
        const std::string_view line = marked.substr(marked.starts_with(headingMark) ? 1 : 0);
        if (line.size() < marked.size() && !headingsAreEntries) {
            sheet.headings.add(line);
            continue;
        }
        // Where text has a blank line below its title, an office file has only bold type.
        const bool mayBeTitle = sheet.text.isEmpty() && m_headingCount == 0 && trimmed(line).find('\t') == line.npos;
        sheet.text.append(line.data(), std::ssize(line)).append(mayBeTitle ? "\n\n" : "\n");
    }
    if (!sheet.text.isEmpty())
        m_sheets.push_back(std::move(sheet));
    m_lines = std::string();
    m_lineCount = 0;
    m_headingCount = 0;
}

} // namespace wordring::lists
