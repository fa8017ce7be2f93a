#include "ui/daily/daily_calendar.h"

#include "ui/game_ui.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QTextCharFormat>

namespace wordring {

DailyCalendar::DailyCalendar(QWidget* parent) : QCalendarWidget(parent)
{
    QTextCharFormat heading;
    heading.setForeground(theme().muted);
    heading.setBackground(theme().panel);
    heading.setFontWeight(QFont::Bold);
    setHeaderTextFormat(heading);
    setWeekdayTextFormat(Qt::Saturday, heading);
    setWeekdayTextFormat(Qt::Sunday, heading);
    for (QAbstractItemView* days : findChildren<QAbstractItemView*>())
        days->setAccessibleName(QCoreApplication::translate("DailyDialog", "Calendar"));
}

void DailyCalendar::showDays(std::map<QDate, FinishedDay> days)
{
    m_days = std::move(days);
    updateCells();
}

void DailyCalendar::paintCell(QPainter* painter, const QRect& cell, QDate date) const
{
    painter->fillRect(cell, theme().panel);
    if (date.month() != monthShown())
        return;
    const FinishedDay day = m_days.contains(date) ? m_days.at(date) : FinishedDay();
    const QRectF box = QRectF(cell).adjusted(2, 2, -2, -2);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(date == selectedDate() ? QPen(theme().text, 2)
                    : date > maximumDate() ? QPen(Qt::NoPen)
                                           : QPen(theme().border));
    painter->setBrush(day.onTime ? theme().banner : theme().panel);
    painter->drawRoundedRect(box, zoomed(8), zoomed(8));
    painter->setFont(scaledFont(1, day.onTime || date == maximumDate() ? QFont::Bold : QFont::Normal));
    painter->setPen(date > maximumDate() ? theme().outline : theme().text);
    painter->drawText(box.adjusted(zoomed(9), 0, 0, 0), Qt::AlignVCenter, QString::number(date.day()));
    // Each game has a place of its own, so that the colour isn't needed to tell them apart.
    const double side = std::min<double>(zoomed(16), box.width() / 4);
    const auto games = static_cast<int>(std::variant_size_v<Play>);
    for (const GameKind kind : day.games) {
        const QRectF mark(box.right() - zoomed(6) - side * (games - static_cast<int>(kind)), box.top(), side,
                          box.height());
        paintSymbol(*painter, Symbol::Check, mark, theme().accent(uiOf(kind).accent()));
    }
    painter->restore();
}

} // namespace wordring
