#pragma once

#include "game/dictionary_set.h"
#include "game/game_controller.h"
#include "storage/preference_file.h"

namespace wordring {

class WrestleController;

/// One window's games: every way of starting one, and the one that is being played.
class GameSession : public QObject {
    Q_OBJECT

public:
    GameSession(Dictionary builtIn, const UserFolders& folders, QObject* parent = nullptr);
    ~GameSession() override;

    const UserFolders& folders() const { return m_folders; }
    GameStore& store() { return m_store; }
    PreferenceFile& preferences() { return m_preferences; }
    DictionarySet& dictionaries() { return m_dictionaries; }
    /// Null when no game is open.
    GameController* game() const { return m_game.get(); }

    /// The dictionary that a record names or, with a notice, the built-in one if that list is gone.
    Dictionary dictionaryFor(const DictionaryRef& ref);
    /// The list that new games of this kind use.
    DictionaryRef chosenWords(GameKind kind) const;
    void chooseWords(GameKind kind, const DictionaryRef& ref);
    /// New games use this list until the player chooses another, without it becoming a preference.
    void useWordsForThisRun(const Dictionary& dictionary);
    /// The next game that is dealt from the preferences gets this seed.
    void setNextSeed(Seed seed) { m_nextSeed = seed; }

    /// A controller that has not begun, for a caller that must connect to it before open().
    std::unique_ptr<WrestleController> makeWrestle(ClaimedGame game);
    /// Makes this the game on show, and begins it. The one before stays saved.
    void open(std::unique_ptr<GameController> game);
    /// Reads a record file and continues it, or asks for its review if it is over.
    std::optional<Problem> openRecord(const QString& path);

public slots:
    void play(wordring::GameKind kind);
    /// Names the seats of a set-up, deals it and plays it.
    void playSetup(wordring::GameRecord setup);
    /// Plays the set-up of a game code, unranked if its deal has been seen here before.
    void playCoded(const wordring::GameRecord& setup);
    /// Continues an unfinished first try; after a finished one, plays again unranked.
    void playDaily(wordring::GameKind kind, QDate date);
    /// Word Forger's challenge, or Word Wrestle's once only that is left.
    void playNextDaily(QDate date);
    void playAgain();
    void retry(const wordring::GameRecord& record, std::size_t entry);
    void resume(const std::string& id);
    /// Ends a waiting game as quit, without opening it.
    void giveUp(const std::string& id);
    /// Leaves the game, which stays saved.
    void close();

signals:
    /// The game is about to begin.
    void opened(wordring::GameController* game);
    void reviewWanted(const wordring::GameRecord& record);
    void wordsChosen();
    void notice(const QString& message);

private:
    void openClaimed(ClaimedGame game);
    void claimThen(const std::string& id, std::function<void(ClaimedGame)> then);
    void applyPreferences();

    UserFolders m_folders;
    PreferenceFile m_preferences;
    GameStore m_store;
    DictionarySet m_dictionaries;
    std::unique_ptr<GameController> m_game;
    std::optional<Seed> m_nextSeed;
    std::map<GameKind, DictionaryRef> m_runWords;
};

} // namespace wordring
