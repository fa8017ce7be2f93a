#include "ui/word_list/list_use_box.h"

#include "rules/forger/forger_rules.h"
#include "rules/practice.h"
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
    for (const QAbstractButton* button :
         std::initializer_list<QAbstractButton*>{m_ui->practiceButton, m_ui->dictionaryButton, m_ui->gentleBox})
        connect(button, &QAbstractButton::clicked, this, [this] { m_touched = true; });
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
    (use == ListUse::Practice ? m_ui->practiceButton : m_ui->dictionaryButton)->setChecked(true);
}

void ListUseBox::suggestFor(WordId words)
{
    if (m_touched)
        return;
    const bool isShort = words <= maxShortListWords;
    setUse(isShort ? ListUse::Practice : ListUse::AsDictionary);
    m_ui->gentleBox->setChecked(isShort || isGentleNow());
}

void ListUseBox::setUseFixed(bool fixed)
{
    for (QWidget* part : std::initializer_list<QWidget*>{m_ui->practiceButton, m_ui->practiceNote,
                                                         m_ui->dictionaryButton, m_ui->dictionaryNote})
        part->setEnabled(!fixed);
}

ListUse ListUseBox::use() const
{
    return m_ui->practiceButton->isChecked() ? ListUse::Practice : ListUse::AsDictionary;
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
    if (m_gameBoxes.at(forgerKind)->isChecked()) {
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
    m_ui->gentleBox->setEnabled(m_gameBoxes.at(forgerKind)->isChecked());
    emit changed();
}

} // namespace wordring
