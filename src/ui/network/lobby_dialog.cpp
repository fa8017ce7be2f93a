#include "ui/network/lobby_dialog.h"

#include "net/host.h"
#include "ui/dialogs/choices.h"
#include "ui/dialogs/name_validator.h"
#include "ui/game_ui.h"
#include "ui/text/wording.h"
#include "ui/theme/look.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/page.h"
#include "ui_lobby_dialog.h"
#include "ui_lobby_seat.h"
#include <QApplication>
#include <QClipboard>

namespace wordring {
namespace {

// The choices are a guest, a person at this window, and then each level in order.
constexpr int guestChoice = 0;

} // namespace

LobbySeat::LobbySeat(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::LobbySeat>())
{
    m_ui->setupUi(this);
    m_ui->name->setValidator(new NameValidator(this));
    m_ui->kind->setMaxVisibleItems(16);
    setFocusProxy(m_ui->kind);
    connect(m_ui->kind, &QComboBox::currentIndexChanged, this, [this](int choice) {
        emit edited(choice == guestChoice ? Player{.remote = true}
                                          : Player{.level = levelFromKey(std::to_string(choice - 1))});
    });
    connect(m_ui->name, &QLineEdit::textEdited, this,
            [this](const QString& name) { emit edited({net::tidyName(name)}); });
    connect(m_ui->removeButton, &QPushButton::clicked, this, &LobbySeat::removeWanted);
}

LobbySeat::~LobbySeat() = default;

void LobbySeat::showSeat(int index, const net::TableView& table)
{
    const Player& player = table.seats[index].player;
    const bool atHost = !table.you;
    const bool isOpen = table.seats[index].presence == net::Presence::Open;
    const bool isAway = table.seats[index].presence == net::Presence::Away;
    const bool hasGuest = player.remote && !isOpen;
    const bool isNamedHere = atHost && player.isLocalHuman();

    QStringList kinds{tr("Over the network"), tr("At this window")};
    kinds << Wording::levelChoices();
    setChoices(m_ui->kind, kinds, player.remote ? guestChoice : 1 + numberOf(player.level));
    // A stray arrow key must not unseat a guest.
    m_ui->kind->setVisible(atHost && !hasGuest);
    m_ui->kind->setAccessibleName(tr("Who plays in seat %1").arg(index + 1));

    m_ui->place->setText(QString::number(index + 1));
    if (!m_ui->name->hasFocus())
        m_ui->name->setText(Wording::name(player));
    m_ui->name->setVisible(isNamedHere);
    m_ui->name->setAccessibleName(tr("Name of the player in seat %1").arg(index + 1));
    m_ui->seatName->setText(Wording::name(player));
    m_ui->seatName->setSeatColour(index);
    m_ui->seatName->setVisible(!isNamedHere && !isOpen);
    m_ui->waiting->setVisible(isOpen);

    const QString where = index == table.you ? tr("You")
                          : isAway           ? tr("Away")
                          : hasGuest         ? tr("Joined")
                                             : tr("At the host’s window");
    m_ui->where->setText(where);
    m_ui->where->setVisible(hasGuest || (!atHost && player.isLocalHuman()));
    m_ui->removeButton->setVisible(atHost && (!isOpen || std::ssize(table.seats) > net::leastSeatsAtTable));
    m_ui->removeButton->setAccessibleName(hasGuest ? tr("Send away the guest in seat %1").arg(index + 1)
                                                   : tr("Remove seat number %1").arg(index + 1));
}

namespace {

int openSeatCount(const net::TableView& table)
{
    return static_cast<int>(std::ranges::count(table.seats, net::Presence::Open, &net::SeatView::presence));
}

int localSeatCount(const net::TableView& table)
{
    return static_cast<int>(std::ranges::count_if(table.seats, &Player::isLocalHuman, &net::SeatView::player));
}

} // namespace

LobbyDialog::LobbyDialog(net::TableSession& table, bool atHost, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::LobbyDialog>())
{
    m_ui->setupUi(this);
    m_ui->title->setText(atHost ? tr("Scan to join") : tr("At the table"));
    m_ui->leaveButton->setText(atHost ? tr("Close table") : tr("Leave table"));

    for (QWidget* hostOnly : std::initializer_list<QWidget*>{m_ui->invitation, m_ui->lineRow, m_ui->playBox,
                                                             m_ui->addButton, m_ui->startButton})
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
    const net::Invitation& invitation = table.invitation();
    m_ui->qrCode->setText(invitation.page());
    m_ui->pageAddress->setText(invitation.page());
    m_ui->line->setText(invitation.line());
    m_ui->line->setCursorPosition(0);
    connect(m_ui->lockBox, &QCheckBox::toggled, &table.host(), &net::Host::setLocked);
    connect(m_ui->copyButton, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_ui->line->text());
        m_ui->line->selectAll();
        setStatus(tr("The line is copied."));
    });
    connect(m_ui->startButton, &QPushButton::clicked, &table, &net::HostSession::start);
    connect(&table, &net::TableSession::changed, this, [this, &table] { showHostStatus(table.host()); });
    editSeats(table.host(), dictionaries.preferences().values().player);
    editSettings(table.host(), dictionaries);
    showHostStatus(table.host());
}

LobbyDialog::LobbyDialog(net::GuestSession& table, QWidget* parent) : LobbyDialog(table, false, parent)
{
    resize(size() * 0.8);
    connect(&table, &net::TableSession::changed, this, [this, &table] { showGuestStatus(table.guest()); });
    showGuestStatus(table.guest());
}

LobbyDialog::~LobbyDialog() = default;

void LobbyDialog::editSeats(net::Host& host, const Profile& own)
{
    connect(m_ui->addButton, &QPushButton::clicked, &host, [&host] { host.addSeat({.level = Level::Easy}); });
    connect(m_ui->playBox, &QCheckBox::clicked, &host, [&host, own](bool plays) {
        if (plays)
            return host.addSeat({.name = net::tidyName(shownName(own.name)), .id = own.id});
        const std::vector<net::SeatView> seats = host.view().seats;
        for (int index = static_cast<int>(seats.size()); index-- > 0;) {
            if (seats[index].player.isLocalHuman())
                host.removeSeat(index);
        }
    });
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        connect(m_rows[index], &LobbySeat::edited, &host,
                [&host, index](const Player& player) { host.setSeat(index, player); });
        connect(m_rows[index], &LobbySeat::removeWanted, &host, [&host, index] { host.removeSeat(index); });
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
    apply();
}

void LobbyDialog::showSeats(const net::TableView& table)
{
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        if (index < std::ssize(table.seats))
            m_rows[index]->showSeat(index, table);
        m_rows[index]->setVisible(index < std::ssize(table.seats));
    }
    m_ui->addButton->setEnabled(std::ssize(table.seats) - openSeatCount(table) < std::ssize(m_rows));
    m_ui->playBox->setChecked(localSeatCount(table) > 0);
    const GameUi& game = uiOf(kindOf(table.settings));
    const DictionaryRef words{.listName = table.listName, .language = table.language};
    m_ui->summary->setText(game.nameAtTable() + " · " + game.settings(table.settings) +
                           (words.isUsual() ? QString() : " · " + Wording::dictionary(words)));
}

void LobbyDialog::showHostStatus(const net::Host& host)
{
    const net::TableView table = host.view();
    const int open = openSeatCount(table);
    const bool hasGuests = std::ranges::count_if(table.seats, &Player::remote, &net::SeatView::player) > open;
    const bool crowded = !rulesOf(kindOf(table.settings)).facts().movesAreOpen && localSeatCount(table) > 1;
    const QString lack = crowded ? tr("Only one person can race at this window.") : m_settings->lack();
    const bool ready = hasGuests && host.canStart();
    if (!lack.isEmpty())
        setStatus(lack, true);
    else if (!ready)
        setStatus(tr("Waiting for guests…"));
    else
        setStatus(tr("%n player(s) at the table.", nullptr, static_cast<int>(table.seats.size()) - open) + ' ' +
                  (localSeatCount(table) > 0 ? QString() : tr("This screen will show the game in large type.")));
    m_ui->startButton->setEnabled(ready && lack.isEmpty());
}

void LobbyDialog::showGuestStatus(const net::Guest& guest)
{

    m_ui->panel->setEnabled(guest.status() == net::GuestStatus::Seated);
    if (guest.status() == net::GuestStatus::Parted)
        setStatus(guest.parting().message, true);
    else if (guest.status() != net::GuestStatus::Seated)
        setStatus(tr("The connection is lost. Reconnecting…"), true);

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
