#include "storage/preference_keys.h"

#include "rules/keys.h"

#include <QRegularExpression>

namespace wordring {

template <>
inline constexpr std::array keysOf<ThemeChoice>{"system", "light", "dark", "high-contrast"};
template <>
inline constexpr std::array keysOf<AiPace>{"slow", "normal", "fast", "instant"};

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
    void rounds(const QString& key, std::optional<int> value)
    {
        keys[key] = value ? QString::number(*value) : endlessKey;
    }
    void flag(const QString& key, bool value) { keys[key] = value ? "true" : "false"; }
    void bytes(const QString& key, const QByteArray& value) { keys[key] = QString::fromLatin1(value.toBase64()); }
    template <typename Enum>
    void choice(const QString& key, Enum value)
    {
        keys[key] = keyOf(value);
    }
    void seatCount(const QString& key, const std::vector<Player>& seats) { keys[key] = QString::number(seats.size()); }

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
    void rounds(const QString& key, std::optional<int>& value) const
    {
        if (const auto found = numberIn(key, 1, maxRounds); found || m_keys.value(key) == endlessKey)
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
    void seatCount(const QString& key, std::vector<Player>& seats) const
    {
        if (const auto count = numberIn(key, minSeats, maxSeats))
            seats.resize(*count, {.kind = SeatKind::Easy});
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
    const auto wordList = [&](const QString& group, auto& ref) {
        access.text(group + "/wordsId", ref.id, "[0-9a-f]{1,64}");
        access.text(group + "/wordsName", ref.listName, "(?s).{1,255}");
    };
    access.text("name", values.name, name);
    access.choice("theme", values.theme);
    access.text("language", values.language, "[a-z]{2,3}([_-][A-Za-z0-9]{2,8})*");
    access.number("textPercent", values.textPercent, 100, 200);
    access.flag("animations", values.animations);
    access.choice("aiPace", values.aiPace);
    access.bytes("windowGeometry", values.windowGeometry);

    access.choice("forger/level", values.forger.level);
    access.rounds("forger/rounds", values.forger.rounds);
    access.number("forger/submissions", values.forger.submissions, 1, maxSubmissions);
    wordList("forger", values.forgerWords);

    access.number("wrestle/rounds", values.wrestle.rounds, 1, maxRounds);
    access.number("wrestle/clockSeconds", values.wrestle.clockSeconds, 0, maxClockSeconds);
    access.choice("wrestle/startChoice", values.wrestle.startChoice);
    access.text("wrestle/start", values.wrestle.start, "[a-z]+");
    wordList("wrestle", values.wrestleWords);

    access.seatCount("wrestle/seats", values.seats);
    for (std::size_t seat = 0; seat < values.seats.size(); ++seat) {
        const QString group = "seat" + QString::number(seat + 1);
        access.text(group + "/name", values.seats[seat].name, name);
        access.choice(group + "/kind", values.seats[seat].kind);
        access.flag(group + "/remote", values.seats[seat].remote);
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
    // Half of a pair is no use.
    if (values.wrestle.startChoice == StartChoice::Typed && values.wrestle.start.empty())
        values.wrestle.startChoice = WrestleSettings().startChoice;
    for (DictionaryRef* ref : {&values.forgerWords, &values.wrestleWords}) {
        if (ref->id.empty())
            ref->listName.clear();
    }
    return values;
}

} // namespace wordring
