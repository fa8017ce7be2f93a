#pragma once

#include <QLabel>

#include <chrono>

namespace wordring {

/// A dial that empties as the time runs out, beside the minutes and seconds. For the last ten seconds it is a red
/// badge. The label's font sets its size.
class ClockFace : public QLabel {
    Q_OBJECT

public:
    static constexpr std::chrono::seconds hurry{10};

    using QLabel::QLabel;

    void showTime(std::chrono::milliseconds left, std::chrono::seconds whole);
    bool isHurrying() const { return m_left <= hurry; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::chrono::seconds m_left{};
    std::chrono::seconds m_whole{1};
};

} // namespace wordring
