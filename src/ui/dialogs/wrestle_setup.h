#pragma once

#include "game/game_session.h"
#include "ui/widgets/page.h"

namespace Ui {
class WrestleSetup;
}

namespace wordring {

class SeatEditor;

/// Edits the preferences for the next game of Word Wrestle.
class WrestleSetup : public Page {
    Q_OBJECT

public:
    explicit WrestleSetup(QWidget* parent = nullptr);
    ~WrestleSetup() override;

    void edit(GameSession& session);

private:
    void retranslate() override;
    void makeSeatEditors();
    void editSeats(const std::function<void(std::vector<Player>&)>& change);
    void keep();

    std::unique_ptr<Ui::WrestleSetup> m_ui;
    PreferenceFile* m_preferences = nullptr;
    /// One for every possible seat; those not in use are hidden.
    std::vector<SeatEditor*> m_seats;
};

} // namespace wordring
