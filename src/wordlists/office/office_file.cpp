#include "wordlists/office/office_file.h"

#include "wordlists/reading/entry.h"

#include <QDir>

#include <map>
#include <set>

namespace wordring::lists {
namespace {

constexpr std::size_t maxSheets = 1000;
/// Marks a heading's line until its sheet is complete. XML text can't hold this character.
constexpr char headingMark = '\x01';
constexpr std::size_t maxSheetColumns = 16384;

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
    /// The present cell's paragraphs, each on a line.
    std::string m_cell;
    std::string m_row;
    bool m_inRow = false;
    std::size_t m_column = 0;
    /// How many cells m_row has.
    std::size_t m_cellsWritten = 0;
};

bool SheetWriter::spend(std::size_t bytes)
{
    m_bytes += bytes;
    if (std::cmp_greater(m_bytes, m_archive.allowance()))
        m_archive.fail(ArchiveFault::TooLarge);
    return !m_archive.fault();
}

void SheetWriter::addText(QStringView text)
{
    addText(viewOf(text.toUtf8()));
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
        // The reader knows a title by the blank line below it, which an office file seldom has.
        const bool mayBeTitle = sheet.text.isEmpty() && m_headingCount == 0 && trimmed(line).find('\t') == line.npos;
        sheet.text.append(line.data(), std::ssize(line)).append(mayBeTitle ? "\n\n" : "\n");
    }
    if (!sheet.text.isEmpty())
        m_sheets.push_back(std::move(sheet));
    m_lines = std::string();
    m_lineCount = 0;
    m_headingCount = 0;
}

/// Where the links of a part lead, by their id and also by the last word of their type, such as "styles".
std::map<QString, QString> linksOf(Archive& archive, const QString& part)
{
    constexpr std::size_t maxLinks = 100'000;
    const QString folder = part.left(part.lastIndexOf('/') + 1);
    std::map<QString, QString> links;
    for (XmlPart xml(archive, folder + "_rels/" + part.sliced(folder.size()) + ".rels");
         links.size() < maxLinks && xml.next();) {
        if (!xml.starts(u"Relationship"))
            continue;
        const QString target = xml.attribute(u"Target");
        const QString path = target.startsWith('/') ? target.sliced(1) : QDir::cleanPath(folder + target);
        links[xml.attribute(u"Id")] = links[xml.attribute(u"Type").section('/', -1)] = path;
    }
    return links;
}

/// The texts that a workbook's cells refer to by number.
class SharedStrings {
public:
    SharedStrings(Archive& archive, const QString& part)
    {
        for (XmlPart xml(archive, part); xml.next();) {
            if (xml.starts(u"rPh")) // A reading aid for Japanese.
                xml.takeElement();
            else if (xml.starts(u"t"))
                m_text += xml.takeElement().toStdString();
            else if (xml.ends(u"si"))
                m_starts.push_back(static_cast<std::uint32_t>(m_text.size()));
        }
    }

    std::string_view at(std::size_t number) const
    {
        if (number >= m_starts.size() - 1)
            return {};
        return std::string_view(m_text).substr(m_starts[number], m_starts[number + 1] - m_starts[number]);
    }

private:
    std::string m_text;
    std::vector<std::uint32_t> m_starts{0};
};

/// The column of a cell such as "C7", counted from 0.
std::size_t columnOfReference(const QString& reference)
{
    std::size_t number = 0;
    for (const QChar letter : reference.left(3)) {
        if (letter >= u'A' && letter <= u'Z')
            number = number * 26 + (letter.unicode() - u'A' + 1);
    }
    return std::max<std::size_t>(number, 1) - 1;
}

void readWorksheet(XmlPart& xml, const SharedStrings& strings, SheetWriter& writer)
{
    QString type;
    while (xml.next()) {
        if (xml.starts(u"row")) {
            writer.beginRow();
        } else if (xml.starts(u"c")) {
            writer.skipTo(columnOfReference(xml.attribute(u"r")));
            type = xml.attribute(u"t");
        } else if (xml.starts(u"rPh")) {
            xml.takeElement();
        } else if (xml.starts(u"v") && type == u"s") {
            writer.addText(strings.at(xml.takeElement().toULongLong()));
        } else if (xml.starts(u"v") && type == u"b") {
            // A spreadsheet takes these two words for truth values.
            writer.addText(xml.takeElement() == u"1" ? "true" : "false");
        } else if (xml.starts(u"v") || xml.starts(u"t")) {
            writer.addText(xml.takeElement());
        } else if (xml.ends(u"c")) {
            writer.endCell();
        } else if (xml.ends(u"row")) {
            writer.endRow();
        }
    }
}

void readWorkbook(Archive& archive, const QString& part, SheetWriter& writer)
{
    std::map<QString, QString> links = linksOf(archive, part);
    const SharedStrings strings(archive, links["sharedStrings"]);
    std::size_t sheets = 0;
    for (XmlPart xml(archive, part); sheets < maxSheets && xml.next();) {
        if (!xml.starts(u"sheet") || xml.attribute(u"state").contains("hidden", Qt::CaseInsensitive))
            continue;
        ++sheets;
        XmlPart sheet(archive, links[xml.attribute(u"id")]);
        readWorksheet(sheet, strings, writer);
        writer.endSheet(xml.attribute(u"name"));
    }
}

bool namesHeadingStyle(const QString& name)
{
    return name.startsWith("heading", Qt::CaseInsensitive) || name.endsWith("title", Qt::CaseInsensitive);
}

/// A style's id is in the language of whoever wrote the document, but its name is in English.
std::set<QString> headingStyles(Archive& archive, const QString& part)
{
    constexpr std::size_t maxStyles = 1000;
    std::set<QString> ids;
    QString id;
    for (XmlPart xml(archive, part); ids.size() < maxStyles && xml.next();) {
        if (xml.starts(u"style"))
            id = xml.attribute(u"styleId");
        else if (xml.starts(u"name") && namesHeadingStyle(xml.attribute(u"val")))
            ids.insert(id);
    }
    return ids;
}

void readWordDocument(Archive& archive, const QString& part, SheetWriter& writer)
{
    const std::set<QString> headings = headingStyles(archive, linksOf(archive, part)["styles"]);
    Paragraph kind = Paragraph::Plain;
    for (XmlPart xml(archive, part); xml.next();) {
        // These hold no text of the page: tab stops, a second copy of a text box, and tracked changes.
        if (xml.starts(u"tabs") || xml.starts(u"Fallback") || xml.starts(u"moveFrom") || xml.starts(u"pPrChange")) {
            xml.takeElement();
        } else if (xml.starts(u"pStyle")) {
            const QString style = xml.attribute(u"val");
            kind = headings.contains(style) || namesHeadingStyle(style) ? Paragraph::Heading : Paragraph::Plain;
        } else if (xml.starts(u"t")) {
            writer.addText(xml.takeElement());
        } else if (xml.starts(u"tab") || xml.starts(u"noBreakHyphen")) {
            writer.addText(xml.starts(u"tab") ? "\t" : "-");
        } else if (xml.starts(u"br") || xml.starts(u"cr") || xml.starts(u"p")) {
            writer.endParagraph(kind);
        } else if (xml.ends(u"p")) {
            writer.endParagraph(std::exchange(kind, Paragraph::Plain));
        } else if (xml.starts(u"tr")) {
            writer.beginRow();
        } else if (xml.ends(u"tc")) {
            writer.endCell();
        } else if (xml.ends(u"tr")) {
            writer.endRow();
        }
    }
    writer.endSheet({});
}

/// Reads to the end of the paragraph or heading that has just started.
void readOpenParagraph(XmlPart& xml, SheetWriter& writer)
{
    const bool heading = xml.starts(u"h") || namesHeadingStyle(xml.attribute(u"style-name"));
    const Paragraph kind = heading ? Paragraph::Heading : Paragraph::Plain;
    while (xml.next() && !xml.ends(u"p") && !xml.ends(u"h")) {
        if (xml.starts(u"annotation") || xml.starts(u"note"))
            xml.takeElement();
        else if (xml.starts(u"s") || xml.starts(u"tab"))
            writer.addText(xml.starts(u"tab") ? "\t" : " ");
        else if (xml.starts(u"line-break"))
            writer.endParagraph(kind);
        else
            writer.addText(xml.text());
    }
    writer.endParagraph(kind);
}

void readOpenDocument(Archive& archive, SheetWriter& writer)
{
    bool spreadsheet = false;
    QString sheetName;
    std::size_t sheets = 0;
    std::size_t nextColumn = 0;
    for (XmlPart xml(archive, "content.xml"); sheets < maxSheets && xml.next();) {
        if (xml.starts(u"annotation") || xml.starts(u"tracked-changes") || xml.starts(u"content-validations")) {
            xml.takeElement();
        } else if (xml.starts(u"spreadsheet")) {
            spreadsheet = true;
        } else if (xml.starts(u"table")) {
            sheetName = xml.attribute(u"name");
        } else if (xml.starts(u"table-row")) {
            writer.beginRow();
        } else if (xml.starts(u"table-cell") || xml.starts(u"covered-table-cell")) {
            // A repeated cell or row can add no word, so it is written once.
            nextColumn = writer.column() + xml.attribute(u"number-columns-repeated").toUInt();
        } else if (xml.starts(u"p") || xml.starts(u"h")) {
            readOpenParagraph(xml, writer);
        } else if (xml.ends(u"table-cell") || xml.ends(u"covered-table-cell")) {
            writer.endCell();
            writer.skipTo(nextColumn);
        } else if (xml.ends(u"table-row")) {
            writer.endRow();
        } else if (xml.ends(u"table") && spreadsheet) {
            ++sheets;
            writer.endSheet(sheetName);
        }
    }
    writer.endSheet({});
}

} // namespace

std::optional<std::vector<ListSheet>> readOfficeFile(Archive& archive)
{
    SheetWriter writer(archive);
    const QByteArray type = archive.read("mimetype");
    const QString linked = linksOf(archive, {})["officeDocument"];
    const QString part = archive.has(linked)              ? linked
                         : archive.has("xl/workbook.xml") ? "xl/workbook.xml"
                                                          : "word/document.xml";
    if (type.contains("opendocument.spreadsheet") || type.contains("opendocument.text"))
        readOpenDocument(archive, writer);
    else if (part.startsWith("xl/") && part.endsWith(".xml"))
        readWorkbook(archive, part, writer);
    else if (part.startsWith("word/") && archive.has(part))
        readWordDocument(archive, part, writer);
    else
        return std::nullopt;
    return writer.takeSheets();
}

} // namespace wordring::lists
