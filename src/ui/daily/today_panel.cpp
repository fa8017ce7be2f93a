#include "ui/daily/today_panel.h"

#include "system/when_ready.h"
#include "ui/daily/daily_card.h"
#include "ui/daily/daily_text.h"
#include "ui/theme/look.h"
#include "ui_today_panel.h"

#include <QEvent>

namespace wordring {

TodayPanel::TodayPanel(GameStore& store, Dictionaries& dictionaries, QWidget* parent)
    : Page(parent), m_ui(std::make_unique<Ui::TodayPanel>()), m_store(store), m_preferences(dictionaries.preferences()),
      m_dictionaries(dictionaries)
{
    m_ui->setupUi(this);
    for (const GameKind kind : valuesOf<GameKind>()) {
        DailyCard* card = m_cards.emplace_back(new DailyCard(kind, DailyCard::Replay::Hidden, m_ui->panel));
        m_ui->cards->addWidget(card, 1);
        connect(card, &DailyCard::playWanted, this, [this, kind] { emit playWanted(kind, QDate::currentDate()); });
    }
    retranslate();
    connect(m_ui->calendarButton, &QPushButton::clicked, this, &TodayPanel::calendarWanted);
    connect(&m_preferences, &PreferenceFile::changed, this, &TodayPanel::load);
    connect(&store, &GameStore::historyChanged, this, &TodayPanel::load);
    connect(&m_midnight, &Timer::timeout, this, &TodayPanel::load);
}

TodayPanel::~TodayPanel() = default;

bool TodayPanel::event(QEvent* event)
{
    // A timer stands still while the computer sleeps, so coming back to the window looks at the date too.
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
        load();
    return Page::event(event);
}

void TodayPanel::load()
{
    if (!isVisible())
        return;
    const QDateTime now = QDateTime::currentDateTime();
    m_midnight.start(untilMidnight(now) + std::chrono::seconds(1));
    whenReady(m_store.daily(now.date(), m_preferences.values().player.asPlayer(), m_dictionaries.language()), this,
              [this](const DailyStatus& status) {
                  m_status = status;
                  retranslate();
              });
}

void TodayPanel::retranslate()
{
    m_ui->retranslateUi(this);
    const int days = m_status.streak(QDate::currentDate());
    m_ui->streak->setText(DailyText::streak(days));
    setTone(m_ui->streak, days > 0 ? Tone::Good : Tone::Muted);
    for (DailyCard* card : m_cards)
        card->showChallenge(m_status);
}

} // namespace wordring
