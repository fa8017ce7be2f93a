#include "storage/preference_keys.h"

#include "records/json_field.h"
#include "rules/wrestle/wrestle_rules.h"

#include <QRegularExpression>

namespace wordring {
namespace {

constexpr const char* endlessKey = "endless";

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
        const QJsonObject json = toJson(rulesOf(kindOf(play)).settingsFields(play));
        for (const QString& key : json.keys())
            keys[group + key] = json[key].isNull() ? endlessKey : json[key].toVariant().toString();
    }
    void level(const QString& group, std::optional<Level> value)
    {
        keys[group + "kind"] = keyOf(playerKindOf(value));
        if (value && !isNamed(*value))
            keys[group + "level"] = QString::fromStdString(levelKey(*value));
    }
    void flag(const QString& key, bool value) { keys[key] = value ? "true" : "false"; }
    void bytes(const QString& key, const QByteArray& value) { keys[key] = QString::fromLatin1(value.toBase64()); }
    template <typename Enum>
    void choice(const QString& key, Enum value)
    {
        keys[key] = keyOf(value);
    }
    void seatCount(const QString& key, const GameRecord& setup) { keys[key] = QString::number(setup.seats()); }

    void profileCount(const QString& key, const std::vector<Profile>& profiles)
    {
        keys[key] = QString::number(profiles.size());
    }

    PreferenceKeys keys;
};

/// Leaves a value as it is unless its key holds a valid one.
class KeyReader {
public:
    explicit KeyReader(PreferenceKeys keys) : m_keys(std::move(keys)) {}

    void text(const QString& key, QString& value, const char* pattern) const
    {
        const QString found = m_keys.value(key);
        if (!found.isEmpty() &&
            QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(found).hasMatch())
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
        const GameRules& rules = rulesOf(kindOf(play));
        for (const auto& [key, text] : m_keys.asKeyValueRange()) {
            if (!key.startsWith(group))
                continue;
            bool isNumber = false;
            const int number = text.toInt(&isNumber);
            QJsonArray candidates{isNumber ? number : QJsonValue(text)};
            if (text == endlessKey || text == "true" || text == "false")
                candidates.append(text == endlessKey ? QJsonValue() : text == "true");
            for (const QJsonValue candidate : std::as_const(candidates)) {
                QJsonObject json = toJson(rules.settingsFields(play));
                json[key.mid(group.size())] = candidate;
                const JsonField root(json);
                if (const Play read = rules.readSettings(root); root.check()) {
                    play = read;
                    break;
                }
            }
        }
    }
    void level(const QString& group, std::optional<Level>& value) const
    {
        PlayerKind kind = playerKindOf(value);
        choice(group + "kind", kind);
        // An older release may have changed the kind, and left the level.
        const auto exact = levelFromKey(m_keys.value(group + "level").toStdString());
        value = playerKindOf(exact) == kind ? exact : levelOf(kind);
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

    void profileCount(const QString& key, std::vector<Profile>& profiles) const
    {
        // Each has keys of its own, so a damaged count can't ask for more than the file holds.
        profiles.resize(numberIn(key, 0, static_cast<int>(m_keys.size())).value_or(0));
    }

private:
    std::optional<int> numberIn(const QString& key, int least, int most) const
    {
        bool valid = false;
        const int found = m_keys.value(key).toInt(&valid);
        return valid && found >= least && found <= most ? std::optional(found) : std::nullopt;
    }

    PreferenceKeys m_keys;
};

/// The one list of keys, for reading and writing alike. A new preference needs one line here.
template <typename Access, typename Values>
void visitKeys(Access& access, Values& values)
{
    static_assert(maxNameLength == 40);
    const char* const name = "(?s).{1,40}";

    access.text("name", values.name, name);
    access.flag("askedForName", values.askedForName);
    access.profileCount("profiles", values.profiles);
    for (std::size_t index = 0; index < values.profiles.size(); ++index) {
        const QString group = "profile" + QString::number(index + 1) + '/';
        access.text(group + "name", values.profiles[index].name, name);
        access.number(group + "colour", values.profiles[index].colour, 0, colourCount - 1);
    }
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

    for (auto& [kind, setup] : values.setups) {
        const QString game = keyOf(kind) + QString('/');
        access.settings(game, setup.play);
        access.text(game + "wordsId", setup.dictionary.id, "[0-9a-f]{1,64}");
        access.text(game + "wordsName", setup.dictionary.listName, "(?s).{1,255}");
        access.text(game + "wordsLanguage", setup.dictionary.language, "[a-z]{2}");
        access.choice(game + "wordsUse", setup.dictionary.use);
        access.seatCount(game + "seats", setup);
        for (int seat = 0; seat < setup.seats(); ++seat) {
            // In the first release only Word Wrestle had seats, so theirs have no game in front.
            const QString group = (kind == wrestleKind ? "" : game) + "seat" + QString::number(seat + 1) + '/';
            access.text(group + "name", setup.players[seat].name, name);
            access.level(group, setup.players[seat].level);
            access.flag(group + "remote", setup.players[seat].remote);
        }
    }
}

} // namespace

PreferenceKeys preferencesToKeys(const Preferences& values)
{
    KeyWriter writer;
    visitKeys(writer, values);
    return writer.keys;
}

Preferences preferencesFromKeys(const PreferenceKeys& keys)
{
    Preferences values;
    const KeyReader reader(keys);
    visitKeys(reader, values);
    std::erase_if(values.profiles, [](const Profile& profile) { return profile.name.isEmpty(); });
    for (auto& [kind, setup] : values.setups) {
        if (setup.dictionary.id.empty())
            setup.dictionary = {};
    }
    return values;
}

} // namespace wordring
