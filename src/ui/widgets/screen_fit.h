#pragma once

#include <QObject>
#include <QRect>

class QDialog;
class QScrollArea;

namespace wordring {

/// Where a window's contents may lie: the free part of its screen, less the window's frame.
QRect roomOnScreen(const QWidget& window);
/// Gives a window that size, or as much of it as `room` has, and moves the window into `room` if it sticks out.
void placeWithin(QWidget& window, QSize size, const QRect& room);

/// Keeps a dialog on the screen for as long as both exist. If the contents need more room than there is, they scroll,
/// above a bottom row of buttons that stays in view.
class ScreenFit : public QObject {
public:
    explicit ScreenFit(QDialog& dialog);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit();
    void makeScrollable(int width);

    QDialog& m_dialog;
    /// The roomScale() that the dialog's size was chosen for.
    double m_scale;
    /// Null until it is needed.
    QScrollArea* m_area = nullptr;
};

} // namespace wordring
