#include "ui/dialogs/word_source_box.h"

#include "ui/dialogs/choices.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/text/wording.h"
#include "ui_word_source_box.h"

namespace wordring {

WordSourceBox::WordSourceBox(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::WordSourceBox>())
{
    m_ui->setupUi(this);
}

WordSourceBox::~WordSourceBox() = default;

void WordSourceBox::edit(Dictionaries& dictionaries, GameKind kind)
{
    m_dictionaries = &dictionaries;
    m_kind = kind;
    refresh();
    connect(&dictionaries, &Dictionaries::choiceChanged, this, &WordSourceBox::refresh);
    connect(m_ui->source, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_dictionaries->choose(m_kind, DictionaryRef(m_sources[index])); });
    connect(m_ui->importButton, &QPushButton::clicked, this,
            [this] { FileDialogs::chooseWordList(*m_dictionaries, m_kind, window()); });
}

void WordSourceBox::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        refresh();
    }
    QWidget::changeEvent(event);
}

void WordSourceBox::refresh()
{
    for (const GameKind kind : valuesOf<GameKind>()) {
        const DictionaryRef ref = m_dictionaries->chosen(kind);
        if (!ref.isBuiltIn() && std::ranges::find(m_sources, ref) == m_sources.end())
            m_sources.push_back(ref);
    }
    QStringList names;
    std::ranges::transform(m_sources, std::back_inserter(names), Wording::dictionary);
    const DictionaryRef current = m_dictionaries->chosen(m_kind);
    setChoices(m_ui->source, names,
               current.isBuiltIn() ? 0 : std::ranges::find(m_sources, current) - m_sources.begin());
}

} // namespace wordring
