#include "ui/word_list/word_list_dialog.h"

#include "rules/forger/forger_rules.h"
#include "rules/practice.h"
#include "system/when_ready.h"
#include "ui/widgets/announcer.h"
#include "ui_word_list_dialog.h"
#include "wordlists/glossary.h"

#include <QFileInfo>
#include <QTimer>
#include <QtConcurrentRun>

namespace wordring {
namespace {

QLabel* plainLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

} // namespace

WordListDialog::WordListDialog(Dictionaries& dictionaries, const std::optional<QString>& path,
                               std::optional<GameKind> kind, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::WordListDialog>()), m_dictionaries(dictionaries), m_typed(!path),
      m_request{.source = path.value_or(QString())}
{
    m_ui->setupUi(this);
    m_ui->fileName->setText(QFileInfo(path.value_or(QString())).fileName());
    m_ui->fileName->setVisible(!m_typed);
    m_ui->name->setVisible(m_typed);
    m_ui->typed->setVisible(m_typed);
    m_ui->useBox->offer(dictionaries, kind);
    m_ui->choices->hide();
    for (const Language& language : installedLanguages())
        m_ui->language->addItem(languageName(language.code), QString::fromStdString(language.code));
    m_ui->language->setCurrentIndex(m_ui->language->findData(QString::fromStdString(dictionaries.language())));
    m_ui->language->setVisible(m_ui->language->count() > 1);
    connectChoices();
    connect(m_ui->useButton, &QPushButton::clicked, this, &WordListDialog::accept);
    connect(m_ui->cancelButton, &QPushButton::clicked, this, &WordListDialog::reject);
    connect(m_ui->useBox, &ListUseBox::changed, this, [this] {
        const bool learns = m_ui->useBox->use() != ListUse::AsDictionary;
        if (m_ui->useBox->isSettled() &&
            ((m_request.guessesUse && m_stage == Stage::Reading) || learns != m_request.choices.takesPhrases))
            read();
        updateControls();
    });
    connect(&m_reading, &QFutureWatcherBase::progressValueChanged, m_ui->progress, &QProgressBar::setValue);
    connect(&m_reading, &QFutureWatcherBase::finished, this, &WordListDialog::finishReading);
    if (m_typed) {
        setWindowTitle(tr("New word list"));
        m_ui->guessHeading->setText(tr("How the text was read"));
        m_ui->useBox->suggest(ListUse::Spelling);
        m_ui->typed->setFocus();
    } else {
        m_ui->cancelButton->setFocus();
    }
    read();
}

WordListDialog::~WordListDialog()
{
    m_reading.cancel();
}

void WordListDialog::connectChoices()
{
    for (const auto& [name, separator] :
         std::initializer_list<std::pair<QString, QString>>{{tr("One entry a line"), ""},
                                                            {tr("Line break"), "\n"},
                                                            {tr("Tab"), "\t"},
                                                            {tr("Comma"), ","},
                                                            {tr("Semicolon"), ";"},
                                                            {tr("Colon"), ":"},
                                                            {tr("Dash"), " - "},
                                                            {tr("Space"), " "}})
        m_ui->separator->addItem(name, separator);
    m_ui->separator->setCompleter(nullptr);
    connect(m_ui->typed, &QPlainTextEdit::textChanged, this, &WordListDialog::read);
    connect(m_ui->language, &QComboBox::currentIndexChanged, this, &WordListDialog::read);
    connect(m_ui->sheet, &QComboBox::currentIndexChanged, this, [this](int sheet) {
        m_request.choices = {.sheet = sheet};
        read();
    });
    connect(m_ui->separator, &QComboBox::currentTextChanged, this, [this](const QString& text) {
        const int named = m_ui->separator->findText(text);
        m_request.choices.separator = (named < 0 ? text : m_ui->separator->itemData(named).toString()).toStdString();
        m_request.choices.column.reset();
        read();
    });
    connect(m_ui->column, &QComboBox::currentIndexChanged, this, [this](int item) {
        m_request.choices.separator = m_layout.separator;
        m_request.choices.column = WordColumn{static_cast<std::size_t>(std::max(item - 1, 0)), item == 0};
        m_followsColumn = true;
        read();
    });
    connect(m_ui->leaveOutBox, &QCheckBox::toggled, this, [this](bool leaveOut) {
        m_request.capitalised = leaveOut ? Capitalised::LeaveOut : Capitalised::Keep;
        read();
    });
}

void WordListDialog::read()
{
    m_reading.cancel();
    // There may not be memory for two long lists.
    m_list = {};
    m_request.guessesUse = !m_ui->useBox->isSettled();
    m_request.choices.takesPhrases = m_ui->useBox->use() != ListUse::AsDictionary;
    if (m_typed) {
        const QString text = m_ui->typed->toPlainText();
        m_request.source = text.toUtf8();
        if (text.trimmed().isEmpty())
            return enter(Stage::Empty);
    }
    enter(Stage::Reading);
    const std::string language = m_ui->language->currentData().toString().toStdString();
    m_reading.setFuture(previewWordList(m_request, m_dictionaries.builtInOrWordless(language).lexicon));
    // Most readings are over before anyone could see a progress bar, which would only flicker.
    QTimer::singleShot(std::chrono::milliseconds(300), this, [this] {
        if (m_stage == Stage::Reading && !m_typed)
            m_ui->pages->setCurrentWidget(m_ui->readingPage);
    });
}

void WordListDialog::accept()
{
    if (!m_ui->useButton->isEnabled())
        return;
    if (m_stage == Stage::NotKept)
        return useList();
    if (const QString typedName = m_ui->name->text().simplified(); m_typed)
        m_list.ref.listName = (typedName.isEmpty() ? tr("My words") : typedName).toStdString();
    m_list.ref.listId = Dictionaries::newListId();
    enter(Stage::Keeping);
    const Outcome<const WordListStore*> store = m_dictionaries.listsIn(m_list.ref.language);
    if (!store)
        return finishKeeping(store.error());
    whenReady(QtConcurrent::run([lists = **store, list = m_list] { return lists.keep(list); }), this,
              [this](const Outcome<void>& kept) { finishKeeping(kept); });
}

void WordListDialog::reject()
{
    m_reading.cancel();
    m_stage = Stage::Cancelled;
    QDialog::reject();
}

void WordListDialog::finishReading()
{
    if (m_reading.isCanceled() || m_stage != Stage::Reading)
        return;
    ListPreview preview = m_reading.future().takeResult();
    const bool first = std::holds_alternative<QString>(m_request.source);
    if (preview.file)
        m_request.source = preview.file;
    m_request.choices.takesPhrases = preview.tookPhrases;
    const std::optional<DictionaryRef> saved = preview.file ? preview.file->saved : std::nullopt;
    if (saved) {
        const int language = m_ui->language->findData(QString::fromStdString(saved->language));
        if (language < 0)
            preview.summary = Problem{missingLanguageText(saved->language)};
        else if (language != m_ui->language->currentIndex())
            return m_ui->language->setCurrentIndex(language);
    }
    showLayout(preview);
    if (!preview.summary) {
        m_ui->failureText->setText(preview.summary.error().message);
        m_ui->failureNote->setText(m_ui->choices->isHidden() ? tr("Your dictionary stays as it is.")
                                                             : tr("Another choice below may find the words."));
        enter(Stage::Failed);
        announce(this, preview.summary.error().message);
        return;
    }
    if (const auto& other = preview.summary->otherLanguage; std::exchange(m_followsColumn, false) && other)
        return m_ui->language->setCurrentIndex(m_ui->language->findData(QString::fromStdString(*other)));
    m_summary = std::move(*preview.summary);
    m_list = std::exchange(m_summary.dictionary, {});
    m_ui->useBox->suggest(saved ? saved->use : preview.tookPhrases ? ListUse::Spelling : ListUse::AsDictionary);
    showSummary();
    enter(Stage::Preview);
    if (first || saved) {
        // A focused button has no padding, so the button takes its size before it takes the focus.
        layout()->activate();
        m_ui->useButton->setFocus();
    }
    if (!m_typed)
        announce(this, tr("Words taken: %1. Skipped: %2.").arg(m_ui->takenCount->text(), m_ui->skippedCount->text()));
}

void WordListDialog::finishKeeping(const Outcome<void>& kept)
{
    if (m_stage != Stage::Keeping)
        return;
    m_list.ref.use = m_ui->useBox->use();
    const Outcome<DictionaryRef> added = kept ? m_dictionaries.addToMyLists(m_list.ref) : kept.error();
    if (added) {
        m_list.ref = *added;
        return useList();
    }
    m_ui->keepProblem->setText(added.error().message + '\n' +
                               tr("You can play with the list now, but will have to import it again after a restart."));
    enter(Stage::NotKept);
    m_ui->useButton->setFocus();
    announce(this, m_ui->keepProblem->text());
}

void WordListDialog::useList()
{
    m_list.ref.use = m_ui->useBox->use();
    m_dictionaries.add(m_list);
    m_ui->useBox->apply(m_list.ref);
    QDialog::accept();
}

void WordListDialog::showLayout(const ListPreview& preview)
{
    m_layout = preview.layout;
    const QSignalBlocker sheetQuiet(m_ui->sheet);
    if (preview.file && m_ui->sheet->count() == 0) {
        for (const ListSheet& sheet : preview.file->sheets)
            m_ui->sheet->addItem(excerpt(sheet.name.toStdString()));
    }
    m_ui->sheet->setCurrentIndex(static_cast<int>(m_layout.sheet));
    m_ui->sheetChoice->setVisible(m_ui->sheet->count() > 1);

    // What the player has typed there stays as they left it.
    if (const QSignalBlocker quiet(m_ui->separator); !m_request.choices.separator) {
        const QString separator = QString::fromStdString(m_layout.separator.value_or(""));
        const int named = m_ui->separator->findData(separator);
        m_ui->separator->setCurrentIndex(named);
        m_ui->separator->setEditText(named < 0 ? separator : m_ui->separator->itemText(named));
    }

    const QSignalBlocker columnQuiet(m_ui->column);
    m_ui->column->clear();
    m_ui->column->addItem(m_layout.columns.isEmpty() ? tr("The whole line") : tr("Every column"));
    for (const QString& top : m_layout.columns)
        m_ui->column->addItem(tr("Column %1: %2").arg(QString::number(m_ui->column->count()), top));
    const bool oneColumn = !m_layout.column.everyColumn && !m_layout.columns.isEmpty();
    m_ui->column->setCurrentIndex(oneColumn ? static_cast<int>(m_layout.column.index) + 1 : 0);
    m_ui->column->setEnabled(!m_layout.columns.isEmpty());
    m_ui->choices->setVisible(m_ui->sheet->count() > 1 || m_layout.separator || m_request.choices.separator);
}

void WordListDialog::showSummary()
{
    const ListContents& contents = m_summary.contents;
    const qsizetype words = m_list.lexicon->size();
    m_ui->takenCount->setText(locale().toString(words));
    m_ui->clueCount->setText(locale().toString(m_list.clues.size()));
    m_ui->rootCount->setText(locale().toString(m_summary.roots));
    const bool partial = !m_summary.sample.isEmpty() && words > m_summary.sample.size();
    m_ui->sample->setText(m_summary.sample.join(", ") + (partial ? ", …" : ""));
    const auto clueOf = [this](const QString& word) {
        return m_list.clues.of(lettersOfEntry(word, m_list.lexicon->language()));
    };
    const auto clued = std::ranges::find_if_not(m_summary.sample, &QString::isEmpty, clueOf);
    m_ui->sampleClue->setVisible(clued != m_summary.sample.end());
    if (clued != m_summary.sample.end())
        m_ui->sampleClue->setText(tr("The clue for “%1”: %2").arg(*clued, clueOf(*clued)));
    const bool hasOtherColumn =
        m_layout.columns.size() > 1 && !m_layout.column.everyColumn && m_layout.separator != " ";
    m_ui->guesses->setText(contents.guesses.join('\n') +
                           (hasOtherColumn ? '\n' + tr("Wrong column? Pick another one below.") : QString()));
    m_ui->guessSection->setVisible(!contents.guesses.isEmpty());
    m_ui->mixedCaseSection->setVisible(contents.capitalised.count > 0);
    m_ui->mixedCaseText->setText(tr("The list mixes lower-case entries with capitalised ones, which may be names: %1")
                                     .arg(quoteExamples(contents.capitalised)));
    m_ui->leaveOutBox->setText(
        tr("&Leave the capitalised ones out (%1)").arg(locale().toString(contents.capitalised.count)));
    showSkips();

    m_withoutClue = {};
    Glossary glossary;
    m_list.lexicon->forEach({0, words <= maxShortListWords ? m_list.lexicon->size() : 0}, [&](WordId, WordView word) {
        if (glossary.clue(Word(word), m_list).isEmpty())
            m_withoutClue.add(m_list.lexicon->written(word));
    });
}

void WordListDialog::showSkips()
{
    QGridLayout* const grid = m_ui->skipGrid;
    while (const std::unique_ptr<QLayoutItem> item{grid->takeAt(0)})
        delete item->widget();

    qsizetype total = 0;
    int row = 0;
    const auto addRow = [&](const QString& reason, const Tally& tally) {
        if (tally.count == 0)
            return;
        total += tally.count;
        QLabel* const examples = plainLabel(quoteExamples(tally), "note");
        examples->setWordWrap(true);
        grid->addWidget(plainLabel(locale().toString(tally.count), ""), row, 0, Qt::AlignRight | Qt::AlignTop);
        grid->addWidget(plainLabel(reason, ""), row, 1, Qt::AlignTop);
        grid->addWidget(examples, row++, 2);
    };
    for (const SkipReason reason : skipReasons)
        addRow(describe(reason), m_summary.contents.skipped(reason));
    if (m_request.capitalised == Capitalised::LeaveOut)
        addRow(tr("Capitalised"), m_summary.contents.capitalised);
    grid->setColumnStretch(2, 1);
    m_ui->skippedCount->setText(locale().toString(total));
    m_ui->skipSection->setVisible(total > 0);
}

QString WordListDialog::warning() const
{
    const std::vector<GameKind> games = m_ui->useBox->games();
    const ListUse use = m_ui->useBox->use();
    QStringList warnings;
    if (m_summary.otherLanguage)
        warnings += tr("These words seem to be in another language. If so, choose “%1” above.")
                        .arg(languageName(*m_summary.otherLanguage));
    else if (m_summary.unknown.count > 0)
        warnings += tr("Not in Wordring’s dictionary, so check the spelling: %1").arg(quoteExamples(m_summary.unknown));
    if (m_summary.tooLong.empty() || std::ranges::find(games, forgerKind) == games.end())
        return warnings.value(0);
    if (use != ListUse::AsDictionary && m_withoutClue.count > 0) {
        warnings += tr("Without a clue (%1): %2. Write one after a colon, or add it later in My word lists.")
                        .arg(locale().toString(m_withoutClue.count), quoteExamples(m_withoutClue));
    }
    if (use == ListUse::AsDictionary && !m_summary.dealsFairRacks) {
        warnings += tr("This list has too few everyday words for a fair game. Word Forger still plays, but some rounds "
                       "will have very few words.");
    }
    if (const Tally& tooLong = m_summary.tooLong.at(use); tooLong.count > 0) {
        warnings += tr("Too long for the tiles, so never used (%1): %2")
                        .arg(locale().toString(tooLong.count), quoteExamples(tooLong));
    }
    return warnings.join('\n');
}

void WordListDialog::enter(Stage stage)
{
    m_stage = stage;
    if (stage != Stage::Reading) {
        m_ui->pages->setCurrentWidget(stage == Stage::Empty    ? m_ui->emptyPage
                                      : stage == Stage::Failed ? m_ui->failurePage
                                                               : m_ui->previewPage);
    }
    updateControls();
}

void WordListDialog::updateControls()
{
    const bool hopeless = m_stage == Stage::Failed && !m_typed && m_ui->choices->isHidden();
    const bool forNoGame = m_ui->useBox->games().empty();
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_ui->typed, m_ui->language, m_ui->choices, m_ui->leaveOutBox, m_ui->useBox})
        part->setEnabled(m_stage != Stage::Keeping);
    m_ui->useBox->setVisible(!hopeless);
    m_ui->warningText->setText(warning());
    m_ui->warning->setVisible(!m_ui->warningText->text().isEmpty());
    m_ui->keepProblem->setVisible(m_stage == Stage::NotKept);
    m_ui->useButton->setVisible(!hopeless);
    m_ui->useButton->setEnabled(m_stage == Stage::Preview || (m_stage == Stage::NotKept && !forNoGame));
    m_ui->useButton->setText(m_stage == Stage::NotKept ? tr("&Use it anyway")
                             : forNoGame               ? tr("&Keep it for later")
                                                       : tr("&Use this list"));
    m_ui->cancelButton->setText(hopeless ? tr("Close") : tr("Cancel"));
}

} // namespace wordring
