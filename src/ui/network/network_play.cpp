#include "ui/network/network_play.h"

#include "ui/dialogs/run_dialog.h"
#include "ui/network/lobby_dialog.h"
#include "ui/network/network_dialog.h"
#include "ui/network/table_bar.h"

namespace wordring {
namespace {

/// The only one that has a GameUi::makeTableSettings().
constexpr GameKind hostedGame = wrestleKind;

} // namespace

NetworkPlay::NetworkPlay(GameSession& session, QWidget* window)
    : m_session(session), m_window(window), m_bar(new TableBar(window))
{
    connect(m_bar, &TableBar::focusReleased, this, &NetworkPlay::focusReleased);
}

NetworkPlay::~NetworkPlay() = default;

QWidget* NetworkPlay::statusBar() const
{
    return m_bar;
}

template <typename TableType, typename... Arguments>
TableType& NetworkPlay::sitAt(Arguments&&... arguments)
{
    leave();
    m_table = std::make_unique<TableType>(m_session, std::forward<Arguments>(arguments)...);
    connect(m_table.get(), &net::TableSession::notice, this, &NetworkPlay::notice);
    connect(m_table.get(), &net::TableSession::abandoned, this, &NetworkPlay::leave);
    connect(m_table.get(), &net::TableSession::gameOpened, this, [this] { m_game = m_table->game(); });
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
        GameRecord setup = preferences.setups.at(hostedGame);
        setup.players = {{net::tidyName(preferences.name)}, {.remote = true}};
        setup.dictionary = m_session.dictionaries().chosen(hostedGame);
        auto& table = sitAt<net::HostSession>(std::move(setup));
        if (const Outcome<void> listening = table.listen({address, port, net::randomCode()}); !listening)
            dialog.showHostProblem(listening.error());
        else
            dialog.accept();
    });
}

void NetworkPlay::answerJoining(NetworkDialog& dialog)
{
    connect(&dialog, &NetworkDialog::joinWanted, this, [this, &dialog](const net::Invitation& invitation) {
        auto& table = sitAt<net::GuestSession>(invitation, m_session.preferences().values().name);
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
    m_table.reset();
}

} // namespace wordring
