#pragma once

#include "game/dictionaries.h"
#include "storage/game_store.h"
#include "storage/preference_file.h"
#include "system/timer.h"
#include "ui/widgets/page.h"

namespace Ui {
class TodayPanel;
}

namespace wordring {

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
