#include "ui/theme/look.h"

#include "ui/theme/style_sheet.h"

#include <QApplication>
#include <QLayout>
#include <QStyle>
#include <QWidget>

namespace wordring {
namespace {

/// X11's default of 9 points is too small for a game.
constexpr double comfortablePoints = 10.5;

Look currentLook;
bool lookApplied = false;
std::array currentSeatColours{0, 1, 2, 3, 4, 5, 6, 7};

QFont fontAt(double scale)
{
    static const QFont system = QApplication::font();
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

void setSeatColours(const std::array<int, 8>& colours)
{
    currentSeatColours = colours;
}

const QColor& seatColour(int seat)
{
    return theme().seat(currentSeatColours.at(seat % currentSeatColours.size()));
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
            widget->setMaximumWidth(qRound(width * std::max(currentLook.zoom, currentLook.textScale)));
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
