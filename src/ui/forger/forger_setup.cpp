#include "ui/forger/forger_setup.h"

#include "game/new_game.h"
#include "net/protocol.h"
#include "ui/dialogs/choices.h"
#include "ui/forger/forger_text.h"
#include "ui/text/wording.h"
#include "ui_forger_setup.h"
#include "ui_race_settings.h"

namespace wordring {
namespace {

ForgerMode modeOf(const QCheckBox* allWords)
{
    return allWords->isChecked() ? ForgerMode::AllWords : ForgerMode::Usual;
}

/// The settings as a game with the chosen words would have them.
ForgerSettings fittedToWords(const ForgerSettings& settings, Dictionaries& dictionaries)
{
    GameRecord setup{.play = ForgerPlay{settings}, .dictionary = dictionaries.chosen(forgerKind)};
    const std::optional<Dictionary> list = setup.dictionary.isSpelling() ? dictionaries.listOf(setup) : std::nullopt;
    setup.rules().fitToWords(setup, *(list ? *list : dictionaries.builtIn()).lexicon);
    return setup.as<ForgerPlay>().settings;
}

/// Both forms have these fields, which some modes have no use for.
template <typename Form>
void enableOptions(const Form& form, const ModeRules& mode)
{
    for (QWidget* field : std::initializer_list<QWidget*>{form.submissionsLabel, form.submissions, form.gentle})
        field->setEnabled(mode.limitsTries);
    for (QWidget* field : std::initializer_list<QWidget*>{form.level, form.allWords})
        field->setEnabled(!mode.asksForOneWord);
    form.hiddenWord->setEnabled(mode.limitsTries && !mode.asksForOneWord);
}

} // namespace

ForgerSetup::ForgerSetup(PreferenceFile& preferences, Dictionaries& dictionaries, QWidget* parent)
    : Page(parent), m_ui(std::make_unique<Ui::ForgerSetup>()), m_preferences(preferences), m_dictionaries(dictionaries)
{
    m_ui->setupUi(this);
    const ForgerSettings& settings = setup().as<ForgerPlay>().settings;
    m_ui->rounds->setValue(ForgerSettings().rounds.value_or(1));
    m_ui->submissions->setValue(settings.submissions);
    m_ui->clock->setValue(settings.clockSeconds);
    m_ui->hiddenWord->setChecked(settings.hiddenWord);
    m_ui->gentle->setChecked(settings.gentle);
    m_ui->allWords->setChecked(settings.mode == ForgerMode::AllWords);
    m_ui->words->edit(dictionaries, forgerKind);
    retranslate();
    connect(&dictionaries, &Dictionaries::choiceChanged, this, &ForgerSetup::retranslate);
    for (const QSpinBox* number : {m_ui->rounds, m_ui->submissions, m_ui->clock})
        connect(number, &QSpinBox::valueChanged, this, &ForgerSetup::keep);
    for (const QCheckBox* option : {m_ui->endless, m_ui->allWords, m_ui->hiddenWord, m_ui->gentle})
        connect(option, &QCheckBox::toggled, this, &ForgerSetup::keep);
    for (const QComboBox* choice : {m_ui->level, m_ui->rival})
        connect(choice, &QComboBox::currentIndexChanged, this, &ForgerSetup::keep);
}

ForgerSetup::~ForgerSetup() = default;

void ForgerSetup::retranslate()
{
    const ForgerSettings settings = fittedToWords(setup().as<ForgerPlay>().settings, m_dictionaries);
    m_ui->retranslateUi(this);
    const QSignalBlocker quietRounds(m_ui->rounds);
    const QSignalBlocker quietEndless(m_ui->endless);
    if (settings.rounds && settings.rounds != m_ui->rounds->value())
        m_ui->rounds->setValue(*settings.rounds);
    m_ui->endless->setChecked(!settings.rounds);
    setChoices(m_ui->level, ForgerText::letterChoices(), settings.level);
    setChoices(m_ui->rival, QStringList{tr("Nobody")} + Wording::levelChoices(),
               numberOf(soleOpponent(setup().players)));
    m_ui->levelNote->setText(ForgerText::lettersNote(settings.level));
    m_ui->rounds->setEnabled(settings.rounds.has_value());
    enableOptions(*m_ui, settings.rules());
}

void ForgerSetup::keep()
{
    Preferences values = m_preferences.values();
    ForgerSettings& settings = values.setups[forgerKind].as<ForgerPlay>().settings;
    const ForgerSettings before = settings;
    const ForgerSettings shown = fittedToWords(before, m_dictionaries);
    settings = {.level = chosen<LetterLevel>(m_ui->level),
                .rounds = m_ui->endless->isChecked() ? std::nullopt : std::optional(m_ui->rounds->value()),
                .submissions = m_ui->submissions->value(),
                .hiddenWord = m_ui->hiddenWord->isChecked(),
                .gentle = m_ui->gentle->isChecked(),
                .clockSeconds = m_ui->clock->value(),
                .mode = modeOf(m_ui->allWords)};
    // A list to spell sets the rounds, until the player changes them.
    if (shown.rules().asksForOneWord && settings.rounds == shown.rounds) {
        settings.rounds = before.rounds;
        settings.mode = before.mode;
    } else if (shown.rules().asksForOneWord) {
        settings.mode = ForgerMode::Spelling;
    }
    std::vector<Player>& players = values.setups[forgerKind].players;
    players = {Player{}};
    if (m_ui->rival->currentIndex() > 0)
        seatAgainst(players, chosen<Level>(m_ui->rival));
    m_preferences.set(values);
    retranslate();
}

RaceSettings::RaceSettings(const ForgerSettings& settings, Dictionaries& dictionaries, QWidget* parent)
    : TableSettings(parent), m_ui(std::make_unique<Ui::RaceSettings>()), m_spells(settings.rules().asksForOneWord)
{
    m_ui->setupUi(this);
    m_ui->rounds->setValue(settings.rounds.value_or(ForgerSettings().rounds.value_or(1)));
    m_ui->submissions->setValue(settings.submissions);
    m_ui->clock->setValue(settings.clockSeconds);
    m_ui->gentle->setChecked(settings.gentle);
    m_ui->hiddenWord->setChecked(settings.hiddenWord);
    m_ui->allWords->setChecked(settings.mode == ForgerMode::AllWords);
    fitToWords(dictionaries);
    connect(&dictionaries, &Dictionaries::choiceChanged, this, [this, &dictionaries] {
        fitToWords(dictionaries);
        emit edited();
    });
    connect(m_ui->allWords, &QCheckBox::toggled, this,
            [this] { enableOptions(*m_ui, ForgerSettings{.mode = mode()}.rules()); });
    setChoices(m_ui->level, ForgerText::letterChoices(), settings.level);
    m_ui->words->edit(dictionaries, forgerKind);
    connect(m_ui->level, &QComboBox::currentIndexChanged, this, &TableSettings::edited);
    for (const QSpinBox* number : {m_ui->rounds, m_ui->submissions, m_ui->clock})
        connect(number, &QSpinBox::valueChanged, this, &TableSettings::edited);
    for (const QCheckBox* option : {m_ui->allWords, m_ui->gentle, m_ui->hiddenWord})
        connect(option, &QCheckBox::toggled, this, &TableSettings::edited);
}

RaceSettings::~RaceSettings() = default;

ForgerMode RaceSettings::mode() const
{
    return m_spells ? ForgerMode::Spelling : modeOf(m_ui->allWords);
}

void RaceSettings::fitToWords(Dictionaries& dictionaries)
{
    // Each week's list has a length of its own, so the rounds of the last one are no guide.
    const ForgerSettings fitted = fittedToWords({}, dictionaries);
    if (std::exchange(m_spells, fitted.rules().asksForOneWord) || m_spells)
        m_ui->rounds->setValue(std::min(fitted.rounds.value_or(1), net::maxRaceWords / m_ui->submissions->value()));
    enableOptions(*m_ui, ForgerSettings{.mode = mode()}.rules());
}

Play RaceSettings::settings() const
{
    return ForgerPlay{ForgerSettings{chosen<LetterLevel>(m_ui->level), m_ui->rounds->value(),
                                     m_ui->submissions->value(), m_ui->hiddenWord->isChecked(),
                                     m_ui->gentle->isChecked(), m_ui->clock->value(), mode()}
                          .tidied()};
}

QString RaceSettings::lack() const
{
    if (mode() == ForgerMode::AllWords) {
        return m_ui->rounds->value() > maxAllWordsRaceRounds
                   ? tr("A race of All words has at most %1 rounds.").arg(maxAllWordsRaceRounds)
                   : QString();
    }
    return m_ui->rounds->value() * m_ui->submissions->value() > net::maxRaceWords
               ? tr("A race has at most %1 tries in all its rounds.").arg(net::maxRaceWords)
               : QString();
}

} // namespace wordring
