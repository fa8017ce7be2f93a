#pragma once

#include "ai/coach.h"
#include "ai/hint.h"

#include "system/letters.h"

#include <QCoreApplication>

namespace wordring {

/// A short title and two short lines, all plain text.
struct CoachNote {
    QString title;
    QString sentence;
    QString aside;
};

/// What Word Wrestle's coach and its hints say.
class CoachText {
    Q_DECLARE_TR_FUNCTIONS(CoachText)

public:
    /// Words are written as the lexicon has them. It must outlive this.
    explicit CoachText(const Lexicon& lexicon) : m_lexicon(lexicon) {}

    /// Speaks to the player whose move it was.
    CoachNote moment(const Moment& moment, const GameRecord& record) const;
    /// A sentence or two on anybody's move.
    QString move(const CoachedMove& move, const Wrestle& before) const;
    /// "great", "good" or "16 missed", for a list of moves.
    static QString mark(const CoachedMove& move);
    /// Empty if there is nothing to explain.
    QString hintReason(const WrestleHint& hint, bool wordIsShown) const;

private:
    CoachNote praise(const Moment& moment, const Wrestle& before) const;
    static QString lessonTitle(const Moment& moment);
    QString lessonAside(const Moment& moment) const;
    QString verdict(const CoachedMove& move) const;
    /// The word in quotes, and its cards if it has any.
    QString withCards(const Move& move) const;
    QString leftOpen(const CoachedMove& move) const;
    static QString standing(const CoachedMove& move);
    QString lesson(const CoachedMove& move, const Wrestle& before) const;
    QString remedy(const CoachedMove& move) const;
    /// The coach repeats no offensive word, whoever played it.
    QString wordIn(const ScoredMove& scored) const;

    const Lexicon& m_lexicon;
};

} // namespace wordring
