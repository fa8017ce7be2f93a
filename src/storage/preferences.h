#pragma once

#include "rules/record.h"

#include <QByteArray>
#include <QString>

namespace wordring {

enum class ThemeChoice { System, Light, Dark, HighContrast };
enum class AiPace { Slow, Normal, Fast, Instant };

/// Everything that the app remembers between launches, other than games. Each initial value is the default.
struct Preferences {
    /// Empty until the player gives one.
    QString name;
    ThemeChoice theme = ThemeChoice::System;
    /// Such as "de"; empty to follow the system.
    QString language;
    /// 100 to 200.
    int textPercent = 100;
    bool animations = true;
    AiPace aiPace = AiPace::Normal;

    ForgerSettings forger;
    DictionaryRef forgerWords;
    WrestleSettings wrestle;
    DictionaryRef wrestleWords;
    /// A seat with no name gets a default one when the game starts.
    std::vector<Player> seats{{}, {.kind = SeatKind::Easy}};

    QByteArray windowGeometry;

    bool operator==(const Preferences&) const = default;
};

} // namespace wordring
