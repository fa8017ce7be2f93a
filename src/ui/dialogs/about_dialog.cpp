#include "ui/dialogs/about_dialog.h"

#include "ui_about_dialog.h"
#include "wordlists/dictionary.h"

#include <QFileInfo>

namespace wordring {

AboutDialog::AboutDialog(QWidget* parent) : QDialog(parent)
{
    Ui::AboutDialog ui;
    ui.setupUi(this);
    ui.logo->drawLogo();
    ui.version->setText(tr("Version %1").arg(WORDRING_VERSION));
    QStringList texts;
    for (const Language& language : installedLanguages()) {
        QFile notices(QFileInfo(languageFile(language.code, ".lexicon")).path() + "/NOTICES.txt");
        texts << (notices.open(QIODevice::ReadOnly) ? QString::fromUtf8(notices.readAll())
                                                    : notices.fileName() + ": " + notices.errorString());
    }
    ui.notices->setPlainText(texts.join("\n\n"));
    ui.closeButton->setFocus();
    connect(ui.closeButton, &QPushButton::clicked, this, &QDialog::accept);
}

} // namespace wordring
