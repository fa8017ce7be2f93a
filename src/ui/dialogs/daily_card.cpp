#include "ui/dialogs/daily_card.h"

#include "game/new_game.h"
#include "ui/game_ui.h"
#include "ui/text/game_summary.h"
#include "ui/theme/look.h"
#include "ui_daily_card.h"

#include <QClipboard>

namespace wordring {

DailyCard::DailyCard(QWidget* parent) : QFrame(parent), m_ui(std::make_unique<Ui::DailyCard>())
{
    m_ui->setupUi(this);
    connect(m_ui->playButton, &QPushButton::clicked, this, &DailyCard::playWanted);
    connect(m_ui->copyButton, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_result);
        m_ui->copyButton->setText(tr("Copied"));
    });
}

DailyCard::~DailyCard() = default;

void DailyCard::showChallenge(GameKind kind, QDate date, const DailyStatus& status)
{
    const std::optional<GameRecord>& tried = status.firstTry;
    const bool done = tried && tried->isOver();
    setAccent(this, uiOf(kind).accent());
    m_ui->gameName->setText(uiOf(kind).name());
    m_ui->setup->setText(GameSummary::setup(dailySetup(kind, date)));
    m_ui->status->setText(done    ? GameSummary::outcome(*tried)
                          : tried ? GameSummary::progress(*tried)
                                  : tr("Not played yet"));
    m_ui->streak->setText(status.streak > 0 ? tr("Streak: %n day(s)", nullptr, status.streak)
                                            : tr("A finished challenge starts a streak."));
    m_ui->playButton->setText(done ? tr("Play again, unranked") : tried ? tr("Continue") : tr("Play"));
    m_ui->playButton->setAccessibleDescription(uiOf(kind).name());
    m_ui->copyButton->setText(tr("Copy result"));
    m_ui->copyButton->setEnabled(done);
    m_result = done ? GameSummary::spoilerFree(*tried) + '\n' + m_ui->streak->text() : QString();
}

} // namespace wordring
