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

} // namespace wordring
