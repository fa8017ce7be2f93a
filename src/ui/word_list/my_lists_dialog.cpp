#include "ui/word_list/my_lists_dialog.h"

#include "system/files.h"
#include "ui/dialogs/run_dialog.h"
#include "ui/game_ui.h"
#include "ui/text/language.h"
#include "ui/text/wording.h"
#include "ui/widgets/announcer.h"
#include "ui/word_list/word_list_dialog.h"
#include "ui_my_lists_dialog.h"

#include <QDir>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace wordring {
namespace {

QString nameOfList(const DictionaryRef& ref)
{
    return ref.isBuiltIn() ? Wording::dictionary(ref) : QString::fromStdString(ref.listName);
}

bool isSameList(const DictionaryRef& one, const DictionaryRef& other)
{
    return one.isBuiltIn() ? other.isBuiltIn() : one.listId == other.listId;
}

/// Tells the model what is in a cell's editor, so that even a word that was never entered is saved.
class TypingDelegate : public QStyledItemDelegate {
public:
    TypingDelegate(ListWordsModel& words, QObject* parent) : QStyledItemDelegate(parent), m_words(words)
    {
        connect(this, &QAbstractItemDelegate::closeEditor, &words, [&words] { words.setTyping({}, {}); });
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& cell) const override
    {
        QWidget* const editor = QStyledItemDelegate::createEditor(parent, option, cell);
        connect(qobject_cast<QLineEdit*>(editor), &QLineEdit::textEdited, &m_words,
                [&words = m_words, cell](const QString& text) { words.setTyping(cell, text); });
        return editor;
    }

private:
    ListWordsModel& m_words;
};

} // namespace

MyListsDialog::MyListsDialog(Dictionaries& dictionaries, std::optional<GameKind> kind, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::MyListsDialog>()), m_dictionaries(dictionaries), m_kind(kind)
{
    m_ui->setupUi(this);
    setUpTable();
    m_ui->useBox->offer(dictionaries, kind);
    connect(m_ui->lists, &QListWidget::currentRowChanged, this, [this](int row) {
        // Saving may change the rows, which must wait until the view has finished with the click.
        QTimer::singleShot(0, this, [this, ref = m_lists.at(std::max(row, 0))] { switchTo(ref); });
    });
    connect(m_ui->name, &QLineEdit::textEdited, this, &MyListsDialog::saveOrTell);
    connect(m_ui->name, &QLineEdit::editingFinished, this, [this] { m_ui->name->setText(nameOfList(m_shown)); });
    connect(m_ui->typeButton, &QPushButton::clicked, this, [this] { addList(std::nullopt); });
    connect(m_ui->importButton, &QPushButton::clicked, this, [this] {
        if (const QString path = FileDialogs::chooseWordList(this); !path.isEmpty())
            addList(path);
    });
    connect(m_ui->saveButton, &QPushButton::clicked, this, [this] {
        const QString path = FileDialogs::chooseNewFile(this, tr("Save the word list"), nameOfList(m_shown),
                                                        tr("Wordring word lists"), savedListSuffix);
        if (!path.isEmpty())
            saveAsFile(path);
    });
    connect(m_ui->removeButton, &QPushButton::clicked, this, &MyListsDialog::removeWords);
    connect(m_ui->deleteButton, &QPushButton::clicked, this, &MyListsDialog::deleteList);
    connect(m_ui->undoButton, &QPushButton::clicked, this, &MyListsDialog::undoDeletion);
    connect(m_ui->closeButton, &QPushButton::clicked, this, &MyListsDialog::reject);
    connect(m_ui->useButton, &QPushButton::clicked, this, &MyListsDialog::accept);
    connect(m_ui->useBox, &ListUseBox::changed, this, &MyListsDialog::updateControls);

    DictionaryRef first;
    for (const GameKind game : m_ui->useBox->games())
        first = first.isBuiltIn() ? dictionaries.chosen(game) : first;
    showList(first);
    tell({});
}

MyListsDialog::~MyListsDialog()
{
    // The widgets outlive the members, and signal as they lose the focus and their model.
    m_ui->name->disconnect(this);
    m_ui->words->selectionModel()->disconnect(this);
}

void MyListsDialog::setUpTable()
{
    QTableView* const table = m_ui->words;
    table->setModel(&m_words);
    table->ensurePolished();
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setDefaultSectionSize(table->fontMetrics().averageCharWidth() * 21);
    // As high as the field that edits a cell.
    m_ui->name->ensurePolished();
    table->verticalHeader()->setDefaultSectionSize(m_ui->name->sizeHint().height());
    new QShortcut(QKeySequence::Delete, table, this, &MyListsDialog::removeWords, Qt::WidgetShortcut);
    connect(table, &QTableView::clicked, this, [this, table](const QModelIndex& cell) {
        if (cell.row() == m_words.wordCount()) {
            table->setCurrentIndex(cell.siblingAtColumn(ListWordsModel::wordColumn));
            table->edit(table->currentIndex());
        }
    });
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &MyListsDialog::updateControls);
    connect(&m_words, &ListWordsModel::refused, this, &MyListsDialog::tell);
    connect(&m_words, &ListWordsModel::edited, this, [this] {
        m_warnedOfLoss = false;
        m_hasUnsavedWords = true;
        saveOrTell();
    });
    table->setItemDelegate(new TypingDelegate(m_words, table));
    // Enter moves down, as in a spreadsheet. Otherwise the next word that is typed would replace this one.
    connect(table->itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
            [this, table](QWidget* /*editor*/, QAbstractItemDelegate::EndEditHint hint) {
                const QModelIndex cell = table->currentIndex();
                if (hint != QAbstractItemDelegate::SubmitModelCache || cell.row() >= m_words.wordCount())
                    return;
                const int next = cell.row() + 1;
                table->setCurrentIndex(
                    m_words.index(next, next < m_words.wordCount() ? cell.column() : ListWordsModel::wordColumn));
            });
    m_typingPause.setSingleShot(true);
    connect(&m_typingPause, &QTimer::timeout, this, [this] { static_cast<void>(save()); });
    connect(&m_words, &ListWordsModel::typingChanged, this, [this] {
        m_hasUnsavedWords = true;
        m_typingPause.start(std::chrono::milliseconds(400));
    });
}

void MyListsDialog::showLists()
{
    m_lists = m_dictionaries.myLists();
    m_lists.insert(m_lists.begin(), {.language = m_dictionaries.language()});
    const QSignalBlocker quiet(m_ui->lists);
    while (m_ui->lists->count() > std::ssize(m_lists))
        delete m_ui->lists->item(0);
    for (int row = 0; row < std::ssize(m_lists); ++row) {
        QStringList games;
        for (const GameKind kind : valuesOf<GameKind>()) {
            if (isSameList(m_dictionaries.chosen(kind), m_lists[row]))
                games += uiOf(kind).name();
        }
        auto* item = row < m_ui->lists->count() ? m_ui->lists->item(row) : new QListWidgetItem(m_ui->lists);
        const QString name = nameOfList(m_lists[row]);
        const QString described = games.isEmpty() ? name : tr("%1, in use for %2").arg(name, spokenList(games));
        item->setText(games.isEmpty() ? name : "✓ " + name);
        item->setData(Qt::AccessibleTextRole, described);
        item->setToolTip(plainToolTip(described));
        item->setSizeHint({0, m_ui->words->verticalHeader()->defaultSectionSize()});
        if (isSameList(m_lists[row], m_shown))
            m_ui->lists->setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
    }
}

void MyListsDialog::showList(const DictionaryRef& ref)
{
    m_shown = ref;
    m_formerName = nameOfList(ref);
    m_warnedOfLoss = m_hasUnsavedWords = false;
    const Outcome<Dictionary> list = m_dictionaries.open({ref.id, ref.listName, ref.language, {}, ref.listId});
    m_size = list ? std::optional(list->lexicon->size()) : std::nullopt;
    const bool own = list && !ref.isBuiltIn();
    m_words.load(own ? *list : Dictionary{Lexicon::build({})});
    m_ui->name->setText(nameOfList(ref));
    m_ui->noteHeading->setText(nameOfList(ref));
    m_ui->noteText->setText(
        list ? tr("To play with words of your own, such as this week’s spellings, type or paste them, or import a text "
                  "file, spreadsheet, document or set of flash cards.")
             : list.error().message);
    m_ui->pages->setCurrentWidget(own ? m_ui->listPage : m_ui->notePage);
    m_ui->useBox->setUse(ref.use);
    m_ui->useBox->setUseFixed(!own);
    showLists();
    updateControls();
}

void MyListsDialog::switchTo(const DictionaryRef& ref)
{
    if (isSameList(ref, m_shown) || !leaveList())
        return showLists();
    tell({});
    showList(ref);
}

Outcome<void> MyListsDialog::save()
{
    const QString typedName = m_ui->name->text().simplified();
    const QString name = typedName.isEmpty() ? m_formerName : typedName;
    if (m_shown.isBuiltIn() || !m_size || (!m_hasUnsavedWords && name == nameOfList(m_shown)))
        return {};
    Dictionary list{.ref = m_shown};
    list.ref.listName = name.toStdString();
    if (m_hasUnsavedWords) {
        const std::map<QString, QString> words = m_words.cluesByWord();
        if (words.empty())
            return Problem{tr("A list needs at least one word.")};
        list = compileWordList(words, name, *m_dictionaries.builtInOrWordless(m_shown.language).lexicon);
        list.ref.listId = m_shown.listId;
        list.ref.use = m_shown.use;
        m_words.setSaved(list);
    }
    const Outcome<DictionaryRef> saved =
        m_hasUnsavedWords ? m_dictionaries.saveEdited(list) : m_dictionaries.addToMyLists(list.ref);
    if (!saved)
        return saved.error();
    m_shown = *saved;
    m_hasUnsavedWords = false;
    showLists();
    return {};
}

void MyListsDialog::saveOrTell()
{
    const Outcome<void> saved = save();
    tell(saved ? QString() : saved.error().message);
}

void MyListsDialog::saveAsFile(const QString& path)
{
    const Outcome<void> saved = save();
    Outcome<Dictionary> list =
        saved ? m_dictionaries.open({m_shown.id, m_shown.listName, m_shown.language, {}, m_shown.listId})
              : saved.error();
    if (!list)
        return tell(list.error().message);
    list->ref.use = m_ui->useBox->use();
    const Outcome<void> written = writeWholeFile(path, savedListFile(*list));
    tell(written ? tr("The list is saved as %1.").arg(QDir::toNativeSeparators(path)) : written.error().message);
}

bool MyListsDialog::leaveList()
{
    // Moving off a cell ends its edit, which a shortcut would otherwise leave open.
    m_ui->words->setCurrentIndex({});
    const Outcome<void> saved = save();
    if (saved || std::exchange(m_warnedOfLoss, true))
        return true;
    tell(saved.error().message + ' ' + tr("If you leave the list now, your changes are lost."));
    return false;
}

void MyListsDialog::accept()
{
    if (!m_ui->useButton->isEnabled() || !leaveList())
        return;
    DictionaryRef ref = m_shown;
    if (!ref.isBuiltIn()) {
        ref.use = m_ui->useBox->use();
        if (const Outcome<DictionaryRef> added = m_dictionaries.addToMyLists(ref); added)
            ref = *added;
    }
    m_ui->useBox->apply(ref);
    QDialog::accept();
}

void MyListsDialog::reject()
{
    if (leaveList())
        QDialog::reject();
}

void MyListsDialog::addList(const std::optional<QString>& path)
{
    if (!leaveList())
        return;
    WordListDialog dialog(m_dictionaries, path, m_kind, this);
    if (!runDialog(dialog))
        return;
    // That dialog may have changed Gentle.
    m_ui->useBox->offer(m_dictionaries, m_kind);
    showList(dialog.list());
    tell({});
}

void MyListsDialog::removeWords()
{
    const int row = m_ui->words->currentIndex().row();
    m_words.removeWords(m_ui->words->selectionModel()->selectedIndexes());
    m_ui->words->setCurrentIndex(m_words.index(std::min(row, m_words.wordCount()), ListWordsModel::wordColumn));
}

void MyListsDialog::deleteList()
{
    // So that Undo brings back the latest edits. Those that can't be saved go with the list.
    static_cast<void>(save());
    const DictionaryRef deleted = m_shown;
    if (const Outcome<void> removed = m_dictionaries.removeFromMyLists(deleted.listId); !removed)
        return tell(removed.error().message);
    showList({});
    tell(tr("“%1” is deleted. Saved games keep its words.").arg(Wording::isolated(nameOfList(deleted))));
    m_deleted = deleted;
    updateControls();
    m_ui->lists->setFocus();
}

void MyListsDialog::undoDeletion()
{
    if (!m_deleted)
        return;
    const Outcome<DictionaryRef> added = m_dictionaries.addToMyLists(*m_deleted);
    m_ui->lists->setFocus();
    tell(added ? QString() : added.error().message);
    if (added)
        showList(*added);
}

void MyListsDialog::tell(const QString& message)
{
    m_deleted.reset();
    m_ui->status->setText(message);
    if (!message.isEmpty())
        announce(this, message);
    updateControls();
}

void MyListsDialog::updateControls()
{
    const bool own = !m_shown.isBuiltIn() && m_size;
    const QString size = locale().toString(own && m_words.isEditable() ? m_words.wordCount() : m_size.value_or(0));
    const QString count = own && !m_words.isEditable() ? tr("Words: %1, too many to edit here") : tr("Words: %1");
    m_ui->summary->setText(m_size ? languageName(m_shown.language) + " · " + count.arg(size) : QString());
    m_ui->removeButton->setVisible(own && m_words.isEditable());
    m_ui->removeButton->setEnabled(m_ui->words->selectionModel()->hasSelection());
    m_ui->saveButton->setVisible(own);
    m_ui->deleteButton->setVisible(!m_shown.isBuiltIn());
    m_ui->undoButton->setVisible(m_deleted.has_value());
    m_ui->useButton->setEnabled(m_size && !m_ui->useBox->games().empty());
}

} // namespace wordring
