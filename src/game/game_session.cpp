#include "game/game_session.h"

#include "game/household.h"
#include "game/new_game.h"
#include "records/record_file.h"
#include "rules/practice.h"
#include <QDir>

namespace wordring {

namespace {

/// Judges a record from a file, and makes it a game of this computer's.
Outcome<GameRecord> imported(const GameRecord& read, const QString& path, const Lexicon& lexicon)
{
    Outcome<GameRecord> record = judgeRecordFile(read, path, lexicon, StoredVerdicts::Keep);
    // Without the words of its language, a game can be shown only if each move has its verdict.
    if (GameRecord unjudged = read;
        lexicon.size() == 0 && !read.rules().judgeAll(unjudged, nullptr, StoredVerdicts::Keep))
        return Problem{path + ": " + missingLanguageText(read.dictionary.language)};
    if (!record)
        return record;
    record->rules().complete(*record, lexicon);
    // A file must not count as the first try at a challenge.
    record->daily.clear();
    record->unranked.insert(UnrankedReason::Imported);
    nameSeats(record->players, {});
    if (record->isOver() && !record->endedAt)
        markFinished(*record);
    for (Player& player : record->players)
        player.remote = player.remote && record->isOver();
    record->id = GameStore::idForImport(*record);
    return record;
}

} // namespace

GameSession::GameSession(Dictionary english, const UserFolders& folders, QObject* parent)
    : QObject(parent), m_folders(folders),
      m_isFirstLaunch(!QFile::exists(folders.settings) && QDir(folders.data).entryList({"*.sqlite"}).isEmpty()),
      m_preferences(folders.settings), m_store(folders.data),
      m_dictionaries(std::move(english), folders.data, m_preferences)
{
    connect(&m_dictionaries, &Dictionaries::notice, this, &GameSession::notice);
    connect(&m_store, &GameStore::playerRenamed, this, [this](const Player& before, const Player& now) {
        m_preferences.edit([&](Preferences& values) { renamePlayer(values, before, now); });
        m_series.rename(before.name, now.name);
    });
    connect(&m_store, &GameStore::playerRemoved, this, [this](const Player& player) {
        m_preferences.edit([&](Preferences& values) { removePlayer(values, player); });
    });
    connect(&m_preferences, &PreferenceFile::notice, this, &GameSession::notice);
    connect(&m_store, &GameStore::notice, this, &GameSession::notice);
}

GameSession::~GameSession() = default;

void GameSession::adoptSystemLanguage(const QLocale& system)
{
    if (!m_isFirstLaunch)
        return;
    const std::string code = system.uiLanguages().value(0).section('-', 0, 0).toStdString();
    if (code != m_dictionaries.language() && std::ranges::count(installedLanguages(), code, &Language::code) > 0)
        m_dictionaries.chooseLanguage(code);
}

std::unique_ptr<GameController> GameSession::makeReferee(ClaimedGame game)
{
    const Dictionary dictionary = m_dictionaries.openOrBuiltIn(game.record.dictionary);
    game.record.rules().complete(game.record, *dictionary.lexicon);
    return std::make_unique<GameController>(std::move(game), dictionary,
                                            opponentUsing(m_dictionaries.aiFor(dictionary.lexicon)), &m_store);
}

void GameSession::open(std::unique_ptr<LiveGame> game)
{
    if (m_game && m_game->record().id != game->record().id)
        dropIfUnplayed();
    m_game = std::move(game);
    m_series.begin(m_game->record());
    connect(m_game.get(), &LiveGame::over, this, [this] { m_series.count(m_game->record()); });
    connect(m_game.get(), &LiveGame::notice, this, &GameSession::notice);
    alternateStarter();
    emit opened(m_game.get());
    m_game->begin();
}

void GameSession::alternateStarter()
{
    const GameRecord& record = m_game->record();
    if (record.isRace() || !soleOpponent(record.players) || !record.daily.empty() || !record.unranked.empty() ||
        hasBegun(record))
        return;
    // It waits for the person's first move, so that leaving and coming back doesn't skip the AI's turn to start.
    connect(m_game.get(), &LiveGame::changed, this, [this, game = m_game.get(), done = false]() mutable {
        if (done || !hasBegun(game->record()))
            return;
        done = true;
        m_preferences.edit([game](Preferences& values) {
            std::vector<Player>& seats = values.setups[game->record().kind()].players;
            if (soleOpponent(seats) && seats.front().isHuman() == game->record().players.front().isHuman())
                std::ranges::reverse(seats);
        });
    });
}

Outcome<void> GameSession::openRecord(const QString& path)
{
    Outcome<GameRecord> record = readRecordFile(path);
    if (record)
        record = imported(*record, path, *m_dictionaries.openOrBuiltIn(record->dictionary).lexicon);
    if (!record)
        return record.error();
    openImported(std::move(*record));
    return {};
}

void GameSession::openRecordInBackground(const QString& path)
{
    struct RecordOrProblem {
        /// Shared, since a long game takes a while even to copy.
        std::shared_ptr<GameRecord> record;
        Problem problem;
    };
    const auto share = [](Outcome<GameRecord> record) {
        return record ? RecordOrProblem{std::make_shared<GameRecord>(std::move(*record))}
                      : RecordOrProblem{nullptr, record.error()};
    };
    const auto orNotice = [this](const auto& then) {
        return [this, then](const Outcome<RecordOrProblem>& answer) {
            if (answer && answer->record)
                then(answer->record);
            else
                emit notice(answer ? answer->problem.message : answer.error().message);
        };
    };
    const auto judge = [=, this](const std::shared_ptr<GameRecord>& read) {
        const auto lexicon = m_dictionaries.openOrBuiltIn(read->dictionary).lexicon;
        m_import.start(
            [=](const std::stop_token& /*stop*/) { return share(imported(*read, path, *lexicon)); },
            orNotice([this](const std::shared_ptr<GameRecord>& record) { openImported(std::move(*record)); }));
    };
    m_import.start([=](const std::stop_token& /*stop*/) { return share(readRecordFile(path)); }, orNotice(judge));
}

void GameSession::openImported(GameRecord record)
{
    if (record.isOver() || !m_dictionaries.listsIn(record.dictionary.language))
        emit reviewWanted(m_store.add(std::move(record)).record);
    else
        open(makeReferee(m_store.add(std::move(record))));
}

void GameSession::play(GameKind kind)
{
    playWith(m_preferences.values().setups.at(kind).play);
}

void GameSession::playWith(const Play& settings)
{
    const GameKind kind = kindOf(settings);
    GameRecord setup = m_preferences.values().setups.at(kind);
    setup.play = settings;
    const std::optional<Seed> given = std::exchange(m_nextSeed, std::nullopt);
    setup.seed = given.value_or(randomSeed());
    setup.dictionary = m_dictionaries.chosen(kind);
    // A seed that was asked for deals the same to everyone.
    if (given)
        playSetup(std::move(setup));
    else
        playPlanned(std::move(setup));
}

void GameSession::playPlanned(GameRecord setup)
{
    if (!setup.dictionary.isPractice())
        return playSetup(std::move(setup));
    const Player player = m_preferences.values().player.asPlayer();
    whenReady(m_store.recentPractice(player), this,
              [this, setup, player](const std::vector<GameRecord>& earlier) mutable {
                  if (const std::optional<Dictionary> list = m_dictionaries.listOf(setup))
                      setup.plan = planPractice(setup, *list->lexicon, earlier, player.name);
                  playSetup(std::move(setup));
              });
}

bool GameSession::hasLanguageOf(const GameRecord& record)
{
    const Outcome<const WordListStore*> words = m_dictionaries.listsIn(record.dictionary.language);
    if (!words)
        emit notice(words.error().message);
    return static_cast<bool>(words);
}

void GameSession::playSetup(GameRecord setup)
{
    if (!hasLanguageOf(setup))
        return;
    nameSeats(setup.players, m_preferences.values().player.asPlayer());
    const Dictionary dictionary = m_dictionaries.openOrBuiltIn(setup.dictionary);
    open(makeReferee(m_store.add(dealGame(std::move(setup), dictionary))));
}

void GameSession::playCoded(const CodedSetup& coded)
{
    const GameRecord& setup = coded.setup;
    if (!hasLanguageOf(setup))
        return;
    // A code for a list doesn't tell which edition lent the list its facts.
    const bool otherEdition =
        !coded.usesOwnList &&
        coded.wordsCheck != wordsCheckOf(m_dictionaries.builtInOrWordless(setup.dictionary.language).ref.id);
    const bool dealsDifferently =
        (otherEdition || coded.fromFirstRelease) && setup.rules().dealsFromDictionary(setup.play);
    whenReady(m_store.hasDealt(setup.kind(), setup.seed.value_or(Seed{})), this,
              [this, game = setup, dealsDifferently](bool seen) mutable {
                  if (seen)
                      game.unranked.insert(UnrankedReason::Retry);
                  playSetup(std::move(game));
                  if (dealsDifferently)
                      emit notice(tr("This code was made with another edition of the dictionary. The settings are the "
                                     "same, but the letters may differ."));
              });
}

void GameSession::playDaily(GameKind kind, QDate date)
{
    whenReady(m_store.daily(date, m_preferences.values().player.asPlayer(), m_dictionaries.language()), this,
              [this, kind, date](const DailyStatus& status) {
                  if (const GameRecord* tried = status.firstTry(kind); tried && !tried->isOver())
                      return resume(tried->id);
                  GameRecord setup = dailySetup(kind, date);
                  setup.dictionary.language = m_dictionaries.language();
                  if (status.isDone(kind))
                      setup.unranked.insert(UnrankedReason::Retry);
                  playSetup(std::move(setup));
              });
}

void GameSession::playNextDaily(QDate date)
{
    whenReady(m_store.daily(date, m_preferences.values().player.asPlayer(), m_dictionaries.language()), this,
              [this, date](const DailyStatus& status) { playDaily(status.nextOpen().value_or(GameKind{}), date); });
}

void GameSession::playAgain(std::optional<Level> level)
{
    if (!m_game)
        return;
    GameRecord setup = rematchSetup(m_game->record(), randomSeed());
    setup.dictionary = m_dictionaries.chosen(setup.kind());
    if (level) {
        seatAgainst(setup.players, *level);
        m_preferences.edit([&](Preferences& values) { seatAgainst(values.setups[setup.kind()].players, *level); });
    }
    playPlanned(std::move(setup));
}

void GameSession::retry(const GameRecord& record, std::size_t entry)
{
    if (hasLanguageOf(record))
        open(makeReferee(m_store.add(retryFrom(record, entry))));
}

void GameSession::resume(const std::string& id)
{
    if (m_game && m_game->record().id == id)
        return;
    claimThen(id, [this](ClaimedGame game) {
        if (!m_dictionaries.listsIn(game.record.dictionary.language))
            return emit reviewWanted(game.record);
        if (std::ranges::none_of(game.record.players, &Player::remote))
            return open(makeReferee(std::move(game)));
        emit notice(tr("This game was played over the network, and the file with the way back to its table is gone, so "
                       "it can’t go on. “End game” moves it to the history."));
    });
}

void GameSession::review(const std::string& id, int seat)
{
    whenReady(m_store.load(id), this, [this, seat](Outcome<GameRecord> record) {
        if (!record)
            return emit notice(record.error().message);
        // A seat whose result was deleted has no name.
        nameSeats(record->players, {});
        emit reviewWanted(*record, seat);
    });
}

void GameSession::giveUp(const std::string& id)
{
    claimThen(id, [this](ClaimedGame game) {
        markQuit(game.record);
        m_store.save({game.record, game.record.entryCount()});
        emit gaveUp(game.record.id);
    });
}

void GameSession::close()
{
    dropIfUnplayed();
    m_game.reset();
    m_series = {};
}

void GameSession::dropIfUnplayed()
{
    if (m_game && m_game->isDisposable())
        m_store.remove(m_game->record().id);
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

} // namespace wordring
