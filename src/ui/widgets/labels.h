#pragma once

#include <QLabel>
#include <QVariantAnimation>

namespace wordring {

/// A score that counts its way to each new value.
class CountingLabel : public QLabel {
    Q_OBJECT

public:
    explicit CountingLabel(QWidget* parent = nullptr);

    void countTo(int value);
    void jumpTo(int value);

private:
    QVariantAnimation m_count;
    int m_value = 0;
};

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

/// For a label that wraps: no line breaks inside a score, or inside a short part of a list with " · " between its
/// parts.
QString keptTogether(QString text);

/// A tooltip shows markup unless it is escaped like this.
QString plainToolTip(const QString& text);

} // namespace wordring
