#include "ui/dialogs/daily_dialog.h"

#include "rules/keys.h"
#include "system/when_ready.h"
#include "ui/dialogs/daily_card.h"
#include "ui/widgets/tab_order.h"
#include "ui_daily_dialog.h"

namespace wordring {

DailyDialog::DailyDialog(GameStore& store, QDate date, QWidget* parent) : QDialog(parent)
{
    Ui::DailyDialog ui;
    ui.setupUi(this);
    ui.date->setText(QLocale().toString(date));
    connect(ui.closeButton, &QPushButton::clicked, this, &QDialog::reject);
    for (const GameKind kind : valuesOf<GameKind>()) {
        auto* card = new DailyCard(this);
        card->setObjectName(keyOf(kind));
        ui.cards->addWidget(card, 1);
        card->showChallenge(kind, date, {});
        whenReady(store.daily(kind, date), card,
                  [=](const DailyStatus& status) { card->showChallenge(kind, date, status); });
        connect(card, &DailyCard::playWanted, this, [this, kind] {
            accept();
            emit playWanted(kind);
        });
    }
    moveToEndOfTabOrder({ui.closeButton});
}

} // namespace wordring
