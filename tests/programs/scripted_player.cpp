// Usage: scripted_player DATA_DIR SEED GAMES
// Plays that many games through the app's own controllers and store, as fast as they allow, continuing any that is
// waiting. It prints "ID MOVE WORD" when a window would show a move's result, and "ID ended" for a game's end.
#include "game/forger_controller.h"
#include "game/game_session.h"
#include "game/new_game.h"
#include "game/wrestle_controller.h"
#include "rules/rack_solver.h"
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
        const Preferences settings{
            .forger = {.rounds = 3}, .wrestle = {.rounds = 3}, .seats = {{}, {.kind = SeatKind::Easy}, {}}};
        const GameKind kind = m_random.percent(50) ? GameKind::Forger : GameKind::Wrestle;
        m_session.playSetup(setupFromPreferences(kind, settings, Seed{m_random.next()}));
    }

    void sitDown(GameController* game)
    {
        if (auto* forger = qobject_cast<ForgerController*>(game))
            playForger(forger);
        else
            playWrestle(qobject_cast<WrestleController*>(game));
        connect(game, &GameController::ended, this, [this, game] {
            std::cout << game->record().id << " ended" << std::endl;
            later([this] { --m_gamesLeft > 0 ? startGame() : QCoreApplication::quit(); });
        });
    }

    void playForger(ForgerController* game)
    {
        const auto submit = [this, game] {
            const auto words = solveRack(game->state().round.rack, *game->lexicon());
            const bool valid = !words.empty() && m_random.percent(80);
            game->submit(valid ? QString::fromStdString(words[m_random.below(words.size())].word) : "zzz");
        };
        connect(game, &ForgerController::roundStarted, game, submit, Qt::QueuedConnection);
        connect(game, &ForgerController::roundEnded, game, &ForgerController::nextRound, Qt::QueuedConnection);
        connect(game, &ForgerController::judged, game, [game, submit](const Submission& submission) {
            const ForgerState& state = game->state();
            const auto before = (state.roundNumber - 1) * game->settings().submissions;
            report(*game, before + state.round.submissions.size() - 1, submission.word);
            if (!state.roundOver)
                submit();
        });
    }

    void playWrestle(WrestleController* game)
    {
        game->reveal().setPace(AiPace::Instant);
        const auto move = [this, game, ai = std::make_shared<WrestleAi>(game->lexicon())] {
            if (!game->awaitsLocalHuman())
                return;
            const AiChoice choice = ai->choose(game->position(), {SeatKind::Easy, Seed{m_random.next()}});
            game->submit(game->position().seatToMove(), choice.move);
        };
        connect(game, &WrestleController::turnStarted, game, move, Qt::QueuedConnection);
        connect(game, &WrestleController::turnShown, game, [game](const WrestleTurn& turn) {
            report(*game, game->position().turns().size() - 1, turn.move.word);
        });
    }

    static void report(const GameController& game, std::size_t move, const std::string& word)
    {
        std::cout << game.record().id << ' ' << move << ' ' << word << std::endl;
    }

    void later(std::function<void()> step) { QMetaObject::invokeMethod(this, std::move(step), Qt::QueuedConnection); }

    GameSession m_session;
    Random m_random;
    int m_gamesLeft;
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
