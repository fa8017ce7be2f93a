#include "ui/dialogs/daily_dialog.h"

#include "system/when_ready.h"
#include "ui_daily_dialog.h"

namespace wordring {

DailyDialog::DailyDialog(GameSession& session, QDate date, QWidget* parent) : QDialog(parent)
{
    Ui::DailyDialog ui;
    ui.setupUi(this);
    ui.date->setText(QLocale().toString(date));
    connect(ui.closeButton, &QPushButton::clicked, this, &QDialog::reject);
    for (const GameKind kind : {GameKind::Forger, GameKind::Wrestle}) {
        DailyCard* card = kind == GameKind::Forger ? ui.forger : ui.wrestle;
        card->showChallenge(kind, date, {});
        whenReady(session.store().daily(kind, date), card,
                  [=](const DailyStatus& status) { card->showChallenge(kind, date, status); });
        connect(card, &DailyCard::playWanted, this, [this, &session, kind, date] {
            accept();
            session.playDaily(kind, date);
        });
    }
}

} // namespace wordring
