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
    if (!table.game())
        return {};
    const bool isOver = table.game()->record().isOver();
    auto* joined = qobject_cast<net::GuestSession*>(&table);
    if (joined && joined->guest().status() != net::GuestStatus::Seated)
        return ofConnection(joined->guest(), isOver);
    return isOver ? ofRematch(table.view()) : ofAbsence(table, hasChosenToWait);
}

TableNews TableNews::ofConnection(const net::Guest& guest, bool isOver)
{
    if (guest.status() == net::GuestStatus::Parted)
        return {.text = guest.parting().message, .offersRetry = !isOver};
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
    // A race goes on without them.
    if (away.empty() || table.game()->record().isRace())
        return {};
    const QString names = namesIn(view, away);
    const QString fact = (away.size() == 1 ? tr("%1 is away.") : tr("%1 are away.")).arg(names);
    if (view.you)
        return {fact + ' ' + tr("The host can wait, or let an AI play on.")};
    if (hasChosenToWait)
        return {tr("Waiting for %1 to come back.").arg(names), away};
    return {fact + ' ' + tr("They can rejoin with %1").arg(table.invitation().line()), away};
}

TableNews TableNews::ofRematch(const net::TableView& table)
{
    const auto isOurs = [&](const net::SeatView& seat, int index) {
        return table.you ? index == table.you : !seat.player.remote;
    };
    const auto others = [&](bool wanting) {
        return humansWho(table, [&](const net::SeatView& seat, int index) {
            return !isOurs(seat, index) && seat.presence == net::Presence::Here && seat.wantsRematch == wanting;
        });
    };
    const std::vector<int> willing = others(true);
    const std::vector<int> undecided = others(false);
    if (willing.empty() && undecided.empty())
        return {table.you ? QString() : tr("Nobody else is at the table now.")};
    if (!humansWho(table, [&](const auto& seat, int index) {
             return isOurs(seat, index) && seat.wantsRematch;
         }).empty())
        return {undecided.empty()      ? QString()
                : undecided.size() > 3 ? tr("Waiting for the others.")
                                       : tr("Waiting for %1 to agree to a rematch.").arg(namesIn(table, undecided))};
    if (willing.empty())
        return {};
    if (willing.size() > 3)
        return {.text = tr("%n player(s) want a rematch.", nullptr, static_cast<int>(willing.size())),
                .offersRematch = true};
    const QString wish = willing.size() == 1 ? tr("%1 wants a rematch.") : tr("%1 want a rematch.");
    return {.text = wish.arg(namesIn(table, willing)), .offersRematch = true};
}

TableBar::TableBar(QWidget* parent) : QFrame(parent), m_ui(std::make_unique<Ui::TableBar>())
{
    m_ui->setupUi(this);
    hide();
    connect(m_ui->copyButton, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_table->invitation().line()); });
    connect(m_ui->waitButton, &QPushButton::clicked, this, [this] {
        m_awaited = TableNews::of(*m_table, false).awaySeats;
        refresh();
    });
    connect(m_ui->handButton, &QPushButton::clicked, this, &TableBar::handToAi);
    connect(m_ui->retryButton, &QPushButton::clicked, this,
            [this] { qobject_cast<net::GuestSession*>(m_table)->guest().rejoin(); });
    connect(m_ui->rematchButton, &QPushButton::clicked, this, [this] { m_table->wishRematch(); });
}

TableBar::~TableBar() = default;

void TableBar::setTable(net::TableSession* table)
{
    m_table = table;
    if (table)
        connect(table, &net::TableSession::changed, this, &TableBar::refresh);
    refresh();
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
    m_ui->retryButton->setVisible(news.offersRetry);
    m_ui->rematchButton->setVisible(news.offersRematch);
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
    net::Host& host = qobject_cast<net::HostSession*>(m_table)->host();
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
