#include "ui/wrestle/wrestle_home.h"

#include "game/new_game.h"
#include "rules/wrestle/wrestle_rules.h"
#include "system/when_ready.h"
#include "ui/text/game_summary.h"
#include "ui/text/wording.h"
#include "ui/theme/look.h"
#include "ui/theme/symbols.h"
#include "ui_wrestle_home.h"
#include <QAbstractButton>
#include <QButtonGroup>
#include <QPainter>
#include <QPainterPath>

namespace wordring {
namespace {

constexpr int stepCount = static_cast<int>(Level::Highest);

QFont captionFont()
{
    return scaledFont(0.75, QFont::DemiBold);
}

/// A column of the ladder. The step fills its lower part, and the suggestion's pointer stands above.
class LadderStep : public QAbstractButton {
public:
    LadderStep(int number, QWidget* parent) : QAbstractButton(parent), m_number(number)
    {
        setObjectName("level" + QString::number(number));
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
    }

    bool suggested = false;
    bool beaten = false;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& colours = theme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(scaledFont(0.8, QFont::Bold));
        const double pointer = zoomed(9);
        const double lowest = painter.fontMetrics().height() + zoomed(5);
        const double tall = lowest + (height() - pointer - lowest - 2) * (m_number - 1) / (stepCount - 1);
        const QRectF step(1.5, height() - tall - 1, width() - 3.0, tall);

        QColor fill = isChecked() || beaten ? colours.cool : underMouse() ? colours.border : colours.raised;
        fill.setAlphaF(beaten && !isChecked() ? 0.25F : 1);
        painter.setBrush(fill);
        painter.setPen(hasFocus()  ? QPen(colours.text, 2)
                       : suggested ? QPen(colours.cool, 2)
                                   : QPen(colours.border, 1));
        painter.drawRoundedRect(step, zoomed(5), zoomed(5));

        const QColor ink = isChecked() ? colours.onAccent : colours.text;
        const QRectF label(0, step.bottom() - lowest, width(), lowest);
        painter.setPen(ink);
        if (beaten && !isChecked())
            paintSymbol(painter, Symbol::Check, label.adjusted(zoomed(6), zoomed(4), -zoomed(6), -zoomed(4)), ink);
        else
            painter.drawText(label, Qt::AlignCenter, QString::number(m_number));
        if (!suggested)
            return;
        const QPointF tip(step.center().x(), step.top() - 2);
        QPainterPath triangle;
        triangle.addPolygon(
            QPolygonF{{tip, tip - QPointF(pointer / 1.6, pointer - 2), tip - QPointF(-pointer / 1.6, pointer - 2)}});
        painter.fillPath(triangle, colours.cool);
    }

private:
    int m_number;
};

} // namespace

LadderView::LadderView(QWidget* parent) : QWidget(parent), m_steps(new QButtonGroup(this))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    for (int number = 1; number <= stepCount; ++number)
        m_steps->addButton(new LadderStep(number, this), number);
    connect(m_steps, &QButtonGroup::idClicked, this, [this](int number) { emit chosen(static_cast<Level>(number)); });
}

void LadderView::showLadder(std::optional<Level> chosen, Level suggested, const std::set<Level>& beaten)
{
    m_steps->setExclusive(chosen.has_value());
    for (int number = 1; number <= stepCount; ++number) {
        const auto level = static_cast<Level>(number);
        auto* step = static_cast<LadderStep*>(m_steps->button(number));
        step->suggested = level == suggested;
        step->beaten = beaten.contains(level);
        step->setChecked(level == chosen);
        // Tab stops at one step, and the arrow keys reach the others.
        step->setFocusPolicy(level == chosen.value_or(suggested) ? Qt::TabFocus : Qt::ClickFocus);
        QStringList name{Wording::level(level)};
        if (step->suggested)
            name << tr("suggested");
        if (step->beaten)
            name << tr("beaten");
        step->setAccessibleName(name.join(", "));
        step->setAccessibleDescription(Wording::character(level));
        step->setToolTip(step->accessibleName() + '\n' + step->accessibleDescription());
    }
    update();
}

QSize LadderView::sizeHint() const
{
    return {zoomed(380), zoomed(112)};
}

QSize LadderView::minimumSizeHint() const
{
    return {zoomed(240), 3 * QFontMetrics(captionFont()).height() + zoomed(22)};
}

void LadderView::resizeEvent(QResizeEvent* /*event*/)
{
    for (int index = 0; index < stepCount; ++index) {
        const int left = index * width() / stepCount;
        m_steps->button(index + 1)->setGeometry(left, 0, (index + 1) * width() / stepCount - left,
                                                height() - QFontMetrics(captionFont()).height() - 2);
    }
}

void LadderView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setFont(captionFont());
    painter.setPen(theme().muted);
    for (const Level level : {Level::Easy, Level::Medium, Level::Hard, Level::Expert}) {
        const QString name = Wording::level(level);
        const int wide = painter.fontMetrics().horizontalAdvance(name);
        const int centre = m_steps->button(static_cast<int>(level))->geometry().center().x();
        painter.drawText(std::min(centre - wide / 2, width() - wide), height() - painter.fontMetrics().descent(), name);
    }
}

WrestleHome::WrestleHome(GameStore& store, PreferenceFile& preferences, QWidget* parent)
    : Page(parent), m_ui(std::make_unique<Ui::WrestleHome>()), m_store(store), m_preferences(preferences)
{
    m_ui->setupUi(this);
    retranslate();
    connect(m_ui->ladder, &LadderView::chosen, this, [this](Level level) {
        m_preferences.edit([level](Preferences& values) { seatAgainst(values.setups[wrestleKind].players, level); });
    });
    connect(&preferences, &PreferenceFile::changed, this, &WrestleHome::retranslate);
    connect(&preferences, &PreferenceFile::changed, this, &WrestleHome::load);
    connect(&store, &GameStore::historyChanged, this, &WrestleHome::load);
}

WrestleHome::~WrestleHome() = default;

void WrestleHome::showEvent(QShowEvent* /*event*/)
{
    load();
}

void WrestleHome::load()
{
    if (!isVisible())
        return;
    std::vector<Player> players = m_preferences.values().setups.at(wrestleKind).players;
    seatAgainst(players, Level::Lowest);
    nameSeats(players, m_preferences.values().player.asPlayer());
    const Player& player = *std::ranges::find_if(players, &Player::isHuman);
    whenReady(m_store.ratedGames(wrestleKind, player), this, [this](const std::vector<RatedGame>& games) {
        m_games = games;
        retranslate();
    });
}

void WrestleHome::retranslate()
{
    const GameRecord& setup = m_preferences.values().setups.at(wrestleKind);
    const std::vector<RatedGame> games = ratedLike(m_games, setup.play);
    std::set<Level> beaten;
    for (const RatedGame& game : games) {
        if (game.isWon())
            beaten.insert(game.level);
    }
    // Until the first game under these rules, the other rating is the best guess.
    const Level suggested = suggestedLevel(games.empty() ? m_games : games);
    m_ui->ladder->showLadder(soleOpponent(setup.players), suggested, beaten);
    if (const QString unrated = GameSummary::whyUnrated(setup); !unrated.isEmpty())
        return m_ui->suggestion->setText(unrated);
    const QString name = Wording::level(suggested);
    //: %1 is the name of a level. In the second sentence %1 is a rating, such as "Rating 612", and %2 the level.
    m_ui->suggestion->setText(games.empty() ? tr("%1 is a good place to start.").arg(name)
                                            : tr("%1. %2 should be a close game.").arg(Wording::rating(games), name));
}

} // namespace wordring
