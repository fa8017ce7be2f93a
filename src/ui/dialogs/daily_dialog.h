#pragma once

#include "game/game_session.h"

#include <QDialog>

namespace wordring {

/// Offers one day's two challenges, and starts the one that is chosen.
class DailyDialog : public QDialog {
    Q_OBJECT

public:
    DailyDialog(GameSession& session, QDate date, QWidget* parent);
};

} // namespace wordring
