#pragma once

#include "game/game_session.h"

#include <QWidget>

namespace Ui {
class WordSourceBox;
}

namespace wordring {

/// Chooses between the built-in dictionary and the player's own lists, for one game.
class WordSourceBox : public QWidget {
    Q_OBJECT

public:
    explicit WordSourceBox(QWidget* parent = nullptr);
    ~WordSourceBox() override;

    void edit(GameSession& session, GameKind kind);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    std::unique_ptr<Ui::WordSourceBox> m_ui;
    GameSession* m_session = nullptr;
    GameKind m_kind = GameKind::Forger;
    /// A list stays on offer after another is chosen, for as long as the dialog is open.
    std::vector<DictionaryRef> m_sources{DictionaryRef{}};
};

} // namespace wordring
