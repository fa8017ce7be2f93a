#include "ui/dialogs/file_dialogs.h"

#include "records/record_file.h"
#include "rules/keys.h"
#include "ui/dialogs/run_dialog.h"
#include "ui/game_ui.h"
#include "ui/text/wording.h"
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

void FileDialogs::chooseWordList(Dictionaries& dictionaries, GameKind kind, QWidget* parent)
{
    const QString path = QFileDialog::getOpenFileName(parent, tr("Choose a word list"));
    if (!path.isEmpty())
        importWordList(dictionaries, path, kind, parent);
}

QString FileDialogs::recordFilter()
{
    return tr("Wordring games") + " (*.wordring *.json);;" + tr("All files") + " (*)";
}

void FileDialogs::importWordList(Dictionaries& dictionaries, const QString& path, std::optional<GameKind> kind,
                                 QWidget* parent)
{
    WordListDialog dialog(path, dictionaries.lists(), parent);
    if (kind)
        dialog.offerOnlyFor(*kind);
    if (!runDialog(dialog))
        return;
    const Dictionary list = dialog.dictionary();
    dictionaries.add(list);
    const std::vector<GameKind> games = dialog.games();
    for (const GameKind game : games)
        dictionaries.choose(game, list.ref);
    const QString name = Wording::isolated(QString::fromStdString(list.ref.listName));
    emit dictionaries.notice(games.size() == 1
                                 ? tr("New games of %1 will use “%2”.").arg(uiOf(games.front()).name(), name)
                                 : tr("New games will use “%1”.").arg(name));
}

} // namespace wordring
