#include "ui/dialogs/forger_setup.h"

#include "ui/dialogs/choices.h"
#include "ui/text/wording.h"
#include "ui_forger_setup.h"

namespace wordring {

ForgerSetup::ForgerSetup(QWidget* parent) : Page(parent), m_ui(std::make_unique<Ui::ForgerSetup>())
{
    m_ui->setupUi(this);
}

ForgerSetup::~ForgerSetup() = default;

void ForgerSetup::edit(GameSession& session)
{
    m_preferences = &session.preferences();
    const ForgerSettings& settings = m_preferences->values().forger;
    m_ui->rounds->setValue(settings.rounds.value_or(*ForgerSettings().rounds));
    m_ui->endless->setChecked(!settings.rounds);
    m_ui->submissions->setValue(settings.submissions);
    m_ui->words->edit(session, GameKind::Forger);
    retranslate();
    connect(m_ui->rounds, &QSpinBox::valueChanged, this, &ForgerSetup::keep);
    connect(m_ui->endless, &QCheckBox::toggled, this, &ForgerSetup::keep);
    connect(m_ui->submissions, &QSpinBox::valueChanged, this, &ForgerSetup::keep);
    connect(m_ui->level, &QComboBox::currentIndexChanged, this, &ForgerSetup::keep);
}

void ForgerSetup::retranslate()
{
    using enum LetterLevel;
    const ForgerSettings& settings = m_preferences->values().forger;
    const std::array notes{tr("Mostly A, E, T, N, R, S, I and O."), tr("Common and less common letters mixed."),
                           tr("Q, X, Z and J come more often.")};
    m_ui->retranslateUi(this);
    setChoices(m_ui->level, {Wording::letters(Easy), Wording::letters(Medium), Wording::letters(Hard)}, settings.level);
    m_ui->levelNote->setText(notes[static_cast<std::size_t>(settings.level)]);
    m_ui->rounds->setEnabled(settings.rounds.has_value());
}

void ForgerSetup::keep()
{
    Preferences values = m_preferences->values();
    values.forger = {.level = chosen<LetterLevel>(m_ui->level),
                     .rounds = m_ui->endless->isChecked() ? std::nullopt : std::optional(m_ui->rounds->value()),
                     .submissions = m_ui->submissions->value()};
    m_preferences->set(values);
    retranslate();
}

} // namespace wordring
