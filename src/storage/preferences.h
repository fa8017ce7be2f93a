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

/// For each game: the settings, seats and words of a player's next one. The first person's seat without a name is that
/// player's own.
using Setups = std::map<GameKind, GameRecord>;

inline Setups usualSetups()
{
    Setups setups;
    for (const GameKind kind : valuesOf<GameKind>())
        setups[kind] = rulesOf(kind).usualSetup();
    return setups;
}

constexpr int colourCount = 8;

/// One of the people who play at this computer. The initial values are those of the first, who needs no name to play.
struct Profile {
    /// As storedName() gives it.
    QString name = "Player 1";
    /// Below colourCount.
    int colour = 0;
    PlayerId id = idOfName("Player 1");
    /// Their set-ups while somebody else is playing. Empty if those are the usual ones.
    Setups setups;

    Player asPlayer() const { return {.name = shownName(name).toStdString(), .id = id}; }
    bool operator==(const Profile&) const = default;
};

/// Everything that the app remembers between launches, other than games. Each initial value is the default.
struct Preferences {
    /// Whoever is playing now.
    Profile player;
    bool askedForName = false;
    /// The rest of the household. No two have one name.
    std::vector<Profile> others;
    ThemeChoice theme = ThemeChoice::System;
    /// Such as "de"; empty to follow the system.
    QString language;
    /// The language of the built-in dictionary that new games use.
    std::string wordLanguage = Language::english().code;
    /// 100 to 200.
    int textPercent = 100;
    /// Turning this off also stops celebrations and sounds.
    bool animations = true;
    /// 0 to 100.
    int volume = 50;
    bool muted = false;
    /// Word Wrestle shows the whole chain where there is no on-screen keyboard.
    bool keyboard = true;
    AiPace aiPace = AiPace::Normal;

    /// Those of whoever is playing.
    Setups setups = usualSetups();

    QByteArray windowGeometry;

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
