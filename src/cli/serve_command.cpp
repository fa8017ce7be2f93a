#include "ai/wrestle_ai.h"
#include "cli/command.h"
#include "game/new_game.h"
#include "net/host.h"
#include "records/record_json.h"

#include <QEventLoop>

#include <cstdio>

namespace wordring::cli {
namespace {

std::vector<Player> seatsToServe(Invocation& call)
{
    const QString list = call.value("seats");
    const Player guest{.remote = true};
    bool isCount = false;
    const int count = list.toInt(&isCount);
    std::vector<Player> players(std::clamp(count, 0, maxSeats + 1), guest);
    for (const QString& item : isCount ? QStringList() : list.split(',')) {
        const std::string key = normalized(item.toStdString());
        const std::optional<Level> level = levelFromKey(key);
        if (!level && key != "guest" && key != "remote" && key != keyOf(PlayerKind::Human))
            call.misuse("a seat is guest, 1 to 12, easy, medium, hard or expert, not \"" + item + '"');
        players.push_back(level ? Player{.level = level} : guest);
    }
    if (std::ssize(players) < minSeats || std::ssize(players) > maxSeats ||
        std::ranges::none_of(players, &Player::remote)) {
        call.misuse("--seats takes 2 to 8 seats, at least one of them a guest");
    }
    return players;
}

WrestleSettings settingsToServe(Invocation& call)
{
    WrestleSettings settings{.rounds = call.number("rounds", WrestleSettings().rounds, 1, maxRounds),
                             .clockSeconds = call.number("clock", 0, 0, maxClockSeconds)};
    if (call.isSet("start") && call.isSet("balanced"))
        call.misuse("give --start or --balanced, not both");
    if (call.isSet("balanced"))
        settings.startChoice = StartChoice::Balanced;
    if (call.isSet("start")) {
        settings.startChoice = StartChoice::Typed;
        settings.start = normalized(call.value("start").toStdString());
        if (!isLetters(settings.start) || settings.start.size() > maxWordLength)
            call.misuse("--start takes 1 to 64 of the letters a-z");
    }
    return settings;
}

net::Invitation invitationToServe(Invocation& call)
{
    net::Invitation invitation{net::parseAddress(call.value("bind")),
                               static_cast<quint16>(call.number("port", 0, 0, std::numeric_limits<quint16>::max())),
                               call.isSet("code") ? call.value("code") : net::randomCode()};
    if (invitation.address.isNull())
        call.misuse("--bind takes a numeric address, not \"" + call.value("bind") + '"');
    if (!net::isValidCode(invitation.code)) {
        call.misuse("--code takes up to 40 letters, digits, hyphens and underscores, starting with a letter or digit");
    }
    return invitation;
}

/// "Every address" is not one that a guest can dial.
QString lineToPrint(net::Invitation invitation)
{
    if (invitation.address == QHostAddress::AnyIPv4 || invitation.address == QHostAddress::AnyIPv6) {
        const std::vector<net::OwnAddress> own = net::ownAddresses();
        invitation.address = own.empty() ? QHostAddress::LocalHost : own.front().address;
    }
    return invitation.line();
}

/// Notes who comes and goes, and hands a seat that stays empty for too long to an AI.
class SeatWatch : public QObject {
public:
    SeatWatch(net::Host& host, std::optional<std::chrono::seconds> patience)
        : m_host(host), m_patience(patience), m_seats(host.view().seats)
    {
        connect(&host, &net::Host::changed, this, &SeatWatch::look);
        for (int seat = 0; seat < maxSeats; ++seat) {
            m_timers[seat].setSingleShot(true);
            connect(&m_timers[seat], &QTimer::timeout, this, [this, seat] { m_host.handToAi(seat); });
        }
    }

private:
    void look()
    {
        const std::vector<net::SeatView> before = std::exchange(m_seats, m_host.view().seats);
        for (std::size_t seat = 0; seat < m_seats.size(); ++seat) {
            const auto& [player, presence, wantsRematch] = m_seats[seat];
            if (presence == before[seat].presence && player.level == before[seat].player.level)
                continue;
            const QString state = player.isHuman() ? keyOf(presence) : "handed to an AI";
            printNote(QString("seat %1: %2 %3").arg(QString::number(seat), state, QString::fromStdString(player.name)));
            if (presence == net::Presence::Away && m_patience)
                m_timers[seat].start(*m_patience);
            else
                m_timers[seat].stop();
        }
    }

    net::Host& m_host;
    std::optional<std::chrono::seconds> m_patience;
    std::vector<net::SeatView> m_seats;
    std::array<QTimer, maxSeats> m_timers;
};

} // namespace

Outcome<void> runServe(Invocation& call)
{
    if (!call.parse(
            {{"bind", "Listen at this address (default: 127.0.0.1, this computer only).", "ADDRESS", "127.0.0.1"},
             {"port", "Listen on this port (default: any free one).", "N"},
             {"code", "The join code (default: a random one).", "CODE"},
             {"seats", "The number of guests, or the seats in playing order, such as guest,hard (default: 2).", "LIST",
              "2"},
             {"rounds", "Play this many rounds (default: 5).", "N"},
             {"clock", "Allow this long for a turn (default: no clock).", "SECONDS"},
             {"start", "Start with this word.", "WORD"},
             {"balanced", "Deal a balanced start word."},
             {"seed", "Fix the start word and the AIs' moves.", "N"},
             {"wait", "Hand a seat to an AI once its guest is away for this long (default: never).", "SECONDS"}},
            0, 0))
        return call.status();
    constexpr int secondsInADay = 24 * 60 * 60;
    const std::chrono::seconds patience(call.number("wait", 0, 0, secondsInADay));
    const net::Invitation invitation = invitationToServe(call);
    const Seed seed = call.seed();
    GameRecord lobby{.players = seatsToServe(call), .play = WrestlePlay{settingsToServe(call)}};
    const Outcome<Dictionary> dictionary = call.dictionary();
    if (!dictionary)
        return dictionary.error();
    lobby.dictionary = dictionary->ref;

    std::unique_ptr<GameController> game;
    net::Host host(lobby);
    if (const Outcome<void> listening = host.listen(invitation); !listening)
        return listening;
    printLine(lineToPrint(host.invitation()).toStdString());
    std::fflush(stdout);

    const SeatWatch watch(host, call.isSet("wait") ? std::optional(patience) : std::nullopt);
    QEventLoop loop;
    QObject::connect(&host, &net::Host::changed, &loop, [&] {
        if (game || !host.isFull())
            return;
        GameRecord setup = host.setup();
        setup.seed = seed;
        game =
            std::make_unique<GameController>(ClaimedGame{dealGame(setup, *dictionary)}, *dictionary,
                                             opponentUsing(std::make_shared<WrestleAi>(dictionary->lexicon)), nullptr);
        QObject::connect(game.get(), &LiveGame::notice, printNote);
        host.referee(*game);
        game->begin();
    });
    QObject::connect(&host, &net::Host::gameOver, &loop, [&] {
        host.close();
        loop.quit();
    });
    loop.exec();
    printJson(recordToJson(game->record()));
    return {};
}

} // namespace wordring::cli
