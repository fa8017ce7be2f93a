#pragma once

#include "game/dictionaries.h"
#include "ui/word_list/list_words_model.h"

#include <QDialog>
#include <QTimer>

namespace Ui {
class MyListsDialog;
}

namespace wordring {

/// The player's word lists: to add, edit, rename, delete and choose among. Edits are saved as they are made.
class MyListsDialog : public QDialog {
    Q_OBJECT

public:
    /// With no `kind`, a list is offered for every game.
    MyListsDialog(Dictionaries& dictionaries, std::optional<GameKind> kind, QWidget* parent = nullptr);
    ~MyListsDialog() override;

public slots:
    /// Chooses the shown list.
    void accept() override;
    void reject() override;
    /// Writes the shown list, in the use that is ticked, for another Wordring to open.
    void saveAsFile(const QString& path);

private:
    void setUpTable();
    void showLists();
    void showList(const DictionaryRef& ref);
    void switchTo(const DictionaryRef& ref);
    Outcome<void> save();
    void saveOrTell();
    /// False, with a message, the first time that the edits can't be saved.
    bool leaveList();
    void addList(const std::optional<QString>& path);
    void removeWords();
    void deleteList();
    void undoDeletion();
    void tell(const QString& message);
    void updateControls();

    std::unique_ptr<Ui::MyListsDialog> m_ui;
    Dictionaries& m_dictionaries;
    std::optional<GameKind> m_kind;
    ListWordsModel m_words;
    /// One for each row; the first is the built-in dictionary.
    std::vector<DictionaryRef> m_lists;
    DictionaryRef m_shown;
    /// What the shown list is called while its name field is empty.
    QString m_formerName;
    bool m_hasUnsavedWords = false;
    /// Saves a cell that is still being edited, once the typing pauses.
    QTimer m_typingPause;
    /// The number of the shown list's words as it was opened; empty if it could not be.
    std::optional<WordId> m_size;
    std::optional<DictionaryRef> m_deleted;
    bool m_warnedOfLoss = false;
};

} // namespace wordring
