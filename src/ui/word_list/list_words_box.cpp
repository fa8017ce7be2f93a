#include "ui/word_list/list_words_box.h"

#include "rules/practice.h"
#include "ui/widgets/word_list_view.h"
#include "ui_list_words_box.h"

#include <QEvent>

namespace wordring {

ListWordsBox::ListWordsBox(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::ListWordsBox>())
{
    m_ui->setupUi(this);
    m_ui->listWords->flowInColumns();
    connect(m_ui->listToggle, &QPushButton::clicked, this, [this] { unfold(m_ui->listWords->isHidden()); });
}

ListWordsBox::~ListWordsBox() = default;

void ListWordsBox::setList(const Dictionary& list)
{
    setVisible(!list.ref.isBuiltIn());
    const bool same = std::exchange(m_list, list.ref) == list.ref;
    m_lexicon = list.lexicon;
    m_words.clear();
    if (const Lexicon& words = list.listWords(); !list.ref.isBuiltIn() && words.size() <= maxShortListWords) {
        words.forEach({0, words.size()}, [&](WordId id, WordView word) {
            if (!words.facts(id).masked())
                m_words.emplace_back(word);
        });
    }
    m_ui->listName->setText(QString::fromStdString(list.ref.listName));
    m_ui->listToggle->setVisible(!m_words.empty());
    setFound({});
    // In practice they are the answers, and are shown only to those who ask.
    unfold(!m_words.empty() && (same ? !m_ui->listWords->isHidden() : !list.ref.isPractice()));
}

void ListWordsBox::setFound(const std::vector<Word>& found)
{
    std::vector<WordRow> rows;
    for (const Word& word : m_words) {
        WordRow& row = rows.emplace_back(WordRow::of(word, *m_lexicon));
        if (std::ranges::find(found, word) != found.end()) {
            row.symbol = Symbol::Check;
            row.tone = Tone::Good;
        }
    }
    m_ui->listWords->setRows(std::move(rows));
}

WordListView* ListWordsBox::list() const
{
    return m_ui->listWords;
}

void ListWordsBox::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        unfold(!m_ui->listWords->isHidden());
    }
    QWidget::changeEvent(event);
}

void ListWordsBox::unfold(bool unfolded)
{
    m_ui->listWords->setVisible(unfolded);
    //: For the words of the player's own list, in a narrow place.
    m_ui->listToggle->setText(unfolded ? tr("Hide") : tr("%n word(s)", nullptr, static_cast<int>(m_words.size())));
    emit this->unfolded(unfolded);
}

} // namespace wordring
