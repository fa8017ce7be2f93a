#include "ui/dialogs/about_dialog.h"

#include "ui_about_dialog.h"
#include "wordlists/dictionary.h"

#include <QFile>

namespace wordring {

AboutDialog::AboutDialog(QWidget* parent) : QDialog(parent)
{
    Ui::AboutDialog ui;
    ui.setupUi(this);
    ui.logo->drawLogo();
    ui.version->setText(tr("Version %1").arg(WORDRING_VERSION));
    QFile notices(programDataDir() + "/NOTICES.txt");
    ui.notices->setPlainText(notices.open(QIODevice::ReadOnly) ? QString::fromUtf8(notices.readAll())
                                                               : notices.fileName() + ": " + notices.errorString());
    ui.closeButton->setFocus();
    connect(ui.closeButton, &QPushButton::clicked, this, &QDialog::accept);
}

} // namespace wordring
