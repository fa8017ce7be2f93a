#pragma once

#include "game/dictionaries.h"
#include "rules/forger/forger_rules.h"
#include "ui/game_ui.h"
#include "ui/widgets/page.h"

namespace Ui {
class RaceSettings;
class ForgerSetup;
} // namespace Ui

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
    Dictionaries& m_dictionaries;
};

class RaceSettings : public TableSettings {
    Q_OBJECT

public:
    RaceSettings(const ForgerSettings& settings, Dictionaries& dictionaries, QWidget* parent);
    ~RaceSettings() override;

    Play settings() const override;
    QString lack() const override;

private:
    ForgerMode mode() const;
    void fitToWords(Dictionaries& dictionaries);

    std::unique_ptr<Ui::RaceSettings> m_ui;
    /// Whether the chosen words are a list to spell.
    bool m_spells;
};

} // namespace wordring
