#pragma once

#include "rules/game_rules.h"

#include <QByteArray>
#include <QString>
#include <map>

namespace wordring {

enum class ThemeChoice { System, Light, Dark, HighContrast };
enum class AiPace { Slow, Normal, Fast, Instant };

constexpr const char* keyOf(ThemeChoice value)
{
    switch (value) {
    case ThemeChoice::System:
        return "system";
    case ThemeChoice::Light:
        return "light";
    case ThemeChoice::Dark:
        return "dark";
    case ThemeChoice::HighContrast:
        return "high-contrast";
    }
    return "";
}

constexpr const char* keyOf(AiPace value)
{
    switch (value) {
    case AiPace::Slow:
        return "slow";
    case AiPace::Normal:
        return "normal";
    case AiPace::Fast:
        return "fast";
    case AiPace::Instant:
        return "instant";
    }
    return "";
}

inline std::map<GameKind, GameRecord> usualSetups()
{
    std::map<GameKind, GameRecord> setups;
    for (const GameKind kind : valuesOf<GameKind>())
        setups[kind] = rulesOf(kind).usualSetup();
    return setups;
}

constexpr int colourCount = 8;

/// One of the people who play at this computer. Their games are filed under the name.
struct Profile {
    QString name;
    /// Below colourCount.
    int colour = 0;

    bool operator==(const Profile&) const = default;
};

/// Everything that the app remembers between launches, other than games. Each initial value is the default.
struct Preferences {
    /// Of whoever is playing; empty until somebody gives one.
    QString name;
    bool askedForName = false;
    /// The people who have been added or switched to, in that order.
    std::vector<Profile> profiles;
    ThemeChoice theme = ThemeChoice::System;
    /// Such as "de"; empty to follow the system.
    QString language;
    /// Of the built-in dictionary that new games use.
    std::string wordLanguage = Language::english().code;
    /// 100 to 200.
    int textPercent = 100;
    /// Also celebrations and sounds.
    bool animations = true;
    /// 0 to 100.
    int volume = 50;
    bool muted = false;
    /// Word Wrestle shows the whole chain where there is no on-screen keyboard.
    bool keyboard = true;
    AiPace aiPace = AiPace::Normal;

    /// For each game: the settings, seats and words of the next one. A seat with no name gets one when the game starts.
    std::map<GameKind, GameRecord> setups = usualSetups();

    QByteArray windowGeometry;

    bool operator==(const Preferences&) const = default;
};

} // namespace wordring
