#include "ui/network/lobby_dialog.h"

#include "game/household.h"
#include "ui/game_ui.h"
#include "ui/network/guest_menu.h"
#include "ui/players/player_dialog.h"
#include "ui/text/wording.h"
#include "ui/theme/look.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/page.h"
#include "ui_lobby_dialog.h"
#include <QApplication>
#include <QClipboard>
#include <QPainter>

namespace wordring {

LobbySeat::LobbySeat(QWidget* parent) : QPushButton(parent)
{
    setObjectName("seatButton");
    setAutoDefault(false);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
}

QSize LobbySeat::minimumSizeHint() const
{
    return {zoomed(80), fontMetrics().height() + zoomed(8)};
}

void LobbySeat::showSeat(int index, const net::TableView& table)
{
    m_seat = table.seats[index];
    const Player& player = m_seat.player;
    m_name = m_seat.presence == net::Presence::Open ? tr("Waiting for a guest…") : Wording::name(player);
    m_note = index == table.you                       ? tr("You")
             : m_seat.presence == net::Presence::Away ? tr("Away")
             : !player.isHuman()                      ? tr("AI")
             : player.remote                          ? QString()
             : table.you                              ? tr("At the host’s window")
                                                      : tr("At this window");
    setAccessibleName(tr("Seat %1: %2").arg(QString::number(index + 1), m_name));
    setAccessibleDescription(m_note);
    setEnabled(!table.you);
    setFocusPolicy(table.you ? Qt::NoFocus : Qt::TabFocus);
    setMaximumHeight(std::max(zoomed(58), minimumSizeHint().height()));
    update();
}

void LobbySeat::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme().text, 2) : QPen(theme().border));
    painter.setBrush(underMouse() && isEnabled() ? theme().raised : theme().window);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), zoomed(8), zoomed(8));
    QRect line = rect().adjusted(zoomed(8), 0, -zoomed(7), 0);
    if (isEnabled()) {
        const QPointF tip(line.right() - zoomed(3), height() / 2.0 + zoomed(2));
        const double arm = zoomed(3);
        painter.setPen(QPen(theme().muted, 1.5));
        painter.drawPolyline(QPolygonF({tip + QPointF(-arm, -arm), tip, tip + QPointF(arm, -arm)}));
        line.setRight(line.right() - zoomed(10));
    }
    const auto write = [&](const QString& text, const QFont& font, const QColor& colour, Qt::Alignment side) {
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(line, static_cast<int>(side | Qt::AlignAbsolute | Qt::AlignVCenter),
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
    };
    const bool isOpen = m_seat.presence == net::Presence::Open;
    QFont large = scaledFont(1, isOpen ? QFont::Normal : QFont::Bold);
    if (!isOpen)
        large.setPixelSize(std::max(QFontInfo(large).pixelSize(), std::min(height() / 2, width() / 8)));
    const QFont small = scaledFont(0.88);
    const int noteWidth = QFontMetrics(small).horizontalAdvance(m_note) + zoomed(4);
    if (m_seat.presence == net::Presence::Away ||
        noteWidth + QFontMetrics(large).horizontalAdvance(m_name) < line.width()) {
        write(m_note, small, theme().muted, Qt::AlignRight);
        line.setRight(line.right() - noteWidth);
    }
    write(m_name, large, isOpen ? theme().muted : theme().seat(m_seat.colour), Qt::AlignLeft);
}

namespace {

/// With more seats than this, the settings make room for them until they are asked for.
constexpr int mostSeatsBesideSettings = 8;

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
    m_ui->title->setText(tr("At the table"));
    setAccent(this, uiOf(kindOf(table.view().settings)).accent());
    m_ui->leaveButton->setText(atHost ? tr("Close table") : tr("Leave table"));

    for (QWidget* hostOnly :
         std::initializer_list<QWidget*>{m_ui->invitation, m_ui->lineRow, m_ui->playBox, m_ui->addButton,
                                         m_ui->changeButton, m_ui->settingsBox, m_ui->startButton})
        hostOnly->setVisible(atHost);
    QWidget* previous = m_ui->changeButton;
    while (std::ssize(m_rows) < rulesOf(kindOf(table.view().settings)).facts().maxSeats) {
        LobbySeat* seat = m_rows.emplace_back(new LobbySeat(m_ui->scrollContents));
        setTabOrder(std::exchange(previous, seat), seat);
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
    m_ui->pageAddress->setText(invitation.place() + '/' + invitation.code);
    if (invitation.address.isLoopback()) {
        m_ui->pageNote->setText(tr("Phones can’t join: this table is for this computer only."));
        setTone(m_ui->pageNote, Tone::Bad);
    }
    m_ui->bar->setTable(&table);
    // It fills the window, which may be on a projector.
    resize(size().expandedTo(parent->window()->size()));
    m_ui->line->setText(invitation.line());
    m_ui->line->setCursorPosition(0);
    connect(m_ui->lockBox, &QCheckBox::toggled, &table.host(), &net::Host::setLocked);
    connect(m_ui->copyButton, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_ui->line->text());
        m_ui->line->selectAll();
        setStatus(tr("The invitation is copied."));
    });
    connect(m_ui->startButton, &QPushButton::clicked, &table, &net::HostSession::start);
    connect(&table, &net::TableSession::changed, this, [this, &table] { showHostStatus(table.host()); });
    connect(m_ui->changeButton, &QPushButton::toggled, this, [this, &table](bool wanted) {
        showHostStatus(table.host());
        if (wanted)
            QTimer::singleShot(0, this, [this] { m_ui->scroll->ensureWidgetVisible(m_ui->settingsBox); });
    });
    editSeats(table.host(), dictionaries.preferences());
    editSettings(table.host(), dictionaries);
    showHostStatus(table.host());
    // A stray Space must not lock the table.
    setFocus();
}

LobbyDialog::LobbyDialog(net::GuestSession& table, QWidget* parent) : LobbyDialog(table, false, parent)
{
    resize(size() * 0.8);
    connect(&table, &net::TableSession::changed, this, [this, &table] { showGuestStatus(table.guest()); });
    showGuestStatus(table.guest());
}

LobbyDialog::~LobbyDialog() = default;

void LobbyDialog::editSeats(net::Host& host, PreferenceFile& preferences)
{
    connect(m_ui->addButton, &QPushButton::clicked, &host, [&host] { host.addSeat({.level = Level::Easy}); });
    connect(m_ui->playBox, &QCheckBox::clicked, &host, [&host, &preferences](bool plays) {
        preferences.edit([plays](Preferences& values) { values.table.hostPlays = plays; });
        if (plays)
            return host.addSeat(preferences.values().player.asPlayer());
        const std::vector<net::SeatView> seats = host.view().seats;
        for (int index = static_cast<int>(seats.size()); index-- > 0;) {
            if (seats[index].player.isLocalHuman())
                host.removeSeat(index);
        }
    });
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        connect(m_rows[index], &QPushButton::clicked, &host,
                [this, &host, &preferences, index] { showSeatMenu(host, preferences, index); });
    }
}

void LobbyDialog::showSeatMenu(net::Host& host, PreferenceFile& preferences, int index)
{
    const net::TableView table = host.view();
    const net::SeatView& seat = table.seats[index];
    auto* menu = new QMenu(this);
    menu->setObjectName("seatMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // Guests come and go while the menu is open, and a choice must not land on one of them.
    const auto isUnchanged = [&host, index, seat] {
        const std::vector<net::SeatView> now = host.view().seats;
        return index < std::ssize(now) && now[index].player == seat.player && now[index].presence == seat.presence;
    };
    const auto seatPlayer = [&host, index, isUnchanged](const Player& player) {
        return isUnchanged() ? host.setSeat(index, player) : host.addSeat(player);
    };
    if (seat.player.remote && seat.presence != net::Presence::Open) {
        GuestMenu::addGuestActions(*menu, host, index);
    } else {
        const auto isSeated = [&host](PlayerId id) {
            return std::ranges::count(host.setup().players, id, &Player::id) > 0;
        };
        // People who share a window would see each other's words in a race.
        if (rulesOf(kindOf(table.settings)).facts().movesAreOpen || localSeatCount(table) == 0 ||
            seat.player.isLocalHuman()) {
            QMenu* people = menu->addMenu(tr("At this window"));
            for (const Profile& person : household(preferences.values())) {
                people
                    ->addAction(Wording::name(person.asPlayer()).replace('&', "&&"), &host,
                                [seatPlayer, person] { seatPlayer(person.asPlayer()); })
                    ->setEnabled(!isSeated(person.id));
            }
            const auto addPerson = [this, &preferences, seatPlayer, isSeated] {
                if (const std::optional<Profile> added = PlayerDialog::add(preferences, this);
                    added && !isSeated(added->id))
                    seatPlayer(added->asPlayer());
            };
            connect(people->addAction(tr("Add a player…")), &QAction::triggered, &host, addPerson,
                    Qt::QueuedConnection);
        }
        QMenu* levels = menu->addMenu(tr("AI"));
        for (int number = 0; const QString& name : Wording::levelChoices())
            levels->addAction(name, &host,
                              [seatPlayer, level = static_cast<Level>(++number)] { seatPlayer({.level = level}); });
        if (seat.presence != net::Presence::Open) {
            menu->addAction(tr("Remove"), &host, [&host, index, isUnchanged] {
                if (isUnchanged())
                    host.removeSeat(index);
            });
        }
    }
    menu->popup(m_rows[index]->mapToGlobal(m_rows[index]->rect().bottomLeft()));
}

void LobbyDialog::editSettings(net::Host& host, Dictionaries& dictionaries)
{
    const GameKind kind = kindOf(host.view().settings);
    m_settings = uiOf(kind).makeTableSettings(host.view().settings, dictionaries, this);
    m_ui->settings->insertWidget(0, m_settings);
    m_ui->waitBox->setVisible(!rulesOf(kind).facts().movesAreOpen);
    m_ui->waitBox->setChecked(dictionaries.preferences().values().table.waitsForHost);
    moveToEndOfTabOrder({m_ui->waitBox, m_ui->line, m_ui->copyButton, m_ui->leaveButton, m_ui->startButton});
    const auto apply = [this, kind, host = QPointer(&host), &dictionaries] {
        if (!host)
            return;
        dictionaries.preferences().edit([&](Preferences& values) {
            values.table.setups[kind].play = m_settings->settings();
            values.table.waitsForHost = m_ui->waitBox->isChecked();
        });
        GuestMenu::paceReveals(*host, dictionaries.preferences().values());
        host->setSettings(m_settings->settings(), dictionaries.chosen(kind));
    };
    connect(m_ui->waitBox, &QCheckBox::toggled, this, apply);
    connect(&dictionaries, &Dictionaries::choiceChanged, this, apply);
    connect(m_settings, &TableSettings::edited, this, apply);
    apply();
}

void LobbyDialog::showSeats(const net::TableView& table)
{
    const auto count = static_cast<int>(table.seats.size());
    const int columns = count <= 3 ? 1 : count <= 16 ? 2 : count <= 24 ? 3 : 4;
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        m_ui->seatGrid->removeWidget(m_rows[index]);
        if (index < count) {
            m_rows[index]->showSeat(index, table);
            m_ui->seatGrid->addWidget(m_rows[index], index / columns, index % columns);
        }
        m_rows[index]->setVisible(index < count);
    }
    m_ui->addButton->setEnabled(std::ssize(table.seats) - openSeatCount(table) < std::ssize(m_rows));
    m_ui->playBox->setChecked(localSeatCount(table) > 0);
    const GameUi& game = uiOf(kindOf(table.settings));
    const DictionaryRef words{.listName = table.listName, .language = table.language};
    m_ui->summary->setText(keptTogether(game.nameAtTable() + " · " + game.settings(table.settings) +
                                        (words.isUsual() ? QString() : " · " + Wording::dictionary(words))));
}

void LobbyDialog::showHostStatus(const net::Host& host)
{
    const net::TableView table = host.view();
    const int open = openSeatCount(table);
    const bool hasGuests = std::ranges::count_if(table.seats, &Player::remote, &net::SeatView::player) > open;
    const int taken = static_cast<int>(table.seats.size()) - open;
    const QString lack = m_settings->lack();
    m_ui->title->setText(taken == std::ssize(m_rows) ? tr("The table is full")
                         : host.isLocked()           ? tr("The table is locked")
                                                     : tr("Scan to join"));
    const bool isCrowded = std::ssize(table.seats) > mostSeatsBesideSettings;
    // They must not vanish under the hands of a host who is changing them.
    if (isCrowded && m_ui->changeButton->isHidden() && m_ui->settingsBox->isAncestorOf(focusWidget()) &&
        m_ui->settingsBox->underMouse())
        m_ui->changeButton->setChecked(true);
    m_ui->changeButton->setVisible(isCrowded);
    m_ui->changeButton->setText(m_ui->changeButton->isChecked() ? tr("Hide settings") : tr("Settings…"));
    m_ui->settingsBox->setVisible(!isCrowded || m_ui->changeButton->isChecked());
    const bool ready = hasGuests && host.canStart();
    if (!lack.isEmpty())
        setStatus(lack, true);
    else if (!ready)
        setStatus(tr("Waiting for guests…"));
    else
        setStatus(tr("%n player(s) at the table.", nullptr, taken) + ' ' +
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
