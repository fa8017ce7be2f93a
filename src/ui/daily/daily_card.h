#pragma once

#include "storage/daily_status.h"

#include <QFrame>

#include <memory>

namespace Ui {
class DailyCard;
}

namespace wordring {

/// One game's daily challenge: how it stands, and a way to play it or share its result.
class DailyCard : public QFrame {
    Q_OBJECT

public:
    enum class Replay { Hidden, Offered };

    DailyCard(GameKind kind, Replay replay, QWidget* parent);
    ~DailyCard() override;

    void showChallenge(const DailyStatus& status);

signals:
    void playWanted(wordring::GameKind kind);

private:
    std::unique_ptr<Ui::DailyCard> m_ui;
    GameKind m_kind;
    Replay m_replay;
    QString m_result;
};

} // namespace wordring
