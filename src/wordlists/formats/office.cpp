#include "wordlists/formats/archive.h"

#include <QDir>

#include <map>
#include <set>

namespace wordring::lists {
namespace {

constexpr std::size_t maxSheets = 1000;
/// Marks a heading's line until its sheet is complete. XML text can't hold this character.
constexpr char headingMark = '\x01';
constexpr std::size_t maxSheetColumns = 16384;
constexpr std::size_t maxCopies = 16;

enum class Paragraph { Plain, Heading };

/// The column of a cell such as "C7", counted from 0.
std::size_t columnOfReference(const QString& reference)
{
    std::size_t number = 0;
    for (const QChar letter : reference.left(3))
        number = letter >= u'A' && letter <= u'Z' ? number * 26 + (letter.unicode() - u'A' + 1) : number;
    return std::max<std::size_t>(number, 1) - 1;
}

/// Turns the paragraphs and tables of an office file into lines with tabs, as if it had been saved as text.
class SheetWriter {
public:
    explicit SheetWriter(Archive& archive) : m_archive(archive) {}

    void addText(QStringView text) { addText(viewOf(text.toUtf8())); }
    void addText(std::string_view utf8) { m_paragraph += m_archive.spend(utf8.size()) ? utf8 : std::string_view(); }
    std::vector<ListSheet> takeSheets() { return std::move(m_sheets); }

    void endParagraph(Paragraph kind = Paragraph::Plain)
    {
        if (const std::string_view text = trimmed(m_paragraph, " \t\n"); !text.empty() && m_inRow)
            m_cell.append(text).push_back('\n');
        else if (!text.empty())
            m_lines.append(kind == Paragraph::Heading ? 1 : 0, headingMark).append(text).push_back('\n');
        m_paragraph.clear();
    }

    /// Follows the rows and cells of a table in Excel, Word or OpenDocument. A repeated row can add no word, so it is
    /// written once.
    void followTable(const XmlPart& xml)
    {
        // A row that starts ends the one before, since a table may lie in a cell of another.
        if (xml.starts(u"row", u"tr", u"table-row") || xml.ends(u"row", u"tr", u"table-row")) {
            endCell(1);
            m_lines += m_row.empty() ? std::string() : std::exchange(m_row, {}) + '\n';
            m_inRow = xml.starts(u"row", u"tr", u"table-row");
            m_column = m_cellsWritten = 0;
        } else if (xml.starts(u"c", u"table-cell", u"covered-table-cell")) {
            skipTo(columnOfReference(xml.attribute(u"r")));
            m_copies = std::max(xml.attribute(u"number-columns-repeated").toUInt(), 1U);
        } else if (xml.ends(u"c", u"tc", u"table-cell", u"covered-table-cell")) {
            endCell(m_copies);
        }
    }

    /// An empty sheet is dropped.
    void endSheet(const QString& name)
    {
        ListSheet sheet{.name = name};
        const auto headings = std::ranges::count(m_lines, headingMark);
        // A glossary may set each of its words as a heading.
        const bool headingsAreEntries = headings > 2 && 3 * headings > std::ranges::count(m_lines, '\n');
        for (std::string_view rest = m_lines; !rest.empty();) {
            const std::string_view marked = takeLine(rest);
            const std::string_view line = marked.substr(marked.starts_with(headingMark) ? 1 : 0);
            // The text reader recognises a title by the blank line below it. An office file seldom has one, so it is
            // added here.
            const bool mayBeTitle = sheet.text.isEmpty() && headings == 0 && trimmed(line).find('\t') == line.npos;
            if (line.size() < marked.size() && !headingsAreEntries)
                sheet.headings.add(line);
            else
                sheet.text.append(line.data(), std::ssize(line)).append(mayBeTitle ? "\n\n" : "\n");
        }
        if (!sheet.text.isEmpty() && m_sheets.size() < maxSheets)
            m_sheets.push_back(std::move(sheet));
        m_lines = std::string();
    }

private:
    /// Leaves the cells before that column, counted from 0, empty.
    void skipTo(std::size_t column) { m_column = std::max(m_column, std::min(column, maxSheetColumns)); }

    /// OpenDocument stores equal neighbouring cells as one cell with a number of copies.
    void endCell(std::size_t copies)
    {
        endParagraph();
        // A cell that holds a list of words, as in a table used for page layout, is split into one cell for each word.
        const auto paragraphs = std::ranges::count(m_cell, '\n');
        const bool isList = paragraphs > 2 && 2 * std::ranges::count(m_cell, ' ') < paragraphs;
        std::ranges::replace(m_cell, '\t', ' ');
        std::ranges::replace(m_cell, '\n', isList ? '\t' : ' ');
        const std::size_t next = m_column + copies;
        for (const std::size_t end = std::min(next, m_column + maxCopies); m_column < end && !m_cell.empty();
             ++m_column) {
            if (m_archive.spend(m_column - m_cellsWritten + (m_column + copies == next ? 1 : m_cell.size())))
                m_row.append(m_column - m_cellsWritten, '\t').append(m_cell).back() = '\t';
            m_cellsWritten = m_column + 1;
        }
        m_cell.clear();
        skipTo(next);
    }

    Archive& m_archive;
    std::vector<ListSheet> m_sheets;
    std::string m_lines;
    std::string m_paragraph;
    /// The present cell's paragraphs, each on a line.
    std::string m_cell;
    std::string m_row;
    bool m_inRow = false;
    std::size_t m_column = 0;
    std::size_t m_copies = 1;
    /// How many cells m_row has.
    std::size_t m_cellsWritten = 0;
};

/// Excel writes a line end or a tab in a cell as a code such as _x000D_.
QString takeCellText(XmlPart& xml)
{
    static const QRegularExpression escapedSpace("_x000[9AD]_");
    return xml.takeElement().replace(escapedSpace, " ");
}

/// Maps a part's links to their targets. Each is listed under its id, and also under the last word of its type, such as
/// "styles".
std::map<QString, QString> linksOf(Archive& archive, const QString& part)
{
    constexpr std::size_t maxLinks = 100'000;
    const QString folder = part.left(part.lastIndexOf('/') + 1);
    std::map<QString, QString> links;
    for (XmlPart xml(archive, archive.read(folder + "_rels/" + part.sliced(folder.size()) + ".rels"));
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
std::vector<std::string> sharedStrings(Archive& archive, const QString& part)
{
    std::vector<std::string> strings(1);
    for (XmlPart xml(archive, archive.read(part)); xml.next();) {
        if (xml.starts(u"t"))
            strings.back() += takeCellText(xml).toStdString();
        else if (xml.ends(u"si") && archive.spend(sizeof(std::string)))
            strings.emplace_back();
    }
    return strings;
}

void readWorksheet(XmlPart xml, const std::vector<std::string>& strings, SheetWriter& writer)
{
    QString type;
    while (xml.next()) {
        writer.followTable(xml);
        if (xml.starts(u"c")) {
            type = xml.attribute(u"t");
        } else if (xml.starts(u"f") && type == u"b") {
            // A formula's truth value is no word, and neither is its error.
            type = "e";
        } else if (xml.starts(u"v") && type == u"s") {
            writer.addText(strings[std::min<std::size_t>(xml.takeElement().toULongLong(), strings.size() - 1)]);
        } else if (xml.starts(u"v") && type == u"b") {
            // A spreadsheet stores the typed words "true" and "false" as booleans, so they are turned back into words.
            writer.addText(xml.takeElement() == u"1" ? "true" : "false");
        } else if ((xml.starts(u"v") && type != u"e") || xml.starts(u"t")) {
            writer.addText(takeCellText(xml));
        }
    }
}

void readWorkbook(Archive& archive, const QString& part, SheetWriter& writer)
{
    std::map<QString, QString> links = linksOf(archive, part);
    const std::vector<std::string> strings = sharedStrings(archive, links["sharedStrings"]);
    std::size_t sheets = 0;
    for (XmlPart xml(archive, archive.read(part)); sheets < maxSheets && xml.next();) {
        if (!xml.starts(u"sheet") || xml.attribute(u"state").contains("hidden", Qt::CaseInsensitive))
            continue;
        ++sheets;
        readWorksheet(XmlPart(archive, archive.read(links[xml.attribute(u"id")])), strings, writer);
        writer.endSheet(xml.attribute(u"name"));
    }
}

bool namesHeadingStyle(const QString& name)
{
    return name.startsWith("heading", Qt::CaseInsensitive) || name.endsWith("title", Qt::CaseInsensitive);
}

void readWordDocument(Archive& archive, const QString& part, SheetWriter& writer)
{
    // A style's id is in the language of whoever wrote the document, but its name is in English.
    constexpr std::size_t maxStyles = 1000;
    std::set<QString> headings;
    QString id;
    for (XmlPart xml(archive, archive.read(linksOf(archive, part)["styles"])); xml.next();) {
        id = xml.starts(u"style") ? xml.attribute(u"styleId") : id;
        if (xml.starts(u"name") && namesHeadingStyle(xml.attribute(u"val")) && headings.size() < maxStyles)
            headings.insert(id);
    }
    Paragraph kind = Paragraph::Plain;
    bool hidden = false;
    for (XmlPart xml(archive, archive.read(part)); xml.next();) {
        writer.followTable(xml);
        if (xml.starts(u"pStyle")) {
            const QString style = xml.attribute(u"val");
            kind = headings.contains(style) || namesHeadingStyle(style) ? Paragraph::Heading : Paragraph::Plain;
        } else if (xml.starts(u"r", u"vanish")) {
            hidden = xml.starts(u"vanish") && !QStringList{"0", "false", "off"}.contains(xml.attribute(u"val"));
        } else if (xml.starts(u"t") && !hidden) {
            writer.addText(xml.takeElement());
        } else if (xml.starts(u"tab", u"noBreakHyphen")) {
            writer.addText(xml.starts(u"tab") ? "\t" : "-");
        } else if (xml.starts(u"br", u"cr", u"p")) {
            writer.endParagraph(kind);
        } else if (xml.ends(u"p")) {
            writer.endParagraph(std::exchange(kind, Paragraph::Plain));
        }
    }
    writer.endSheet({});
}

/// Reads to the end of the paragraph or heading that has just started. A shape in it has paragraphs of its own.
void readOpenParagraph(XmlPart& xml, SheetWriter& writer)
{
    const bool heading = xml.starts(u"h") || namesHeadingStyle(xml.attribute(u"style-name"));
    const Paragraph kind = heading ? Paragraph::Heading : Paragraph::Plain;
    for (const int depth = xml.depth(); xml.next() && xml.depth() >= depth;) {
        if (xml.starts(u"s", u"tab"))
            writer.addText(xml.starts(u"tab") ? "\t" : " ");
        else if (xml.starts(u"line-break", u"text-box") || xml.ends(u"p", u"h"))
            writer.endParagraph(kind);
        else
            writer.addText(xml.text());
    }
    writer.endParagraph(kind);
}

void readOpenDocument(Archive& archive, bool spreadsheet, SheetWriter& writer)
{
    QString name;
    std::set<QString> hiddenStyles;
    for (XmlPart xml(archive, archive.read("content.xml")); xml.next();) {
        writer.followTable(xml);
        if (xml.starts(u"table") && hiddenStyles.contains(xml.attribute(u"style-name"))) {
            xml.takeElement();
        } else if (xml.starts(u"style", u"table")) {
            name = xml.attribute(u"name");
        } else if (xml.starts(u"table-properties") && xml.attribute(u"display") == u"false") {
            hiddenStyles.insert(name);
        } else if (xml.starts(u"p", u"h")) {
            readOpenParagraph(xml, writer);
        } else if (xml.ends(u"table") && spreadsheet) {
            writer.endSheet(name);
        }
    }
    writer.endSheet({});
}

} // namespace

std::vector<ListSheet> readOfficeFile(Archive& archive)
{
    SheetWriter writer(archive);
    const QByteArray type = archive.read("mimetype");
    const QString linked = linksOf(archive, {})["officeDocument"];
    const QString part = archive.has(linked)              ? linked
                         : archive.has("xl/workbook.xml") ? "xl/workbook.xml"
                                                          : "word/document.xml";
    if (type.contains("opendocument.spreadsheet") || type.contains("opendocument.text"))
        readOpenDocument(archive, type.contains("spreadsheet"), writer);
    else if (part.startsWith("xl/") && part.endsWith(".xml"))
        readWorkbook(archive, part, writer);
    else if (part.startsWith("word/") && archive.has(part))
        readWordDocument(archive, part, writer);
    else
        archive.failAsUnknown();
    return writer.takeSheets();
}

} // namespace wordring::lists
