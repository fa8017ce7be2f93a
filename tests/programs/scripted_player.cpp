// Usage: scripted_player DATA_DIR SEED GAMES
// Plays that many games through the app's own controllers and store, as fast as they allow, continuing any that is
// waiting. It prints "ID MOVE WORD" when a window would show a move's result, and "ID ended" for a game's end.
#include "game/game_session.h"
#include "records/play_json.h"
#include "rules/forger/forger_rules.h"
#include "system/when_ready.h"

#include <QCoreApplication>

#include <iostream>

namespace wordring {
namespace {

class ScriptedPlayer : public QObject {
public:
    ScriptedPlayer(const QString& dataDir, Seed seed, int games)
        : m_session(*openBuiltInDictionary(), UserFolders::locate(dataDir)), m_random(seed), m_gamesLeft(games)
    {
        connect(&m_session, &GameSession::opened, this, &ScriptedPlayer::sitDown);
        connect(&m_session.store(), &GameStore::savingFailed, this, &ScriptedPlayer::giveUp);
        connect(&m_session.store(), &GameStore::notice, this, &ScriptedPlayer::giveUp);
        whenReady(m_session.store().unfinished(), this, [this](const std::vector<GameRecord>& waiting) {
            if (waiting.empty())
                return startGame();
            whenReady(m_session.store().claim(waiting.front().id), this, [this](const Outcome<ClaimedGame>& game) {
                game ? m_session.resume(game->record.id) : startGame();
            });
        });
    }

private:
    static void giveUp(const QString& message) { qFatal("%s", qPrintable(message)); }

    void startGame()
    {
        const Seed seed{m_random.next()};
        if (m_random.percent(50))
            m_session.playSetup({.seed = seed, .players = {Player{}}, .play = ForgerPlay{{.rounds = 3}}});
        else
            m_session.playSetup(
                {.seed = seed, .players = {{}, {.level = Level::Easy}, {}}, .play = WrestlePlay{{.rounds = 3}}});
    }

    void sitDown(LiveGame* game)
    {
        m_reported = movesOf(game->record()).size();
        connect(game, &LiveGame::changed, this, [this, game] { reportAndMove(*game); });
        connect(game, &LiveGame::ended, this, [this, game] {
            std::cout << game->record().id << " ended\n" << std::flush;
            later([this] { --m_gamesLeft > 0 ? startGame() : QCoreApplication::quit(); });
        });
    }

    static QJsonArray movesOf(const GameRecord& record)
    {
        return jsonOf(record.kind()).replay(record).value("moves").toArray();
    }

    void reportAndMove(LiveGame& game)
    {
        const GameRecord& record = game.record();
        for (const QJsonArray moves = movesOf(record); m_reported < moves.size(); ++m_reported)
            std::cout << record.id << ' ' << m_reported << ' ' << moves[m_reported]["word"].toString().toStdString()
                      << '\n'
                      << std::flush;
        for (int seat = 0; seat < record.seats(); ++seat) {
            if (!record.awaits(seat) || !record.players[seat].isHuman())
                continue;
            const Move move =
                opponentUsing(m_session.dictionaries().aiFor(game.lexicon()))(record, seat, Seed{m_random.next()}, {});
            game.submit(seat, record.kind() == forgerKind && (move.isPass() || m_random.percent(20))
                                  ? Move{.word = "zzz"}
                                  : move);
        }
    }

    void later(std::function<void()> step) { QMetaObject::invokeMethod(this, std::move(step), Qt::QueuedConnection); }

    GameSession m_session;
    Random m_random;
    int m_gamesLeft;
    qsizetype m_reported = 0;
};

} // namespace
} // namespace wordring

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const wordring::ScriptedPlayer player(arguments.value(1), wordring::Seed{arguments.value(2).toULongLong()},
                                          arguments.value(3).toInt());
    return QCoreApplication::exec();
}
