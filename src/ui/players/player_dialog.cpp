#include "ui/players/player_dialog.h"

#include "ui/dialogs/name_validator.h"
#include "ui/theme/look.h"
#include "ui/theme/symbols.h"
#include "ui/widgets/tab_order.h"
#include "ui_player_dialog.h"

#include <QPainter>
#include <QRegularExpression>

namespace wordring {
namespace {

class Swatch : public QAbstractButton {
public:
    Swatch(int colour, QWidget* parent) : QAbstractButton(parent), m_colour(colour)
    {
        setObjectName("colour" + QString::number(colour + 1));
        setCheckable(true);
        setCursor(Qt::PointingHandCursor);
    }

    QSize sizeHint() const override { return {zoomed(42), zoomed(42)}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF box = QRectF(rect()).adjusted(2, 2, -2, -2);
        painter.setPen(hasFocus() ? QPen(theme().text, 3) : QPen(Qt::NoPen));
        painter.setBrush(theme().seat(m_colour));
        painter.drawRoundedRect(box, zoomed(9), zoomed(9));
        if (isChecked())
            paintSymbol(painter, Symbol::Check, box.adjusted(zoomed(9), zoomed(9), -zoomed(9), -zoomed(9)),
                        theme().onAccent);
    }

private:
    int m_colour;
};

} // namespace

PlayerDialog::PlayerDialog(Purpose purpose, const Profile& shown, QStringList others, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PlayerDialog>()), m_purpose(purpose), m_others(std::move(others))
{
    m_ui->setupUi(this);
    setWindowTitle(purpose == Purpose::Add ? tr("Add a player") : tr("Your name and colour"));
    m_ui->title->setText(windowTitle());
    m_ui->playerName->setValidator(new NameValidator(this));
    m_ui->playerName->setText(shown.name);
    m_ui->playerName->selectAll();
    for (int colour = 0; colour < colourCount; ++colour) {
        auto* swatch = new Swatch(colour, this);
        swatch->setAccessibleName(tr("Colour %1").arg(colour + 1));
        swatch->setChecked(colour == shown.colour);
        m_colours.addButton(swatch, colour);
        m_ui->colours->addWidget(swatch);
    }
    moveToEndOfTabOrder({m_ui->cancelButton, m_ui->saveButton});
    m_ui->playerName->setFocus();
    connect(m_ui->playerName, &QLineEdit::textChanged, this, &PlayerDialog::check);
    connect(m_ui->saveButton, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_ui->cancelButton, &QPushButton::clicked, this, &QDialog::reject);
    check();
}

PlayerDialog::~PlayerDialog() = default;

Profile PlayerDialog::profile() const
{
    const QString typed = m_ui->playerName->text().trimmed();
    // Whoever types "maria" means the Maria who is here.
    const qsizetype known = m_purpose == Purpose::Add
                                ? m_others.indexOf(QRegularExpression(QRegularExpression::escape(typed),
                                                                      QRegularExpression::CaseInsensitiveOption))
                                : -1;
    return {m_others.contains(typed) ? typed : m_others.value(known, typed), m_colours.checkedId()};
}

void PlayerDialog::check()
{
    const bool taken = m_others.contains(profile().name);
    const bool adds = m_purpose == Purpose::Add;
    m_ui->saveButton->setEnabled(!profile().name.isEmpty());
    m_ui->note->setText(adds ? (taken ? tr("That player is here already, and will play next.")
                                      : tr("Each player has their own rating, statistics and daily challenges."))
                             : (taken ? tr("This name is in use. The two players’ games will be joined for good.")
                                      : tr("Your games so far go with the name.")));
    setTone(m_ui->note, taken && !adds ? Tone::Bad : Tone::Muted);
}

} // namespace wordring
