#include "ui/network/network_play.h"

#include "ui/dialogs/run_dialog.h"
#include "ui/network/guest_menu.h"
#include "ui/network/lobby_dialog.h"
#include "ui/network/network_dialog.h"
#include "ui/network/table_bar.h"
#include "ui/network/table_screen.h"

namespace wordring {

NetworkPlay::NetworkPlay(GameSession& session, QWidget* window)
    : m_session(session), m_window(window), m_bar(new TableBar(window)),
      m_guestMenu(new GuestMenu(session.preferences(), window))
{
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

QMenu* NetworkPlay::guestMenu() const
{
    return m_guestMenu;
}

std::vector<int> NetworkPlay::seatColours() const
{
    std::vector<int> colours;
    if (m_table && m_table->game())
        std::ranges::transform(m_table->view().seats, std::back_inserter(colours), &net::SeatView::colour);
    return colours;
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
        if (auto* hosted = qobject_cast<net::HostSession*>(m_table.get()))
            m_guestMenu->setHost(&hosted->host(), m_game);
    });
    m_bar->setTable(m_table.get());
    return static_cast<TableType&>(*m_table);
}

void NetworkPlay::showDialog()
{
    if (isAtTable() && !m_game->record().isOver()) {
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
        m_session.preferences().edit([&](Preferences& values) { values.table.game = dialog.chosenGame(); });
        const Preferences& preferences = m_session.preferences().values();
        GameRecord setup = preferences.table.setups.at(dialog.chosenGame());
        const Player open{.remote = true};
        setup.players = {preferences.table.hostPlays ? preferences.player.asPlayer() : open, open};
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
            } else if (table.guest().isAsking()) {
                dialog.showAsking();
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
    GuestMenu::paceReveals(table.host(), m_session.preferences().values());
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

bool NetworkPlay::playWords(const DictionaryRef& list, const std::vector<Word>& words)
{
    auto* hosted = qobject_cast<net::HostSession*>(m_table.get());
    if (!hosted || !hosted->host().allowsRematch())
        return false;
    const GameRecord setup = hosted->host().setup();
    if (!setup.isRace() || !setup.dictionary.isPractice() || listIdOf(setup.dictionary) != listIdOf(list))
        return false;
    hosted->playWords(words);
    return true;
}

void NetworkPlay::leave()
{
    if (m_bar)
        m_bar->setTable(nullptr);
    if (m_guestMenu)
        m_guestMenu->setHost(nullptr, nullptr);
    m_table.reset();
}

} // namespace wordring
