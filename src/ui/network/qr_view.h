#pragma once

#include <QImage>
#include <QLabel>

namespace wordring {

/// A QR code, as large as fits. It is black on white in every theme, since not every camera reads it otherwise.
class QrView : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setText(const QString& text);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// A pixel for each module, with the quiet zone.
    QImage m_code;
};

/// One line that is typed off a screen from the back of a room, and so is as large as its space allows.
class AddressLabel : public QLabel {
    Q_OBJECT

public:
    using QLabel::QLabel;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace wordring
