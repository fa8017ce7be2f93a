#include "ui/network/lobby_dialog.h"

#include "ui/dialogs/choices.h"
#include "ui/network/lobby_seat.h"
#include "ui/text/wording.h"
#include "ui/theme/look.h"
#include "ui/widgets/announce.h"
#include "ui_lobby_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QRegularExpressionValidator>

namespace wordring {
namespace {

int openSeatCount(const net::TableView& table)
{
    return static_cast<int>(std::ranges::count(table.seats, net::Presence::Open, &net::SeatView::presence));
}

} // namespace

LobbyDialog::LobbyDialog(net::Table& table, bool atHost, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::LobbyDialog>())
{
    m_ui->setupUi(this);
    m_ui->title->setText(atHost ? tr("Your table") : tr("At the table"));
    m_ui->leaveButton->setText(atHost ? tr("Close table") : tr("Leave table"));
    m_ui->summary->setVisible(!atHost);
    for (QWidget* hostOnly :
         std::initializer_list<QWidget*>{m_ui->invitation, m_ui->addButton, m_ui->settings, m_ui->startButton})
        hostOnly->setVisible(atHost);
    QWidget* previous = m_ui->addButton;
    while (std::ssize(m_rows) < maxSeats) {
        m_ui->seatList->addWidget(m_rows.emplace_back(new LobbySeat(this)));
        for (const char* field : {"kind", "name", "removeButton"}) {
            auto* next = m_rows.back()->findChild<QWidget*>(field);
            setTabOrder(std::exchange(previous, next), next);
        }
    }
    showSeats(table.view());
    connect(&table, &net::Table::changed, this, [this, &table] { showSeats(table.view()); });
    connect(&table, &net::Table::gameOpened, this, &QDialog::accept);
    connect(&table, &QObject::destroyed, this, &QDialog::reject);
    connect(m_ui->leaveButton, &QPushButton::clicked, this, &QDialog::reject);
}

LobbyDialog::LobbyDialog(net::HostedTable& table, GameSession& session, QWidget* parent)
    : LobbyDialog(table, true, parent)
{
    m_ui->line->setText(table.invitation().line());
    m_ui->line->setFocus();
    connect(m_ui->copyButton, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_ui->line->text());
        m_ui->line->selectAll();
        setStatus(tr("The line is copied."));
    });
    connect(m_ui->startButton, &QPushButton::clicked, &table, &net::HostedTable::start);
    connect(&table, &net::Table::changed, this, [this, &table] { showHostStatus(table.view()); });
    editSeats(table.host());
    editSettings(table.host(), session);
    showHostStatus(table.view());
}

LobbyDialog::LobbyDialog(net::JoinedTable& table, QWidget* parent) : LobbyDialog(table, false, parent)
{
    resize(size() * 0.8);
    connect(&table, &net::Table::changed, this, [this, &table] { showGuestStatus(table.guest()); });
    showGuestStatus(table.guest());
}

LobbyDialog::~LobbyDialog() = default;

void LobbyDialog::editSeats(net::Host& host)
{
    const Player guest{.remote = true};
    connect(m_ui->addButton, &QPushButton::clicked, &host, [&host, guest] { host.addSeat(guest); });
    for (int index = 0; index < maxSeats; ++index) {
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

void LobbyDialog::editSettings(net::Host& host, GameSession& session)
{
    const WrestleSettings settings = host.view().settings;
    m_ui->rounds->setValue(settings.rounds);
    m_ui->clock->setValue(settings.clockSeconds);
    setChoices(m_ui->start, {tr("A random word"), tr("A balanced word"), tr("Our own word")}, settings.startChoice);
    m_ui->startWord->setValidator(new QRegularExpressionValidator(QRegularExpression("[A-Za-z]*"), this));
    m_ui->startWord->setText(QString::fromStdString(settings.start));
    m_ui->words->edit(session, GameKind::Wrestle);

    const auto apply = [this, host = QPointer(&host), &session] {
        m_ui->startWord->setVisible(chosenSettings().startChoice == StartChoice::Typed);
        if (host)
            host->setSettings(chosenSettings(), session.chosenWords(GameKind::Wrestle));
    };
    apply();
    connect(&session, &GameSession::wordsChosen, this, apply);
    connect(m_ui->start, &QComboBox::currentIndexChanged, this, apply);
    connect(m_ui->startWord, &QLineEdit::textChanged, this, apply);
    for (const QSpinBox* number : {m_ui->rounds, m_ui->clock})
        connect(number, &QSpinBox::valueChanged, this, apply);
}

WrestleSettings LobbyDialog::chosenSettings() const
{
    return {m_ui->rounds->value(), m_ui->clock->value(), chosen<StartChoice>(m_ui->start),
            normalized(m_ui->startWord->text().toStdString())};
}

void LobbyDialog::showSeats(const net::TableView& table)
{
    for (int index = 0; index < maxSeats; ++index) {
        if (index < std::ssize(table.seats))
            m_rows[index]->showSeat(index, table);
        m_rows[index]->setVisible(index < std::ssize(table.seats));
    }
    m_ui->addButton->setEnabled(std::ssize(table.seats) < maxSeats);
}

void LobbyDialog::showHostStatus(const net::TableView& table)
{
    const int open = openSeatCount(table);
    const bool hasGuests = std::ranges::any_of(table.seats, [](const auto& seat) { return seat.player.remote; });
    const bool lacksWord = table.settings.startChoice == StartChoice::Typed && table.settings.start.empty();
    if (!hasGuests)
        setStatus(tr("Give at least one seat to a player over the network."), true);
    else if (lacksWord)
        setStatus(tr("Type the start word."), true);
    else
        setStatus(open > 0 ? tr("Waiting for %n guest(s).", nullptr, open) : tr("Everyone is here."));
    m_ui->startButton->setEnabled(hasGuests && !lacksWord && open == 0);
}

void LobbyDialog::showGuestStatus(const net::Guest& guest)
{
    const net::TableView& table = guest.table();
    m_ui->summary->setText(Wording::settings(table.settings) + " · " +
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
