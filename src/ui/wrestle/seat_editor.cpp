#include "ui/wrestle/seat_editor.h"

#include "ui/dialogs/choices.h"
#include "ui/text/wording.h"
#include "ui_seat_editor.h"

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

} // namespace wordring
