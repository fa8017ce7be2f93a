#pragma once

#include "game/dictionaries.h"
#include "rules/forger/forger_rules.h"
#include "ui/widgets/page.h"

namespace Ui {
class ForgerSetup;
}

namespace wordring {

/// Edits the preferences for the next game of Word Forger.
class ForgerSetup : public Page {
    Q_OBJECT

public:
    ForgerSetup(PreferenceFile& preferences, Dictionaries& dictionaries, QWidget* parent);
    ~ForgerSetup() override;

private:
    void retranslate() override;
    void keep();
    const GameRecord& setup() const { return m_preferences.values().setups.at(forgerKind); }

    std::unique_ptr<Ui::ForgerSetup> m_ui;
    PreferenceFile& m_preferences;
};

} // namespace wordring
