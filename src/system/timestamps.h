#pragma once

#include "base/timestamp.h"

#include <QDateTime>
#include <QTimeZone>

namespace wordring {

inline Timestamp timestampFromMilliseconds(qint64 sinceEpoch)
{
    return Timestamp(std::chrono::milliseconds(sinceEpoch));
}

inline qint64 toMilliseconds(Timestamp time)
{
    return time.time_since_epoch().count();
}

inline Timestamp currentTimestamp()
{
    return timestampFromMilliseconds(QDateTime::currentMSecsSinceEpoch());
}

inline QDateTime toLocalTime(Timestamp time)
{
    return QDateTime::fromMSecsSinceEpoch(toMilliseconds(time));
}

/// Such as 2026-03-01T18:30:00.250Z.
inline QString toIsoText(Timestamp time)
{
    return QDateTime::fromMSecsSinceEpoch(toMilliseconds(time), QTimeZone::utc()).toUTC().toString(Qt::ISODateWithMs);
}

} // namespace wordring
