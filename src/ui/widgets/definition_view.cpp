#include "ui/widgets/definition_view.h"

#include "ui/widgets/announcer.h"
#include "ui_definition_view.h"

#include <QEvent>
#include <QScrollBar>

namespace wordring {

DefinitionView::DefinitionView(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::DefinitionView>())
{
    m_ui->setupUi(this);
    refresh();
}

DefinitionView::~DefinitionView() = default;

void DefinitionView::setDictionary(Dictionary dictionary)
{
    m_dictionary = std::move(dictionary);
    m_word.clear();
    refresh();
}

QSize DefinitionView::minimumSizeHint() const
{
    return {0, fontMetrics().height() * 4};
}

QSize DefinitionView::sizeHint() const
{
    return minimumSizeHint();
}

void DefinitionView::define(const QString& word)
{
    m_word = word;
    refresh();
    announce(this, m_ui->headword->text() + ": " + m_ui->meaning->text());
}

void DefinitionView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        refresh();
    }
    QWidget::changeEvent(event);
}

void DefinitionView::refresh()
{
    m_ui->headword->setVisible(!m_word.isEmpty());
    m_ui->meaningArea->verticalScrollBar()->setValue(0);
    m_ui->meaningArea->setFocusPolicy(Qt::NoFocus);
    if (m_word.isEmpty()) {
        const QString key = QKeySequence(Qt::CTRL | Qt::Key_D).toString(QKeySequence::NativeText);
        m_ui->meaning->setText(tr("Click a word, or press %1, for its meaning.").arg(key));
        return;
    }
    const Word word = m_word.toStdString();
    const QString written = writtenText(word, *m_dictionary.lexicon);
    // The teacher's own words come before ours.
    if (const QString own = m_dictionary.clues.of(word); !own.isEmpty()) {
        m_ui->headword->setText(written);
        m_ui->meaning->setText(own);
        m_ui->meaningArea->setFocusPolicy(Qt::TabFocus);
        return;
    }
    const Outcome<std::optional<Definition>> found = m_glossary.define(word, *m_dictionary.lexicon);
    const std::optional<Definition> definition = found ? *found : std::nullopt;
    const std::optional<WordId> id = m_dictionary.lexicon->find(word);
    const QString headword = writtenText(definition ? Word(definition->headword)
                                         : id       ? m_dictionary.lexicon->rootOf(*id)
                                                    : word,
                                         *m_dictionary.lexicon);
    //: %1 is the word that was chosen, %2 the word whose meaning is shown for it.
    m_ui->headword->setText(headword == written ? written : tr("%1, from %2").arg(written, headword));
    if (!found) {
        m_ui->meaning->setText(found.error().message);
        return;
    }
    if (!definition) {
        m_ui->meaning->setText(id ? tr("A real word, but Wordring doesn’t have its meaning.")
                                  : tr("Not in the dictionary, so there is no meaning to show."));
        return;
    }
    QStringList lines;
    for (const Sense& sense : definition->senses) {
        const QString part = partOfSpeechName(sense.partOfSpeech);
        lines << (part.isEmpty() ? QString() : '(' + part + ") ") + QString::fromStdString(sense.text);
    }
    m_ui->meaning->setText(lines.join('\n'));
    m_ui->meaningArea->setFocusPolicy(Qt::TabFocus);
}

QString DefinitionView::partOfSpeechName(PartOfSpeech part)
{
    const std::array names{tr("noun"), tr("verb"), tr("adjective"), tr("adverb"), QString()};
    return names[static_cast<std::size_t>(part)];
}

} // namespace wordring
