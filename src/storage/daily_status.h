#pragma once

#include "rules/keys.h"
#include "rules/record.h"

#include <QDate>

#include <map>
#include <set>

namespace wordring {

/// A day on which a player has finished a challenge.
struct FinishedDay {
    std::set<GameKind> games;
    /// Whether a challenge was played on the day itself. Only such days count towards a streak.
    bool onTime = false;
};

/// The state of one player's daily challenges on a given day.
struct DailyStatus {
    /// The first try at each of that day's challenges in one word language, finished or not.
    std::map<GameKind, GameRecord> firstTries;
    /// The days on which the player has finished a challenge, in any word language.
    std::map<QDate, FinishedDay> days;

    /// Returns null if that challenge has not been begun.
    const GameRecord* firstTry(GameKind kind) const
    {
        return firstTries.contains(kind) ? &firstTries.at(kind) : nullptr;
    }
    bool isDone(GameKind kind) const { return firstTries.contains(kind) && firstTries.at(kind).isOver(); }

    /// The first of that day's challenges that isn't done.
    std::optional<GameKind> nextOpen() const
    {
        for (const GameKind kind : valuesOf<GameKind>()) {
            if (!isDone(kind))
                return kind;
        }
        return std::nullopt;
    }

    /// Days in a row with a challenge finished on time, up to `today` or the day before.
    int streak(QDate today) const
    {
        const auto counts = [this](QDate day) { return days.contains(day) && days.at(day).onTime; };
        int length = 0;
        for (QDate day = counts(today) ? today : today.addDays(-1); counts(day); day = day.addDays(-1))
            ++length;
        return length;
    }
};

} // namespace wordring
