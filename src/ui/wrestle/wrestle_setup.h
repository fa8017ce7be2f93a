#pragma once

#include "game/dictionaries.h"
#include "rules/wrestle/wrestle_rules.h"
#include "storage/preferences.h"
#include "ui/widgets/page.h"
#include <QWidget>
#include <memory>

namespace Ui {
class WrestleSetup;
class SeatEditor;
} // namespace Ui

namespace wordring {

/// One seat of a Word Wrestle set-up: a member of the household, or an AI and what it is like.
class SeatEditor : public QWidget {
    Q_OBJECT

public:
    explicit SeatEditor(QWidget* parent);
    ~SeatEditor() override;

    /// The player has a name, and may be a visitor who is not in `household`.
    void showSeat(int seat, const Player& player, const std::vector<Profile>& household, bool removable);

signals:
    /// Empty for a person.
    void levelChosen(std::optional<wordring::Level> level);
    void personChosen(const wordring::Player& person);
    void newPersonWanted();
    void removeWanted();

private:
    std::unique_ptr<Ui::SeatEditor> m_ui;
    /// The choices, which "Add a player" follows.
    std::vector<Player> m_people;
};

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
