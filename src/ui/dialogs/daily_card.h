#pragma once

#include "storage/game_store.h"

#include <QFrame>

namespace Ui {
class DailyCard;
}

namespace wordring {

/// One game's daily challenge: how it stands, and the streak.
class DailyCard : public QFrame {
    Q_OBJECT

public:
    explicit DailyCard(QWidget* parent = nullptr);
    ~DailyCard() override;

    void showChallenge(GameKind kind, QDate date, const DailyStatus& status);

signals:
    void playWanted();

private:
    std::unique_ptr<Ui::DailyCard> m_ui;
    QString m_result;
};

} // namespace wordring
