#include "ui/theme/look.h"

#include <QApplication>
#include <QFile>
#include <QHash>
#include <QLayout>
#include <QStyle>
#include <QWidget>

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

namespace {

/// X11's default of 9 points is too small for a game.
constexpr double comfortablePoints = 10.5;

Look currentLook;
bool lookApplied = false;
std::vector currentSeatColours{0, 1, 2, 3, 4, 5, 6, 7};

const QFont& systemFont()
{
    static const QFont system = QApplication::font();
    return system;
}

QFont fontAt(double scale)
{
    const QFont& system = systemFont();
    QFont font = system;
    font.setPointSizeF(std::max(system.pointSizeF(), std::max(system.pointSizeF(), comfortablePoints) * scale));
    return font;
}

void repolish(QWidget* widget)
{
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

/// The value that `object` had when it was first asked about, which is the one that its form gave.
template <typename Value>
Value designed(QObject* object, const char* name, const Value& present)
{
    if (!object->property(name).isValid())
        object->setProperty(name, QVariant::fromValue(present));
    return object->property(name).value<Value>();
}

} // namespace

const Look& look()
{
    return currentLook;
}

void setLook(const Look& wanted)
{
    const Look before = std::exchange(currentLook, wanted);
    const bool restyle =
        before.theme != wanted.theme || before.zoom != wanted.zoom || before.textScale != wanted.textScale;
    if (std::exchange(lookApplied, true) && !restyle)
        return;
    QApplication::setFont(fontAt(wanted.textScale));
    QApplication::setPalette(paletteFor(*wanted.theme));
    qApp->setStyleSheet(styleSheetFor(wanted, QApplication::font().pointSizeF()));
}

void setSeatColours(std::span<const int> colours)
{
    if (!colours.empty())
        currentSeatColours.assign(colours.begin(), colours.end());
}

const QColor& seatColour(int seat)
{
    return theme().seat(currentSeatColours.at(seat % currentSeatColours.size()));
}

double systemTextScale()
{
    return std::max(1.0, systemFont().pointSizeF() / comfortablePoints);
}

double roomScale()
{
    return std::max(currentLook.zoom, QApplication::font().pointSizeF() / comfortablePoints);
}

int zoomed(int pixels)
{
    return qRound(pixels * currentLook.zoom);
}

QFont scaledFont(double factor, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

void zoomLayouts(QWidget* root)
{
    for (QLayout* layout : root->findChildren<QLayout*>()) {
        // Qt's own widgets leave their layouts nameless, and manage them themselves.
        if (layout->objectName().isEmpty() || layout->objectName().startsWith("_layout"))
            continue;
        layout->setContentsMargins(designed(layout, "designedMargins", layout->contentsMargins()) * currentLook.zoom);
        if (const int spacing = designed(layout, "designedSpacing", layout->spacing()); spacing > 0)
            layout->setSpacing(zoomed(spacing));
    }
    for (QWidget* widget : root->findChildren<QWidget*>()) {
        if (const int width = widget->property("widestAtZoomOne").toInt(); width > 0)
            widget->setMaximumWidth(qRound(width * roomScale()));
    }
}

void setTone(QWidget* label, Tone tone)
{
    constexpr std::array names{"plain", "muted", "good", "bad", "accent"};
    const QString name = names[static_cast<std::size_t>(tone)];
    if (label->property("tone") == name)
        return;
    label->setProperty("tone", name);
    repolish(label);
}

void setPrimary(QWidget* button, bool primary)
{
    button->setProperty("role", primary ? "primary" : "small");
    repolish(button);
}

void setAccent(QWidget* widget, Accent accent)
{
    widget->setProperty("accent", accent == Accent::Warm ? "warm" : "cool");
    for (QWidget* child : widget->findChildren<QWidget*>())
        repolish(child);
}

} // namespace wordring
