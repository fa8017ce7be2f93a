#pragma once

#include "rules/record.h"

#include <QFrame>

namespace wordring {

/// An unfinished game on the home screen.
class WaitingGame : public QFrame {
    Q_OBJECT

public:
    /// It names its player, if that isn't the one who is playing.
    WaitingGame(const GameRecord& record, const Player& playing, QWidget* parent);

signals:
    void continued();
    void givenUp();
};

} // namespace wordring
