#include "ui/forger/race_settings.h"

#include "net/protocol.h"
#include "ui/dialogs/choices.h"
#include "ui/forger/forger_text.h"
#include "ui_race_settings.h"

namespace wordring {

RaceSettings::RaceSettings(const ForgerSettings& settings, Dictionaries& dictionaries, QWidget* parent)
    : TableSettings(parent), m_ui(std::make_unique<Ui::RaceSettings>())
{
    m_ui->setupUi(this);
    m_ui->rounds->setValue(settings.rounds.value_or(ForgerSettings().rounds.value_or(1)));
    m_ui->submissions->setValue(settings.submissions);
    m_ui->clock->setValue(settings.clockSeconds);
    m_ui->gentle->setChecked(settings.gentle);
    m_ui->hiddenWord->setChecked(settings.hiddenWord);
    setChoices(m_ui->level, ForgerText::letterChoices(), settings.level);
    m_ui->words->edit(dictionaries, forgerKind);
    connect(m_ui->level, &QComboBox::currentIndexChanged, this, &TableSettings::edited);
    for (const QSpinBox* number : {m_ui->rounds, m_ui->submissions, m_ui->clock})
        connect(number, &QSpinBox::valueChanged, this, &TableSettings::edited);
    for (const QCheckBox* option : {m_ui->gentle, m_ui->hiddenWord})
        connect(option, &QCheckBox::toggled, this, &TableSettings::edited);
}

RaceSettings::~RaceSettings() = default;

Play RaceSettings::settings() const
{
    return ForgerPlay{{chosen<LetterLevel>(m_ui->level), m_ui->rounds->value(), m_ui->submissions->value(),
                       m_ui->hiddenWord->isChecked(), m_ui->gentle->isChecked(), m_ui->clock->value()}};
}

QString RaceSettings::lack() const
{
    return m_ui->rounds->value() * m_ui->submissions->value() > net::maxRaceWords
               ? tr("A race has at most %1 tries in all its rounds.").arg(net::maxRaceWords)
               : QString();
}

} // namespace wordring
