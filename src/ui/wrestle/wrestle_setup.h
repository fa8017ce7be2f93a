#pragma once

#include "game/dictionaries.h"
#include "rules/wrestle/wrestle_rules.h"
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
    WrestleSetup(PreferenceFile& preferences, Dictionaries& dictionaries, QWidget* parent);
    ~WrestleSetup() override;

private:
    void retranslate() override;
    static QString startNote(StartChoice choice);
    void makeSeatEditors();
    void chooseLevel(int seat, std::optional<Level> level);
    void seatPerson(int seat, const Player& person);
    void editSeats(const std::function<void(std::vector<Player>&)>& change);
    void keep();
    const Language& language() const;
    const GameRecord& setup() const { return m_preferences.values().setups.at(wrestleKind); }

    std::unique_ptr<Ui::WrestleSetup> m_ui;
    PreferenceFile& m_preferences;
    const Dictionaries& m_dictionaries;
    /// One for every possible seat; those not in use are hidden.
    std::vector<SeatEditor*> m_seats;
};

} // namespace wordring
