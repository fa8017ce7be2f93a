#include "game/game_session.h"

#include "game/forger_controller.h"
#include "game/new_game.h"
#include "game/wrestle_controller.h"
#include "records/record_file.h"

namespace wordring {

GameSession::GameSession(Dictionary builtIn, const UserFolders& folders, QObject* parent)
    : QObject(parent), m_folders(folders), m_preferences(folders.settings), m_store(folders.data),
      m_dictionaries(std::move(builtIn), folders.data)
{
    connect(&m_preferences, &PreferenceFile::changed, this, &GameSession::applyPreferences);
    connect(&m_preferences, &PreferenceFile::notice, this, &GameSession::notice);
    connect(&m_store, &GameStore::notice, this, &GameSession::notice);
}

GameSession::~GameSession() = default;

Dictionary GameSession::dictionaryFor(const DictionaryRef& ref)
{
    const Outcome<Dictionary> dictionary = m_dictionaries.open(ref);
    if (dictionary)
        return *dictionary;
    emit notice(tr("The word list “%1” is not available, so the built-in dictionary stands in. %2")
                    .arg(QString::fromStdString(ref.listName), dictionary.error().message));
    return m_dictionaries.builtIn();
}

DictionaryRef GameSession::chosenWords(GameKind kind) const
{
    if (m_runWords.contains(kind))
        return m_runWords.at(kind);
    return kind == GameKind::Forger ? m_preferences.values().forgerWords : m_preferences.values().wrestleWords;
}

void GameSession::chooseWords(GameKind kind, const DictionaryRef& ref)
{
    if (ref == chosenWords(kind))
        return;
    m_runWords.erase(kind);
    Preferences values = m_preferences.values();
    (kind == GameKind::Forger ? values.forgerWords : values.wrestleWords) = ref;
    m_preferences.set(values);
    emit wordsChosen();
}

void GameSession::useWordsForThisRun(const Dictionary& dictionary)
{
    m_dictionaries.add(dictionary);
    m_runWords = {{GameKind::Forger, dictionary.ref}, {GameKind::Wrestle, dictionary.ref}};
    emit wordsChosen();
}

std::unique_ptr<WrestleController> GameSession::makeWrestle(ClaimedGame game)
{
    const Dictionary dictionary = dictionaryFor(game.record.dictionary);
    return std::make_unique<WrestleController>(std::move(game), dictionary.lexicon, m_dictionaries.aiFor(dictionary),
                                               &m_store);
}

void GameSession::open(std::unique_ptr<GameController> game)
{
    m_game = std::move(game);
    applyPreferences();
    emit opened(m_game.get());
    m_game->begin();
}

std::optional<Problem> GameSession::openRecord(const QString& path)
{
    Outcome<GameRecord> record = readRecordFile(path);
    if (record)
        record = judgeRecordFile(*record, path, *dictionaryFor(record->dictionary).lexicon, StoredVerdicts::Keep);
    if (!record)
        return record.error();

    // A file must not count as the first try at a challenge.
    record->daily.clear();
    record->unranked.insert(UnrankedReason::Imported);
    nameSeats(record->players, {});
    if (record->isOver()) {
        if (!record->endedAt)
            markFinished(*record);
        emit reviewWanted(m_store.add(*record).record);
        return std::nullopt;
    }
    for (Player& player : record->players)
        player.remote = false;
    openClaimed(m_store.add(*record));
    return std::nullopt;
}

void GameSession::play(GameKind kind)
{
    const Seed seed = std::exchange(m_nextSeed, std::nullopt).value_or(randomSeed());
    GameRecord setup = setupFromPreferences(kind, m_preferences.values(), seed);
    setup.dictionary = chosenWords(kind);
    playSetup(std::move(setup));
}

void GameSession::playSetup(GameRecord setup)
{
    nameSeats(setup.players, m_preferences.values().name);
    const Dictionary dictionary = dictionaryFor(setup.dictionary);
    openClaimed(m_store.add(dealGame(std::move(setup), dictionary)));
}

void GameSession::playCoded(const GameRecord& setup)
{
    whenReady(m_store.hasDealt(setup.kind(), setup.seed), this, [this, game = setup](bool seen) mutable {
        if (seen)
            game.unranked.insert(UnrankedReason::Retry);
        playSetup(std::move(game));
    });
}

void GameSession::playDaily(GameKind kind, QDate date)
{
    whenReady(m_store.daily(kind, date), this, [this, kind, date](const DailyStatus& status) {
        if (status.firstTry && !status.firstTry->isOver())
            return resume(status.firstTry->id);
        GameRecord setup = dailySetup(kind, date);
        if (status.firstTry)
            setup.unranked.insert(UnrankedReason::Retry);
        playSetup(std::move(setup));
    });
}

void GameSession::playNextDaily(QDate date)
{
    const auto isDone = [](const DailyStatus& status) { return status.firstTry && status.firstTry->isOver(); };
    const QFuture<DailyStatus> forger = m_store.daily(GameKind::Forger, date);
    // The store answers in order, so the first answer is there when the second arrives.
    whenReady(m_store.daily(GameKind::Wrestle, date), this, [this, date, isDone, forger](const DailyStatus& wrestle) {
        playDaily(isDone(forger.result()) && !isDone(wrestle) ? GameKind::Wrestle : GameKind::Forger, date);
    });
}

void GameSession::playAgain()
{
    if (!m_game)
        return;
    GameRecord setup = rematchSetup(m_game->record(), randomSeed());
    setup.dictionary = chosenWords(setup.kind());
    playSetup(std::move(setup));
}

void GameSession::retry(const GameRecord& record, std::size_t entry)
{
    openClaimed(m_store.add(retryFrom(record, entry)));
}

void GameSession::resume(const std::string& id)
{
    if (!m_game || m_game->record().id != id)
        claimThen(id, [this](ClaimedGame game) { openClaimed(std::move(game)); });
}

void GameSession::giveUp(const std::string& id)
{
    claimThen(id, [this](ClaimedGame game) {
        markQuit(game.record);
        m_store.save(game.record, game.record.entryCount());
    });
}

void GameSession::close()
{
    m_game.reset();
}

void GameSession::openClaimed(ClaimedGame game)
{
    if (game.record.kind() == GameKind::Wrestle)
        return open(makeWrestle(std::move(game)));
    const Dictionary dictionary = dictionaryFor(game.record.dictionary);
    open(std::make_unique<ForgerController>(std::move(game), dictionary.lexicon, &m_store));
}

void GameSession::claimThen(const std::string& id, std::function<void(ClaimedGame)> then)
{
    whenReady(m_store.claim(id), this, [this, then = std::move(then)](const Outcome<ClaimedGame>& game) {
        if (game)
            then(*game);
        else
            emit notice(game.error().message);
    });
}

void GameSession::applyPreferences()
{
    if (auto* wrestle = qobject_cast<WrestleController*>(m_game.get()))
        wrestle->reveal().setPace(m_preferences.values().aiPace);
}

} // namespace wordring
