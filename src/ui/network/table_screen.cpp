#include "ui/network/table_screen.h"

#include "ui/game_ui.h"
#include "ui/text/game_summary.h"
#include "ui/text/wording.h"
#include "ui_table_screen.h"

#include <QMenu>

namespace wordring {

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
