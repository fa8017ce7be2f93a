#include "ui/daily/daily_text.h"

#include "game/new_game.h"
#include "ui/game_ui.h"
#include "ui/text/game_summary.h"

namespace wordring {

using namespace std::chrono_literals;

std::chrono::milliseconds untilMidnight(const QDateTime& now)
{
    return std::chrono::milliseconds(now.msecsTo(now.date().addDays(1).startOfDay()));
}

QString DailyText::streak(int days)
{
    return days > 0 ? tr("%n day(s) in a row", nullptr, days) : tr("Start a streak");
}

QString DailyText::countdown(const QDateTime& now)
{
    const std::chrono::milliseconds left = untilMidnight(now);
    if (left > 1h)
        return tr("New challenges in %n hour(s)", nullptr,
                  static_cast<int>(std::chrono::round<std::chrono::hours>(left).count()));
    return tr("New challenges in %n minute(s)", nullptr,
              static_cast<int>(std::chrono::ceil<std::chrono::minutes>(left).count()));
}

std::chrono::milliseconds DailyText::countdownLasts(const QDateTime& now)
{
    const std::chrono::milliseconds left = untilMidnight(now);
    return left % (left > 1h ? 30min : 1min) + 1s;
}

QString DailyText::status(GameKind kind, const DailyStatus& status)
{
    const GameRecord* tried = status.firstTry(kind);
    if (tried && tried->isOver())
        return uiOf(kind).shortResult(*tried);
    return tried && hasBegun(*tried) ? uiOf(kind).round(*tried) : tr("Not played yet");
}

QString DailyText::shared(const GameRecord& record, const DailyStatus& status)
{
    const int days = status.streak(QDate::currentDate());
    const bool isTodays = QDate::fromString(QString::fromStdString(record.daily), Qt::ISODate) == QDate::currentDate();
    return GameSummary::spoilerFree(record) + (isTodays && days > 1 ? '\n' + streak(days) : QString());
}

} // namespace wordring
