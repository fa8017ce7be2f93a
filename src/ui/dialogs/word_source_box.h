#pragma once

#include "game/dictionaries.h"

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

    void edit(Dictionaries& dictionaries, GameKind kind);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    std::unique_ptr<Ui::WordSourceBox> m_ui;
    Dictionaries* m_dictionaries = nullptr;
    GameKind m_kind{};
    /// One for each item.
    std::vector<DictionaryRef> m_sources;
};

} // namespace wordring
