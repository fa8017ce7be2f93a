#pragma once

#include "ui/game_ui.h"

namespace Ui {
class WrestleTableSettings;
}

namespace wordring {

class WrestleTableSettings : public TableSettings {
    Q_OBJECT

public:
    WrestleTableSettings(const WrestleSettings& settings, Dictionaries& dictionaries, QWidget* parent);
    ~WrestleTableSettings() override;

    Play settings() const override;
    QString lack() const override;

private:
    bool isTyped() const;
    /// Empty unless it is letters of the chosen words' language.
    Word startWord() const;

    std::unique_ptr<Ui::WrestleTableSettings> m_ui;
    const Dictionaries& m_dictionaries;
};

} // namespace wordring
