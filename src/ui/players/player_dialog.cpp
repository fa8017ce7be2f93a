#include "ui/players/player_dialog.h"

#include "game/household.h"
#include "system/when_ready.h"
#include "ui/dialogs/name_validator.h"
#include "ui/dialogs/run_dialog.h"
#include "ui/theme/look.h"
#include "ui/theme/symbols.h"
#include "ui/widgets/page.h"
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

QStringList householdNames(const Preferences& values)
{
    QStringList names{shownName(values.player.name)};
    for (const Profile& other : values.others)
        names << shownName(other.name);
    return names;
}

} // namespace

std::optional<Profile> PlayerDialog::add(PreferenceFile& preferences, QWidget* parent)
{
    Preferences trial = preferences.values();
    PlayerDialog dialog(Purpose::Add, {}, profileCalled(trial, {}).colour, householdNames(preferences.values()),
                        parent);
    if (!runDialog(dialog))
        return std::nullopt;
    Profile added;
    preferences.edit([&](Preferences& values) {
        Profile& profile = profileCalled(values, dialog.name());
        if (!dialog.m_taken.contains(dialog.name()))
            profile.colour = dialog.m_colours.checkedId();
        added = profile;
    });
    return added;
}

void PlayerDialog::change(GameStore& store, PreferenceFile& preferences, const Player& player, QStringList taken,
                          QWidget* parent, const std::function<void(const QString&)>& failed)
{
    Preferences known = preferences.values();
    const Profile* profile = findProfile(known, player);
    const QString before = QString::fromStdString(player.name);
    if (!player.remote)
        taken << householdNames(known);
    taken.removeAll(before);
    PlayerDialog dialog(Purpose::Change, before, profile ? std::optional(profile->colour) : std::nullopt, taken,
                        parent);
    if (!runDialog(dialog))
        return;
    preferences.edit([&](Preferences& values) {
        if (Profile* own = findProfile(values, player); own && profile)
            own->colour = dialog.m_colours.checkedId();
    });
    if (dialog.name() != before) {
        whenReady(store.rename(player, dialog.name()), parent, [failed](const Outcome<void>& renamed) {
            if (!renamed)
                failed(renamed.error().message);
        });
    }
}

PlayerDialog::PlayerDialog(Purpose purpose, const QString& name, std::optional<int> colour, QStringList taken,
                           QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PlayerDialog>()), m_purpose(purpose), m_taken(std::move(taken))
{
    m_ui->setupUi(this);
    setWindowTitle(purpose == Purpose::Add ? tr("Add a player") : colour ? tr("Name and colour") : tr("Name"));
    m_ui->title->setText(windowTitle());
    m_ui->playerName->setValidator(new NameValidator(this));
    m_ui->playerName->setText(name);
    m_ui->playerName->selectAll();
    for (int each = 0; colour && each < colourCount; ++each) {
        auto* swatch = new Swatch(each, this);
        swatch->setAccessibleName(tr("Colour %1").arg(each + 1));
        swatch->setChecked(each == colour);
        m_colours.addButton(swatch, each);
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

QString PlayerDialog::name() const
{
    const QString typed = shownName(m_ui->playerName->text().trimmed());
    // Whoever types "maria" means the Maria who is here.
    const qsizetype known = m_taken.indexOf(
        QRegularExpression(QRegularExpression::escape(typed), QRegularExpression::CaseInsensitiveOption));
    return m_taken.contains(typed) ? typed : m_taken.value(known, typed);
}

void PlayerDialog::check()
{
    const bool taken = m_taken.contains(name());
    const bool adds = m_purpose == Purpose::Add;
    m_ui->saveButton->setEnabled(!name().isEmpty());
    m_ui->note->setText(
        adds ? (taken ? tr("That player is here already.")
                      : tr("Each player has their own settings, rating, statistics and daily challenges."))
             : (taken ? tr("This name is in use. The two players’ games will be joined for good.")
                      : tr("The name changes in every saved game.")));
    setTone(m_ui->note, taken && !adds ? Tone::Bad : Tone::Muted);
}

} // namespace wordring
