#include "ui/wrestle/wrestle_setup.h"

#include "game/new_game.h"
#include "system/letters.h"
#include "ui/dialogs/choices.h"
#include "ui/theme/look.h"
#include "ui/wrestle/seat_editor.h"
#include "ui_wrestle_setup.h"

namespace wordring {

WrestleSetup::WrestleSetup(PreferenceFile& preferences, Dictionaries& dictionaries, QWidget* parent)
    : Page(parent), m_ui(std::make_unique<Ui::WrestleSetup>()), m_preferences(preferences), m_dictionaries(dictionaries)
{
    m_ui->setupUi(this);
    makeSeatEditors();
    const WrestleSettings& settings = setup().as<WrestlePlay>().settings;
    m_ui->rounds->setValue(settings.rounds);
    m_ui->clock->setValue(settings.clockSeconds);
    m_ui->startWord->setText(lettersText(settings.start));
    m_ui->words->edit(dictionaries, wrestleKind);
    retranslate();
    connect(&m_preferences, &PreferenceFile::changed, this, &WrestleSetup::retranslate);
    connect(&dictionaries, &Dictionaries::choiceChanged, this, &WrestleSetup::keep);
    connect(m_ui->rounds, &QSpinBox::valueChanged, this, &WrestleSetup::keep);
    connect(m_ui->clock, &QSpinBox::valueChanged, this, &WrestleSetup::keep);
    connect(m_ui->start, &QComboBox::currentIndexChanged, this, &WrestleSetup::keep);
    connect(m_ui->startWord, &QLineEdit::textEdited, this, &WrestleSetup::keep);
    connect(m_ui->addButton, &QPushButton::clicked, this,
            [this] { editSeats([](std::vector<Player>& seats) { seats.push_back({.level = Level::Easy}); }); });
}

WrestleSetup::~WrestleSetup() = default;

void WrestleSetup::makeSeatEditors()
{
    QWidget* before = m_ui->addButton;
    for (int seat = 0; seat < maxSeats; ++seat) {
        SeatEditor* editor = m_seats.emplace_back(new SeatEditor(this));
        m_ui->seatList->addWidget(editor);
        connect(editor, &SeatEditor::edited, this, [this, seat, editor] {
            editSeats([&](std::vector<Player>& seats) { seats[seat] = editor->player(); });
        });
        connect(editor, &SeatEditor::removeWanted, this,
                [this, seat] { editSeats([&](std::vector<Player>& seats) { seats.erase(seats.begin() + seat); }); });
        for (QWidget* field : editor->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (field->focusPolicy() != Qt::NoFocus)
                setTabOrder(std::exchange(before, field), field);
        }
    }
}

void WrestleSetup::retranslate()
{
    const Preferences& values = m_preferences.values();
    m_ui->retranslateUi(this);
    std::vector<Player> named = setup().players;
    nameSeats(named, values.name);
    const auto count = static_cast<int>(named.size());
    for (int seat = 0; seat < maxSeats; ++seat) {
        m_seats[seat]->setVisible(seat < count);
        if (seat < count)
            m_seats[seat]->showSeat(seat, setup().players[seat], QString::fromStdString(named[seat].name),
                                    count > minSeats);
    }
    m_ui->addButton->setEnabled(count < maxSeats);

    const StartChoice choice = setup().as<WrestlePlay>().settings.startChoice;
    const bool unusable = choice == StartChoice::Typed && setup().as<WrestlePlay>().settings.start.empty();
    setChoices(m_ui->start, {tr("Random"), tr("Balanced"), tr("Our own")}, choice);
    m_ui->startWord->setVisible(choice == StartChoice::Typed);
    m_ui->startNote->setText(
        unusable
            ? tr("Type a word in the letters %1. Until then, the start word is random.").arg(alphabetText(language()))
            : startNote(choice));
    setTone(m_ui->startNote, unusable && !m_ui->startWord->text().isEmpty() ? Tone::Bad : Tone::Muted);
}

QString WrestleSetup::startNote(StartChoice choice)
{
    switch (choice) {
    case StartChoice::Random:
        return tr("An everyday word of five to nine letters.");
    case StartChoice::Balanced:
        return tr("A word that gives the first player no head start.");
    case StartChoice::Typed:
        return tr("The chain starts with your word.");
    }
    return {};
}

void WrestleSetup::editSeats(const std::function<void(std::vector<Player>&)>& change)
{
    Preferences values = m_preferences.values();
    change(values.setups[wrestleKind].players);
    m_preferences.set(values);
}

const Language& WrestleSetup::language() const
{
    return Language::of(m_dictionaries.chosen(wrestleKind).language);
}

void WrestleSetup::keep()
{
    const Word start = foldedWord(m_ui->startWord->text().trimmed(), language()).substr(0, maxWordLength);
    Preferences values = m_preferences.values();
    values.setups[wrestleKind].as<WrestlePlay>().settings = {.rounds = m_ui->rounds->value(),
                                                             .clockSeconds = m_ui->clock->value(),
                                                             .startChoice = chosen<StartChoice>(m_ui->start),
                                                             .start = language().isLetters(start) ? start : Word()};
    m_preferences.set(values);
    retranslate();
}

} // namespace wordring
