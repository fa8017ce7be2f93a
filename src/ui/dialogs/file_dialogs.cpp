#include "ui/dialogs/file_dialogs.h"

#include "records/record_file.h"
#include "rules/keys.h"
#include "ui/dialogs/run_dialog.h"
#include "ui/word_list/word_list_dialog.h"

#include <QFileDialog>

namespace wordring {

QString FileDialogs::chooseRecord(QWidget* parent)
{
    return QFileDialog::getOpenFileName(parent, tr("Open a game record"), {}, recordFilter());
}

QString FileDialogs::saveRecord(const GameRecord& record, QWidget* parent)
{
    const QString suggestion =
        QString("%1-%2.wordring").arg(keyOf(record.kind()), QDate::currentDate().toString(Qt::ISODate));
    QFileDialog dialog(parent, tr("Save the game record"), suggestion, recordFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("wordring");
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString path = dialog.selectedFiles().constFirst();
    const Outcome<void> written = writeRecordFile(record, path);
    return written ? tr("The game is saved in %1.").arg(QDir::toNativeSeparators(path)) : written.error().message;
}

QString FileDialogs::chooseWordList(QWidget* parent)
{
    return QFileDialog::getOpenFileName(parent, tr("Choose a word list"));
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
