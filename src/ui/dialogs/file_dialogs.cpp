#include "ui/dialogs/file_dialogs.h"

#include "records/record_file.h"
#include "rules/keys.h"
#include "ui/dialogs/run_dialog.h"
#include "ui/text/wording.h"
#include "ui/word_list/word_list_dialog.h"

#include <QFileDialog>

namespace wordring {
namespace {

void reportProblem(GameSession& session, const std::optional<Problem>& problem)
{
    if (problem)
        emit session.notice(problem->message);
}

} // namespace

void FileDialogs::openRecord(GameSession& session, QWidget* parent)
{
    const QString path = QFileDialog::getOpenFileName(parent, tr("Open a game record"), {}, recordFilter());
    if (!path.isEmpty())
        reportProblem(session, session.openRecord(path));
}

void FileDialogs::saveRecord(GameSession& session, const GameRecord& record, QWidget* parent)
{
    const QString suggestion =
        QString("%1-%2.wordring").arg(keyOf(record.kind()), QDate::currentDate().toString(Qt::ISODate));
    QFileDialog dialog(parent, tr("Save the game record"), suggestion, recordFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("wordring");
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().constFirst();
    const Outcome<void> written = writeRecordFile(record, path);
    emit session.notice(!written ? written.error().message
                                 : tr("The game is saved in %1.").arg(QDir::toNativeSeparators(path)));
}

void FileDialogs::chooseWordList(GameSession& session, GameKind kind, QWidget* parent)
{
    const QString path = QFileDialog::getOpenFileName(parent, tr("Choose a word list"));
    if (!path.isEmpty())
        importWordList(session, path, kind, parent);
}

void FileDialogs::openDropped(GameSession& session, const QString& path, QWidget* parent)
{
    if (looksLikeRecord(path))
        reportProblem(session, session.openRecord(path));
    else
        importWordList(session, path, std::nullopt, parent);
}

QString FileDialogs::recordFilter()
{
    return tr("Wordring games") + " (*.wordring *.json);;" + tr("All files") + " (*)";
}

void FileDialogs::importWordList(GameSession& session, const QString& path, std::optional<GameKind> kind,
                                 QWidget* parent)
{
    DictionarySet& dictionaries = session.dictionaries();
    WordListDialog dialog(path, dictionaries.shelf(), parent);
    dialog.setGames(kind != GameKind::Wrestle, kind != GameKind::Forger);
    if (!runDialog(dialog))
        return;
    const Dictionary list = dialog.dictionary();
    dictionaries.add(list);
    if (dialog.useForForger())
        session.chooseWords(GameKind::Forger, list.ref);
    if (dialog.useForWrestle())
        session.chooseWords(GameKind::Wrestle, list.ref);
    const QString message = !dialog.useForWrestle()  ? tr("New games of Word Forger will use “%1”.")
                            : !dialog.useForForger() ? tr("New games of Word Wrestle will use “%1”.")
                                                     : tr("New games will use “%1”.");
    emit session.notice(message.arg(Wording::isolated(QString::fromStdString(list.ref.listName))));
}

} // namespace wordring
