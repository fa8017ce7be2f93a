#pragma once

#include "storage/game_store.h"
#include "storage/history.h"
#include <QCalendarWidget>
#include <QDialog>
#include <memory>

namespace Ui {
class DailyDialog;
}

namespace wordring {

/// A month of challenges. Each finished one has a tick in its game's colour, and a day that counts for a streak is
/// filled.
class DailyCalendar : public QCalendarWidget {
    Q_OBJECT

public:
    explicit DailyCalendar(QWidget* parent = nullptr);

    void showDays(std::map<QDate, FinishedDay> days);

protected:
    void paintCell(QPainter* painter, const QRect& cell, QDate date) const override;

private:
    std::map<QDate, FinishedDay> m_days;
};

class DailyCard;

/// One player's calendar of challenges, any of which can be played.
class DailyDialog : public QDialog {
    Q_OBJECT

public:
    DailyDialog(GameStore& store, Player player, std::string language, QDate today, QWidget* parent);
    ~DailyDialog() override;

signals:
    void playWanted(wordring::GameKind kind, QDate date);

private:
    void showMonth();
    void showDay();

    std::unique_ptr<Ui::DailyDialog> m_ui;
    GameStore& m_store;
    Player m_player;
    std::string m_language;
    QDate m_today;
    std::vector<DailyCard*> m_cards;
};

} // namespace wordring
