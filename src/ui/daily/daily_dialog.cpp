#include "ui/daily/daily_dialog.h"

#include "system/when_ready.h"
#include "ui/daily/daily_card.h"
#include "ui/daily/daily_text.h"
#include "ui/widgets/tab_order.h"
#include "ui_daily_dialog.h"

namespace wordring {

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
    m_ui->rules->setText(date == m_today ? tr("The same games for everyone today. Only your first try ranks.")
                                         : tr("A past day can be played, but it doesn’t mend a streak."));
    whenReady(m_store.daily(date, m_player, m_language), this, [this](const DailyStatus& status) {
        const int days = status.streak(m_today);
        m_ui->streak->setText(days > 0 ? DailyText::streak(days) : QString());
        m_ui->calendar->showDays(status.days);
        for (DailyCard* card : m_cards)
            card->showChallenge(status);
    });
}

} // namespace wordring
