#include "ui/daily/daily_dialog.h"

#include "system/when_ready.h"
#include "ui/daily/daily_text.h"
#include "ui/daily/today_panel.h"
#include "ui/game_ui.h"
#include "ui/widgets/page.h"
#include "ui_daily_dialog.h"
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

DailyDialog::DailyDialog(GameStore& store, Player player, std::string language, QDate today, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::DailyDialog>()), m_store(store), m_player(std::move(player)),
      m_language(std::move(language)), m_today(today)
{
    m_ui->setupUi(this);
    DailyCalendar* calendar = m_ui->calendar;
    calendar->setDateRange(QDate(2000, 1, 1), today);
    calendar->setSelectedDate(today);
    for (const GameKind kind : valuesOf<GameKind>()) {
        DailyCard* card = m_cards.emplace_back(new DailyCard(kind, DailyCard::Replay::Offered, this));
        m_ui->cards->addWidget(card, 1);
        connect(card, &DailyCard::playWanted, this, [this, kind] {
            accept();
            emit playWanted(kind, m_ui->calendar->selectedDate());
        });
    }
    moveToEndOfTabOrder({m_ui->closeButton});
    connect(m_ui->closeButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->earlierButton, &QPushButton::clicked, calendar, &QCalendarWidget::showPreviousMonth);
    connect(m_ui->laterButton, &QPushButton::clicked, calendar, &QCalendarWidget::showNextMonth);
    connect(calendar, &QCalendarWidget::currentPageChanged, this, &DailyDialog::showMonth);
    connect(calendar, &QCalendarWidget::selectionChanged, this, &DailyDialog::showDay);
    calendar->setFocus();
    showMonth();
    showDay();
}

DailyDialog::~DailyDialog() = default;

void DailyDialog::showMonth()
{
    const QDate first(m_ui->calendar->yearShown(), m_ui->calendar->monthShown(), 1);
    m_ui->month->setText(QLocale().standaloneMonthName(first.month()) + ' ' + QString::number(first.year()));
    m_ui->laterButton->setEnabled(first.addMonths(1) <= m_today);
}

void DailyDialog::showDay()
{
    const QDate date = m_ui->calendar->selectedDate();
    m_ui->date->setText(QLocale().toString(date));
    m_ui->rules->setText(date == m_today ? tr("The same games for everyone today. Only your first try gets a rank.")
                                         : tr("You can play a past day, but it won’t count for your streak."));
    whenReady(m_store.daily(date, m_player, m_language), this, [this](const DailyStatus& status) {
        const int days = status.streak(m_today);
        m_ui->streak->setText(days > 0 ? DailyText::streak(days) : QString());
        m_ui->calendar->showDays(status.days);
        for (DailyCard* card : m_cards)
            card->showChallenge(status);
    });
}

} // namespace wordring
