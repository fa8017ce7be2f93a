#include "ui/dialogs/run_dialog.h"

#include "records/record_file.h"
#include "rules/keys.h"
#include "ui/widgets/screen_fit.h"
#include "ui/word_list/word_list_dialog.h"
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QEvent>
#include <QFileDialog>
#include <QRegularExpression>
#include <QStandardPaths>

namespace wordring {
namespace {

/// Lets the wheel scroll the page past a field, instead of changing a value that the player wasn't editing.
class WheelGuard : public QObject {
public:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus())
            return false;
        event->ignore();
        return true;
    }
};

/// Starts in the folder of the last file that was chosen, and at first among the documents. The current folder would
/// not do, since on Windows it is the program's own. Empty if the player cancelled.
QString askForPath(QFileDialog& dialog, const QString& suggestedName = {})
{
    static QString lastFolder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    dialog.setDirectory(QFileInfo(lastFolder).isDir() ? lastFolder : QDir::homePath());
    dialog.selectFile(suggestedName);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().constFirst();
    lastFolder = QFileInfo(path).path();
    return path;
}

QString askForExistingFile(QWidget* parent, const QString& title, const QString& filter = {})
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return askForPath(dialog);
}

} // namespace

bool runDialog(QDialog& dialog)
{
    WheelGuard guard;
    for (QWidget* field : dialog.findChildren<QWidget*>()) {
        if (qobject_cast<QComboBox*>(field) || qobject_cast<QAbstractSpinBox*>(field)) {
            field->setFocusPolicy(Qt::StrongFocus);
            field->installEventFilter(&guard);
        }
    }
    zoomLayouts(&dialog);
    const QSize wanted = dialog.size() * std::max(1.0, roomScale());
    dialog.resize(wanted.boundedTo(dialog.parentWidget()->window()->size()));
    const ScreenFit fit(dialog);
    return dialog.exec() == QDialog::Accepted;
}

QString FileDialogs::chooseRecord(QWidget* parent)
{
    return askForExistingFile(parent, tr("Open a game file"), recordFilter());
}

QString FileDialogs::chooseNewFile(QWidget* parent, const QString& title, QString name, const QString& kind,
                                   const QString& suffix)
{
    name.replace(QRegularExpression(R"([\\/:*?"<>|])"), "-");
    QFileDialog dialog(parent, title, {}, QString("%1 (*.%2)").arg(kind, suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return askForPath(dialog, name + '.' + suffix);
}

QString FileDialogs::saveRecord(const GameRecord& record, QWidget* parent)
{
    const QString name = QString("%1-%2").arg(keyOf(record.kind()), QDate::currentDate().toString(Qt::ISODate));
    const QString path = chooseNewFile(parent, tr("Save the game file"), name, tr("Wordring games"), "wordring");
    if (path.isEmpty())
        return {};
    const Outcome<void> written = writeRecordFile(record, path);
    return written ? tr("The game is saved in %1.").arg(QDir::toNativeSeparators(path)) : written.error().message;
}

QString FileDialogs::chooseWordList(QWidget* parent)
{
    return askForExistingFile(parent, tr("Choose a word list"));
}

QString FileDialogs::recordFilter()
{
    return tr("Wordring games") + " (*.wordring *.json);;" + tr("All files") + " (*)";
}

void FileDialogs::importWordList(Dictionaries& dictionaries, const QString& path, std::optional<GameKind> kind,
                                 QWidget* parent)
{
    WordListDialog dialog(dictionaries, path, kind, parent);
    runDialog(dialog);
}

} // namespace wordring
