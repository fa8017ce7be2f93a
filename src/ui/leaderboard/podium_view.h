#pragma once

#include "ui/leaderboard/result_model.h"

#include <QWidget>

namespace wordring {

/// The people with the best scores in a table, each once, so that one keen player doesn't crowd out the family.
class PodiumView : public QWidget {
    Q_OBJECT

public:
    struct Step {
        QString name;
        /// Only a member of the household has one.
        std::optional<int> colour;
        int best = 0;
        int games = 0;
    };

    explicit PodiumView(QWidget* parent = nullptr);

    void showBestOf(const ResultModel& model);
    /// Best first.
    const std::vector<Step>& steps() const { return m_steps; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintStep(QPainter& painter, const Step& step, const QRect& card) const;

    std::vector<Step> m_steps;
};

} // namespace wordring
