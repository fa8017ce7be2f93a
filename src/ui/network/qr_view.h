#pragma once

#include <QImage>
#include <QWidget>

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

} // namespace wordring
