#pragma once

#include "game/background_job.h"
#include "game/dictionaries.h"
#include "game/game_controller.h"
#include "game/series.h"
#include "storage/preference_file.h"
#include <QLocale>

namespace wordring {

/// One window's games: every way of starting one, and the one that is being played.
class GameSession : public QObject {
    Q_OBJECT

public:
    GameSession(Dictionary english, const UserFolders& folders, QObject* parent = nullptr);
    ~GameSession() override;

    const UserFolders& folders() const { return m_folders; }
    GameStore& store() { return m_store; }
    PreferenceFile& preferences() { return m_preferences; }
    Dictionaries& dictionaries() { return m_dictionaries; }
    /// Null when no game is open.
    LiveGame* game() const { return m_game.get(); }

    /// On the first launch only, makes it the word language if its words are installed.
    void adoptSystemLanguage(const QLocale& system);

    const Series& series() const { return m_series; }
    /// The next game that is dealt from the preferences gets this seed.
    void setNextSeed(Seed seed) { m_nextSeed = seed; }

    /// A controller that has not begun, for a caller that must connect to it before open().
    std::unique_ptr<GameController> makeReferee(ClaimedGame game);
    /// Makes this the game on show, and begins it. The one before stays saved, if anything was played in it.
    void open(std::unique_ptr<LiveGame> game);
    /// Reads a record file and continues it, or asks for its review if it is over.
    Outcome<void> openRecord(const QString& path);
    /// The same without holding up the window, and with a notice for any problem.
    void openRecordInBackground(const QString& path);

public slots:
    void play(wordring::GameKind kind);
    /// The same with other settings, which are not kept.
    void playWith(const wordring::Play& settings);
    /// Names the seats of a set-up, deals it and plays it.
    void playSetup(wordring::GameRecord setup);
    /// Plays the set-up of a game code, unranked if its deal has been seen here before.
    void playCoded(const wordring::CodedSetup& coded);
    /// Continues an unfinished first try; after a finished one, plays again unranked.
    void playDaily(wordring::GameKind kind, QDate date);
    /// The first challenge that isn't done, or the very first once all are.
    void playNextDaily(QDate date);
    /// With a level, against that one, which also becomes the usual opponent.
    void playAgain(std::optional<wordring::Level> level = std::nullopt);
    void retry(const wordring::GameRecord& record, std::size_t entry);
    /// A game with players at other machines needs its table, and is refused here.
    void resume(const std::string& id);
    void review(const std::string& id, int seat);
    /// Ends a waiting game as quit, without opening it.
    void giveUp(const std::string& id);
    /// Leaves the game, which stays saved if anything was played in it.
    void close();

signals:
    /// The game is about to begin.
    void opened(wordring::LiveGame* game);
    /// With the seat to show first, if one was asked for.
    void reviewWanted(const wordring::GameRecord& record, std::optional<int> seat = std::nullopt);
    /// That game was ended without being opened.
    void gaveUp(const std::string& id);
    void notice(const QString& message);

private:
    /// Like playSetup(), but in practice the words that the player has missed come first.
    void playPlanned(GameRecord setup);
    /// Against one AI, has the next game from Home start with whoever does not start the open one.
    void alternateStarter();
    void openImported(GameRecord record);
    /// With a notice if not.
    bool hasLanguageOf(const GameRecord& record);
    void dropIfUnplayed();
    void claimThen(const std::string& id, std::function<void(ClaimedGame)> then);

    UserFolders m_folders;
    /// Nothing was kept in either folder before this session.
    bool m_isFirstLaunch;
    PreferenceFile m_preferences;
    GameStore m_store;
    Dictionaries m_dictionaries;
    std::unique_ptr<LiveGame> m_game;
    std::optional<Seed> m_nextSeed;
    Series m_series;
    BackgroundJob m_import;
};

} // namespace wordring
