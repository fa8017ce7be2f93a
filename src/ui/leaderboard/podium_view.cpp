#include "ui/leaderboard/podium_view.h"

#include "ui/text/wording.h"
#include "ui/theme/look.h"
#include "ui/theme/symbols.h"

#include <QTextBoundaryFinder>

namespace wordring {
namespace {

constexpr int mostSteps = 4;

/// An emoji or an accented letter may be several characters.
QString initialOf(const QString& name)
{
    const QString trimmed = name.trimmed();
    return trimmed.left(QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, trimmed).toNextBoundary()).toUpper();
}

} // namespace

PodiumView::PodiumView(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void PodiumView::showBestOf(const ResultModel& model)
{
    const ResultLabels& results = *model.results();
    std::vector<int> games(results.history().names.size());
    std::vector<const ResultRow*> bests(games.size());
    // The history is sorted best first, so the lower address is the better result.
    for (const ResultRow* row : model.rows()) {
        if (games[row->name]++ == 0 || row < bests[row->name])
            bests[row->name] = row;
    }
    std::erase(bests, nullptr);
    std::ranges::sort(bests);
    m_steps.clear();
    QStringList spoken;
    for (const ResultRow* best : std::span(bests).first(std::min<std::size_t>(bests.size(), mostSteps))) {
        m_steps.push_back({results.name(*best), results.colour(*best), best->score, games[best->name]});
        spoken << Wording::isolated(results.name(*best)) + ' ' + QString::number(best->score);
    }
    setAccessibleDescription(spoken.join(", "));
    update();
}

QSize PodiumView::sizeHint() const
{
    return {0, 2 * fontMetrics().height() + zoomed(18)};
}

void PodiumView::paintEvent(QPaintEvent* /*event*/)
{
    const int gap = zoomed(8);
    const int places = std::clamp(width() / (fontMetrics().height() * 11), 1, mostSteps);
    const int count = std::min(places, static_cast<int>(m_steps.size()));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect card(0, 0, (width() + gap) / std::max(count, 1) - gap, height());
    for (const Step& step : std::span(m_steps).first(count)) {
        paintStep(painter, step, card);
        card.translate(card.width() + gap, 0);
    }
}

void PodiumView::paintStep(QPainter& painter, const Step& step, const QRect& card) const
{
    const bool leads = step.best == m_steps.front().best;
    const int padding = zoomed(9);
    painter.setPen(leads ? theme().medals.front() : theme().border);
    painter.setBrush(leads ? theme().banner : theme().window);
    painter.drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), zoomed(10), zoomed(10));

    QRect rest = card.adjusted(padding, padding, -padding - zoomed(3), -padding);
    const QRect tile(rest.topLeft(), QSize(rest.height(), rest.height()));
    const QColor colour = step.colour ? theme().seat(*step.colour) : theme().muted;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(tile, zoomed(7), zoomed(7));
    painter.setPen(theme().onAccent);
    painter.setFont(scaledFont(1.4, QFont::ExtraBold));
    if (leads)
        paintSymbol(painter, Symbol::Crown, tile.adjusted(padding / 2, 0, -padding / 2, 0), theme().onAccent);
    else
        painter.drawText(tile, Qt::AlignCenter, initialOf(step.name));

    const QString score = QLocale().toString(step.best);
    painter.setPen(theme().text);
    painter.setFont(scaledFont(1.6, QFont::ExtraBold));
    painter.drawText(rest, Qt::AlignRight | Qt::AlignVCenter, score);

    rest.adjust(tile.width() + padding, 0, -painter.fontMetrics().horizontalAdvance(score) - padding,
                -rest.height() / 2);
    const auto writeLine = [&](const QString& text, const QFont& font, const QColor& ink) {
        painter.setFont(font);
        painter.setPen(ink);
        painter.drawText(rest, Qt::AlignLeft | Qt::AlignAbsolute | Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, rest.width()));
        rest.translate(0, rest.height());
    };
    writeLine(step.name, scaledFont(1, QFont::Bold), colour);
    writeLine(tr("%Ln game(s)", nullptr, step.games), scaledFont(0.85), theme().muted);
}

} // namespace wordring
