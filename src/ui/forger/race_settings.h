#pragma once

#include "ui/game_ui.h"

namespace Ui {
class RaceSettings;
}

namespace wordring {

class RaceSettings : public TableSettings {
    Q_OBJECT

public:
    RaceSettings(const ForgerSettings& settings, Dictionaries& dictionaries, QWidget* parent);
    ~RaceSettings() override;

    Play settings() const override;
    QString lack() const override;

private:
    std::unique_ptr<Ui::RaceSettings> m_ui;
};

} // namespace wordring
