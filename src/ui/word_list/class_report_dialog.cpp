#include "ui/word_list/class_report_dialog.h"

#include "system/files.h"
#include "system/timestamps.h"
#include "ui/dialogs/run_dialog.h"
#include "ui/game_ui.h"
#include "ui/text/wording.h"
#include "ui/theme/look.h"
#include "ui_class_report_dialog.h"

#include <QBuffer>
#include <QDir>
#include <QPainter>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>
#include <QPrinterInfo>
#include <QStyledItemDelegate>
#include <QTextDocument>

namespace wordring {
namespace {

struct ReportCell {
    QString text;
    Tone tone = Tone::Plain;
    /// All there is to say, where the text is only a part of it.
    QString detail;
};

/// Paper has no tooltips, so it gets more of the misspellings.
enum class ReportMedium { Screen, Paper };

ReportCell reportCellOf(const Attempt& attempt, ReportMedium medium)
{
    constexpr qsizetype longestTry = 24;
    const bool found = attempt.foundAt > 0;
    const QStringList all = misspellingsOf(attempt);
    QStringList shown = all.mid(0, medium == ReportMedium::Paper ? 3 : found ? 0 : 1);
    for (QString& word : shown)
        word = word.size() > longestTry ? word.left(longestTry) + "…" : word;
    QString tries = shown.join(", ");
    if (!shown.isEmpty() && shown.size() < all.size())
        tries += QString(" +%1").arg(all.size() - shown.size());

    if (!found && attempt.away)
        return {describe(attempt), Tone::Muted};
    if (!found)
        return {tries.isEmpty() ? "–" : "✗ " + tries, Tone::Bad, describe(attempt)};
    const QString late = attempt.foundAt > 1 ? ClassReportDialog::tr("try %1").arg(attempt.foundAt) : QString();
    return {QString("✓ %1 %2").arg(late, tries.isEmpty() ? tries : '(' + tries + ')').simplified(), Tone::Good,
            describe(attempt)};
}

/// The titles, the row of the whole class, and a row for each pupil. Each row starts with a name and a count.
std::vector<std::vector<ReportCell>> reportRows(const ClassReport& report, ReportMedium medium)
{
    const auto share = [](ClassReport::Count count) { return QString("%1 / %2").arg(count.found).arg(count.asked); };
    std::vector<std::vector<ReportCell>> rows{{{ClassReport::tr("Name")}, {ClassReport::tr("Found")}}, {}};
    ClassReport::Count all;
    for (const ClassReport::Pupil& pupil : report.pupils) {
        constexpr qsizetype longestName = 22;
        const bool cut = medium == ReportMedium::Screen && pupil.name.size() > longestName;
        rows.push_back(
            {{cut ? pupil.name.left(longestName) + "…" : pupil.name, Tone::Plain, pupil.name}, {share(pupil.words)}});
        all = {all.found + pupil.words.found, all.asked + pupil.words.asked};
    }
    rows[1] = {{ClassReportDialog::tr("Class"), Tone::Muted},
               {ClassReportDialog::tr("%1%").arg(qRound(100.0 * all.found / std::max(all.asked, 1))), Tone::Muted}};
    for (const ClassReport::Column& column : report.columns) {
        rows[0].push_back({column.entry});
        rows[1].push_back({share(column.pupils), Tone::Muted});
        for (std::size_t pupil = 0; pupil < column.attempts.size(); ++pupil)
            rows[pupil + 2].push_back(reportCellOf(column.attempts[pupil], medium));
    }
    return rows;
}

QColor inkOf(Tone tone, const Theme& colours)
{
    return tone == Tone::Good    ? colours.good
           : tone == Tone::Bad   ? colours.bad
           : tone == Tone::Muted ? colours.muted
                                 : colours.text;
}

/// The style sheet has the table's cells ignore their own background.
class TintingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& cell) const override
    {
        painter->fillRect(option.rect, cell.data(Qt::BackgroundRole).value<QBrush>());
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), theme().border);
        QStyledItemDelegate::paint(painter, option, cell);
    }
};

/// Gives each column the width that it needs, and an equal share of what is left over.
class ColumnFit : public QObject {
public:
    explicit ColumnFit(QTableWidget* table) : QObject(table), m_table(table) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::Resize)
            return false;
        m_table->resizeColumnsToContents();
        int spare = std::max(0, m_table->viewport()->width() - m_table->horizontalHeader()->length());
        for (int column = m_table->columnCount() - 1; column >= 0; --column) {
            const int share = spare / (column + 1);
            m_table->setColumnWidth(column, m_table->columnWidth(column) + share);
            spare -= share;
        }
        return false;
    }

private:
    QTableWidget* m_table;
};

} // namespace

ClassReportDialog::ClassReportDialog(const GameRecord& record, ClassReport report, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ClassReportDialog>()), m_report(std::move(report))
{
    m_ui->setupUi(this);
    setAccent(this, uiOf(record.kind()).accent());
    const QString list = QString::fromStdString(record.dictionary.listName);
    const QDate day = record.startedAt ? toLocalTime(*record.startedAt).date() : QDate();
    m_fileName = (list + ' ' + day.toString(Qt::ISODate)).trimmed();
    m_ui->title->setText(tr("%1: class report").arg(Wording::isolated(list)));
    QStringList facts{locale().toString(day), tr("%n pupil(s)", nullptr, static_cast<int>(m_report.pupils.size())),
                      tr("hardest words first")};
    facts.removeAll(QString());
    m_ui->facts->setText(facts.join(" · "));
    fillTable();
    m_ui->playButton->setVisible(!m_report.missedWords().empty());
    m_ui->table->setFocus();

    connect(m_ui->printButton, &QPushButton::clicked, this, &ClassReportDialog::print);
    connect(m_ui->pdfButton, &QPushButton::clicked, this,
            [this] { askForFile(tr("PDF documents"), "pdf", &ClassReportDialog::savePdf); });
    connect(m_ui->csvButton, &QPushButton::clicked, this,
            [this] { askForFile(tr("Spreadsheet tables"), "csv", &ClassReportDialog::saveCsv); });
    connect(m_ui->closeButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->playButton, &QPushButton::clicked, this, &QDialog::accept);
}

ClassReportDialog::~ClassReportDialog() = default;

void ClassReportDialog::fillTable()
{
    const auto rows = reportRows(m_report, ReportMedium::Screen);
    QTableWidget* const table = m_ui->table;
    table->setItemDelegate(new TintingDelegate(table));
    table->setRowCount(static_cast<int>(rows.size()) - 1);
    table->setColumnCount(static_cast<int>(rows[0].size()) - 1);
    QColor tint = theme().bad;
    tint.setAlpha(theme().isDark() ? 40 : 24);
    // The names and the words are the table's headers, so that they stay in view as it scrolls.
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int column = row == 0 ? 1 : 0; column < std::ssize(rows[row]); ++column) {
            const ReportCell& cell = rows[row][column];
            auto* item = new QTableWidgetItem(cell.text);
            item->setForeground(inkOf(cell.tone, theme()));
            item->setTextAlignment(column == 0 ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter);
            if (cell.tone == Tone::Bad)
                item->setBackground(tint);
            if (!cell.detail.isEmpty()) {
                item->setToolTip(plainToolTip(cell.detail));
                item->setData(Qt::AccessibleTextRole, cell.detail);
            }
            if (row == 0)
                table->setHorizontalHeaderItem(column - 1, item);
            else if (column == 0)
                table->setVerticalHeaderItem(row - 1, item);
            else
                table->setItem(row - 1, column - 1, item);
        }
    }
    table->ensurePolished();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->viewport()->installEventFilter(new ColumnFit(table));
}

void ClassReportDialog::printOn(QPagedPaintDevice& paper) const
{
    const auto rows = reportRows(m_report, ReportMedium::Paper);
    // The words are shared evenly between as many tables as the width of the paper calls for.
    const std::size_t mostWords = paper.widthMM() > paper.heightMM() ? 5 : 3;
    const std::size_t words = m_report.columns.size();
    const std::size_t tables = (words + mostWords - 1) / mostWords;
    QString html;
    for (std::size_t table = 0; table < tables; ++table) {
        constexpr std::size_t fewRows = 8;
        html += QString("<p style='page-break-before: %1'><b><big>%2</big></b> &nbsp; %3</p>"
                        "<table width='100%' cellpadding='2' style='border-collapse: collapse'>")
                    .arg(table > 0 && rows.size() > fewRows ? "always" : "auto", m_ui->title->text().toHtmlEscaped(),
                         m_ui->facts->text().toHtmlEscaped());
        for (const std::vector<ReportCell>& row : rows) {
            std::vector<ReportCell> cells{row[0], row[1]};
            cells.insert(cells.end(), row.begin() + 2 + words * table / tables,
                         row.begin() + 2 + words * (table + 1) / tables);
            const bool titles = &row == rows.data();
            html += titles ? "<thead><tr>" : "<tr>";
            for (const ReportCell& cell : cells) {
                const bool name = &cell == cells.data();
                html += QString("<td align='%1' style='color: %2; background: %3; font-weight: %4; "
                                "border-bottom: 1px solid #ccc'>%5</td>")
                            .arg(name ? "left" : "center", inkOf(cell.tone, lightTheme()).name(),
                                 cell.tone == Tone::Bad ? "#fbeae7" : "white", titles || name ? "bold" : "normal",
                                 cell.text.toHtmlEscaped());
            }
            html += titles ? "</tr></thead>" : "</tr>";
        }
        html += "</table>";
    }
    QTextDocument document;
    document.setDefaultFont(QFont(font().family(), 8));
    document.setHtml(html);
    // With a page size of its own, the document keeps to the paper's margins instead of adding wide ones.
    document.setPageSize(paper.pageLayout().paintRectPixels(logicalDpiY()).size());
    document.print(&paper);
}

void ClassReportDialog::print()
{
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(m_fileName);
    printer.setPageOrientation(QPageLayout::Landscape);
    printer.setPageMargins(QMarginsF(12, 12, 12, 12), QPageLayout::Millimeter);
    if (QPrintDialog(&printer, this).exec() != QDialog::Accepted) {
        // Without a printer, the system may not even have shown its dialog.
        if (QPrinterInfo::availablePrinterNames().isEmpty())
            m_ui->banner->tell(tr("This computer has no printer. Save a PDF, and print it on another."));
        return;
    }
    printOn(printer);
    if (printer.printerState() == QPrinter::Error)
        m_ui->banner->tell(tr("The report could not be printed."));
}

void ClassReportDialog::savePdf(const QString& path)
{
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    QPdfWriter writer(&pdf);
    writer.setTitle(m_fileName);
    const bool letter = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    writer.setPageLayout({QPageSize(letter ? QPageSize::Letter : QPageSize::A4), QPageLayout::Landscape,
                          QMarginsF(12, 12, 12, 12), QPageLayout::Millimeter});
    printOn(writer);
    write(path, pdf.data());
}

void ClassReportDialog::saveCsv(const QString& path)
{
    // Excel needs the byte-order mark to read UTF-8, and semicolons wherever the comma is the decimal point.
    write(path, "\xEF\xBB\xBF" + m_report.toCsv(QLocale::system().decimalPoint() == "," ? ';' : ','));
}

void ClassReportDialog::askForFile(const QString& filter, const QString& suffix,
                                   void (ClassReportDialog::*save)(const QString&))
{
    if (const QString path = FileDialogs::chooseNewFile(this, tr("Save the class report"), m_fileName, filter, suffix);
        !path.isEmpty())
        (this->*save)(path);
}

void ClassReportDialog::write(const QString& path, const QByteArray& bytes)
{
    const Outcome<void> written = writeWholeFile(path, bytes);
    m_ui->banner->dismiss();
    m_ui->banner->tell(written ? tr("The report is saved as %1.").arg(QDir::toNativeSeparators(path))
                               : written.error().message);
}

} // namespace wordring
