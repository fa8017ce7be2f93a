#include "ui/wrestle/wrestle_setup.h"

#include "game/household.h"
#include "game/new_game.h"
#include "system/letters.h"
#include "ui/dialogs/choices.h"
#include "ui/players/player_dialog.h"
#include "ui/text/wording.h"
#include "ui/theme/look.h"
#include "ui_seat_editor.h"
#include "ui_wrestle_setup.h"

namespace wordring {

SeatEditor::SeatEditor(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::SeatEditor>())
{
    m_ui->setupUi(this);
    m_ui->kind->setMaxVisibleItems(16);
    m_ui->kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_ui->kind, &QComboBox::currentIndexChanged, this, [this](int index) {
        emit levelChosen(index > 0 ? std::optional(chosen<Level>(m_ui->kind)) : std::nullopt);
    });
    connect(m_ui->person, &QComboBox::activated, this, [this](int index) {
        // A copy, since the choice changes the list.
        if (index < std::ssize(m_people))
            emit personChosen(Player(m_people[index]));
        else
            emit newPersonWanted();
    });
    connect(m_ui->removeButton, &QPushButton::clicked, this, &SeatEditor::removeWanted);
}

SeatEditor::~SeatEditor() = default;

void SeatEditor::showSeat(int seat, const Player& player, const std::vector<Profile>& household, bool removable)
{
    // A level's number is its place in the list.
    const QStringList kinds = QStringList{Wording::level(std::nullopt)} + Wording::levelChoices();
    m_ui->retranslateUi(this);
    setChoices(m_ui->kind, kinds, numberOf(player.level));
    m_ui->place->setText(QString::number(seat + 1));
    m_ui->kind->setAccessibleName(tr("Seat %1").arg(seat + 1));
    m_ui->kind->setAccessibleDescription(Wording::character(player.level));
    m_ui->person->setAccessibleName(tr("Player in seat %1").arg(seat + 1));
    m_ui->removeButton->setAccessibleName(tr("Remove seat %1").arg(seat + 1));
    m_people.clear();
    if (player.isHuman())
        std::ranges::transform(household, std::back_inserter(m_people), &Profile::asPlayer);
    if (std::ranges::count(m_people, player) == 0)
        m_people.push_back(player);
    QStringList names;
    for (const Player& person : m_people)
        names << QString::fromStdString(person.name);
    m_ui->person->clear();
    m_ui->person->addItems(names << tr("Add a player…"));
    m_ui->person->setCurrentIndex(static_cast<int>(std::ranges::find(m_people, player) - m_people.begin()));
    m_ui->person->setVisible(player.isHuman());
    m_ui->character->setText(Wording::character(player.level));
    m_ui->character->setVisible(!player.isHuman());
    m_ui->removeButton->setVisible(removable);
}

WrestleSetup::WrestleSetup(PreferenceFile& preferences, Dictionaries& dictionaries, QWidget* parent)
    : Page(parent), m_ui(std::make_unique<Ui::WrestleSetup>()), m_preferences(preferences), m_dictionaries(dictionaries)
{
    m_ui->setupUi(this);
    makeSeatEditors();
    const WrestleSettings& settings = setup().as<WrestlePlay>().settings;
    m_ui->rounds->setValue(settings.rounds);
    m_ui->clock->setValue(settings.clockSeconds);
    m_ui->startWord->setText(lettersText(settings.start));
    m_ui->fresh->setChecked(settings.fresh);
    m_ui->words->edit(dictionaries, wrestleKind);
    retranslate();
    connect(&m_preferences, &PreferenceFile::changed, this, &WrestleSetup::retranslate);
    connect(&dictionaries, &Dictionaries::choiceChanged, this, &WrestleSetup::keep);
    connect(m_ui->rounds, &QSpinBox::valueChanged, this, &WrestleSetup::keep);
    connect(m_ui->clock, &QSpinBox::valueChanged, this, &WrestleSetup::keep);
    connect(m_ui->start, &QComboBox::currentIndexChanged, this, &WrestleSetup::keep);
    connect(m_ui->fresh, &QCheckBox::toggled, this, &WrestleSetup::keep);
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
        connect(editor, &SeatEditor::levelChosen, this,
                [this, seat](std::optional<Level> level) { chooseLevel(seat, level); });
        connect(editor, &SeatEditor::personChosen, this,
                [this, seat](const Player& person) { seatPerson(seat, person); });
        connect(editor, &SeatEditor::newPersonWanted, this, [this, seat] {
            if (const std::optional<Profile> added = PlayerDialog::add(m_preferences, this))
                seatPerson(seat, added->asPlayer());
            retranslate();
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
    nameSeats(named, values.player.asPlayer());
    const std::vector<Profile> people = household(values);
    const auto count = static_cast<int>(named.size());
    for (int seat = 0; seat < maxSeats; ++seat) {
        m_seats[seat]->setVisible(seat < count);
        if (seat < count)
            m_seats[seat]->showSeat(seat, named[seat], people, count > minSeats);
    }
    m_ui->addButton->setEnabled(count < maxSeats);

    const StartChoice choice = setup().as<WrestlePlay>().settings.startChoice;
    const bool unusable = choice == StartChoice::Typed && setup().as<WrestlePlay>().settings.start.empty();
    setChoices(m_ui->start, {tr("Random"), tr("Fair"), tr("Our own")}, choice);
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

/// A seat for a person goes to whoever is playing, or else to the first of the household who has none.
void WrestleSetup::chooseLevel(int seat, std::optional<Level> level)
{
    std::vector<Profile> people = household(m_preferences.values());
    people.insert(people.begin(), m_preferences.values().player);
    editSeats([&](std::vector<Player>& seats) {
        const auto free = std::ranges::find_if(
            people, [&](const Profile& profile) { return std::ranges::count(seats, profile.id, &Player::id) == 0; });
        seats[seat] = level || free == people.end() ? Player{.level = level} : free->asPlayer();
    });
}

/// Someone who has a seat already changes places.
void WrestleSetup::seatPerson(int seat, const Player& person)
{
    if (person.id == PlayerId::None)
        return;
    editSeats([&](std::vector<Player>& seats) {
        if (const auto former = std::ranges::find(seats, person.id, &Player::id); former != seats.end())
            *former = seats[seat];
        seats[seat] = person;
    });
}

void WrestleSetup::editSeats(const std::function<void(std::vector<Player>&)>& change)
{
    Preferences values = m_preferences.values();
    std::vector<Player>& seats = values.setups[wrestleKind].players;
    // The player's own seat gets their name, so that it stays theirs whatever becomes of the seats before it.
    std::vector<Player> named = seats;
    nameSeats(named, values.player.asPlayer());
    if (const auto own = std::ranges::find(named, values.player.id, &Player::id); own != named.end())
        seats[own - named.begin()] = *own;
    change(seats);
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
                                                             .start = language().isLetters(start) ? start : Word(),
                                                             .fresh = m_ui->fresh->isChecked()};
    m_preferences.set(values);
    retranslate();
}

} // namespace wordring
