#pragma once

#include "ui/game_ui.h"

namespace wordring {

/// Each round beside its target.
class ForgerReview : public GameReview {
    Q_OBJECT

public:
    ForgerReview(const GameRecord& record, std::shared_ptr<const Lexicon> lexicon);

    QString caption() const override { return tr("ROUNDS"); }
    std::vector<WordRow> rows() const override;
    QList<LineGraph::Line> graph() const override;
    QWidget* makePicture() override;
    Detail show(std::size_t entry) override;

private:
    ForgerRound roundAt(std::size_t entry) const;
    std::vector<WordRow> alternatives(const ForgerRound& round) const;

    const GameRecord& m_record;
    std::shared_ptr<const Lexicon> m_lexicon;
    int m_seat;
    TilePicture* m_rack = nullptr;
};

} // namespace wordring
