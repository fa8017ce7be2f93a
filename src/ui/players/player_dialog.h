#pragma once

#include "storage/preferences.h"

#include <QButtonGroup>
#include <QDialog>

#include <memory>

namespace Ui {
class PlayerDialog;
}

namespace wordring {

/// Asks for a player's name and colour.
class PlayerDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose { Add, Change };

    /// `others` are the names that are taken.
    PlayerDialog(Purpose purpose, const Profile& shown, QStringList others, QWidget* parent);
    ~PlayerDialog() override;

    Profile profile() const;

private:
    void check();

    std::unique_ptr<Ui::PlayerDialog> m_ui;
    Purpose m_purpose;
    QStringList m_others;
    QButtonGroup m_colours;
};

} // namespace wordring
