#pragma once

#include "game/game_session.h"

#include <QDialog>

namespace wordring {

/// Asks for a game code, and starts that game.
class CodeDialog : public QDialog {
    Q_OBJECT

public:
    CodeDialog(GameSession& session, QWidget* parent);

private:
    static Outcome<GameRecord> setupFrom(const QString& code, const GameSession& session);
};

} // namespace wordring
