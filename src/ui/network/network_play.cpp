#include "ui/network/network_play.h"

#include "ui/dialogs/run_dialog.h"
#include "ui/network/lobby_dialog.h"
#include "ui/network/network_dialog.h"
#include "ui/network/table_bar.h"
#include "ui/network/table_screen.h"
#include "ui/text/wording.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace wordring {

NetworkPlay::NetworkPlay(GameSession& session, QWidget* window)
    : m_session(session), m_window(window), m_bar(new TableBar(window)), m_guestMenu(new QMenu(window))
{
    m_guestMenu->setObjectName("guestMenu");
    m_guestMenu->menuAction()->setVisible(false);
    connect(m_guestMenu, &QMenu::aboutToShow, this, &NetworkPlay::fillGuestMenu);
    connect(m_bar, &TableBar::focusReleased, this, &NetworkPlay::focusReleased);
}

NetworkPlay::~NetworkPlay() = default;

QWidget* NetworkPlay::statusBar() const
{
    return m_bar;
}

TableScreen* NetworkPlay::screenFor(const LiveGame& game)
{
    auto* hosted = qobject_cast<net::HostSession*>(m_table.get());
    if (!hosted || hosted->game() != &game || std::ranges::any_of(game.record().players, &Player::isLocalHuman))
        return nullptr;
    if (!m_screen)
        m_screen = new TableScreen(m_guestMenu, m_window);
    m_screen->showTable(*hosted);
    return m_screen;
}

void NetworkPlay::fillGuestMenu()
{
    m_guestMenu->clear();
    auto* hosted = qobject_cast<net::HostSession*>(m_table.get());
    if (!hosted)
        return;
    net::Host& host = hosted->host();
    QAction* lock = m_guestMenu->addAction(tr("Lock the table"), &host, &net::Host::setLocked);
    lock->setCheckable(true);
    lock->setChecked(host.isLocked());
    m_guestMenu->addAction(tr("Copy the address"), &host,
                           [&host] { QGuiApplication::clipboard()->setText(host.invitation().page()); });
    m_guestMenu->addSeparator();
    const QStringList tokens = host.tokens();
    for (int index = 0; const net::SeatView& seat : host.view().seats) {
        const QString& token = tokens[index++];
        if (!seat.player.remote || seat.presence == net::Presence::Left)
            continue;
        m_guestMenu->addAction(tr("Remove %1").arg(Wording::name(seat.player).replace('&', "&&")), &host,
                               [&host, token] {
                                   // A rematch may have turned the seats while the menu was open.
                                   if (const qsizetype now = host.tokens().indexOf(token); now >= 0)
                                       host.removeGuest(static_cast<int>(now));
                               });
    }
}

template <typename TableType, typename... Arguments>
TableType& NetworkPlay::sitAt(Arguments&&... arguments)
{
    leave();
    m_table = std::make_unique<TableType>(m_session, std::forward<Arguments>(arguments)...);
    connect(m_table.get(), &net::TableSession::notice, this, &NetworkPlay::notice);
    connect(m_table.get(), &net::TableSession::abandoned, this, &NetworkPlay::leave);
    connect(m_table.get(), &net::TableSession::gameOpened, this, [this] {
        m_game = m_table->game();
        m_guestMenu->setTitle(tr("G&uests"));
        m_guestMenu->menuAction()->setVisible(std::is_same_v<TableType, net::HostSession>);
    });
    m_bar->setTable(m_table.get());
    return static_cast<TableType&>(*m_table);
}

void NetworkPlay::showDialog()
{
    if (m_table && isActive() && !m_game->record().isOver()) {
        emit notice(tr("You are at a table already. To open or join another, go to the home page first; this game "
                       "stays saved."));
        return;
    }
    NetworkDialog dialog(m_session.preferences(), m_window);
    answerHosting(dialog);
    answerJoining(dialog);
    const bool isSeated = runDialog(dialog);
    if (isSeated && m_table && !m_table->game())
        showLobby();
    if (m_table && !m_table->game())
        leave();
}

void NetworkPlay::answerHosting(NetworkDialog& dialog)
{
    connect(&dialog, &NetworkDialog::hostWanted, this, [this, &dialog](const QHostAddress& address, quint16 port) {
        const Preferences& preferences = m_session.preferences().values();
        GameRecord setup = preferences.setups.at(dialog.chosenGame());
        setup.players = {{.name = net::tidyName(shownName(preferences.player.name)), .id = preferences.player.id},
                         {.remote = true}};
        setup.dictionary = m_session.dictionaries().chosen(dialog.chosenGame());
        auto& table = sitAt<net::HostSession>(std::move(setup));
        table.host().growWithGuests();
        if (const Outcome<void> listening = table.listen({address, port, net::randomCode()}); !listening)
            dialog.showHostProblem(listening.error());
        else
            dialog.accept();
    });
}

void NetworkPlay::answerJoining(NetworkDialog& dialog)
{
    connect(&dialog, &NetworkDialog::joinWanted, this, [this, &dialog](const net::Invitation& invitation) {
        // The host numbers the guests who have no name.
        const QString& name = m_session.preferences().values().player.name;
        auto& table = sitAt<net::GuestSession>(invitation, isUnnamed(name) ? QString() : name);
        connect(&table, &net::TableSession::changed, &dialog, [&dialog, &table] {
            if (table.game() || !table.view().seats.empty()) {
                table.disconnect(&dialog);
                dialog.accept();
            } else if (table.guest().status() == net::GuestStatus::Parted) {
                dialog.showJoinProblem({table.guest().parting().message});
            }
        });
    });
}

void NetworkPlay::showLobby()
{
    if (auto* hosted = qobject_cast<net::HostSession*>(m_table.get())) {
        LobbyDialog lobby(*hosted, m_session.dictionaries(), m_window);
        runDialog(lobby);
    } else {
        LobbyDialog lobby(static_cast<net::GuestSession&>(*m_table), m_window);
        runDialog(lobby);
    }
}

void NetworkPlay::resume(const std::string& id)
{
    whenReady(m_session.store().claim(id), this, [this, id](const Outcome<ClaimedGame>& game) {
        const Outcome<net::RejoinTokens> rejoin = net::RejoinTokenStore(m_session.folders().data).read(id);
        if (!game || !rejoin)
            emit notice(game ? rejoin.error().message : game.error().message);
        else if (!rejoin->fits(game->record))
            emit notice(tr("What was kept about this game’s table doesn’t match the game, so it can’t go on."));
        else if (rejoin->isHost() && !m_session.dictionaries().listsIn(game->record.dictionary.language))
            emit m_session.reviewWanted(game->record);
        else if (rejoin->isHost())
            hostAgain(*game, *rejoin);
        else
            sitAt<net::GuestSession>(*game, *rejoin).resume();
    });
}

void NetworkPlay::hostAgain(ClaimedGame game, const net::RejoinTokens& rejoin)
{
    auto& table = sitAt<net::HostSession>(std::move(game), rejoin);
    const Outcome<void> listening = table.listen(rejoin.invitation);
    if (listening)
        return;
    // The machine has another address now, or something else has the port.
    NetworkDialog dialog(m_session.preferences(), m_window);
    dialog.askOnlyWhereToHost(rejoin.invitation);
    dialog.showHostProblem(listening.error());
    connect(&dialog, &NetworkDialog::hostWanted, &table,
            [&table, &dialog, code = rejoin.invitation.code](const QHostAddress& address, quint16 port) {
                if (const Outcome<void> another = table.listen({address, port, code}); !another)
                    dialog.showHostProblem(another.error());
                else
                    dialog.accept();
            });
    if (!runDialog(dialog))
        leave();
}

void NetworkPlay::requestRematch()
{
    if (m_table && m_table->game())
        m_table->wishRematch();
    else
        emit notice(tr("You have left this table, so there is no rematch."));
}

void NetworkPlay::leave()
{
    if (m_bar)
        m_bar->setTable(nullptr);
    if (m_guestMenu)
        m_guestMenu->menuAction()->setVisible(false);
    m_table.reset();
}

} // namespace wordring
