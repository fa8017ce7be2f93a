#include "ui/dialogs/about_dialog.h"

#include "ui_about_dialog.h"
#include "wordlists/dictionary.h"

#include <QDir>
#include <QFileInfo>

namespace wordring {

AboutDialog::AboutDialog(QWidget* parent) : QDialog(parent)
{
    Ui::AboutDialog ui;
    ui.setupUi(this);
    ui.logo->drawLogo();
    ui.version->setText(tr("Version %1").arg(WORDRING_VERSION));
    QStringList texts{libraryNotice()};
    for (const Language& language : installedLanguages()) {
        QFile notices(QFileInfo(languageFile(language.code, ".lexicon")).path() + "/NOTICES.txt");
        texts << (notices.open(QIODevice::ReadOnly) ? QString::fromUtf8(notices.readAll())
                                                    : notices.fileName() + ": " + notices.errorString());
    }
    ui.notices->setPlainText(texts.join("\n\n"));
    ui.closeButton->setFocus();
    connect(ui.closeButton, &QPushButton::clicked, this, &QDialog::accept);
}

QString AboutDialog::libraryNotice()
{
    QStringList others{"SQLite", "libzip", "zlib", "zstd", "ICU", "Boost", "QR Code generator"};
#ifdef __MINGW32__
    others << "MinGW-w64 runtime";
#elif defined(Q_OS_LINUX)
    others << "PulseAudio";
#endif
    const QDir bundled(QDir::cleanPath(programDataDir() + "/../doc/wordring/libraries"));
    const QDir licences(bundled.exists() ? bundled.filePath("common-licenses") : "/usr/share/common-licenses");
    const QFileInfoList lgpl = licences.entryInfoList({"LGPL-3*"}, QDir::Files);
    const QString text = lgpl.isEmpty() ? "https://www.gnu.org/licenses/lgpl-3.0.html"
                                        : QDir::toNativeSeparators(lgpl.first().filePath());
    return tr("Wordring uses Qt %1, © The Qt Company Ltd and others, under the GNU Lesser General Public License, "
              "version 3. You may replace Qt with a build of your own. The text of the licence is here: %2")
               .arg(qVersion(), text) +
           "\n\n" + tr("It also uses these libraries, each under its own licence: %1.").arg(others.join(", ")) + ' ' +
           (bundled.exists() ? tr("Their notices are here: %1").arg(QDir::toNativeSeparators(bundled.path()))
                             : tr("Their notices came with your system's packages."));
}

} // namespace wordring
