#include "ai/opponent.h"
#include "cli/command.h"
#include "game/new_game.h"
#include "net/host.h"
#include "records/record_json.h"
#include "rules/forger/forger_rules.h"
#include "rules/keys.h"
#include "rules/wrestle/wrestle_rules.h"

#include <QEventLoop>
#include <QFile>

#include <cstdio>
#include <mutex>
#include <thread>

namespace wordring::cli {
namespace {

std::vector<Player> seatsToServe(Invocation& call, int mostSeats)
{
    const QString list = call.value("seats");
    const Player guest{.remote = true};
    bool isCount = false;
    const int count = list.toInt(&isCount);
    std::vector<Player> players(std::clamp(count, 0, mostSeats + 1), guest);
    for (const QString& item : isCount ? QStringList() : list.split(',')) {
        const std::string key = normalized(item.toStdString());
        const std::optional<Level> level = levelFromKey(key);
        if (!level && key != "guest" && key != "remote" && key != keyOf(PlayerKind::Human))
            call.misuse("a seat is guest, 1 to 12, easy, medium, hard or expert, not \"" + item + '"');
        players.push_back(level ? Player{.level = level} : guest);
    }
    if (std::ssize(players) < net::leastSeatsAtTable || std::ssize(players) > mostSeats ||
        std::ranges::none_of(players, &Player::remote)) {
        call.misuse(QString("--seats takes 2 to %1 seats, at least one of them a guest").arg(mostSeats));
    }
    return players;
}

WrestleSettings wrestleToServe(Invocation& call)
{
    WrestleSettings settings{.rounds = call.number("rounds", WrestleSettings().rounds, 1, maxRounds),
                             .clockSeconds = call.number("clock", 0, 0, maxClockSeconds),
                             .fresh = call.isSet("fresh")};
    if (call.isSet("start") && call.isSet("balanced"))
        call.misuse("give --start or --balanced, not both");
    if (call.isSet("balanced"))
        settings.startChoice = StartChoice::Balanced;
    if (call.isSet("start")) {
        settings.startChoice = StartChoice::Typed;
        settings.start = givenWord(call.value("start"), call.language());
        if (!call.language().isLetters(settings.start) || settings.start.size() > maxWordLength)
            call.misuse("--start takes 1 to 64 of the letters " + alphabetText(call.language(), u"a-z"));
    }
    return settings;
}

ForgerSettings raceToServe(Invocation& call)
{
    const ForgerSettings usual;
    const std::optional<LetterLevel> level =
        fromKey<LetterLevel>(call.isSet("level") ? normalized(call.value("level").toStdString()) : keyOf(usual.level));
    if (!level)
        call.misuse("--level takes easy, medium or hard");
    ForgerSettings settings{.level = level.value_or(usual.level),
                            .clockSeconds = call.number("clock", 0, 0, maxClockSeconds)};
    if (call.isSet("spell") && (call.isSet("all-words") || call.isSet("hidden-word")))
        call.misuse("--spell goes with neither --all-words nor --hidden-word");
    // Without --rounds, the list decides once it has been read.
    if (call.isSet("spell") && call.isSet("rounds"))
        settings.mode = ForgerMode::Spelling;
    if (call.isSet("all-words")) {
        if (call.isSet("submissions") || call.isSet("hidden-word") || call.isSet("gentle"))
            call.misuse("--all-words goes with none of --submissions, --hidden-word and --gentle");
        settings.mode = ForgerMode::AllWords;
        settings.rounds = call.number("rounds", 3, 1, maxAllWordsRaceRounds);
        return settings.tidied();
    }
    const int rounds = call.number("rounds", usual.rounds.value_or(1), 1, maxRounds);
    settings.rounds = rounds;
    settings.submissions = call.number("submissions", usual.submissions, 1, maxSubmissions);
    settings.hiddenWord = call.isSet("hidden-word");
    settings.gentle = call.isSet("gentle");
    if (rounds * settings.submissions > net::maxRaceWords)
        call.misuse(QString("in a race, --rounds times --submissions is at most %1").arg(net::maxRaceWords));
    return settings;
}

Play playToServe(Invocation& call)
{
    const bool impliesRace = (call.isSet("all-words") || call.isSet("spell")) && !call.isSet("game");
    const std::optional<GameKind> kind = impliesRace ? forgerKind : fromKey<GameKind>(call.value("game").toStdString());
    if (!kind)
        call.misuse("--game takes wrestle or forger, not \"" + call.value("game") + '"');
    const bool races = kind == forgerKind;
    for (const QString& option : races ? QStringList{"start", "balanced", "fresh"}
                                       : QStringList{"level", "submissions", "hidden-word", "gentle", "all-words"}) {
        if (call.isSet(option))
            call.misuse("--" + option + " is not an option of " + keyOf(races ? forgerKind : wrestleKind));
    }
    return races ? Play(ForgerPlay{raceToServe(call)}) : Play(WrestlePlay{wrestleToServe(call)});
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
net::Invitation toHandOut(net::Invitation invitation)
{
    if (invitation.address == QHostAddress::AnyIPv4 || invitation.address == QHostAddress::AnyIPv6) {
        const std::vector<net::OwnAddress> own = net::ownAddresses();
        invitation.address = own.empty() ? QHostAddress::LocalHost : own.front().address;
    }
    return invitation;
}

/// Notes who comes and goes, and hands a seat that stays empty for too long to an AI.
class SeatWatch : public QObject {
public:
    SeatWatch(net::Host& host, std::optional<std::chrono::seconds> patience)
        : m_host(host), m_patience(patience), m_seats(host.view().seats),
          m_timers(host.setup().rules().facts().maxSeats)
    {
        connect(&host, &net::Host::changed, this, &SeatWatch::look);
        for (int seat = 0; seat < std::ssize(m_timers); ++seat) {
            m_timers[seat].setSingleShot(true);
            connect(&m_timers[seat], &QTimer::timeout, this, [this, seat] { m_host.handToAi(seat); });
        }
    }

private:
    void look()
    {
        std::vector<net::SeatView> before = std::exchange(m_seats, m_host.view().seats);
        before.resize(m_seats.size(), {.presence = net::Presence::Open});
        for (std::size_t seat = 0; seat < m_seats.size(); ++seat) {
            const Player& player = m_seats[seat].player;
            const net::Presence presence = m_seats[seat].presence;
            if (presence == before[seat].presence && player.level == before[seat].player.level)
                continue;
            const QString state = player.isHuman() ? keyOf(presence) : "handed to an AI";
            const QString typed = m_host.typedName(static_cast<int>(seat));
            printNote(QString("seat %1: %2 %3").arg(QString::number(seat), state, QString::fromStdString(player.name)) +
                      (typed.isEmpty() ? QString() : " (masked)"));
            if (presence == net::Presence::Away && m_patience)
                m_timers[seat].start(*m_patience);
            else
                m_timers[seat].stop();
        }
    }

    net::Host& m_host;
    std::optional<std::chrono::seconds> m_patience;
    std::vector<net::SeatView> m_seats;
    std::vector<QTimer> m_timers;
};

/// Carries out one line that the person who hosts has typed.
void obeyHost(const QString& line, net::Host& host, LiveGame* game)
{
    const QString command = line.section(' ', 0, 0);
    bool isNumber = false;
    const int seat = line.section(' ', 1, 1).toInt(&isNumber);
    const std::vector<net::SeatView> seats = host.view().seats;
    const bool isGuest = isNumber && seat >= 0 && seat < std::ssize(seats) && seats[seat].player.remote &&
                         seats[seat].presence != net::Presence::Open;
    if (line == "end")
        host.endRound();
    else if (line == "pause")
        host.setPaused(true);
    else if (line == "go")
        host.goOn();
    else if (line == "quit" && game)
        game->quit();
    else if (command == "rename" && isGuest)
        host.renameGuest(seat, line.section(' ', 2));
    else if (command == "typed" && isGuest)
        printNote(host.typedName(seat).isEmpty() ? "that name was not masked" : host.typedName(seat));
    else if (!line.isEmpty())
        printNote("the commands are end, pause, go, quit, rename SEAT NAME and typed SEAT, where SEAT is a guest's");
}

/// Passes each line of standard input to a function, on this thread, for as long as the object lives.
class LineReader : public QObject {
public:
    explicit LineReader(const std::function<void(const QString&)>& take)
    {
        // Only a thread can wait for standard input on every platform, and nothing can interrupt it, so it is left
        // to end with the program.
        std::thread([this, take, shared = m_shared] {
            QFile input;
            if (!input.open(0, QIODevice::ReadOnly | QIODevice::Unbuffered))
                return;
            for (QByteArray line = input.readLine(); !line.isEmpty(); line = input.readLine()) {
                const std::scoped_lock lock(shared->mutex);
                if (!shared->isAlive)
                    return;
                QMetaObject::invokeMethod(this, [take, line] { take(QString::fromUtf8(line).simplified()); });
            }
        }).detach();
    }

    ~LineReader() override
    {
        const std::scoped_lock lock(m_shared->mutex);
        m_shared->isAlive = false;
    }

    Q_DISABLE_COPY_MOVE(LineReader)

private:
    struct Shared {
        std::mutex mutex;
        bool isAlive = true;
    };

    std::shared_ptr<Shared> m_shared = std::make_shared<Shared>();
};

/// Whether a guest may still want the result, or the meanings of its words.
bool hasGuestsLeftOver(const net::Host& host)
{
    return std::ranges::any_of(host.view().seats, [](const net::SeatView& seat) {
        return seat.player.remote && seat.presence != net::Presence::Left;
    });
}

} // namespace

Outcome<void> runServe(Invocation& call)
{
    if (!call.parse(
            {{"game", "Host wrestle, or a race of forger (default: wrestle).", "GAME", "wrestle"},
             {"bind", "Listen at this address (default: 127.0.0.1, this computer only).", "ADDRESS", "127.0.0.1"},
             {"port", "Listen on this port (default: any free one).", "N"},
             {"code", "The join code (default: a random one).", "CODE"},
             {"seats", "The number of guests, or the seats in playing order, such as guest,hard (default: 2).", "LIST",
              "2"},
             {"rounds", "Play this many rounds (default: 5, 3 of All words, or a list to spell).", "N"},
             {"clock", "Allow this long for a turn or a round (default: no clock).", "SECONDS"},
             {"start", "Start with this word.", "WORD"},
             {"balanced", "Deal a balanced start word."},
             {"fresh", "Play with Fresh words."},
             {"level", "Race with easy, medium or hard letters (default: medium).", "L"},
             {"submissions", "Race with this many words a round (default: 3).", "N"},
             {"hidden-word", "Race on racks that each spell a seven-letter word."},
             {"gentle", "Race with slips refused at no cost."},
             {"all-words", "Race to find all the words."},
             {"dictate", "With --spell, send each word to the guests, whose browsers can then say it."},
             {"seed", "Fix the deal and the AIs' moves.", "N"},
             {"reveal", "Show a race's words this long between rounds (default: 8).", "SECONDS"},
             {"linger", "Stay this long after the game, for guests to fetch the result (default: 20).", "SECONDS"},
             {"commands", "Take end, pause, go, quit, rename and typed from standard input."},
             {"wait", "Hand a seat to an AI once its guest is away for this long (default: never).", "SECONDS"}},
            0, 0))
        return call.status();
    constexpr int secondsInADay = 24 * 60 * 60;
    const std::chrono::seconds patience(call.number("wait", 0, 0, secondsInADay));
    const std::chrono::seconds reveal(
        call.number("reveal", static_cast<int>(raceBreather.count()), 0, maxClockSeconds));
    const std::chrono::seconds linger(call.number("linger", 20, 0, secondsInADay));
    const net::Invitation invitation = invitationToServe(call);
    const Seed seed = call.seed();
    GameRecord lobby{.play = playToServe(call)};
    lobby.players = seatsToServe(call, lobby.rules().facts().maxSeats);
    const Outcome<Dictionary> dictionary = call.dictionary();
    if (!dictionary)
        return dictionary.error();
    lobby.dictionary = dictionary->ref;
    lobby.rules().fitToWords(lobby, *dictionary->lexicon);
    if (auto* race = std::get_if<ForgerPlay>(&lobby.play); race && race->settings.rules().asksForOneWord)
        race->settings.rounds =
            std::min(race->settings.rounds, std::optional(net::maxRaceWords / race->settings.submissions));

    std::unique_ptr<GameController> game;
    net::Host host(lobby);
    host.allowEveryClaim();
    host.playOneGameOnly();
    host.setDictating(call.isSet("dictate"));
    if (const Outcome<void> listening = host.listen(invitation); !listening)
        return listening;
    if (const Outcome<Dictionary> builtIn = openBuiltInDictionary())
        host.maskNamesWith(builtIn->lexicon);
    if (const Outcome<Dictionary> own = openBuiltInDictionary(call.language().code);
        own && !call.language().isEnglish())
        host.maskNamesWith(own->lexicon);
    printLine(toHandOut(host.invitation()).line().toStdString());
    std::fflush(stdout);
    printNote("browsers join at " + toHandOut(host.invitation()).page());

    const SeatWatch watch(host, call.isSet("wait") ? std::optional(patience) : std::nullopt);
    QEventLoop loop;
    QObject::connect(&host, &net::Host::changed, &loop, [&] {
        // Bots need no time to read.
        host.setRevealTime(host.hasScreens() ? reveal : std::chrono::seconds(0));
        if (host.isOver() && !hasGuestsLeftOver(host))
            loop.quit();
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
        printJson(recordToJson(game->record()));
        std::fflush(stdout);
        QTimer::singleShot(linger, &loop, &QEventLoop::quit);
    });
    std::optional<LineReader> commands;
    if (call.isSet("commands"))
        commands.emplace([&](const QString& line) { obeyHost(line, host, game.get()); });
    loop.exec();
    return {};
}

} // namespace wordring::cli
