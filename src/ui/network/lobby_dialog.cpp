#include "ui/network/lobby_dialog.h"

#include "ui/game_ui.h"
#include "ui/network/lobby_seat.h"
#include "ui/text/wording.h"
#include "ui/theme/look.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/tab_order.h"
#include "ui_lobby_dialog.h"

#include <QApplication>
#include <QClipboard>

namespace wordring {
namespace {

int openSeatCount(const net::TableView& table)
{
    return static_cast<int>(std::ranges::count(table.seats, net::Presence::Open, &net::SeatView::presence));
}

} // namespace

LobbyDialog::LobbyDialog(net::TableSession& table, bool atHost, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::LobbyDialog>())
{
    m_ui->setupUi(this);
    m_ui->title->setText(atHost ? tr("Your table") : tr("At the table"));
    m_ui->leaveButton->setText(atHost ? tr("Close table") : tr("Leave table"));
    m_ui->summary->setVisible(!atHost);
    for (QWidget* hostOnly : std::initializer_list<QWidget*>{m_ui->invitation, m_ui->addButton, m_ui->startButton})
        hostOnly->setVisible(atHost);
    QWidget* previous = m_ui->addButton;
    while (std::ssize(m_rows) < rulesOf(kindOf(table.view().settings)).facts().maxSeats) {
        m_ui->seatList->addWidget(m_rows.emplace_back(new LobbySeat(this)));
        for (const char* field : {"kind", "name", "removeButton"}) {
            auto* next = m_rows.back()->findChild<QWidget*>(field);
            setTabOrder(std::exchange(previous, next), next);
        }
    }
    showSeats(table.view());
    connect(&table, &net::TableSession::changed, this, [this, &table] { showSeats(table.view()); });
    connect(&table, &net::TableSession::gameOpened, this, &QDialog::accept);
    connect(&table, &QObject::destroyed, this, &QDialog::reject);
    connect(m_ui->leaveButton, &QPushButton::clicked, this, &QDialog::reject);
}

LobbyDialog::LobbyDialog(net::HostSession& table, Dictionaries& dictionaries, QWidget* parent)
    : LobbyDialog(table, true, parent)
{
    m_ui->line->setText(table.invitation().line());
    m_ui->line->setFocus();
    connect(m_ui->copyButton, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_ui->line->text());
        m_ui->line->selectAll();
        setStatus(tr("The line is copied."));
    });
    connect(m_ui->startButton, &QPushButton::clicked, &table, &net::HostSession::start);
    connect(&table, &net::TableSession::changed, this, [this, &table] { showHostStatus(table.view()); });
    editSeats(table.host());
    editSettings(table.host(), dictionaries);
    showHostStatus(table.view());
}

LobbyDialog::LobbyDialog(net::GuestSession& table, QWidget* parent) : LobbyDialog(table, false, parent)
{
    resize(size() * 0.8);
    connect(&table, &net::TableSession::changed, this, [this, &table] { showGuestStatus(table.guest()); });
    showGuestStatus(table.guest());
}

LobbyDialog::~LobbyDialog() = default;

void LobbyDialog::editSeats(net::Host& host)
{
    const Player guest{.remote = true};
    connect(m_ui->addButton, &QPushButton::clicked, &host, [&host, guest] { host.addSeat(guest); });
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        connect(m_rows[index], &LobbySeat::edited, &host,
                [&host, index](const Player& player) { host.setSeat(index, player); });
        connect(m_rows[index], &LobbySeat::removeWanted, &host, [&host, index, guest] {
            const net::SeatView seat = host.view().seats[index];
            if (seat.player.remote && seat.presence == net::Presence::Here)
                host.setSeat(index, guest);
            else
                host.removeSeat(index);
        });
    }
}

void LobbyDialog::editSettings(net::Host& host, Dictionaries& dictionaries)
{
    const GameKind kind = kindOf(host.view().settings);
    m_settings = uiOf(kind).makeTableSettings(host.view().settings, dictionaries, this);
    m_ui->settings->addWidget(m_settings);
    moveToEndOfTabOrder({m_ui->leaveButton, m_ui->startButton});
    const auto apply = [this, kind, host = QPointer(&host), &dictionaries] {
        if (host)
            host->setSettings(m_settings->settings(), dictionaries.chosen(kind));
    };
    connect(&dictionaries, &Dictionaries::choiceChanged, this, apply);
    connect(m_settings, &TableSettings::edited, this, apply);
}

void LobbyDialog::showSeats(const net::TableView& table)
{
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        if (index < std::ssize(table.seats))
            m_rows[index]->showSeat(index, table);
        m_rows[index]->setVisible(index < std::ssize(table.seats));
    }
    m_ui->addButton->setEnabled(std::ssize(table.seats) < std::ssize(m_rows));
}

void LobbyDialog::showHostStatus(const net::TableView& table)
{
    const int open = openSeatCount(table);
    const bool hasGuests = std::ranges::any_of(table.seats, [](const auto& seat) { return seat.player.remote; });
    const QString lack = m_settings->lack();
    if (!hasGuests)
        setStatus(tr("Give at least one seat to a player over the network."), true);
    else if (!lack.isEmpty())
        setStatus(lack, true);
    else
        setStatus(open > 0 ? tr("Waiting for %n guest(s).", nullptr, open) : tr("Everyone is here."));
    m_ui->startButton->setEnabled(hasGuests && lack.isEmpty() && open == 0);
}

void LobbyDialog::showGuestStatus(const net::Guest& guest)
{
    const net::TableView& table = guest.table();
    m_ui->summary->setText(uiOf(kindOf(table.settings)).settings(table.settings) + " · " +
                           Wording::dictionary({.listName = table.listName}));
    m_ui->panel->setEnabled(guest.status() == net::GuestStatus::Seated);
    if (guest.status() == net::GuestStatus::Parted)
        setStatus(guest.parting().message, true);
    else if (guest.status() != net::GuestStatus::Seated)
        setStatus(tr("The connection is lost. Reconnecting…"), true);
    else if (const int open = openSeatCount(table); open > 0)
        setStatus(tr("Waiting for %n guest(s).", nullptr, open));
    else
        setStatus(tr("Waiting for the host to start the game."));
}

void LobbyDialog::setStatus(const QString& text, bool isTrouble)
{
    if (text == m_ui->status->text())
        return;
    m_ui->status->setText(text);
    setTone(m_ui->status, isTrouble ? Tone::Bad : Tone::Plain);
    announce(this, text);
}

} // namespace wordring
