#include "wordlists/formats/archive.h"
#include "wordlists/reading/entry.h"

#include <QDir>
#include <QRegularExpression>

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

/// Turns the paragraphs and tables of an office file into lines with tabs, as if it had been saved as text.
class SheetWriter {
public:
    explicit SheetWriter(Archive& archive) : m_archive(archive) {}

    void addText(QStringView text) { addText(viewOf(text.toUtf8())); }
    void addText(std::string_view utf8) { m_paragraph += m_archive.spend(utf8.size()) ? utf8 : std::string_view(); }
    /// Leaves the cells before that column, counted from 0, empty.
    void skipTo(std::size_t column) { m_column = std::max(m_column, std::min(column, maxSheetColumns)); }
    std::vector<ListSheet> takeSheets() { return std::move(m_sheets); }

    void endParagraph(Paragraph kind = Paragraph::Plain)
    {
        if (const std::string_view text = trimmed(m_paragraph, " \t\n"); !text.empty() && m_inRow)
            m_cell.append(text).push_back('\n');
        else if (!text.empty())
            m_lines.append(kind == Paragraph::Heading ? 1 : 0, headingMark).append(text).push_back('\n');
        m_paragraph.clear();
    }

    void beginRow()
    {
        // A table may lie in a cell of another.
        endRow();
        m_inRow = true;
    }

    /// OpenDocument stores equal neighbouring cells as one cell with a number of copies.
    void endCell(std::size_t copies = 1)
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

    void endRow()
    {
        endCell();
        m_lines += m_row.empty() ? std::string() : std::exchange(m_row, {}) + '\n';
        m_inRow = false;
        m_column = m_cellsWritten = 0;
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
        if (!sheet.text.isEmpty())
            m_sheets.push_back(std::move(sheet));
        m_lines = std::string();
    }

private:
    Archive& m_archive;
    std::vector<ListSheet> m_sheets;
    std::string m_lines;
    std::string m_paragraph;
    /// The present cell's paragraphs, each on a line.
    std::string m_cell;
    std::string m_row;
    bool m_inRow = false;
    std::size_t m_column = 0;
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
class SharedStrings {
public:
    SharedStrings(Archive& archive, const QString& part)
    {
        for (XmlPart xml(archive, archive.read(part)); xml.next();) {
            if (xml.starts(u"rPh")) // A reading aid for Japanese.
                xml.takeElement();
            else if (xml.starts(u"t"))
                m_text += takeCellText(xml).toStdString();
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
        } else if (xml.starts(u"f") && type == u"b") {
            // A formula's truth value is no word, and neither is its error.
            type = "e";
        } else if (xml.starts(u"v") && type == u"s") {
            writer.addText(strings.at(xml.takeElement().toULongLong()));
        } else if (xml.starts(u"v") && type == u"b") {
            // A spreadsheet stores the typed words "true" and "false" as booleans, so they are turned back into words.
            writer.addText(xml.takeElement() == u"1" ? "true" : "false");
        } else if ((xml.starts(u"v") && type != u"e") || xml.starts(u"t")) {
            writer.addText(takeCellText(xml));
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
    for (XmlPart xml(archive, archive.read(part)); sheets < maxSheets && xml.next();) {
        if (!xml.starts(u"sheet") || xml.attribute(u"state").contains("hidden", Qt::CaseInsensitive))
            continue;
        ++sheets;
        XmlPart sheet(archive, archive.read(links[xml.attribute(u"id")]));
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
    for (XmlPart xml(archive, archive.read(part)); ids.size() < maxStyles && xml.next();) {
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
    bool hidden = false;
    for (XmlPart xml(archive, archive.read(part)); xml.next();) {
        // These hold no text of the page: tab stops, a second copy of a text box, and tracked changes.
        if (xml.starts(u"tabs") || xml.starts(u"Fallback") || xml.starts(u"moveFrom") || xml.starts(u"pPrChange")) {
            xml.takeElement();
        } else if (xml.starts(u"pStyle")) {
            const QString style = xml.attribute(u"val");
            kind = headings.contains(style) || namesHeadingStyle(style) ? Paragraph::Heading : Paragraph::Plain;
        } else if (xml.starts(u"r") || xml.starts(u"vanish")) {
            hidden = xml.starts(u"vanish") && !QStringList{"0", "false", "off"}.contains(xml.attribute(u"val"));
        } else if (xml.starts(u"t") && !hidden) {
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

/// Whether an OpenDocument element holds no text of the page: a comment, a note, or the description of a picture.
bool startsAside(const XmlPart& xml)
{
    return std::ranges::any_of(std::array<QStringView, 6>{u"annotation", u"note", u"tracked-changes",
                                                          u"content-validations", u"title", u"desc"},
                               [&](QStringView name) { return xml.starts(name); });
}

/// Reads to the end of the paragraph or heading that has just started. A shape in it has paragraphs of its own.
void readOpenParagraph(XmlPart& xml, SheetWriter& writer)
{
    const bool heading = xml.starts(u"h") || namesHeadingStyle(xml.attribute(u"style-name"));
    const Paragraph kind = heading ? Paragraph::Heading : Paragraph::Plain;
    for (const int depth = xml.depth(); xml.next() && xml.depth() >= depth;) {
        if (startsAside(xml))
            xml.takeElement();
        else if (xml.starts(u"s") || xml.starts(u"tab"))
            writer.addText(xml.starts(u"tab") ? "\t" : " ");
        else if (xml.starts(u"line-break") || xml.starts(u"text-box") || xml.ends(u"p") || xml.ends(u"h"))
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
    std::size_t sheets = 0;
    std::size_t copies = 1;
    for (XmlPart xml(archive, archive.read("content.xml")); sheets < maxSheets && xml.next();) {
        if (startsAside(xml) || (xml.starts(u"table") && hiddenStyles.contains(xml.attribute(u"style-name")))) {
            xml.takeElement();
        } else if (xml.starts(u"style") || xml.starts(u"table")) {
            name = xml.attribute(u"name");
        } else if (xml.starts(u"table-properties") && xml.attribute(u"display") == u"false") {
            hiddenStyles.insert(name);
        } else if (xml.starts(u"table-row")) {
            // A repeated row can add no word, so it is written once.
            writer.beginRow();
        } else if (xml.starts(u"table-cell") || xml.starts(u"covered-table-cell")) {
            copies = std::max(xml.attribute(u"number-columns-repeated").toUInt(), 1U);
        } else if (xml.starts(u"p") || xml.starts(u"h")) {
            readOpenParagraph(xml, writer);
        } else if (xml.ends(u"table-cell") || xml.ends(u"covered-table-cell")) {
            writer.endCell(copies);
        } else if (xml.ends(u"table-row")) {
            writer.endRow();
        } else if (xml.ends(u"table") && spreadsheet) {
            ++sheets;
            writer.endSheet(name);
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
        readOpenDocument(archive, type.contains("spreadsheet"), writer);
    else if (part.startsWith("xl/") && part.endsWith(".xml"))
        readWorkbook(archive, part, writer);
    else if (part.startsWith("word/") && archive.has(part))
        readWordDocument(archive, part, writer);
    else
        return std::nullopt;
    return writer.takeSheets();
}

} // namespace wordring::lists
