#pragma once

#include <QDialog>

namespace Ui {
class RenameDialog;
}

namespace wordring {

/// Asks which name to change, and to what.
class RenameDialog : public QDialog {
    Q_OBJECT

public:
    RenameDialog(const std::vector<QString>& names, const QString& chosen, QWidget* parent = nullptr);
    ~RenameDialog() override;

    QString oldName() const;
    QString newName() const;

private:
    void check();

    std::unique_ptr<Ui::RenameDialog> m_ui;
};

} // namespace wordring
