#include "ui/daily/daily_card.h"

#include "game/new_game.h"
#include "ui/daily/daily_text.h"
#include "ui/game_ui.h"
#include "ui_daily_card.h"

#include <QClipboard>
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
    m_ui->status->setText(DailyText::status(m_kind, status));
    //: A later try at a daily challenge.
    m_ui->dailyPlayButton->setText(done ? tr("Again") : tried && hasBegun(*tried) ? tr("Continue") : tr("Play"));
    m_ui->dailyPlayButton->setVisible(!done || m_replay == Replay::Offered);
    m_ui->shareButton->setText(tr("Copy"));
    m_ui->shareButton->setToolTip(tr("Copy the result, to share it"));
    m_ui->shareButton->setVisible(done);
    for (QPushButton* button : {m_ui->dailyPlayButton, m_ui->shareButton})
        button->setAccessibleDescription(tr("Daily %1: %2").arg(name, m_ui->status->text()));
    m_result = done ? DailyText::shared(*tried, status) : QString();
}

} // namespace wordring
