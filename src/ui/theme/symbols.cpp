#include "ui/theme/symbols.h"

namespace wordring {
namespace {

constexpr double symbolGrid = 20;

/// Open strokes on the grid.
QList<QPolygonF> strokesOf(Symbol symbol)
{
    using Line = QList<QPointF>;
    switch (symbol) {
    case Symbol::Check:
        return {Line{{3, 11}, {8, 16}, {17, 5}}};
    case Symbol::Cross:
        return {Line{{5, 5}, {15, 15}}, Line{{15, 5}, {5, 15}}};
    case Symbol::Triangle:
        return {Line{{6, 4}, {16, 10}, {6, 16}, {6, 4}}};
    case Symbol::Erase:
        return {Line{{1, 10}, {6, 4}, {19, 4}, {19, 16}, {6, 16}, {1, 10}}, Line{{9.5, 7.5}, {14.5, 12.5}},
                Line{{14.5, 7.5}, {9.5, 12.5}}};
    case Symbol::Flip:
        return {Line{{2, 6}, {18, 6}}, Line{{14.5, 2.5}, {18, 6}, {14.5, 9.5}}, Line{{18, 14}, {2, 14}},
                Line{{5.5, 10.5}, {2, 14}, {5.5, 17.5}}};
    case Symbol::Mirror:
        return {Line{{7.5, 3}, {7.5, 17}, {1, 17}, {7.5, 3}}, Line{{12.5, 3}, {12.5, 17}, {19, 17}, {12.5, 3}}};
    case Symbol::Bulb:
        return {Line{{7.5, 14}, {4.5, 8.5}, {5.5, 4}, {10, 2}, {14.5, 4}, {15.5, 8.5}, {12.5, 14}, {7.5, 14}},
                Line{{8, 17.5}, {12, 17.5}}};
    case Symbol::Warning:
        return {Line{{10, 2}, {19, 18}, {1, 18}, {10, 2}}, Line{{10, 8}, {10, 12}}, Line{{10, 15}, {10, 15.1}}};
    case Symbol::Back:
        return {Line{{13, 3}, {6, 10}, {13, 17}}};
    case Symbol::Crown:
        return {Line{{4, 15}, {2.5, 6}, {7, 10}, {10, 4}, {13, 10}, {17.5, 6}, {16, 15}}};
    }
    return {};
}

} // namespace

void paintSymbol(QPainter& painter, Symbol symbol, const QRectF& box, const QColor& colour)
{
    const double scale = std::min(box.width(), box.height()) / symbolGrid;
    const bool bold = symbol == Symbol::Check || symbol == Symbol::Cross || symbol == Symbol::Back;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    painter.scale(scale, scale);
    painter.translate(-symbolGrid / 2, -symbolGrid / 2);
    painter.setPen(QPen(colour, bold ? 2.6 : 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    for (const QPolygonF& stroke : strokesOf(symbol)) {
        if (symbol == Symbol::Triangle || symbol == Symbol::Crown)
            painter.drawPolygon(stroke);
        else
            painter.drawPolyline(stroke);
    }
    painter.restore();
}

} // namespace wordring
