#include "ui/daily/today_panel.h"

#include "game/new_game.h"
#include "system/when_ready.h"
#include "ui/daily/daily_text.h"
#include "ui/game_ui.h"
#include "ui/theme/look.h"
#include "ui/widgets/labels.h"
#include "ui_daily_card.h"
#include "ui_today_panel.h"
#include <QClipboard>
#include <QEvent>
#include <QGuiApplication>

namespace wordring {

DailyCard::DailyCard(GameKind kind, Replay replay, QWidget* parent)
    : QFrame(parent), m_ui(std::make_unique<Ui::DailyCard>()), m_kind(kind), m_replay(replay)
{
    setAccent(this, uiOf(kind).accent());
    m_ui->setupUi(this);
    m_ui->status->setObjectName(keyOf(kind) + QString("Status"));
    m_ui->dailyPlayButton->setObjectName(keyOf(kind) + QString("Daily"));
    connect(m_ui->dailyPlayButton, &QPushButton::clicked, this, [this] { emit playWanted(m_kind); });
    connect(m_ui->shareButton, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_result);
        m_ui->shareButton->setText(tr("Copied"));
    });
    showChallenge({});
}

DailyCard::~DailyCard() = default;

void DailyCard::showChallenge(const DailyStatus& status)
{
    const GameRecord* tried = status.firstTry(m_kind);
    const bool done = tried && tried->isOver();
    const QString name = uiOf(m_kind).name();
    m_ui->gameName->setText(done && tried->ending != Ending::Quit ? "✓ " + name : name);
    m_ui->status->setText(keptTogether(DailyText::status(m_kind, status)));
    //: These start a daily challenge, and must not read like the "Play" of an ordinary game.
    m_ui->dailyPlayButton->setText(done ? tr("Replay") : tried && hasBegun(*tried) ? tr("Continue") : tr("Challenge"));
    m_ui->dailyPlayButton->setVisible(!done || m_replay == Replay::Offered);
    m_ui->shareButton->setText(tr("Copy"));
    m_ui->shareButton->setToolTip(tr("Copy the result, to share it"));
    m_ui->shareButton->setVisible(done);
    for (QPushButton* button : {m_ui->dailyPlayButton, m_ui->shareButton})
        button->setAccessibleDescription(tr("Daily %1: %2").arg(name, m_ui->status->text()));
    m_result = done ? DailyText::shared(*tried, status) : QString();
}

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
