#pragma once

#include <QLabel>

namespace wordring {

/// One line of plain text that ends in "…" rather than widening its layout; its tooltip then has all of it.
class ElidedLabel : public QLabel {
    Q_OBJECT

public:
    explicit ElidedLabel(QWidget* parent = nullptr);

    /// For a colour that the style sheet doesn't have.
    void setSeatColour(std::optional<int> seat);
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<int> m_seat;
};

/// A tooltip shows markup unless it is escaped like this.
QString plainToolTip(const QString& text);

} // namespace wordring
