#include "storage/recovery/backups.h"
#include "store_checks.h"
#include "support/disk_faults.h"
#include "support/lexicons.h"
#include "wordlists/word_list_import.h"
#include "wordlists/word_list_store.h"

#include <QProcess>
#include <QThread>

namespace wordring::test {
namespace {

/// All that the model knows of a game.
struct ModelGame {
    std::vector<Player> players;
    int moves = 0;
    bool over = false;

    bool operator==(const ModelGame&) const = default;
    bool isBehind(const ModelGame& other) const { return std::pair(moves, over) < std::pair(other.moves, other.over); }
};

using Model = std::map<std::string, ModelGame>;
/// By id, how many of `listWords` each list has. Two lists often have the same words, but never the same clues.
using ModelLists = std::map<std::string, int>;

constexpr std::array listWords{"rain", "stain", "train"};

/// One thing that a player does.
struct Step {
    enum Kind {
        Start,
        Move,
        End,
        Delete,
        DeleteResult,
        Rename,
        RemovePlayer,
        RemoveGuests,
        Clear,
        EditList,
        DeleteList
    };

    Kind kind = Start;
    /// Or a list, and its new length.
    std::string game;
    int seat = 0;
    /// Whom it concerns, and the opponent or the new name.
    Player first;
    Player second;
};

/// For the process that is killed.
QByteArray stepToText(const Step& step)
{
    const auto person = [](const Player& player) {
        QJsonObject json = playerToJson(player);
        json["id"] = idText(player.id);
        return json;
    };
    return QJsonDocument(QJsonArray{step.kind, step.game.c_str(), step.seat, person(step.first), person(step.second)})
        .toJson();
}

Step stepFromText(const QByteArray& text)
{
    const QJsonDocument json = QJsonDocument::fromJson(text);
    const auto person = [&](int index) {
        Player player = playerFromJson(JsonField(json[index].toObject()));
        player.id = idFromText(json[index]["id"].toString());
        return player;
    };
    return {Step::Kind(json[0].toInt()), json[1].toString().toStdString(), json[2].toInt(), person(3), person(4)};
}

WordListStore listsIn(const QString& dataDir)
{
    return {dataDir, {fullLexicon(), {"1"}}};
}

/// Returns whether the store accepted the step.
bool perform(GameStore& store, const QString& dataDir, const Step& step)
{
    switch (step.kind) {
    case Step::Start: {
        GameRecord record = freshWrestle(step.game);
        record.players = {step.first, step.second};
        record.as<WrestlePlay>().settings.rounds = 99;
        store.add(record);
        return static_cast<bool>(store.load(step.game).result());
    }
    case Step::Move:
    case Step::End: {
        Outcome<ClaimedGame> game = store.claim(step.game).result();
        if (!game)
            return false;
        const std::size_t moves = game->record.entryCount();
        if (step.kind == Step::End)
            game->record.ending = Ending::Quit;
        else
            game->record.as<WrestlePlay>().moves.push_back({{.word = std::string(moves + 1, 'm')}});
        store.save({game->record, moves}).waitForFinished();
        return true;
    }
    case Step::Delete:
        return static_cast<bool>(store.remove(step.game).result());
    case Step::DeleteResult:
        return static_cast<bool>(store.removeResult(step.game, step.seat).result());
    case Step::Rename:
        return static_cast<bool>(store.rename(step.first, step.second.name.c_str()).result());
    case Step::RemovePlayer:
        return static_cast<bool>(store.removePlayer(step.first).result());
    case Step::RemoveGuests:
        return static_cast<bool>(store.removeGuests().result());
    case Step::Clear:
        return static_cast<bool>(store.clearHistory().result());
    case Step::EditList: {
        std::map<QString, QString> words;
        for (int index = 0; index < step.seat; ++index)
            words[listWords.at(index)] = "clue of " + QString::fromStdString(step.game);
        Dictionary list = compileWordList(words, QString::fromStdString(step.game), *fullLexicon());
        list.ref.listId = step.game;
        return listsIn(dataDir).keep(list) && listsIn(dataDir).name(list.ref);
    }
    case Step::DeleteList:
        return static_cast<bool>(listsIn(dataDir).markDeleted(step.game));
    }
    return false;
}

QString describe(const Model& games)
{
    std::string text;
    for (const auto& [id, game] : games) {
        text += id + ' ' + game.players[0].name + '/' + game.players[1].name + ' ' + std::to_string(game.moves) +
                (game.over ? " over; " : "; ");
    }
    return QString::fromStdString(text);
}

bool isGone(const Player& player)
{
    return player.name.empty();
}

/// What the step means, said without the store's code. Each name is one person's.
Model after(Model games, const Step& step)
{
    if (step.kind == Step::Start)
        games[step.game].players = {step.first, step.second};
    for (auto& [id, game] : games) {
        game.moves += step.kind == Step::Move && id == step.game ? 1 : 0;
        game.over |= step.kind == Step::End && id == step.game;
        for (int seat = 0; seat < 2; ++seat) {
            Player& player = game.players[seat];
            if (step.kind == Step::Rename && player == step.first)
                player = step.second;
            if ((step.kind == Step::DeleteResult && id == step.game && seat == step.seat) ||
                (step.kind == Step::RemovePlayer && player == step.first) ||
                (step.kind == Step::RemoveGuests && player.remote && game.over))
                player.name.clear();
        }
    }
    std::erase_if(games, [&](const auto& entry) {
        const auto& [id, game] = entry;
        const auto hasResult = [](const Player& player) { return player.isHuman() && !player.name.empty(); };
        return (step.kind == Step::Delete && id == step.game) || (step.kind == Step::Clear && game.over) ||
               (game.over ? std::ranges::none_of(game.players, hasResult) : std::ranges::any_of(game.players, isGone));
    });
    return games;
}

/// One data folder's life: sessions of play, each of which may meet a fault.
class Sequence {
public:
    explicit Sequence(quint64 seed) : m_random(Seed{seed}) {}

    /// Empty if the store kept to the model, and otherwise what happened.
    QString run()
    {
        for (int session = 0; session < 6 && m_sound; ++session) {
            if (const int fate = static_cast<int>(m_random.below(10)); fate < 2)
                playAndBeKilled();
            else if (fate < 4)
                playAndLoseTheLog();
            else
                play(fate < 7 && canCauseDiskFaults);
            if (m_random.percent(40))
                startAnotherDay();
            if (m_random.percent(40))
                damage();
            expect(storedLists() == m_lists, "other lists");
        }
        if (m_sound)
            checkThatNothingDeletedIsLeft();
        return m_sound ? QString() : m_story.join('\n');
    }

private:
    QString dataDir() const { return m_folder->path(); }

    void expect(bool holds, const QString& what)
    {
        if (!holds && std::exchange(m_sound, false))
            m_story << "WRONG: " + what << "model: " + describe(m_games) << "store: " + describe(stored());
    }

    Player someone()
    {
        if (m_household.size() < 3)
            m_household.push_back({.name = newName(), .id = PlayerId{m_names}});
        return m_household[m_random.below(m_household.size())];
    }

    std::string newName() { return "name-" + std::to_string(++m_names) + '.'; }

    Step drawStep()
    {
        using enum Step::Kind;
        constexpr std::array kinds{Start,        Start,    Start,    Start,        Move,         Move,
                                   Move,         End,      End,      End,          End,          Delete,
                                   DeleteResult, Rename,   Rename,   RemovePlayer, RemoveGuests, Clear,
                                   EditList,     EditList, EditList, DeleteList};
        Step step{
            .kind = kinds[m_random.below(kinds.size())], .seat = m_random.percent(50) ? 1 : 0, .first = someone()};
        if (step.kind >= EditList) {
            step.game = m_random.percent(50) ? "aa" : "bb";
            step.seat = 2 + step.seat;
        } else if (step.kind == Rename) {
            step.second = m_random.percent(25) ? someone() : Player{.name = newName(), .id = step.first.id};
        } else if (step.kind > Start && step.kind <= DeleteResult) {
            std::vector<std::string> fitting;
            for (const auto& [id, game] : m_games) {
                const Player& seated = game.players[step.seat];
                if (step.kind == DeleteResult ? game.over && seated.isHuman() && !seated.name.empty()
                                              : step.kind == Delete || !game.over)
                    fitting.push_back(id);
            }
            step.kind = fitting.empty() ? Start : step.kind;
            step.game = fitting.empty() ? "" : fitting[m_random.below(fitting.size())];
        }
        if (step.kind == Start) {
            step.game = "game-" + std::to_string(++m_started) + '.';
            const std::array<Player, 3> opponents{{someone(), {"Easy AI", Level::Easy}, {"Guest", std::nullopt, true}}};
            step.second = opponents[m_random.below(opponents.size())];
        }
        m_story << QString::fromUtf8(stepToText(step)).simplified();
        return step;
    }

    void accept(const Step& step)
    {
        if (step.kind == Step::EditList)
            m_lists[step.game] = step.seat;
        if (step.kind == Step::DeleteList)
            m_lists.erase(step.game);
        const Model before = std::exchange(m_games, after(m_games, step));
        for (const auto& [id, game] : before) {
            if (!m_games.contains(id))
                m_deleted.insert(id);
        }
        if (step.kind == Step::Rename || step.kind == Step::RemovePlayer)
            std::erase(m_household, step.first);
        if (step.kind == Step::Rename && std::ranges::count(m_household, step.second) == 0)
            m_household.push_back(step.second);
        if (step.kind == Step::RemovePlayer)
            m_deleted.insert(step.first.name);
    }

    void takeSteps(GameStore& store, bool mayBeRefused)
    {
        for (auto left = 1 + m_random.below(7); left > 0; --left) {
            const Step step = drawStep();
            if (perform(store, dataDir(), step))
                accept(step);
            else
                expect(mayBeRefused, "refused");
        }
    }

    /// As `wordring-cli games` would print them.
    Model stored() const
    {
        Model games;
        std::ignore = forEachStoredGame(dataDir(), [&](const QByteArray& line) {
            const GameRecord record = *recordFromJson(QJsonDocument::fromJson(line).object(), "export");
            games[record.id] = {record.players, static_cast<int>(record.entryCount()), record.isOver()};
        });
        return games;
    }

    /// A list that can't be opened, or has another's name or clues, counts as empty.
    ModelLists storedLists() const
    {
        ModelLists lists;
        for (const DictionaryRef& ref : listsIn(dataDir()).named()) {
            const Outcome<Dictionary> list = listsIn(dataDir()).open(ref);
            const bool isOwn = list && ref.listName == ref.listId &&
                               list->clues.lines().count(("clue of " + ref.listId).c_str()) == list->lexicon->size();
            lists[ref.listId] = isOwn ? static_cast<int>(list->lexicon->size()) : 0;
        }
        return lists;
    }

    /// After a loss, each game that is still wanted must be at least as in `safe`, and none may be ahead of the model.
    void expectAtLeast(const Model& safe)
    {
        const Model found = stored();
        for (const auto& [id, game] : found) {
            expect(m_games.contains(id) && !m_games[id].isBehind(game), "came back: " + QString(id.c_str()));
            expect(m_games[id].players == game.players, "other names: " + QString(id.c_str()));
        }
        for (const auto& [id, game] : safe) {
            const bool wanted =
                m_games.contains(id) && (game.over || std::ranges::none_of(m_games[id].players, isGone));
            expect(!wanted || (found.contains(id) && !found.at(id).isBehind(game)), "lost: " + QString(id.c_str()));
        }
        m_games = found;
    }

    void play(bool diskIsFull)
    {
        {
            // From no room at all to enough for a log and a few pages.
            const quint64 room = m_random.below(5) * 45'000;
            m_story << (diskIsFull ? "play with room for " + QString::number(room) : "play");
            GameStore store(dataDir());
            const auto full = diskIsFull ? std::make_unique<FullDisk>(room) : nullptr;
            takeSteps(store, diskIsFull);
        }
        expect(stored() == m_games, "not as it was left");
    }

    void playAndBeKilled()
    {
        m_story << "killed during";
        const Step step = drawStep();
        QProcess window;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("WORDRING_MODEL_FOLDER", dataDir());
        environment.insert("WORDRING_MODEL_STEP", stepToText(step));
        window.setProcessEnvironment(environment);
        window.setReadChannel(QProcess::StandardError);
        window.start(QCoreApplication::applicationFilePath(), {"model_test", "aWindowThatIsKilled"});
        expect(window.waitForReadyRead(60'000), "the window didn't start");
        QThread::usleep(m_random.below(25'000));
        window.kill();
        window.waitForFinished();
        const bool confirmed = window.readAllStandardError().contains("done");
        if (confirmed || stored() != m_games || storedLists() != m_lists) {
            accept(step);
        } else if (step.kind == Step::Rename) {
            // No game shows whether a player without games was renamed, so the player does it again.
            GameStore store(dataDir());
            expect(perform(store, dataDir(), step), "refused");
            accept(step);
        }
        expect(stored() == m_games, "neither before nor after the step");
    }

    void playAndLoseTheLog()
    {
        m_story << "play and lose the log";
        // Closing empties the log.
        GameStore(dataDir()).unfinished();
        const Model safe = m_games;
        auto crashed = std::make_unique<QTemporaryDir>();
        {
            GameStore store(dataDir());
            takeSteps(store, false);
            const auto noBackupMeanwhile = lockBackups(dataDir());
            copyFolder(dataDir(), crashed->path());
        }
        m_folder = std::move(crashed);
        QDir(dataDir() + "/locks").removeRecursively();
        for (const char* name : {"games.sqlite-wal", "games.sqlite-shm", "backups.lock"})
            QFile::remove(m_folder->filePath(name));
        expectAtLeast(safe);
    }

    void startAnotherDay()
    {
        m_story << "another day";
        GameStore(dataDir()).unfinished();
        QDir backups(dataDir() + "/backups");
        const auto name = [](QDate day) { return "games-" + day.toString(Qt::ISODate) + ".sqlite"; };
        backups.rename(name(QDate::currentDate()), name(QDate(2020, 1, ++m_days)));
        if (makeBackup(dataDir()))
            m_backedUp = m_games;
    }

    void damage()
    {
        constexpr qsizetype pageSize = 4096;
        GameStore(dataDir()).unfinished();
        const QString path = databasePath(dataDir());
        QByteArray bytes = bytesOf(path);
        const qsizetype place = static_cast<qsizetype>(m_random.below(bytes.size() / pageSize)) * pageSize;
        const bool cut = m_random.percent(50);
        m_story << QString(cut ? "cut at page %1" : "bad page %1").arg(place / pageSize + 1);
        Model safe = m_backedUp;
        // The database has each ended game twice, so one bad page can't take it.
        for (const auto& [id, game] : m_games) {
            if (game.over && !cut)
                safe[id] = game;
        }
        putBytes(path, cut ? bytes.first(place) : bytes.replace(place, pageSize, QByteArray(pageSize, '\0')));
        // A window may not come upon a bad page for days. Here it always does at once.
        if (!cut)
            std::ignore = setAside(dataDir(), setAsideCount(dataDir()));
        expectAtLeast(safe);
    }

    void checkThatNothingDeletedIsLeft()
    {
        m_story << "the end";
        GameStore(dataDir()).unfinished();
        expect(stored() == m_games, "changed by opening");
        for (const QString& path : backupFiles(dataDir()) + QStringList{databasePath(dataDir())}) {
            const QByteArray bytes = bytesOf(path);
            for (const std::string& gone : m_deleted)
                expect(!bytes.contains(gone.c_str()), path + " still has " + gone.c_str());
        }
    }

    Random m_random;
    std::unique_ptr<QTemporaryDir> m_folder = std::make_unique<QTemporaryDir>();
    Model m_games;
    Model m_backedUp;
    ModelLists m_lists;
    /// The ids of games and the names of players.
    std::set<std::string> m_deleted;
    std::vector<Player> m_household;
    quint64 m_names = 0;
    int m_started = 0;
    int m_days = 0;
    bool m_sound = true;
    QStringList m_story;
};

} // namespace

/// Random plays, edits of games and lists, and faults, checked against what the player should still have and should no
/// longer have.
class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void theStoreKeepsToTheModel()
    {
        const int first = qEnvironmentVariableIntValue("WORDRING_FIRST_SEQUENCE");
        const int count = std::max(qEnvironmentVariableIntValue("WORDRING_SEQUENCES"), 4);
        for (int seed = first; seed < first + count; ++seed) {
            const QStringList story = Sequence(seed).run().split('\n', Qt::SkipEmptyParts);
            for (const QString& line : story)
                qInfo().noquote() << line;
            QVERIFY2(story.isEmpty(), "sequence " + QByteArray::number(seed));
        }
    }

    void aWindowThatIsKilled()
    {
        if (!qEnvironmentVariableIsSet("WORDRING_MODEL_STEP"))
            QSKIP("The test above runs this in a process of its own");
        const QString dataDir = qEnvironmentVariable("WORDRING_MODEL_FOLDER");
        GameStore store(dataDir);
        std::fputs("ready\n", stderr);
        QVERIFY(perform(store, dataDir, stepFromText(qgetenv("WORDRING_MODEL_STEP"))));
        std::fputs("done\n", stderr);
    }
};

WORDRING_TEST(ModelTest)

} // namespace wordring::test

#include "model_test.moc"
