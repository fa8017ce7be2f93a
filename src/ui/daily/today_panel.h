#pragma once

#include "game/dictionaries.h"
#include "storage/game_store.h"
#include "storage/history.h"
#include "storage/preference_file.h"
#include "system/timer.h"
#include "ui/widgets/page.h"
#include <QFrame>
#include <memory>

namespace Ui {
class TodayPanel;
class DailyCard;
} // namespace Ui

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

class DailyCard;

/// Home's view of today's challenges and the streak, for whoever is playing.
class TodayPanel : public Page {
    Q_OBJECT

public:
    TodayPanel(GameStore& store, Dictionaries& dictionaries, QWidget* parent);
    ~TodayPanel() override;

signals:
    void playWanted(wordring::GameKind kind, QDate date);
    void calendarWanted();

protected:
    bool event(QEvent* event) override;

private:
    void retranslate() override;
    void load();

    std::unique_ptr<Ui::TodayPanel> m_ui;
    GameStore& m_store;
    const PreferenceFile& m_preferences;
    const Dictionaries& m_dictionaries;
    std::vector<DailyCard*> m_cards;
    DailyStatus m_status;
    Timer m_midnight;
};

} // namespace wordring
