#include "ui/word_list/list_use_box.h"

#include "rules/forger/forger_rules.h"
#include "ui/game_ui.h"
#include "ui/text/wording.h"
#include "ui_list_use_box.h"

namespace wordring {

ListUseBox::ListUseBox(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::ListUseBox>())
{
    m_ui->setupUi(this);
    QWidget* previous = m_ui->dictionaryButton;
    for (const GameKind kind : valuesOf<GameKind>()) {
        QCheckBox* box = m_gameBoxes[kind] = new QCheckBox(uiOf(kind).name(), this);
        box->setObjectName(keyOf(kind) + QString("Box"));
        box->setAccessibleName(tr("Use the list for %1").arg(uiOf(kind).name()));
        m_ui->gameBoxes->addWidget(box);
        setTabOrder(std::exchange(previous, box), box);
    }
    for (const QAbstractButton* button : findChildren<QAbstractButton*>())
        connect(button, &QAbstractButton::toggled, this, &ListUseBox::refresh);
    for (const QAbstractButton* button : std::initializer_list<QAbstractButton*>{
             m_ui->learnButton, m_ui->practiceBox, m_ui->dictionaryButton, m_ui->gentleBox}) {
        connect(button, &QAbstractButton::clicked, this, [this] {
            m_touched = true;
            refresh();
        });
    }
    refresh();
}

ListUseBox::~ListUseBox() = default;

void ListUseBox::offer(Dictionaries& dictionaries, std::optional<GameKind> kind)
{
    m_dictionaries = &dictionaries;
    m_ui->gentleBox->setChecked(isGentleNow());
    for (const auto& [game, box] : m_gameBoxes)
        box->setChecked(game == kind.value_or(game));
}

void ListUseBox::setUse(ListUse use)
{
    m_ui->practiceBox->setChecked(use == ListUse::Practice);
    (use == ListUse::AsDictionary ? m_ui->dictionaryButton : m_ui->learnButton)->setChecked(true);
}

void ListUseBox::suggest(ListUse use)
{
    if (m_touched)
        return;
    setUse(use);
    m_ui->gentleBox->setChecked(use != ListUse::AsDictionary || isGentleNow());
}

void ListUseBox::setUseFixed(bool fixed)
{
    for (QWidget* part : std::initializer_list<QWidget*>{m_ui->learnButton, m_ui->learnNote, m_ui->dictionaryButton,
                                                         m_ui->dictionaryNote})
        part->setEnabled(!fixed);
}

ListUse ListUseBox::use() const
{
    if (!m_ui->learnButton->isChecked())
        return ListUse::AsDictionary;
    return m_ui->practiceBox->isChecked() ? ListUse::Practice : ListUse::Spelling;
}

std::vector<GameKind> ListUseBox::games() const
{
    std::vector<GameKind> games = valuesOf<GameKind>();
    std::erase_if(games, [this](GameKind game) { return !m_gameBoxes.at(game)->isChecked(); });
    return games;
}

void ListUseBox::apply(const DictionaryRef& list) const
{
    const std::vector<GameKind> kinds = games();
    if (kinds.empty())
        return;
    for (const GameKind kind : kinds)
        m_dictionaries->choose(kind, list);
    if (m_gameBoxes.at(forgerKind)->isChecked() && use() != ListUse::Spelling) {
        m_dictionaries->preferences().edit([this](Preferences& values) {
            values.setups[forgerKind].as<ForgerPlay>().settings.gentle = m_ui->gentleBox->isChecked();
        });
    }
    const QString name =
        list.isBuiltIn() ? Wording::dictionary(list) : Wording::isolated(QString::fromStdString(list.listName));
    emit m_dictionaries->notice(kinds.size() == 1
                                    ? tr("New games of %1 will use “%2”.").arg(uiOf(kinds.front()).name(), name)
                                    : tr("New games will use “%1”.").arg(name));
}

bool ListUseBox::isGentleNow() const
{
    return m_dictionaries->preferences().values().setups.at(forgerKind).as<ForgerPlay>().settings.gentle;
}

void ListUseBox::refresh()
{
    m_ui->practiceBox->setEnabled(use() != ListUse::AsDictionary);
    // In spelling a slip never costs points.
    m_ui->gentleBox->setVisible(use() != ListUse::Spelling);
    m_ui->gentleBox->setEnabled(m_gameBoxes.at(forgerKind)->isChecked());
    emit changed();
}

} // namespace wordring
