#pragma once

#include "ai/coach.h"
#include "ai/hint.h"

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
    /// Speaks to the player whose move it was.
    static CoachNote moment(const Moment& moment, const GameRecord& record);
    /// A sentence or two on anybody's move.
    static QString move(const CoachedMove& move, const Wrestle& before);
    /// "great", "good" or "16 missed", for a list of moves.
    static QString mark(const CoachedMove& move);
    /// Empty if there is nothing to explain.
    static QString hintReason(const WrestleHint& hint, bool wordIsShown);

private:
    static CoachNote praise(const Moment& moment, const Wrestle& before);
    static QString lessonTitle(const Moment& moment);
    static QString lessonAside(const Moment& moment);
    static QString verdict(const CoachedMove& move);
    static QString standing(const CoachedMove& move);
    static QString lesson(const CoachedMove& move, const Wrestle& before);
    static QString remedy(const CoachedMove& move);
};

} // namespace wordring
