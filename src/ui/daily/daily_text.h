#pragma once

#include "storage/history.h"

#include <QCoreApplication>
#include <QDateTime>

#include <chrono>

namespace wordring {

class DailyText {
    Q_DECLARE_TR_FUNCTIONS(DailyText)

public:
    /// "6 days in a row", or an invitation to begin.
    static QString streak(int days);
    /// "New challenges in 7 hours".
    static QString countdown(const QDateTime& now);
    /// How long that stays true.
    static std::chrono::milliseconds countdownLasts(const QDateTime& now);
    /// How that challenge stands, in a few words.
    static QString status(GameKind kind, const DailyStatus& status);
    /// A finished challenge's result, with the streak, for the clipboard.
    static QString shared(const GameRecord& record, const DailyStatus& status);
};

std::chrono::milliseconds untilMidnight(const QDateTime& now);

} // namespace wordring
