#pragma once

#include "ai/review.h"
#include "ui/widgets/word_row.h"

#include <QCoreApplication>

namespace wordring {

/// A review in plain words.
class ReviewCommentary {
    Q_DECLARE_TR_FUNCTIONS(ReviewCommentary)

public:
    static QString explain(const MoveReview& review);
    /// The move played, the best one, the best with a familiar word, and the reply that hurt.
    static std::vector<WordRow> alternatives(const MoveReview& review);

    static QString explain(const ForgerRound& round);
    /// The words played, the best ones, and the others that were missed.
    static std::vector<WordRow> alternatives(const ForgerRound& round, int submissions, const Lexicon& lexicon);

    /// For a stored verdict that today's dictionary wouldn't give.
    static QString changedVerdict(const std::string& word, Verdict today);

private:
    static QString reason(const MoveReview& review);
};

} // namespace wordring
