#pragma once

#include "records/json_field.h"
#include "rules/record.h"

#include <QJsonArray>

namespace wordring {

/// How one game's settings and entries look in a record, the preferences or a message. Every record that it is given
/// must be of its own kind.
class PlayJson {
public:
    virtual ~PlayJson() = default;

    virtual QJsonObject settings(const Play& play) const = 0;
    /// The result has no entries.
    virtual Play readSettings(const JsonField& root) const = 0;
    /// The entries from `first` on. Their points are sure to be there only when `first` is 0.
    virtual QJsonArray entries(const GameRecord& record, std::size_t first) const = 0;
    /// Adds the entries to a record that has its settings and players.
    virtual void readEntries(GameRecord& record, const JsonField& root) const = 0;
    /// Each move with its verdict and points, and what the moves have built.
    virtual QJsonObject replay(const GameRecord& record) const = 0;
    /// What a bot in that seat needs for its next move.
    virtual QJsonObject turn(const GameRecord& record, int seat) const = 0;
};

const PlayJson& forgerJson();
const PlayJson& wrestleJson();

inline const PlayJson& jsonOf(GameKind kind)
{
    // In the order of Play.
    static const std::array all{&forgerJson(), &wrestleJson()};
    static_assert(std::tuple_size_v<decltype(all)> == std::variant_size_v<Play>);
    return *all.at(static_cast<std::size_t>(kind));
}

} // namespace wordring
