#pragma once

#include "rules/record.h"

#include <QFrame>

namespace wordring {

/// An unfinished game on the home screen.
class WaitingGame : public QFrame {
    Q_OBJECT

public:
    WaitingGame(const GameRecord& record, QWidget* parent);

signals:
    void continued();
    void givenUp();
};

} // namespace wordring
