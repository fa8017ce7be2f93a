#pragma once

#include "storage/daily_status.h"

#include <QCalendarWidget>

namespace wordring {

/// A month of challenges. Each finished one has a tick in its game's colour, and a day that counts for a streak is
/// filled.
class DailyCalendar : public QCalendarWidget {
    Q_OBJECT

public:
    explicit DailyCalendar(QWidget* parent = nullptr);

    void showDays(std::map<QDate, FinishedDay> days);

protected:
    void paintCell(QPainter* painter, const QRect& cell, QDate date) const override;

private:
    std::map<QDate, FinishedDay> m_days;
};

} // namespace wordring
