#include "ui/word_list/word_list_dialog.h"

#include "rules/forger/forger_rules.h"
#include "system/when_ready.h"
#include "ui/game_ui.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/tab_order.h"
#include "ui_word_list_dialog.h"

#include <QFileInfo>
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

WordListDialog::WordListDialog(const QString& path, const WordListStore& lists, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::WordListDialog>()), m_lists(lists)
{
    m_ui->setupUi(this);
    m_ui->fileName->setText(QFileInfo(path).fileName());
    connect(m_ui->useButton, &QPushButton::clicked, this, &WordListDialog::accept);
    connect(m_ui->cancelButton, &QPushButton::clicked, this, &WordListDialog::reject);
    connect(m_ui->leaveOutBox, &QCheckBox::toggled, this, &WordListDialog::showChoice);
    for (const GameKind kind : valuesOf<GameKind>()) {
        QCheckBox* box = m_gameBoxes[kind] = new QCheckBox(uiOf(kind).menuName(), m_ui->options);
        box->setObjectName(keyOf(kind) + QString("Box"));
        box->setAccessibleName(tr("Use the list for %1").arg(uiOf(kind).name()));
        box->setChecked(true);
        m_ui->gameBoxes->addWidget(box);
        connect(box, &QCheckBox::toggled, this, &WordListDialog::updateControls);
    }
    moveToEndOfTabOrder({m_ui->cancelButton, m_ui->useButton});
    connect(&m_reading, &QFutureWatcherBase::progressValueChanged, m_ui->progress, &QProgressBar::setValue);
    connect(&m_reading, &QFutureWatcherBase::finished, this, &WordListDialog::finishReading);
    enter(Stage::Reading);
    m_reading.setFuture(previewWordList(path, lists.builtIn().lexicon));
}

WordListDialog::~WordListDialog()
{
    m_reading.cancel();
}

void WordListDialog::offerOnlyFor(GameKind kind)
{
    for (const auto& [game, box] : m_gameBoxes)
        box->setChecked(game == kind);
}

std::vector<GameKind> WordListDialog::games() const
{
    std::vector<GameKind> games = valuesOf<GameKind>();
    std::erase_if(games, [this](GameKind game) { return !m_gameBoxes.at(game)->isChecked(); });
    return games;
}

Dictionary WordListDialog::dictionary() const
{
    return choice().dictionary;
}

void WordListDialog::accept()
{
    if (!m_ui->useButton->isEnabled())
        return;
    if (m_stage == Stage::NotKept)
        return QDialog::accept();
    enter(Stage::Keeping);
    whenReady(QtConcurrent::run([lists = m_lists, list = dictionary()] { return lists.keep(list); }), this,
              [this](const Outcome<void>& kept) { finishKeeping(kept); });
}

void WordListDialog::reject()
{
    m_reading.cancel();
    m_stage = Stage::Cancelled;
    QDialog::reject();
}

const ListChoice& WordListDialog::choice() const
{
    static const ListChoice none;
    if (!m_preview)
        return none;
    const ListPreview& preview = *m_preview;
    return preview.withoutCapitalised && leavesOutCapitalised() ? *preview.withoutCapitalised : preview.whole;
}

bool WordListDialog::leavesOutCapitalised() const
{
    return m_preview && m_preview->withoutCapitalised && m_ui->leaveOutBox->isChecked();
}

void WordListDialog::finishReading()
{
    if (m_reading.isCanceled())
        return;
    const Outcome<ListPreview> outcome = m_reading.result();
    if (!outcome) {
        m_ui->failureText->setText(outcome.error().message);
        enter(Stage::Failed);
        announce(this, outcome.error().message);
        return;
    }
    m_preview = *outcome;
    const ListContents& contents = m_preview->contents;
    m_ui->guesses->setText(contents.guesses.join('\n'));
    m_ui->guessSection->setVisible(!contents.guesses.isEmpty());
    m_ui->mixedCaseText->setText(tr("The list mixes lower-case entries with capitalised ones, which may be names: %1")
                                     .arg(quoteExamples(contents.capitalised)));
    m_ui->leaveOutBox->setText(
        tr("&Leave the capitalised ones out (%1)").arg(locale().toString(contents.capitalised.count)));
    showChoice();
    enter(Stage::Preview);
    announce(this, tr("Words taken: %1. Skipped: %2.").arg(m_ui->takenCount->text(), m_ui->skippedCount->text()));
}

void WordListDialog::finishKeeping(const Outcome<void>& kept)
{
    if (m_stage != Stage::Keeping)
        return;
    if (kept)
        return QDialog::accept();
    m_ui->keepProblem->setText(kept.error().message + '\n' +
                               tr("You can play with the list now, but will have to import it again after a restart."));
    enter(Stage::NotKept);
    announce(this, m_ui->keepProblem->text());
}

void WordListDialog::showChoice()
{
    const qsizetype words = choice().dictionary.lexicon->size();
    m_ui->takenCount->setText(locale().toString(words));
    m_ui->rootCount->setText(locale().toString(choice().roots));
    const bool partial = !choice().sample.isEmpty() && words > choice().sample.size();
    m_ui->sample->setText(choice().sample.join(", ") + (partial ? ", …" : ""));
    showSkips();
    updateControls();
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
        addRow(describe(reason), m_preview->contents.skipped(reason));
    if (leavesOutCapitalised())
        addRow(tr("Capitalised"), m_preview->contents.capitalised);
    grid->setColumnStretch(2, 1);
    m_ui->skippedCount->setText(locale().toString(total));
    m_ui->skipSection->setVisible(total > 0);
}

void WordListDialog::enter(Stage stage)
{
    m_stage = stage;
    m_ui->pages->setCurrentWidget(m_preview                ? m_ui->previewPage
                                  : stage == Stage::Failed ? m_ui->failurePage
                                                           : m_ui->readingPage);
    // A focused button has no padding, so the buttons take their new sizes while neither has the focus.
    setFocus();
    updateControls();
    layout()->activate();
    QPushButton* const next = m_ui->useButton->isEnabled() ? m_ui->useButton : m_ui->cancelButton;
    next->setFocus();
}

void WordListDialog::updateControls()
{
    const bool choosing = m_stage == Stage::Preview || m_stage == Stage::NotKept;
    m_ui->options->setVisible(m_preview.has_value());
    m_ui->options->setEnabled(choosing);
    m_ui->mixedCaseSection->setVisible(m_preview && m_preview->withoutCapitalised);
    m_ui->smallListWarning->setVisible(m_preview && m_gameBoxes.at(forgerKind)->isChecked() &&
                                       !choice().dealsFairRacks);
    m_ui->keepProblem->setVisible(m_stage == Stage::NotKept);
    m_ui->useButton->setVisible(m_stage != Stage::Failed);
    m_ui->useButton->setEnabled(choosing && !games().empty());
    m_ui->useButton->setText(m_stage == Stage::NotKept ? tr("&Use it anyway") : tr("&Use this list"));
    m_ui->cancelButton->setText(m_stage == Stage::Failed ? tr("Close") : tr("Cancel"));
}

} // namespace wordring
