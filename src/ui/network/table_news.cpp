#include "ui/network/table_news.h"

#include "net/guest_session.h"
#include "ui/text/language.h"
#include "ui/text/wording.h"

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

} // namespace wordring
