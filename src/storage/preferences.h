#pragma once

#include "rules/game_rules.h"
#include "storage/identity.h"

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

/// The settings, seats and words for a player's next game of each kind. The first human seat without a name stands for
/// that player.
using Setups = std::map<GameKind, GameRecord>;

inline Setups usualSetups()
{
    Setups setups;
    for (const GameKind kind : valuesOf<GameKind>())
        setups[kind] = rulesOf(kind).usualSetup();
    return setups;
}

constexpr int colourCount = 8;

/// One of the people who play at this computer. The defaults describe the first player, who can play without giving a
/// name.
struct Profile {
    /// The name in the form that storedName() gives.
    QString name = "Player 1";
    /// The index of the player's colour, which is less than colourCount.
    int colour = 0;
    PlayerId id = idOfName("Player 1");
    /// Holds the player's set-ups while somebody else is playing. It is empty if they equal usualSetups().
    Setups setups;
    /// Whether Fresh words has been offered to the player, which happens only once.
    bool offeredFresh = false;

    Player asPlayer() const { return {.name = shownName(name).toStdString(), .id = id}; }
    bool operator==(const Profile&) const = default;
};

/// What the host of a table chose last time.
struct TableChoices {
    GameKind game{};
    /// Only the settings count. The seats are whoever joins.
    Setups setups = usualSetups();
    bool hostPlays = true;
    /// Whether a race's reveal lasts until the host goes on.
    bool waitsForHost = false;

    bool operator==(const TableChoices&) const = default;
};

/// Everything that the app remembers between launches, other than games. Each initial value is the default.
struct Preferences {
    /// Whoever is playing now.
    Profile player;
    bool askedForName = false;
    /// The other people who play at this computer. No two have the same name.
    std::vector<Profile> others;
    ThemeChoice theme = ThemeChoice::System;
    /// The language of the interface, such as "de". It is empty to follow the system.
    QString language;
    /// The language of the built-in dictionary that new games use.
    std::string wordLanguage = Language::english().code;
    /// The text size ranges from 100 to 200 percent.
    int textPercent = 100;
    /// Turning this off also stops celebrations and sounds.
    bool animations = true;
    /// The volume ranges from 0 to 100.
    int volume = 50;
    bool muted = false;
    /// Whether the on-screen keyboard is shown. Without it, Word Wrestle shows the whole chain.
    bool keyboard = true;
    AiPace aiPace = AiPace::Normal;

    /// The set-ups of whoever is playing now.
    Setups setups = usualSetups();

    QByteArray windowGeometry;
    TableChoices table;

    /// Visits every set-up of every player.
    template <typename Visit>
    void forEachSetup(Visit visit)
    {
        for (auto& [kind, setup] : setups)
            visit(setup);
        for (Profile& other : others) {
            for (auto& [kind, setup] : other.setups)
                visit(setup);
        }
    }

    bool operator==(const Preferences&) const = default;
};

} // namespace wordring
