#pragma once

#include "storage/game_store.h"

#include <QDialog>

namespace wordring {

/// Offers one day's challenges.
class DailyDialog : public QDialog {
    Q_OBJECT

public:
    DailyDialog(GameStore& store, QDate date, QWidget* parent);

signals:
    void playWanted(wordring::GameKind kind);
};

} // namespace wordring
