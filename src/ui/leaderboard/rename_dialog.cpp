#include "ui/leaderboard/rename_dialog.h"

#include "records/json_field.h"
#include "ui/theme/look.h"
#include "ui_rename_dialog.h"

namespace wordring {

RenameDialog::RenameDialog(const std::vector<QString>& names, const QString& chosen, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::RenameDialog>())
{
    m_ui->setupUi(this);
    zoomLayouts(this);
    m_ui->oldName->addItems({names.begin(), names.end()});
    m_ui->oldName->setCurrentIndex(std::max(0, m_ui->oldName->findText(chosen)));
    m_ui->newName->setFocus();
    connect(m_ui->oldName, &QComboBox::currentIndexChanged, this, &RenameDialog::check);
    connect(m_ui->newName, &QLineEdit::textChanged, this, &RenameDialog::check);
    connect(m_ui->confirmButton, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_ui->cancelButton, &QPushButton::clicked, this, &QDialog::reject);
    check();
}

RenameDialog::~RenameDialog() = default;

QString RenameDialog::oldName() const
{
    return m_ui->oldName->currentText();
}

QString RenameDialog::newName() const
{
    return m_ui->newName->text().trimmed();
}

void RenameDialog::check()
{
    const bool tooLong = codePointCount(newName()) > maxNameLength;
    const bool different = !newName().isEmpty() && newName() != oldName();
    const bool merges = different && m_ui->oldName->findText(newName()) >= 0;
    m_ui->confirmButton->setEnabled(different && !tooLong);
    m_ui->confirmButton->setText(merges ? tr("Merge") : tr("Rename"));
    setTone(m_ui->renameNote, tooLong || merges ? Tone::Bad : Tone::Muted);
    if (tooLong)
        m_ui->renameNote->setText(tr("A name has at most %1 characters.").arg(maxNameLength));
    else if (merges)
        m_ui->renameNote->setText(tr("This name is in use. The two players’ games will be joined for good."));
    else
        m_ui->renameNote->setText(tr("The name changes in every saved game."));
}

} // namespace wordring
