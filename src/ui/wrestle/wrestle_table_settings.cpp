#include "ui/wrestle/wrestle_table_settings.h"

#include "system/letters.h"
#include "ui/dialogs/choices.h"
#include "ui_wrestle_table_settings.h"

#include <QRegularExpressionValidator>

namespace wordring {

WrestleTableSettings::WrestleTableSettings(const WrestleSettings& settings, Dictionaries& dictionaries, QWidget* parent)
    : TableSettings(parent), m_ui(std::make_unique<Ui::WrestleTableSettings>()), m_dictionaries(dictionaries)
{
    m_ui->setupUi(this);
    m_ui->rounds->setValue(settings.rounds);
    m_ui->clock->setValue(settings.clockSeconds);
    setChoices(m_ui->start, {tr("A random word"), tr("A fair word"), tr("Our own word")}, settings.startChoice);
    m_ui->startWord->setValidator(new QRegularExpressionValidator(QRegularExpression(R"([\p{L}]*)"), this));
    m_ui->startWord->setText(lettersText(settings.start));
    m_ui->startWord->setVisible(isTyped());
    m_ui->fresh->setChecked(settings.fresh);
    m_ui->words->edit(dictionaries, wrestleKind);
    connect(this, &TableSettings::edited, this, [this] { m_ui->startWord->setVisible(isTyped()); });
    connect(m_ui->start, &QComboBox::currentIndexChanged, this, &TableSettings::edited);
    connect(m_ui->startWord, &QLineEdit::textChanged, this, &TableSettings::edited);
    connect(m_ui->fresh, &QCheckBox::toggled, this, &TableSettings::edited);
    for (const QSpinBox* number : {m_ui->rounds, m_ui->clock})
        connect(number, &QSpinBox::valueChanged, this, &TableSettings::edited);
}

WrestleTableSettings::~WrestleTableSettings() = default;

bool WrestleTableSettings::isTyped() const
{
    return chosen<StartChoice>(m_ui->start) == StartChoice::Typed;
}

Word WrestleTableSettings::startWord() const
{
    const Language& language = Language::of(m_dictionaries.chosen(wrestleKind).language);
    const Word word = foldedWord(m_ui->startWord->text(), language).substr(0, maxWordLength);
    return language.isLetters(word) ? word : Word();
}

Play WrestleTableSettings::settings() const
{
    return WrestlePlay{{m_ui->rounds->value(), m_ui->clock->value(), chosen<StartChoice>(m_ui->start), startWord(),
                        m_ui->fresh->isChecked()}};
}

QString WrestleTableSettings::lack() const
{
    return isTyped() && startWord().empty() ? tr("Type the start word.") : QString();
}

} // namespace wordring
