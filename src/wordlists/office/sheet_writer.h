#pragma once

#include "wordlists/list_sheet.h"
#include "wordlists/office/archive.h"

namespace wordring::lists {

enum class Paragraph { Plain, Heading };

/// Turns the paragraphs and tables of an office file into lines with tabs, as if it had been saved as text.
class SheetWriter {
public:
    /// Tells the archive when all its sheets together come to more than its allowance.
    explicit SheetWriter(Archive& archive) : m_archive(archive) {}

    void addText(QStringView text);
    void addText(std::string_view utf8);
    void endParagraph(Paragraph kind = Paragraph::Plain);
    void beginRow();
    /// Leaves the cells before that column, counted from 0, empty.
    void skipTo(std::size_t column);
    void endCell();
    std::size_t column() const { return m_column; }
    void endRow();
    /// An empty sheet is dropped.
    void endSheet(const QString& name);

    std::vector<ListSheet> takeSheets() { return std::move(m_sheets); }

private:
    bool spend(std::size_t bytes);

    Archive& m_archive;
    std::vector<ListSheet> m_sheets;
    std::size_t m_bytes = 0;
    std::string m_lines;
    std::size_t m_lineCount = 0;
    std::size_t m_headingCount = 0;
    std::string m_paragraph;
    /// Its paragraphs, each on a line.
    std::string m_cell;
    std::string m_row;
    bool m_inRow = false;
    std::size_t m_column = 0;
    /// How many cells m_row has.
    std::size_t m_cellsWritten = 0;
};

} // namespace wordring::lists
