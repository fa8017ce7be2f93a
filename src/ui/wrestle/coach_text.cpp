#include "ui/wrestle/coach_text.h"

#include "system/letters.h"
#include "ui/text/wording.h"
#include "ui/wrestle/wrestle_text.h"

namespace wordring {
namespace {

QString pointsIn(const ScoredMove& scored)
{
    return QString::number(scored.points);
}

/// "Flip + Remove", since a comma would read as part of the sentence.
QString cardsIn(const ScoredMove& scored)
{
    QStringList names;
    for (const Card card : scored.move.cards)
        names << WrestleText::cards({card});
    return names.join(" + ");
}

QString joinedSentences(QStringList sentences)
{
    sentences.removeAll(QString());
    return sentences.join(' ');
}

} // namespace

CoachNote CoachText::moment(const Moment& moment, const GameRecord& record) const
{
    if (moment.kind == Moment::Kind::NoTurningPoint) {
        return {tr("No turning point"), tr("No single move lost this game."),
                tr("No everyday word would have made up the %n point(s).", nullptr, moment.gap)};
    }
    const Wrestle before = positionOf(record, moment.entry);
    if (!moment.teaches())
        return praise(moment, before);
    const bool turned = moment.kind == Moment::Kind::TurningPoint;
    //: %1 is the title of a lesson, such as "Try a longer overlap".
    const QString title = tr("Round %2: %1").arg(lessonTitle(moment)).arg(before.round());
    return {turned ? tr("The turning point: round %1").arg(before.round()) : title, lesson(moment.move, before),
            lessonAside(moment)};
}

CoachNote CoachText::praise(const Moment& moment, const Wrestle& before) const
{
    const CoachedMove& move = moment.move;
    const ScoredMove& played = move.played;
    const int overlap = overlapOf(before, played.move);
    //: %1 is a word, %2 its points, which are 1 just when %n is.
    const QString sentence =
        tr("“%1” took %n letter(s): %2 point(s).", nullptr, overlap).arg(wordIn(played), pointsIn(played));
    if (!move.isPraised()) {
        const bool wasLucky = move.mark == Mark::LeftOpen && move.reply;
        return {tr("Your highest score"), sentence,
                wasLucky          ? tr("It was risky: a reply could have scored %1.").arg(move.reply->points)
                : move.missed > 0 ? lesson(move, before)
                                  : standing(move)};
    }
    const QString title = moment.kind == Moment::Kind::TopScore ? tr("Your best move") : tr("A good move");
    if (move.cardsPaid) {
        //: %1 is one or more cards.
        return {title, sentence, tr("Playing %1 paid off.").arg(cardsIn(played))};
    }
    if (move.builtOnWord)
        return {title, sentence, tr("You built on the whole word.")};
    return {title, sentence, standing(move)};
}

QString CoachText::lessonTitle(const Moment& moment)
{
    switch (moment.move.lesson) {
    case Lesson::BuildOnWord:
        return moment.entry == 0 ? tr("Build on the start word") : tr("Try building on their word");
    case Lesson::WordInChain:
        return tr("A word hid in the chain");
    case Lesson::UseCard:
        return moment.cardsLeftOver ? tr("Cards are there to be used") : tr("A good time for a card");
    case Lesson::SaveCard:
        return tr("Save a card for later");
    case Lesson::SaferEnding:
        return tr("Watch the ending you leave");
    case Lesson::LongerOverlap:
    case Lesson::None:
        break;
    }
    return tr("Try a longer overlap");
}

QString CoachText::lessonAside(const Moment& moment) const
{
    const CoachedMove& move = moment.move;
    if (const QString instead = remedy(move); !instead.isEmpty())
        return instead;
    if (moment.stake == Stake::Wins)
        return tr("That would have won the game.");
    if (moment.stake == Stake::CoversGap)
        return (move.played.move.isPass()
                    ? tr("You passed, and lost by %1.").arg(moment.gap)
                    : tr("You played “%1” for %2, and lost by %3.")
                          .arg(wordIn(move.played), pointsIn(move.played), QString::number(moment.gap)));
    if (move.played.move.isPass())
        return tr("You passed that turn.");
    return (move.isPraised() ? tr("Your “%1” was good too: %2.") : tr("You played “%1” for %2."))
        .arg(wordIn(move.played), pointsIn(move.played));
}

QString CoachText::move(const CoachedMove& move, const Wrestle& before) const
{
    if (const QString instead = remedy(move); !instead.isEmpty())
        return joinedSentences({lesson(move, before), instead});
    const QString better = move.missed > 0 ? lesson(move, before) : QString();
    // A reply that hurt is told of even where nothing could be done about it.
    const bool hurt = move.reply && move.reply->kind == Reply::Kind::Played &&
                      move.reply->points >= move.played.points + overlapPoints(4) && !move.played.move.isPass();
    if (move.mark == Mark::LeftOpen || hurt)
        return joinedSentences({leftOpen(move), better});
    if (move.mark == Mark::SpentCard) {
        //: %1 is one or more cards.
        return joinedSentences(
            {verdict(move), tr("%1 could have brought more later.").arg(cardsIn(move.played)), better});
    }
    if (!move.hardToFind)
        return joinedSentences({verdict(move), better.isEmpty() ? standing(move) : better});
    const ScoredMove& rare = *move.hardToFind;
    //: %1 is a word, perhaps with cards, and %2 its points.
    return joinedSentences(
        {verdict(move), standing(move),
         rare.move.isPass() ? tr("A word that is hard to find scores %1.").arg(rare.points)
                            : tr("It is hard to find, but %1 scores %2.").arg(withCards(rare.move), pointsIn(rare))});
}

QString CoachText::verdict(const CoachedMove& move) const
{
    if (move.played.move.isPass())
        return tr("The turn was passed.");
    if (!move.isPraised())
        return tr("“%1” scored %2.").arg(wordIn(move.played), pointsIn(move.played));
    if (move.cardsPaid)
        return tr("Playing %1 paid off.").arg(cardsIn(move.played));
    if (move.builtOnWord)
        return tr("Well built on the word before.");
    return move.mark == Mark::Great ? tr("A great move.") : tr("A good move.");
}

QString CoachText::wordIn(const ScoredMove& scored) const
{
    return Wording::masked(scored.move.word, m_lexicon);
}

QString CoachText::withCards(const Move& move) const
{
    const QString word = wordIn({move});
    //: %1 is a word, %2 one or more cards.
    return move.cards.empty() ? tr("“%1”").arg(word) : tr("“%1” with %2").arg(word, cardsIn({move}));
}

QString CoachText::leftOpen(const CoachedMove& move) const
{
    if (!move.reply)
        return verdict(move);
    const Reply& reply = *move.reply;
    const QString word = wordIn(move.played);
    const QString scored = pointsIn(move.played);
    const QString points = QString::number(reply.points);
    if (reply.move.isPass())
        return tr("“%1” scored %2, but allowed a reply worth %3.").arg(word, scored, points);
    //: %1 is a word and %2 its points. %3 is the next player's word, perhaps with cards, and %4 its points.
    const QString sentence = reply.kind == Reply::Kind::Played ? tr("“%1” scored %2, but handed over %3 for %4.")
                             : reply.kind == Reply::Kind::Everyday
                                 ? tr("“%1” scored %2, but left %3 open for %4.")
                                 : tr("“%1” scored %2. A strong opponent could answer %3 for %4.");
    return sentence.arg(word, scored, withCards(reply.move), points);
}

QString CoachText::standing(const CoachedMove& move)
{
    switch (move.standing) {
    case Standing::AboveEveryday:
        return tr("No everyday word scores that much.");
    case Standing::Top:
        return tr("No everyday word scored more.");
    case Standing::TopWithoutCards:
        return tr("Hard to beat without a card.");
    case Standing::Below:
        break;
    }
    return {};
}

QString CoachText::lesson(const CoachedMove& move, const Wrestle& before) const
{
    if (!move.shown)
        return {};
    if (move.lesson == Lesson::SaferEnding)
        return leftOpen(move);
    if (move.lesson == Lesson::SaveCard) {
        //: %1 is a word, %2 one or more cards, %3 points.
        return tr("“%1” spent %2 to score %3.").arg(wordIn(move.played), cardsIn(move.played), pointsIn(move.played));
    }
    const ScoredMove& shown = *move.shown;
    const Word shared = shown.move.word.substr(0, overlapOf(before, shown.move));
    const QString ending =
        "…" + (Wording::isCoarse(shared, m_lexicon) ? wordIn({{.word = shared}}) : lettersText(shared));
    if (shown.move.cards == CardOrder{Card::Remove}) {
        //: %1 is a card, %2 a word, %3 its points.
        return tr("With %1, “%2” would score %3.").arg(cardsIn(shown), wordIn(shown), pointsIn(shown));
    }
    if (!shown.move.cards.empty()) {
        //: %1 is one or more cards, %2 the chain's end after them, %3 a word, %4 its points.
        return tr("%1 gives %2: “%3” would score %4.").arg(cardsIn(shown), ending, wordIn(shown), pointsIn(shown));
    }
    if (move.lesson == Lesson::WordInChain)
        return tr("The chain ended in “%1”: %2 points.").arg(wordIn(shown), pointsIn(shown));
    //: %1 is the chain's end, %2 a word, %3 its points.
    return tr("On %1, “%2” would score %3.").arg(ending, wordIn(shown), pointsIn(shown));
}

/// For the lessons whose sentence tells of the move played and not of a better one.
QString CoachText::remedy(const CoachedMove& move) const
{
    if (move.shown && move.lesson == Lesson::SaferEnding) {
        //: %1 is a word, perhaps with cards, and %2 its points. %3 is the most that a reply could score.
        return tr("%1 scores %2 and leaves at most %3.")
            .arg(withCards(move.shown->move), pointsIn(*move.shown), QString::number(move.shownLeaves));
    }
    if (move.shown && move.lesson == Lesson::SaveCard)
        return tr("“%1” scores %2 with no card.").arg(wordIn(*move.shown), pointsIn(*move.shown));
    return {};
}

QString CoachText::mark(const CoachedMove& move)
{
    switch (move.mark) {
    case Mark::Great:
        return tr("great");
    case Mark::Good:
        return tr("good");
    case Mark::Fine:
        break;
    case Mark::Missed:
        if (move.hardToFind)
            return tr("missed a rare word");
        //: So many more points were there to take.
        return tr("%1 missed").arg(move.missed);
    case Mark::LeftOpen:
        if (move.reply && move.reply->kind == Reply::Kind::HardToFind)
            return tr("left a rare word open");
        //: The next player could score so many points.
        return tr("left %1 open").arg(move.reply.value_or(Reply{}).points);
    case Mark::SpentCard:
        return tr("spent a card");
    }
    return tr("fine");
}

QString CoachText::hintReason(const WrestleHint& hint, bool wordIsShown) const
{
    if (!hint.guard)
        return {};
    const QString tempting = wordIn(hint.guard->tempting);
    const QString reply = writtenText(hint.guard->reply.word, m_lexicon);
    const QString replyPoints = QString::number(hint.guard->reply.points);
    const QString word = writtenText(hint.move.word, m_lexicon);
    const auto givesAway = [&](const QString& named) {
        return named.contains(word, Qt::CaseInsensitive) || word.startsWith(named, Qt::CaseInsensitive);
    };
    if (!wordIsShown && (givesAway(tempting) || givesAway(reply)))
        return tr("A longer overlap would leave the next player an easy %1 points.").arg(replyPoints);
    //: %1 and %3 are words, %2 and %4 their points.
    return tr("“%1” scores %2, but leaves “%3” open for %4.")
        .arg(tempting, pointsIn(hint.guard->tempting), reply, replyPoints);
}

} // namespace wordring
