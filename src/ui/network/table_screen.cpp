#include "ui/network/table_screen.h"

#include "ui/game_ui.h"
#include "ui/text/game_summary.h"
#include "ui/text/wording.h"
#include "ui_table_screen.h"
#include <QMenu>
#include <QPainter>

namespace wordring {
namespace {

/// A card is at least this many times as wide as it is high.
constexpr double cardAspect = 4.2;

void paintScoreCard(QPainter& painter, const QRectF& card, const WordRow& row)
{
    const double unit = card.height();
    painter.setPen(theme().border);
    painter.setBrush(theme().panel);
    painter.drawRoundedRect(card, unit / 7, unit / 7);
    // Returns the width that it took.
    const auto write = [&](const QRectF& box, const QString& text, double size, const QColor& colour,
                           Qt::Alignment side) {
        QFont font = scaledFont(1, QFont::Bold);
        font.setPixelSize(std::max(1, qRound(unit * size)));
        painter.setFont(font);
        painter.setPen(colour);
        const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(box.width()));
        painter.drawText(box, static_cast<int>(side | Qt::AlignAbsolute | Qt::AlignVCenter) | Qt::TextSingleLine,
                         shown);
        return painter.fontMetrics().horizontalAdvance(shown) + unit / 7;
    };
    const QRectF inside = card.adjusted(unit / 6, unit / 16, -unit / 6, -unit / 16);
    QRectF line = row.note.isEmpty() ? inside : inside.adjusted(0, 0, 0, -unit * 0.36);
    const QRectF below(QPointF(line.bottomLeft()), inside.bottomRight());
    line.setRight(line.right() - write(line, row.points, 0.42, theme().text, Qt::AlignRight));
    line.setLeft(line.left() + write(line, row.place, 0.24, theme().muted, Qt::AlignLeft));
    const double mark = row.symbol ? unit * 0.3 : 0;
    line.setLeft(line.left() +
                 write(line.adjusted(0, 0, -mark, 0), row.text, 0.36, seatColour(row.seat.value_or(0)), Qt::AlignLeft));
    if (row.symbol)
        paintSymbol(painter, *row.symbol, QRectF(line.topLeft(), QSizeF(mark, line.height())), theme().good);
    // Smaller type comes before leaving a word out.
    QFont probe = scaledFont(1, QFont::Bold);
    probe.setPixelSize(100);
    const double fitting = 96 * below.width() / (unit * std::max(1, QFontMetrics(probe).horizontalAdvance(row.note)));
    write(below, row.note, std::clamp(fitting, 0.17, 0.26), theme().text, Qt::AlignLeft);
}

} // namespace

void ScoreWall::setRows(std::vector<WordRow> rows)
{
    m_rows = std::move(rows);
    QStringList spoken;
    for (const WordRow& row : m_rows)
        spoken << QStringList{row.place, row.text, row.points, row.note}.join(' ').trimmed();
    setAccessibleDescription(spoken.join(". "));
    update();
}

void ScoreWall::paintEvent(QPaintEvent* /*event*/)
{
    const auto count = static_cast<int>(m_rows.size());
    int rows = count;
    QSizeF cell(0, 0);
    for (int columns = 1; columns <= count; ++columns) {
        const int needed = (count + columns - 1) / columns;
        const double wide = static_cast<double>(width()) / columns;
        const double high =
            std::min({static_cast<double>(height()) / needed, wide / cardAspect, window()->height() / 6.0});
        if (high > cell.height()) {
            cell = {wide, high};
            rows = needed;
        }
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double gap = cell.height() / 18;
    for (int index = 0; index < count; ++index) {
        const int column = index / rows;
        const QRectF box(QPointF(column * cell.width(), index % rows * cell.height()), cell);
        paintScoreCard(painter, box.adjusted(gap, gap, -gap, -gap), m_rows[index]);
    }
}

TableScreen::TableScreen(QMenu* guests, QWidget* parent) : Page(parent), m_ui(std::make_unique<Ui::TableScreen>())
{
    m_ui->setupUi(this);
    connect(m_ui->guestsButton, &QPushButton::clicked, guests,
            [this, guests] { guests->popup(m_ui->guestsButton->mapToGlobal(QPoint())); });
    connect(m_ui->homeButton, &QPushButton::clicked, this, &TableScreen::homeWanted);
    connect(m_ui->fullScreenButton, &QPushButton::clicked, this, &TableScreen::fullScreenWanted);
    connect(m_ui->againButton, &QPushButton::clicked, this, [this] {
        if (m_table)
            m_table->wishRematch();
    });
    connect(m_ui->quitButton, &QPushButton::clicked, this, [this] {
        m_ui->prompt->confirm(tr("End this game for everyone at the table?"), tr("End game"), [this] {
            if (m_table && m_table->game())
                m_table->game()->quit();
        });
    });
}

TableScreen::~TableScreen() = default;

void TableScreen::showTable(net::HostSession& table)
{
    m_table = &table;
    m_ui->prompt->dismiss();
    m_ui->qrCode->setText(table.invitation().page());
    m_ui->pageAddress->setText(table.invitation().place() + "/\n" + table.invitation().code);
    setAccent(this, uiOf(table.game()->record().kind()).accent());
    connect(&table, &net::TableSession::changed, this, &TableScreen::refresh, Qt::UniqueConnection);
    connect(table.game(), &LiveGame::changed, this, &TableScreen::refresh);
    connect(table.game(), &LiveGame::ended, this, [this, game = table.game()] {
        if (game->record().ending != Ending::Quit)
            emit cheered({Cheer::Kind::Triumph});
    });
    connect(&table.game()->clock(), &TurnClock::ticked, this, &TableScreen::showClock);
    refresh();
}

void TableScreen::retranslate()
{
    m_ui->retranslateUi(this);
    refresh();
}

void TableScreen::refresh()
{
    constexpr int nobody = -1;
    constexpr int largestTiles = 150;
    if (!m_table || !m_table->game())
        return;
    const LiveGame& game = *m_table->game();
    const GameRecord view = game.record().seenBy(nobody);
    const GameUi& ui = uiOf(view.kind());
    const TableScene scene = ui.scene(view, *game.lexicon());
    const std::vector<int> awaited = game.awaitedSeats();
    const std::optional<Clue> clue = game.clueFor(nobody);
    const QString waiting = view.isOver() ? GameSummary::outcome(view) : Wording::waitingFor(view.players, awaited);
    m_ui->heading->setText(view.isOver() ? ui.nameAtTable() : ui.round(view));
    m_ui->news->setText(clue && !clue->text.isEmpty() ? clue->text : waiting);
    m_ui->picture->setRuns(scene.picture, largestTiles);

    std::vector<WordRow> rows = GameSummary::standings(view);
    const std::vector<net::SeatView> seats = m_table->view().seats;
    for (WordRow& row : rows) {
        const int seat = row.seat.value_or(0);
        const bool away = !view.isOver() && seat < std::ssize(seats) && seats[seat].presence != net::Presence::Here;
        row.note = away ? tr("Away") : scene.words.value(seat);
        if (view.isRace() && !view.isOver() && !away && !game.record().awaits(seat))
            row.symbol = Symbol::Check;
    }
    m_ui->wall->setRows(std::move(rows));
    m_ui->invitation->setVisible(view.isRace() && !m_table->host().isLocked());
    m_ui->quitButton->setVisible(!view.isOver());
    m_ui->againButton->setVisible(view.isOver() && view.isRace());
    showClock();
}

void TableScreen::showClock()
{
    const auto left = m_table && m_table->game() ? m_table->game()->clock().left() : std::nullopt;
    m_ui->clock->setText(left ? tr("%1 s").arg(std::chrono::ceil<std::chrono::seconds>(*left).count()) : QString());
}

} // namespace wordring
