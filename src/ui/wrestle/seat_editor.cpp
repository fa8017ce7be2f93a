#include "ui/wrestle/seat_editor.h"

#include "ui/dialogs/choices.h"
#include "ui/dialogs/name_validator.h"
#include "ui/text/wording.h"
#include "ui_seat_editor.h"

namespace wordring {

SeatEditor::SeatEditor(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::SeatEditor>())
{
    m_ui->setupUi(this);
    m_ui->name->setValidator(new NameValidator(this));
    m_ui->kind->setMaxVisibleItems(16);
    m_ui->kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_ui->kind, &QComboBox::currentIndexChanged, this, &SeatEditor::edited);
    connect(m_ui->name, &QLineEdit::textEdited, this, &SeatEditor::edited);
    connect(m_ui->removeButton, &QPushButton::clicked, this, &SeatEditor::removeWanted);
}

SeatEditor::~SeatEditor() = default;

void SeatEditor::showSeat(int seat, const Player& player, const QString& usualName, bool removable)
{
    // A level's number is its place in the list.
    const QStringList kinds = QStringList{Wording::level(std::nullopt)} + Wording::levelChoices();
    m_ui->retranslateUi(this);
    setChoices(m_ui->kind, kinds, numberOf(player.level));
    m_ui->place->setText(QString::number(seat + 1));
    m_ui->kind->setAccessibleName(tr("Seat %1").arg(seat + 1));
    m_ui->kind->setAccessibleDescription(Wording::character(player.level));
    m_ui->name->setAccessibleName(tr("Name for seat %1").arg(seat + 1));
    m_ui->removeButton->setAccessibleName(tr("Remove seat %1").arg(seat + 1));
    if (this->player().name != player.name)
        m_ui->name->setText(QString::fromStdString(player.name));
    m_ui->name->setPlaceholderText(usualName);
    m_ui->name->setVisible(player.isHuman());
    m_ui->character->setText(Wording::character(player.level));
    m_ui->character->setVisible(!player.isHuman());
    m_ui->removeButton->setVisible(removable);
}

Player SeatEditor::player() const
{
    const std::optional<Level> level =
        m_ui->kind->currentIndex() > 0 ? std::optional(chosen<Level>(m_ui->kind)) : std::nullopt;
    return {level ? std::string() : m_ui->name->text().trimmed().toStdString(), level};
}

} // namespace wordring
