#include "ui/network/table_screen.h"

#include "records/class_report.h"
#include "ui/forger/spelling_text.h"
#include "ui/game_ui.h"
#include "ui/network/guest_menu.h"
#include "ui/text/game_summary.h"
#include "ui/text/wording.h"
#include "ui/widgets/input_guard.h"
#include "ui_table_screen.h"
#include "wordlists/word_list_import.h"
#include <QPainter>

namespace wordring {
namespace {

/// A card is at least this many times as wide as it is high.
constexpr double cardAspect = 5;
/// A word needs more room than a name, since it must be read to its end.
constexpr double wordCardAspect = 7;
constexpr int mostRowsInOneColumn = 8;
constexpr int nobody = -1;
constexpr int topPlaces = 5;
constexpr int podiumPlaces = 3;

/// Writes one line, smaller and then shortened if it must be, and returns the width that it took.
double writeLarge(QPainter& painter, const QRectF& box, const QString& text, double pixels, const QColor& colour,
                  Qt::Alignment side)
{
    QFont font = scaledFont(1, QFont::Bold);
    font.setPixelSize(std::max(1, qRound(pixels)));
    const double fitting = pixels * (box.width() - 2) / std::max(QFontMetricsF(font).horizontalAdvance(text), 1.0);
    if (fitting < pixels)
        font.setPixelSize(std::max({1, qFloor(fitting), qRound(pixels * 0.6)}));
    painter.setFont(font);
    painter.setPen(colour);
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(box.width()));
    painter.drawText(box, static_cast<int>(side | Qt::AlignAbsolute | Qt::AlignVCenter) | Qt::TextSingleLine, shown);
    return shown.isEmpty() ? 0 : painter.fontMetrics().horizontalAdvance(shown) + pixels / 2.5;
}

void paintScoreCard(QPainter& painter, const QRectF& card, const WordRow& row, double placeWidth)
{
    const double unit = std::min(card.height(), card.width() / (row.seat ? cardAspect : wordCardAspect));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().window);
    painter.drawRoundedRect(card, unit / 6, unit / 6);
    QRectF line = card.adjusted(unit / 5, 0, -unit / 5, 0);
    line.setRight(line.right() - writeLarge(painter, line, row.points, unit * 0.56, theme().text, Qt::AlignRight));
    if (row.symbol) {
        const QRectF mark(line.right() - unit * 0.55, line.top(), unit * 0.55, line.height());
        paintSymbol(painter, *row.symbol, mark, theme().good);
        line.setRight(mark.left() - unit / 8);
    }
    writeLarge(painter, line, row.place, unit * 0.38, theme().muted, Qt::AlignLeft);
    line.setLeft(line.left() + placeWidth * unit);
    const QColor& ink = row.seat ? seatColour(*row.seat) : theme().text;
    // A seat's note says that it is away, which a long name must not crowd out. A word's note can give way.
    if (row.seat)
        line.setRight(line.right() - writeLarge(painter, line, row.note, unit * 0.38, theme().muted, Qt::AlignRight));
    line.setLeft(line.left() + writeLarge(painter, line, row.text, unit * 0.56, ink, Qt::AlignLeft));
    if (!row.seat)
        writeLarge(painter, line, row.note, unit * 0.38, theme().muted, Qt::AlignRight);
}

} // namespace

void ScoreWall::setRows(std::vector<WordRow> rows)
{
    m_rows = std::move(rows);
    QStringList spoken;
    for (const WordRow& row : m_rows)
        spoken << QStringList{row.place, row.text, row.points, row.note}.join(' ').simplified();
    setAccessibleDescription(spoken.join(". "));
    update();
}

void ScoreWall::paintEvent(QPaintEvent* /*event*/)
{
    const auto count = static_cast<int>(m_rows.size());
    int columns = 1;
    const auto rowsIn = [count](int tried) { return std::max((count + tried - 1) / tried, std::min(count + 1, 3)); };
    const auto sizeWith = [&](int tried) {
        return std::min(static_cast<double>(height()) / rowsIn(tried), width() / (tried * cardAspect));
    };
    for (int tried = 2; count > mostRowsInOneColumn && tried <= count; ++tried)
        columns = sizeWith(tried) > sizeWith(columns) ? tried : columns;
    const int perColumn = rowsIn(columns);
    const QSizeF cell(static_cast<double>(width()) / columns, static_cast<double>(height()) / perColumn);
    const double placeWidth = count > 0 && !m_rows.front().place.isEmpty() ? 0.95 : 0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double gap = cell.height() / 18;
    for (int index = 0; index < count; ++index) {
        const int column = index / perColumn;
        const QRectF box(QPointF(column * cell.width(), index % perColumn * cell.height()), cell);
        paintScoreCard(painter, box.adjusted(gap, gap, -gap, -gap), m_rows[index], placeWidth);
    }
}

void Podium::setStandings(std::vector<WordRow> standings)
{
    if (std::ssize(standings) > podiumPlaces) {
        const QString last = standings[podiumPlaces - 1].place;
        const auto isBelow = [&](const WordRow& row) { return row.place != last; };
        standings.erase(std::find_if(standings.begin() + podiumPlaces, standings.end(), isBelow), standings.end());
    }
    setRows(std::move(standings));
}

void Podium::paintEvent(QPaintEvent* /*event*/)
{
    std::vector<std::span<const WordRow>> steps;
    for (auto first = rows().begin(); first != rows().end(); first += std::ssize(steps.back())) {
        const auto isBelow = [first](const WordRow& row) { return row.place != first->place; };
        steps.emplace_back(first, std::find_if(first, rows().end(), isBelow));
    }
    const auto count = static_cast<int>(steps.size());
    const double wide = width() / static_cast<double>(podiumPlaces);
    const double unit = std::min(height() / 4.0, wide / 4);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int step = 0; step < count; ++step) {
        // The winner stands between the second and the third.
        const int column = count > 1 && step < 2 ? 1 - step : step;
        const double left = (width() - count * wide) / 2 + column * wide;
        const double high = height() * (0.56 - 0.13 * step);
        const QRectF block = QRectF(left, height() - high, wide, high).adjusted(unit / 12, 0, -unit / 12, 0);
        const std::span<const WordRow> sharers = steps[step];
        painter.setPen(theme().border);
        painter.setBrush(step == 0 ? theme().tile : theme().panel);
        painter.drawRoundedRect(block.adjusted(1, 1, -1, -1), unit / 5, unit / 5);
        const QColor& ink = step == 0 ? theme().tileText : theme().text;
        const QRectF face = block.adjusted(unit / 3, 0, -unit / 3, 0);
        const double taken = writeLarge(painter, face, sharers.front().place, unit * 0.8, ink, Qt::AlignLeft);
        writeLarge(painter, face.adjusted(taken, 0, 0, 0), tr("%n point(s)", nullptr, sharers.front().points.toInt()),
                   unit * 0.46, ink, Qt::AlignRight);
        const auto lines = std::min<std::size_t>(sharers.size(), podiumPlaces);
        const double line = std::min(unit * 1.15, block.top() / static_cast<double>(lines));
        QRectF box(block.left(), block.top() - line * static_cast<double>(lines), block.width(), line);
        for (std::size_t index = 0; index < lines; ++index, box.translate(0, line)) {
            const auto others = static_cast<int>(sharers.size() - index);
            const bool sumsUp = index + 1 == lines && others > 1;
            writeLarge(painter, box, sumsUp ? tr("and %n more", nullptr, others) : sharers[index].text, line * 0.72,
                       sumsUp ? theme().muted : seatColour(sharers[index].seat.value_or(0)), Qt::AlignHCenter);
        }
    }
}

TableScreen::TableScreen(QMenu* guests, QWidget* parent) : Page(parent), m_ui(std::make_unique<Ui::TableScreen>())
{
    m_ui->setupUi(this);
    m_refresh.setSingleShot(true);
    m_refresh.setInterval(std::chrono::milliseconds(40));
    connect(&m_refresh, &QTimer::timeout, this, &TableScreen::refresh);
    connect(m_ui->guestsButton, &QPushButton::clicked, guests,
            [this, guests] { guests->popup(m_ui->guestsButton->mapToGlobal(QPoint())); });
    connect(m_ui->homeButton, &QPushButton::clicked, this, [this] {
        m_ui->prompt->confirm(tr("Going to the home page closes the table for everyone."), tr("Close table"),
                              [this] { emit homeWanted(); });
    });
    connect(m_ui->fullScreenButton, &QPushButton::clicked, this, &TableScreen::fullScreenWanted);
    connect(m_ui->reportButton, &QPushButton::clicked, this, &TableScreen::reportWanted);
    connect(m_ui->reviewButton, &QPushButton::clicked, this, &TableScreen::reviewWanted);
    connect(m_ui->leaderboardButton, &QPushButton::clicked, this, &TableScreen::leaderboardWanted);
    const auto onClick = [this](const QPushButton* button, const auto& act) {
        connect(button, &QPushButton::clicked, this, [this, act] {
            if (m_table && m_table->game())
                std::invoke(act, m_table->host());
        });
    };
    onClick(m_ui->againButton, &net::Host::startRematch);
    onClick(m_ui->goOnButton, [this](const net::Host&) { goOn(); });
    onClick(m_ui->pauseButton, [](net::Host& host) { host.setPaused(true); });
    onClick(m_ui->endButton, [button = m_ui->endButton](net::Host& host) {
        host.endRound();
        // A double click must not skip the next player too.
        button->setEnabled(false);
        QTimer::singleShot(afterOwnMove, button, [button] { button->setEnabled(true); });
    });
    connect(m_ui->quitButton, &QPushButton::clicked, this, [this] {
        m_ui->prompt->confirm(tr("End this game for everyone at the table?"), tr("End game"), [this] {
            if (m_table && m_table->game())
                m_table->game()->quit();
        });
    });
}

TableScreen::~TableScreen() = default;

void TableScreen::showTable(net::HostSession& table)
{
    m_table = &table;
    m_resultWanted = false;
    m_ui->prompt->dismiss();
    m_ui->qrCode->setText(table.invitation().page());
    setAccent(this, uiOf(table.game()->record().kind()).accent());
    connect(&table, &net::TableSession::changed, this, &TableScreen::refreshSoon, Qt::UniqueConnection);
    connect(table.game(), &LiveGame::changed, this, &TableScreen::refreshSoon);
    const auto keepClue = [this, game = table.game()] {
        if (const std::optional<Clue> clue = game->clueFor(nobody))
            m_lastClue = clue->text;
    };
    keepClue();
    connect(table.game(), &LiveGame::changed, this, keepClue);
    connect(table.game(), &LiveGame::ended, this, [this, game = table.game()] {
        if (game->record().ending != Ending::Quit && !showsLastWord())
            emit cheered({Cheer::Kind::Triumph});
    });
    for (const TurnClock* clock : {&table.game()->clock(), &table.game()->countdown()})
        connect(clock, &TurnClock::ticked, this, &TableScreen::showClock);
    refresh();
}

void TableScreen::retranslate()
{
    m_ui->retranslateUi(this);
    refresh();
}

void TableScreen::refreshSoon()
{
    if (!m_refresh.isActive())
        m_refresh.start();
}

bool TableScreen::showsLastWord() const
{
    const GameRecord& record = m_table->game()->record();
    return record.isOver() && record.ending != Ending::Quit && record.kind() == forgerKind &&
           record.dictionary.isSpelling() && !m_resultWanted;
}

void TableScreen::goOn()
{
    if (!showsLastWord())
        return m_table->host().goOn();
    m_resultWanted = true;
    emit cheered({Cheer::Kind::Triumph});
    refresh();
}

void TableScreen::refresh()
{
    constexpr int largestTiles = 150;
    if (!m_table || !m_table->game())
        return;
    const LiveGame& game = *m_table->game();
    const GameRecord view = game.seenBy(nobody);
    const bool isOver = view.isOver() && !showsLastWord();
    const bool isClosed = view.isOver() || game.isRevealing();
    const GameUi& ui = uiOf(view.kind());
    TableScene scene =
        showsLastWord() ? SpellingText::reveal(view, *game.lexicon()) : ui.scene(view, *game.lexicon(), isClosed);
    const std::optional<Clue> clue = game.clueFor(nobody);
    const QString clueText = clue ? clue->text : showsLastWord() ? m_lastClue : QString();

    m_ui->heading->setText(isOver ? GameSummary::outcome(view) : ui.round(view));
    // A pause hides the letters, or it would be time to think for free.
    const bool hidesLetters = game.isPaused() && !isClosed;
    m_ui->news->setText(hidesLetters                      ? tr("Paused")
                        : isClosed && !scene.percent      ? scene.news
                        : !clueText.isEmpty() || isClosed ? clueText
                                                          : Wording::waitingFor(view.players, game.awaitedSeats()));
    m_ui->news->setVisible(!m_ui->news->text().isEmpty());
    m_ui->picture->setRuns(hidesLetters ? std::vector<TilePicture::Run>() : std::move(scene.picture), largestTiles);
    m_ui->picture->setVisible(!isOver);
    m_ui->podium->setVisible(isOver);
    if (isOver)
        m_ui->podium->setStandings(GameSummary::standings(view));
    m_ui->wordsPanel->setVisible(!scene.words.empty());
    m_ui->wordsCaption->setText(scene.caption);
    m_ui->share->setVisible(scene.percent.has_value());
    m_ui->share->setValue(scene.percent.value_or(0));
    m_ui->share->setAccessibleName(scene.caption);
    m_ui->words->setRows(std::move(scene.words));
    const bool dictates = (clue || showsLastWord()) && view.dictionary.isSpelling();
    const Word word = dictates ? view.rules().soughtWord(game.record()) : Word();
    m_ui->sayButton->offer(entryText(word, *game.lexicon()), dictates ? clueText : QString(), view.dictionary.language);
    showSeats(view, view.isRace() && !isClosed);

    const net::Invitation& invitation = m_table->invitation();
    m_ui->qrCode->setVisible(view.isRace() && !isOver && !m_table->host().isLocked());
    m_ui->pageAddress->setText(tr("Join at %1").arg(invitation.place() + '/' + invitation.code));
    m_ui->pageAddress->setVisible(view.isRace() && !m_table->host().isLocked());
    showButtons(game);
    showClock();
}

/// While a round is raced, every seat shows how far it is. Otherwise the standings show.
void TableScreen::showSeats(const GameRecord& view, bool isRacing)
{
    const LiveGame& game = *m_table->game();
    const std::vector<net::SeatView> seats = m_table->view().seats;
    const std::vector<int> tries = game.triesUsed();
    std::vector<WordRow> rows = GameSummary::standings(view);
    const bool isCut = !isRacing && view.isRace() && std::ssize(rows) > topPlaces;
    if (isCut)
        rows.resize(topPlaces);
    if (isRacing) {
        std::erase_if(rows, [&](const WordRow& row) {
            const int seat = row.seat.value_or(0);
            return std::cmp_greater_equal(view.players[seat].firstEntry, view.entryCount()) ||
                   (seat < std::ssize(seats) && seats[seat].presence == net::Presence::Left);
        });
        std::ranges::sort(rows, {}, &WordRow::seat);
    }
    int done = 0;
    for (WordRow& row : rows) {
        const int seat = row.seat.value_or(0);
        const net::SeatView shown = seat < std::ssize(seats) ? seats[seat] : net::SeatView();
        row.note = shown.standIn ? tr("AI") : shown.presence == net::Presence::Here || view.isOver() ? "" : tr("Away");
        if (!isRacing)
            continue;
        const bool isDone = !game.record().awaits(seat);
        row.place.clear();
        row.points = isDone || tries[seat] == 0 ? QString() : QString::number(tries[seat]);
        row.symbol = isDone ? std::optional(Symbol::Check) : std::nullopt;
        done += isDone ? 1 : 0;
    }
    m_ui->wallCaption->setText(isRacing ? tr("Finished: %1 of %2").arg(done).arg(rows.size())
                               : isCut  ? tr("Top five")
                                        : tr("Standings"));
    m_ui->wall->setRows(std::move(rows));
}

void TableScreen::showButtons(const LiveGame& game)
{
    const bool isOver = game.record().isOver() && !showsLastWord();
    const bool waits = game.isPaused() || game.isRevealing() || showsLastWord();
    for (QPushButton* button : {m_ui->againButton, m_ui->reviewButton})
        button->setVisible(isOver);
    // After a lesson, the report says more than the leaderboard, and there is room for only one of them.
    const bool hasReport = isOver && hasClassReport(game.record());
    m_ui->reportButton->setVisible(hasReport);
    m_ui->leaderboardButton->setVisible(isOver && !hasReport);
    m_ui->againButton->setEnabled(m_table->host().allowsRematch());
    m_ui->quitButton->setVisible(!game.record().isOver());
    m_ui->endButton->setText(GuestMenu::endText(game.record()));
    m_ui->endButton->setVisible(!isOver && !waits);
    m_ui->pauseButton->setVisible(!isOver && !game.isPaused() && (!waits || game.countdown().left()));
    m_ui->goOnButton->setText(showsLastWord()                         ? tr("See the result")
                              : !game.isRevealing()                   ? tr("Go on")
                              : game.record().dictionary.isSpelling() ? tr("Next word")
                                                                      : tr("Next round"));
    m_ui->goOnButton->setVisible(waits);
    // Space and Enter go on. During a round no button has them, so that a second press does nothing.
    QWidget* target = isOver ? m_ui->againButton : waits ? m_ui->goOnButton : static_cast<QWidget*>(m_ui->wall);
    if (std::exchange(m_mainWidget, target) == target)
        return;
    setFocusTarget(target);
    if (isVisible() && m_ui->prompt->isHidden()) {
        target->setFocus();
        InputGuard::dropTypeAhead(this, afterOwnMove);
    }
}

void TableScreen::showClock()
{
    const LiveGame* game = m_table ? m_table->game() : nullptr;
    const auto countdown = game && !game->isPaused() ? game->countdown().left() : std::nullopt;
    const auto left = game ? game->clock().left() : std::nullopt;
    m_ui->countdown->setVisible(countdown.has_value());
    if (countdown)
        m_ui->countdown->setText(tr("Next in %1").arg(std::chrono::ceil<std::chrono::seconds>(*countdown).count()));
    m_ui->clock->setVisible(left.has_value());
    if (left)
        m_ui->clock->showTime(*left, game->record().rules().clockTime(game->record()));
}

} // namespace wordring
