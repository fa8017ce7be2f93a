#include "ui/pages/waiting_game.h"

#include "storage/identity.h"
#include "system/timestamps.h"
#include "ui/text/game_summary.h"
#include "ui/text/wording.h"
#include "ui_waiting_game.h"

namespace wordring {

WaitingGame::WaitingGame(const GameRecord& record, const Player& playing, QWidget* parent) : QFrame(parent)
{
    Ui::WaitingGame ui;
    ui.setupUi(this);
    QString title = GameSummary::title(record);
    if (const std::optional<int> own = GameSummary::ownSeat(record);
        own && !isSamePerson(record.players[*own], playing))
        title.prepend(Wording::isolated(Wording::name(record.players[*own])) + " · ");
    const QString progress = GameSummary::progress(record);
    const bool dated = record.startedAt && record.daily.empty();
    ui.waitingTitle->setText(
        dated ? title + " · " + QLocale().toString(toLocalTime(*record.startedAt), QLocale::ShortFormat) : title);
    ui.waitingProgress->setText(progress);
    ui.giveUpButton->setText(tr("End game"));
    for (QPushButton* button : {ui.continueButton, ui.giveUpButton})
        button->setAccessibleDescription(title + ", " + progress);
    connect(ui.continueButton, &QPushButton::clicked, this, &WaitingGame::continued);
    connect(ui.giveUpButton, &QPushButton::clicked, this, &WaitingGame::givenUp);
}

} // namespace wordring
