#pragma once

#include "game/game_session.h"
#include "ui/widgets/page.h"

namespace Ui {
class ForgerSetup;
}

namespace wordring {

/// Edits the preferences for the next game of Word Forger.
class ForgerSetup : public Page {
    Q_OBJECT

public:
    explicit ForgerSetup(QWidget* parent = nullptr);
    ~ForgerSetup() override;

    void edit(GameSession& session);

private:
    void retranslate() override;
    void keep();

    std::unique_ptr<Ui::ForgerSetup> m_ui;
    PreferenceFile* m_preferences = nullptr;
};

} // namespace wordring
