#include "ui/widgets/word_panel.h"

#include "ui_word_panel.h"

namespace wordring {

WordPanel::WordPanel(QWidget* parent) : QFrame(parent), m_ui(std::make_unique<Ui::WordPanel>())
{
    m_ui->setupUi(this);
    m_ui->progressBlock->hide();
    m_ui->listBox->hide();
    connect(m_ui->listBox->list(), &WordListView::wordChosen, this, &WordPanel::define);
    connect(m_ui->listBox, &ListWordsBox::unfolded, this,
            [this](bool unfolded) { m_ui->column4->setStretchFactor(m_ui->listBox, unfolded ? 5 : 0); });
    connect(m_ui->wordList, &WordListView::wordChosen, this, &WordPanel::define);
}

WordPanel::~WordPanel() = default;

WordListView* WordPanel::list() const
{
    return m_ui->wordList;
}

ListWordsBox* WordPanel::ownList() const
{
    return m_ui->listBox;
}

void WordPanel::reset(const Dictionary& dictionary)
{
    m_ui->wordList->setRows({});
    m_ui->wordList->scrollToTop();
    m_ui->progressBlock->hide();
    m_ui->definition->setDictionary(dictionary);
}

void WordPanel::setCaption(const QString& caption, const QString& aside)
{
    m_ui->retranslateUi(this);
    m_ui->caption->setText(caption);
    m_ui->aside->setText(aside);
    m_ui->wordList->setAccessibleName(caption);
}

void WordPanel::showShare(const QString& text, int points, int target)
{
    m_ui->progressText->setText(text);
    m_ui->progress->setMaximum(std::max(1, target));
    m_ui->progress->setValue(std::min(points, target));
    m_ui->progressBlock->show();
}

void WordPanel::define(const QString& word)
{
    m_ui->definition->define(word);
}

} // namespace wordring
