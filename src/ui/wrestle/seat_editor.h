#pragma once

#include "storage/preferences.h"

#include <QWidget>

#include <memory>

namespace Ui {
class SeatEditor;
}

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

} // namespace wordring
