#include "records/play_json.h"
#include "storage/preference_file.h"

#include <QRegularExpression>

namespace wordring {
namespace {

constexpr const char* endlessKey = "endless";
static_assert(maxNameLength == 40);
constexpr const char* namePattern = "(?s).{1,40}";
constexpr QLatin1String playerPrefix("player-");

/// A player's keys are named by their id, so two windows can each add a player.
QString groupOf(PlayerId id)
{
    return playerPrefix + idText(id) + '/';
}

class KeyWriter {
public:
    void text(const QString& key, const QString& value, const char* /*pattern*/) { keys[key] = value; }
    void text(const QString& key, const std::string& value, const char* /*pattern*/)
    {
        keys[key] = QString::fromStdString(value);
    }
    void number(const QString& key, int value, int /*least*/, int /*most*/) { keys[key] = QString::number(value); }
    void settings(const QString& group, const Play& play)
    {
        const QJsonObject json = jsonOf(kindOf(play)).settings(play);
        for (const QString& key : json.keys())
            keys[group + key] = json[key].isNull() ? endlessKey : json[key].toVariant().toString();
    }
    void level(const QString& key, std::optional<Level> value)
    {
        keys[key] = value ? QString::fromStdString(levelKey(*value)) : keyOf(PlayerKind::Human);
    }
    void id(const QString& key, PlayerId value) { keys[key] = idText(value); }
    void flag(const QString& key, bool value) { keys[key] = value ? "true" : "false"; }
    void bytes(const QString& key, const QByteArray& value) { keys[key] = QString::fromLatin1(value.toBase64()); }
    template <typename Enum>
    void choice(const QString& key, Enum value)
    {
        keys[key] = keyOf(value);
    }
    void seatCount(const QString& key, const GameRecord& setup) { keys[key] = QString::number(setup.seats()); }

    PreferenceKeys keys;
};

/// Leaves a value as it is unless its key holds a valid one.
class KeyReader {
public:
    explicit KeyReader(PreferenceKeys keys) : m_keys(std::move(keys)) {}

    void text(const QString& key, QString& value, const char* pattern) const
    {
        const QString found = m_keys.value(key);
        if (found.isEmpty())
            return;
        const auto [compiled, isNew] = m_patterns.try_emplace(pattern, QRegularExpression::anchoredPattern(pattern));
        if (compiled->second.match(found).hasMatch())
            value = found;
    }
    void text(const QString& key, std::string& value, const char* pattern) const
    {
        QString found = QString::fromStdString(value);
        text(key, found, pattern);
        value = found.toStdString();
    }
    void number(const QString& key, int& value, int least, int most) const
    {
        value = numberIn(key, least, most).value_or(value);
    }
    /// The file has only text, so each value is tried as each type of JSON until the game's rules take it.
    void settings(const QString& group, Play& play) const
    {
        const PlayJson& format = jsonOf(kindOf(play));
        for (auto entry = m_keys.lowerBound(group); entry != m_keys.end() && entry.key().startsWith(group); ++entry) {
            const QString& key = entry.key();
            const QString& text = entry.value();
            bool isNumber = false;
            const int number = text.toInt(&isNumber);
            QJsonArray candidates{isNumber ? number : QJsonValue(text)};
            if (text == endlessKey || text == "true" || text == "false")
                candidates.append(text == endlessKey ? QJsonValue() : text == "true");
            for (const QJsonValue candidate : std::as_const(candidates)) {
                QJsonObject json = format.settings(play);
                json[key.mid(group.size())] = candidate;
                const JsonField root(json);
                if (const Play read = format.readSettings(root); root.check()) {
                    play = read;
                    break;
                }
            }
        }
    }
    void level(const QString& key, std::optional<Level>& value) const
    {
        const std::optional<Level> found = levelFromKey(m_keys.value(key).toStdString());
        if (found || m_keys.value(key) == keyOf(PlayerKind::Human))
            value = found;
    }
    void id(const QString& key, PlayerId& value) const
    {
        if (const PlayerId found = idFromText(m_keys.value(key)); found != PlayerId::None)
            value = found;
    }
    void flag(const QString& key, bool& value) const
    {
        if (const QString found = m_keys.value(key); found == "true" || found == "false")
            value = found == "true";
    }
    void bytes(const QString& key, QByteArray& value) const
    {
        value = QByteArray::fromBase64(m_keys.value(key).toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    }
    template <typename Enum>
    void choice(const QString& key, Enum& value) const
    {
        value = fromKey<Enum>(m_keys.value(key).toStdString()).value_or(value);
    }
    void seatCount(const QString& key, GameRecord& setup) const
    {
        if (const auto count = numberIn(key, setup.rules().facts().minSeats, setup.rules().facts().maxSeats))
            setup.players.resize(*count, {.level = Level::Easy});
    }

private:
    std::optional<int> numberIn(const QString& key, int least, int most) const
    {
        bool valid = false;
        const int found = m_keys.value(key).toInt(&valid);
        return valid && found >= least && found <= most ? std::optional(found) : std::nullopt;
    }

    PreferenceKeys m_keys;
    mutable std::map<const char*, QRegularExpression> m_patterns;
};

// The next two functions list every key, for both reading and writing. A new preference needs one line in one of them.

template <typename Access, typename Values>
void visitKeys(Access& access, Values& values)
{
    access.id("playing", values.player.id);
    access.flag("askedForName", values.askedForName);
    access.choice("theme", values.theme);
    access.text("language", values.language, "[a-z]{2,3}([_-][A-Za-z0-9]{2,8})*");
    access.text("wordLanguage", values.wordLanguage, "[a-z]{2}");
    access.number("textPercent", values.textPercent, 100, 200);
    access.flag("animations", values.animations);
    access.number("volume", values.volume, 0, 100);
    access.flag("muted", values.muted);
    access.flag("keyboard", values.keyboard);
    access.choice("aiPace", values.aiPace);
    access.bytes("windowGeometry", values.windowGeometry);
    access.choice("table/game", values.table.game);
    access.flag("table/hostPlays", values.table.hostPlays);
    access.flag("table/waitsForHost", values.table.waitsForHost);
    for (auto& [kind, setup] : values.table.setups)
        access.settings(QString("table/%1/").arg(keyOf(kind)), setup.play);
}

template <typename Access, typename Person, typename OwnSetups>
void visitPlayerKeys(Access& access, Person& profile, OwnSetups& setups)
{
    const QString own = groupOf(profile.id);
    access.text(own + "name", profile.name, namePattern);
    access.number(own + "colour", profile.colour, 0, colourCount - 1);
    access.flag(own + "offeredFresh", profile.offeredFresh);
    for (auto& [kind, setup] : setups) {
        const QString game = own + keyOf(kind) + '/';
        access.settings(game, setup.play);
        access.text(game + "wordsId", setup.dictionary.id, "[0-9a-f]{1,64}");
        access.text(game + "wordsName", setup.dictionary.listName, "(?s).{1,255}");
        access.text(game + "wordsLanguage", setup.dictionary.language, "[a-z]{2}");
        access.choice(game + "wordsUse", setup.dictionary.use);
        access.seatCount(game + "seats", setup);
        for (int seat = 0; seat < setup.seats(); ++seat) {
            const QString group = game + "seat" + QString::number(seat + 1) + '/';
            access.text(group + "name", setup.players[seat].name, namePattern);
            access.id(group + "player", setup.players[seat].id);
            access.level(group + "level", setup.players[seat].level);
            access.flag(group + "remote", setup.players[seat].remote);
        }
    }
}

Setups readPlayer(const KeyReader& reader, Profile& profile)
{
    Setups setups = usualSetups();
    visitPlayerKeys(reader, profile, setups);
    for (auto& [kind, setup] : setups) {
        if (setup.dictionary.id.empty())
            setup.dictionary = {};
    }
    return setups;
}

} // namespace

PreferenceKeys preferencesToKeys(const Preferences& values)
{
    KeyWriter writer;
    visitKeys(writer, values);
    visitPlayerKeys(writer, values.player, values.setups);
    for (const Profile& other : values.others)
        visitPlayerKeys(writer, other, other.setups);
    return writer.keys;
}

Preferences preferencesFromKeys(const PreferenceKeys& keys)
{
    Preferences values;
    const KeyReader reader(keys);
    visitKeys(reader, values);
    values.setups = readPlayer(reader, values.player);
    std::set<PlayerId> read{PlayerId::None, values.player.id};
    for (const QString& key : keys.keys()) {
        Profile other{.id = idFromText(key.section('/', 0, 0).mid(playerPrefix.size()))};
        if (!key.startsWith(playerPrefix) || !read.insert(other.id).second)
            continue;
        // A group without a name is skipped, because one window may have written a key for a player whom another had
        // removed. The first player is the exception, and may have no name.
        if (other.id != Profile().id)
            other.name.clear();
        if (Setups setups = readPlayer(reader, other); setups != usualSetups())
            other.setups = std::move(setups);
        if (!other.name.isEmpty())
            values.others.push_back(std::move(other));
    }
    return values;
}

PreferenceKeys upgradedKeys(const PreferenceKeys& former)
{
    PreferenceKeys keys;
    const auto addPlayer = [&keys](const QString& name) {
        const PlayerId id = idOfName(name.toStdString());
        keys[groupOf(id) + "name"] = storedName(name);
        return id;
    };
    const PlayerId playing = addPlayer(former.value("name").isEmpty() ? Profile().name : former.value("name"));
    keys["playing"] = idText(playing);
    for (const auto& [key, value] : former.asKeyValueRange()) {
        const QString group = key.left(key.lastIndexOf('/') + 1);
        const QString name = former.value(group + "name");
        // Word Wrestle's seat keys used to have no game name in front of them.
        const QString moved = groupOf(playing) + (key.startsWith("seat") ? "wrestle/" : "") + group;
        if (value.isEmpty() || key == "name" || key == "profiles")
            continue;
        if (group.isEmpty()) {
            keys[key] = value;
        } else if (group.startsWith("profile")) {
            if (!name.isEmpty())
                keys[groupOf(addPlayer(name)) + "colour"] = former.value(group + "colour", "0");
        } else if (key == group + "kind") {
            if (fromKey<PlayerKind>(value.toStdString()))
                keys[moved + "level"] = former.value(group + "level").isEmpty() ? value : former.value(group + "level");
        } else {
            keys[moved + key.mid(group.size())] = value;
            if (key == group + "name" && codePointCount(name) <= maxNameLength)
                keys[moved + "player"] = idText(addPlayer(name));
        }
    }
    return keys;
}

} // namespace wordring
