#include "ui/theme/style_sheet.h"

#include <QFile>
#include <QHash>

namespace wordring {
namespace {

QHash<QString, QString> namedValues(const Theme& colours)
{
    const auto hovered = [&](const QColor& accent) {
        return colours.isDark() ? accent.lighter(112) : accent.darker(118);
    };
    return {{"window", colours.window.name()},
            {"panel", colours.panel.name()},
            {"raised", colours.raised.name()},
            {"border", colours.border.name()},
            {"outline", colours.outline.name()},
            {"text", colours.text.name()},
            {"muted", colours.muted.name()},
            {"good", colours.good.name()},
            {"bad", colours.bad.name()},
            {"warm", colours.warm.name()},
            {"warmHover", hovered(colours.warm).name()},
            {"cool", colours.cool.name()},
            {"coolHover", hovered(colours.cool).name()},
            {"onAccent", colours.onAccent.name()},
            {"banner", colours.banner.name()},
            {"ink", colours.isDark() ? "light" : "dark"},
            {"inkOnAccent", colours.isDark() ? "dark" : "light"}};
}

} // namespace

QPalette paletteFor(const Theme& colours)
{
    QPalette palette(colours.text, colours.panel, colours.raised, colours.outline, colours.border, colours.text,
                     colours.onAccent, colours.panel, colours.window);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::Highlight, colours.cool);
    palette.setColor(QPalette::HighlightedText, colours.onAccent);
    palette.setColor(QPalette::Link, colours.cool);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::ToolTipBase, colours.panel);
    palette.setColor(QPalette::ToolTipText, colours.text);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, colours.outline);
    return palette;
}

QString styleSheetFor(const Look& wanted, double fontPoints)
{
    QFile file(":/style.qss");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QHash<QString, QString> values = namedValues(*wanted.theme);
    // Odd pieces lie between two dollar signs.
    QStringList pieces = QString::fromUtf8(file.readAll()).split('$');
    for (qsizetype index = 1; index < pieces.size(); index += 2) {
        QString& piece = pieces[index];
        if (piece.endsWith('%'))
            piece = QString::number(fontPoints * piece.chopped(1).toInt() / 100, 'f', 1) + "pt";
        else if (piece.front().isDigit())
            piece = QString::number(qRound(piece.toInt() * wanted.zoom)) + "px";
        else
            piece = values.value(piece);
    }
    return pieces.join(QString());
}

} // namespace wordring
