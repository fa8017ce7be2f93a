#include "ui/network/table_bar.h"

#include "net/guest_session.h"
#include "net/host_session.h"
#include "ui/text/language.h"
#include "ui/text/wording.h"
#include "ui/widgets/announcer.h"
#include "ui_table_bar.h"
#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace wordring {
namespace {

template <typename Predicate>
std::vector<int> humansWho(const net::TableView& table, Predicate matches)
{
    std::vector<int> seats;
    for (int index = 0; index < std::ssize(table.seats); ++index) {
        if (table.seats[index].player.isHuman() && matches(table.seats[index], index))
            seats.push_back(index);
    }
    return seats;
}

QString namesIn(const net::TableView& table, const std::vector<int>& seats)
{
    QStringList names;
    for (const int seat : seats)
        names << Wording::isolated(Wording::name(table.seats[seat].player));
    return spokenList(names);
}

} // namespace

TableNews TableNews::of(net::TableSession& table, bool hasChosenToWait)
{
    auto* hosted = qobject_cast<net::HostSession*>(&table);
    if (const QString claim = hosted ? hosted->host().claims().value(0) : QString(); !claim.isEmpty())
        return {.text = tr("Someone asks to play on as %1.").arg(Wording::isolated(claim)), .claim = claim};
    if (!table.game())
        return {};
    const LiveGame& game = *table.game();
    const bool isOver = game.record().isOver();
    auto* joined = qobject_cast<net::GuestSession*>(&table);
    if (joined && joined->guest().status() != net::GuestStatus::Seated)
        return ofConnection(joined->guest(), isOver);
    // The large screen of a host who sits out shows the phase itself.
    const bool plays = std::ranges::any_of(game.record().players, &Player::isLocalHuman);
    if (isOver && hosted && !hosted->host().allowsRematch())
        return {tr("Nobody else is at the table now.")};
    if (isOver)
        return plays ? ofRematch(table.view()) : TableNews();
    if (plays && (game.isPaused() || game.isRevealing()))
        return ofBreak(game, hosted != nullptr);
    if (game.record().isRace())
        return plays ? ofRace(table.view(), game) : TableNews();
    return ofAbsence(table, hasChosenToWait);
}

TableNews TableNews::ofBreak(const LiveGame& game, bool atHost)
{
    const bool counts = !game.isPaused() && game.countdown().left();
    const QString text = counts            ? tr("The next round starts for everyone at once.")
                         : atHost          ? tr("Everyone is waiting for you to go on.")
                         : game.isPaused() ? tr("The host has paused the game.")
                                           : tr("The host will start the next round.");
    TableNews news{.text = text, .showsCountdown = counts};
    if (atHost)
        news.choices = counts ? std::set{Choice::Pause, Choice::GoOn} : std::set{Choice::GoOn};
    return news;
}

/// Nothing interrupts someone who is still racing.
TableNews TableNews::ofRace(const net::TableView& table, const LiveGame& game)
{
    const GameRecord& record = game.record();
    const auto own = std::ranges::find_if(record.players, &Player::isLocalHuman) - record.players.begin();
    if (record.awaits(static_cast<int>(own)))
        return {};
    const auto away = humansWho(table, [](const auto& seat, int) { return seat.presence == net::Presence::Away; });
    if (table.you)
        return {away.empty() ? QString() : absenceOf(table, away)};
    return {away.empty() ? tr("You need not wait for the others.") : absenceOf(table, away), {Choice::EndRound}};
}

QString TableNews::absenceOf(const net::TableView& table, const std::vector<int>& away)
{
    if (away.size() > 3)
        return tr("%n player(s) are away.", nullptr, static_cast<int>(away.size()));
    return (away.size() == 1 ? tr("%1 is away.") : tr("%1 are away.")).arg(namesIn(table, away));
}

TableNews TableNews::ofConnection(const net::Guest& guest, bool isOver)
{
    if (guest.status() == net::GuestStatus::Parted)
        return {.text = guest.parting().message, .choices = isOver ? std::set<Choice>() : std::set{Choice::Retry}};
    QString text = guest.status() == net::GuestStatus::HostAway
                       ? tr("The host has left the game for now. It goes on when they are back.")
                       : tr("Reconnecting to the host at %1…").arg(guest.invitation().place());
    if (guest.hasUnansweredMove())
        text += ' ' + tr("Your word will be sent as soon as possible.");
    return {text};
}

TableNews TableNews::ofAbsence(const net::TableSession& table, bool hasChosenToWait)
{
    const net::TableView view = table.view();
    const auto away = humansWho(view, [](const auto& seat, int) { return seat.presence == net::Presence::Away; });
    if (away.empty())
        return {};
    const QString fact = absenceOf(view, away);
    if (view.you)
        return {fact + ' ' + tr("The host can wait, or let an AI play on.")};
    if (hasChosenToWait)
        return {.text = tr("Waiting for %1 to come back.").arg(namesIn(view, away)), .awaySeats = away};
    return {.text = fact + ' ' + tr("They can rejoin at %1").arg(table.invitation().page()), .awaySeats = away};
}

TableNews TableNews::ofRematch(const net::TableView& table)
{
    const auto isOurs = [&](const net::SeatView& seat, int index) {
        return table.you ? index == table.you : !seat.player.remote;
    };
    const auto others = [&](bool wanting) {
        return humansWho(table, [&](const net::SeatView& seat, int index) {
            return !isOurs(seat, index) && seat.presence != net::Presence::Left && seat.wantsRematch == wanting;
        });
    };
    const std::vector<int> willing = others(true);
    const std::vector<int> undecided = others(false);
    if (!humansWho(table, [&](const auto& seat, int index) {
             return isOurs(seat, index) && seat.wantsRematch;
         }).empty())
        return {undecided.empty()      ? QString()
                : undecided.size() > 3 ? tr("Waiting for the others.")
                                       : tr("Waiting for %1 to agree to a rematch.").arg(namesIn(table, undecided)),
                table.you ? std::set<Choice>() : std::set{Choice::StartRematch}};
    if (willing.empty())
        return {};
    if (willing.size() > 3)
        return {.text = tr("%n player(s) want a rematch.", nullptr, static_cast<int>(willing.size())),
                .choices = {Choice::Rematch}};
    const QString wish = willing.size() == 1 ? tr("%1 wants a rematch.") : tr("%1 want a rematch.");
    return {.text = wish.arg(namesIn(table, willing)), .choices = {Choice::Rematch}};
}

TableBar::TableBar(QWidget* parent) : QFrame(parent), m_ui(std::make_unique<Ui::TableBar>())
{
    m_ui->setupUi(this);
    hide();
    connect(m_ui->copyButton, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_table->invitation().page()); });
    connect(m_ui->waitButton, &QPushButton::clicked, this, [this] {
        m_awaited = TableNews::of(*m_table, false).awaySeats;
        refresh();
    });
    connect(m_ui->handButton, &QPushButton::clicked, this, &TableBar::handToAi);
    connect(m_ui->retryButton, &QPushButton::clicked, this,
            [this] { qobject_cast<net::GuestSession*>(m_table)->guest().rejoin(); });
    connect(m_ui->rematchButton, &QPushButton::clicked, this, [this] { m_table->wishRematch(); });
    connect(m_ui->allowButton, &QPushButton::clicked, this, [this] { host().answerClaim(QString(m_claim), true); });
    connect(m_ui->declineButton, &QPushButton::clicked, this, [this] { host().answerClaim(QString(m_claim), false); });
    connect(m_ui->startButton, &QPushButton::clicked, this, [this] { host().startRematch(); });
    connect(m_ui->endButton, &QPushButton::clicked, this, [this] { host().endRound(); });
    connect(m_ui->pauseButton, &QPushButton::clicked, this, [this] { host().setPaused(true); });
    connect(m_ui->goOnButton, &QPushButton::clicked, this, [this] { host().goOn(); });
}

TableBar::~TableBar() = default;

void TableBar::setTable(net::TableSession* table)
{
    m_table = table;
    if (table) {
        connect(table, &net::TableSession::changed, this, &TableBar::refresh);
        connect(table, &net::TableSession::gameOpened, this, &TableBar::followGame);
    }
    refresh();
}

net::Host& TableBar::host() const
{
    return qobject_cast<net::HostSession*>(m_table)->host();
}

void TableBar::followGame()
{
    connect(m_table->game(), &LiveGame::changed, this, &TableBar::refresh);
    connect(&m_table->game()->countdown(), &TurnClock::ticked, this, &TableBar::refresh);
}

void TableBar::changeEvent(QEvent* event)
{
    QFrame::changeEvent(event);
    if (event->type() != QEvent::LanguageChange)
        return;
    m_ui->retranslateUi(this);
    refresh();
}

void TableBar::refresh()
{
    TableNews news = m_table ? TableNews::of(*m_table, false) : TableNews();
    if (news.awaySeats != m_awaited)
        m_awaited.clear();
    else if (!m_awaited.empty())
        news = TableNews::of(*m_table, true);

    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    const bool isSomeoneAway = !news.awaySeats.empty();
    m_ui->copyButton->setVisible(isSomeoneAway);
    m_ui->waitButton->setVisible(isSomeoneAway && m_awaited.empty());
    m_ui->handButton->setVisible(isSomeoneAway);
    m_claim = news.claim;
    m_ui->allowButton->setVisible(!m_claim.isEmpty());
    m_ui->declineButton->setVisible(!m_claim.isEmpty());
    using enum TableNews::Choice;
    for (const auto& [choice, button] : {std::pair{Retry, m_ui->retryButton},
                                         {Rematch, m_ui->rematchButton},
                                         {StartRematch, m_ui->startButton},
                                         {EndRound, m_ui->endButton},
                                         {Pause, m_ui->pauseButton},
                                         {GoOn, m_ui->goOnButton}})
        button->setVisible(news.choices.contains(choice));
    const auto left = news.showsCountdown ? m_table->game()->countdown().left() : std::nullopt;
    m_ui->countdown->setVisible(left.has_value());
    if (left)
        m_ui->countdown->setText(tr("Next in %1").arg(std::chrono::ceil<std::chrono::seconds>(*left).count()));
    setVisible(!news.text.isEmpty());
    if (news.text == m_ui->news->text())
        return;
    m_ui->news->setText(news.text);
    if (!news.text.isEmpty())
        announce(this, news.text);
    if (hadFocus)
        emit focusReleased();
}

void TableBar::handToAi()
{
    net::Host& host = this->host();
    const std::vector<int> away = TableNews::of(*m_table, false).awaySeats;
    if (away.size() == 1)
        return host.handToAi(away.front());
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const int seat : away) {
        const QString name = Wording::name(host.view().seats[seat].player).replace('&', "&&");
        menu->addAction(name, &host, [&host, seat] {
            // The guest may have come back while the menu was open.
            if (host.view().seats[seat].presence == net::Presence::Away)
                host.handToAi(seat);
        });
    }
    menu->popup(m_ui->handButton->mapToGlobal(m_ui->handButton->rect().bottomLeft()));
}

} // namespace wordring
