#pragma once

#include "rules/record.h"

#include <QCoreApplication>

namespace wordring {

/// One short example of "How to play", which the player performs on the real board.
struct Lesson {
    Q_DECLARE_TR_FUNCTIONS(Lesson)

public:
    GameKind game = GameKind::Forger;
    /// The rack or the start word.
    std::string letters;
    /// What the instruction asks for. Any move that scores as much, with this card, passes.
    std::string word;
    std::optional<Card> card;
    QString title;
    QString instruction;
    QString praise;

    /// In the present language.
    static std::vector<Lesson> all();

    /// A solo game that is never saved.
    GameRecord record() const;
    bool isPassedBy(const Submission& submission) const;
    bool isPassedBy(const WrestleTurn& turn) const;
};

} // namespace wordring
