#include "ui/dialogs/wrestle_setup.h"

#include "game/new_game.h"
#include "ui/dialogs/choices.h"
#include "ui/dialogs/seat_editor.h"
#include "ui/theme/look.h"
#include "ui_wrestle_setup.h"
#include "wordlists/fold_letters.h"

namespace wordring {

WrestleSetup::WrestleSetup(QWidget* parent) : Page(parent), m_ui(std::make_unique<Ui::WrestleSetup>())
{
    m_ui->setupUi(this);
    makeSeatEditors();
}

WrestleSetup::~WrestleSetup() = default;

void WrestleSetup::edit(GameSession& session)
{
    m_preferences = &session.preferences();
    const WrestleSettings& settings = m_preferences->values().wrestle;
    m_ui->rounds->setValue(settings.rounds);
    m_ui->clock->setValue(settings.clockSeconds);
    m_ui->startWord->setText(QString::fromStdString(settings.start));
    m_ui->words->edit(session, GameKind::Wrestle);
    retranslate();
    connect(m_preferences, &PreferenceFile::changed, this, &WrestleSetup::retranslate);
    connect(m_ui->rounds, &QSpinBox::valueChanged, this, &WrestleSetup::keep);
    connect(m_ui->clock, &QSpinBox::valueChanged, this, &WrestleSetup::keep);
    connect(m_ui->start, &QComboBox::currentIndexChanged, this, &WrestleSetup::keep);
    connect(m_ui->startWord, &QLineEdit::textEdited, this, &WrestleSetup::keep);
    connect(m_ui->addButton, &QPushButton::clicked, this,
            [this] { editSeats([](std::vector<Player>& seats) { seats.push_back({.kind = SeatKind::Easy}); }); });
}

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
    const Preferences& values = m_preferences->values();
    m_ui->retranslateUi(this);
    std::vector<Player> named = values.seats;
    nameSeats(named, values.name);
    const auto count = static_cast<int>(named.size());
    for (int seat = 0; seat < maxSeats; ++seat) {
        m_seats[seat]->setVisible(seat < count);
        if (seat < count)
            m_seats[seat]->showSeat(seat, values.seats[seat], QString::fromStdString(named[seat].name),
                                    count > minSeats);
    }
    m_ui->addButton->setEnabled(count < maxSeats);

    const StartChoice choice = values.wrestle.startChoice;
    const bool unusable = choice == StartChoice::Typed && values.wrestle.start.empty();
    const std::array notes{tr("An everyday word of five to nine letters."),
                           tr("A word that gives the first player no head start."),
                           unusable ? tr("Type a word in the letters a to z. Until then, the start word is random.")
                                    : tr("The chain starts with your word.")};
    setChoices(m_ui->start, {tr("Random"), tr("Balanced"), tr("Our own")}, choice);
    m_ui->startWord->setVisible(choice == StartChoice::Typed);
    m_ui->startNote->setText(notes[static_cast<std::size_t>(choice)]);
    setTone(m_ui->startNote, unusable && !m_ui->startWord->text().isEmpty() ? Tone::Bad : Tone::Muted);
}

void WrestleSetup::editSeats(const std::function<void(std::vector<Player>&)>& change)
{
    Preferences values = m_preferences->values();
    change(values.seats);
    m_preferences->set(values);
}

void WrestleSetup::keep()
{
    const std::string start = foldLetters(m_ui->startWord->text().trimmed()).left(maxWordLength).toStdString();
    Preferences values = m_preferences->values();
    values.wrestle = {.rounds = m_ui->rounds->value(),
                      .clockSeconds = m_ui->clock->value(),
                      .startChoice = chosen<StartChoice>(m_ui->start),
                      .start = isLetters(start) ? start : std::string()};
    m_preferences->set(values);
    retranslate();
}

} // namespace wordring
