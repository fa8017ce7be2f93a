#include "ui/dialogs/word_source_box.h"

#include "ui/dialogs/choices.h"
#include "ui/dialogs/run_dialog.h"
#include "ui/text/wording.h"
#include "ui/word_list/my_lists_dialog.h"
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
    connect(m_ui->listsButton, &QPushButton::clicked, this, [this] {
        // A dialog is no larger than its parent, and the settings leave it too little room.
        MyListsDialog dialog(*m_dictionaries, m_kind, window()->parentWidget() ? window()->parentWidget() : window());
        runDialog(dialog);
    });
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
    const DictionaryRef current = m_dictionaries->chosen(m_kind);
    m_sources = m_dictionaries->myLists();
    m_sources.insert(m_sources.begin(), {.language = m_dictionaries->language()});
    const auto shown =
        current.isBuiltIn() ? m_sources.begin() : std::ranges::find(m_sources, current.listId, &DictionaryRef::listId);
    // Each game may put the list to a use of its own.
    if (shown != m_sources.end())
        *shown = current;
    QStringList names;
    std::ranges::transform(m_sources, std::back_inserter(names), Wording::dictionary);
    for (const QSignalBlocker quiet(m_ui->source); m_ui->source->count() > names.size();)
        m_ui->source->removeItem(0);
    setChoices(m_ui->source, names, shown - m_sources.begin());
}

} // namespace wordring
