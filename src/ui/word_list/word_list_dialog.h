#pragma once

#include "game/dictionaries.h"
#include "ui/word_list/word_list_preview.h"

#include <QDialog>
#include <QFutureWatcher>

namespace Ui {
class WordListDialog;
}

namespace wordring {

/// Reads a player's word list and shows what was taken and skipped. When accepted, it adds the list to theirs and
/// chooses it for the games that they ticked.
class WordListDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts reading the file at once; with no `path`, the player types the words. With no `kind`, the list is
    /// offered for every game.
    WordListDialog(Dictionaries& dictionaries, const std::optional<QString>& path, std::optional<GameKind> kind,
                   QWidget* parent = nullptr);
    ~WordListDialog() override;

    /// Once it is accepted.
    const DictionaryRef& list() const { return m_list.ref; }

public slots:
    /// Closes once the copy is kept. If it can't be, says so, and closes when asked again.
    void accept() override;
    void reject() override;

private:
    enum class Stage { Empty, Reading, Failed, Preview, Keeping, NotKept, Cancelled };

    void connectChoices();
    void read();
    void finishReading();
    void finishKeeping(const Outcome<void>& kept);
    void useList();
    void showLayout(const ListPreview& preview);
    void showSummary();
    void showSkips();
    QString warning() const;
    void enter(Stage stage);
    void updateControls();

    std::unique_ptr<Ui::WordListDialog> m_ui;
    Dictionaries& m_dictionaries;
    bool m_typed = false;
    /// The player has just picked a column, which may be in another language.
    bool m_followsColumn = false;
    PreviewRequest m_request;
    QFutureWatcher<ListPreview> m_reading{this};
    /// Of the last reading that gave words. Its dictionary is moved to m_list.
    ListSummary m_summary;
    Dictionary m_list;
    /// Of a short list, the words for which neither it nor Wordring has a clue.
    Tally m_withoutClue;
    ListLayout m_layout;
    Stage m_stage = Stage::Empty;
};

} // namespace wordring
