#include "ui/wrestle/coach_text.h"

#include "system/letters.h"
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
    const Wrestle before = positionOf(record, moment.entry);
    if (moment.isPraise)
        return praise(moment, before);
    return {lessonTitle(moment), lesson(moment.move, before), lessonAside(moment)};
}

CoachNote CoachText::praise(const Moment& moment, const Wrestle& before) const
{
    const CoachedMove& move = moment.move;
    const ScoredMove& played = move.played;
    const QString title = moment.isBest ? tr("Your best move") : tr("Another good move");
    if (played.points == 0)
        return {title, tr("“%1” kept the game going.").arg(wordIn(played)), tr("Start a word with the chain’s end.")};
    const int overlap = overlapOf(before, played.move);
    //: %1 is a word, %2 its points, which are 1 just when %n is.
    const QString sentence =
        tr("“%1” took %n letter(s): %2 point(s).", nullptr, overlap).arg(wordIn(played), pointsIn(played));
    if (move.cardsPaid) {
        //: %1 is one or more cards.
        return {title, sentence, tr("Playing %1 paid off.").arg(cardsIn(played))};
    }
    if (move.builtOnWord)
        return {title, sentence, tr("You built on the whole word.")};
    if (const QString compared = standing(move); !compared.isEmpty())
        return {title, sentence, compared};
    return {title, sentence,
            played.points >= overlapPoints(3)
                ? tr("Long overlaps win games.")
                : tr("One letter more would make it %1.").arg(overlapPoints(overlap + 1))};
}

QString CoachText::lessonTitle(const Moment& moment)
{
    if (moment.repeatsLesson)
        return tr("The same idea again");
    switch (moment.move.lesson) {
    case Lesson::BuildOnWord:
        return moment.entry == 0 ? tr("Build on the start word") : tr("Try building on their word");
    case Lesson::WordInChain:
        return tr("A word hid in the chain");
    case Lesson::UseCard:
        return moment.cardsLeftOver ? tr("Cards are there to be used") : tr("A good time for a card");
    case Lesson::SaveCard:
        return tr("Save a card for later");
    case Lesson::EasyEnding:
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
    if (moment.stake == Stake::Wins)
        return tr("That would have won the game.");
    if (const QString instead = remedy(move); !instead.isEmpty())
        return instead;
    if (moment.stake == Stake::CoversGap)
        return tr("That’s more than you lost by.");
    if (move.played.move.isPass())
        return tr("You passed that turn.");
    return (move.praise == Praise::None ? tr("You played “%1” for %2.") : tr("Your “%1” was good too: %2."))
        .arg(wordIn(move.played), pointsIn(move.played));
}

QString CoachText::move(const CoachedMove& move, const Wrestle& before) const
{
    if (move.lesson == Lesson::None)
        return joinedSentences({verdict(move), standing(move)});
    if (const QString instead = remedy(move); !instead.isEmpty())
        return joinedSentences({lesson(move, before), instead});
    return joinedSentences({verdict(move), lesson(move, before)});
}

QString CoachText::verdict(const CoachedMove& move) const
{
    if (move.played.move.isPass())
        return tr("The turn was passed.");
    if (move.praise == Praise::None)
        return tr("“%1” scored %2.").arg(wordIn(move.played), pointsIn(move.played));
    if (move.cardsPaid)
        return tr("Playing %1 paid off.").arg(cardsIn(move.played));
    if (move.builtOnWord)
        return tr("Well built on the word before.");
    return move.praise == Praise::Great ? tr("A great move.") : tr("A good move.");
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
    if (move.lesson == Lesson::EasyEnding && move.reply) {
        //: %1 and %2 are words, %3 the points that the next player could score with %2.
        return (move.praise == Praise::None ? tr("“%1” left “%2” open for %3.")
                                            : tr("“%1” was good, but left “%2” open for %3."))
            .arg(wordIn(move.played), writtenText(move.reply->word, m_lexicon), QString::number(move.reply->points));
    }
    if (move.lesson == Lesson::SaveCard) {
        //: %1 is a word, %2 one or more cards, %3 points.
        return tr("“%1” spent %2 to score %3.").arg(wordIn(move.played), cardsIn(move.played), pointsIn(move.played));
    }
    const ScoredMove& shown = *move.shown;
    const QString ending = "…" + lettersText(shown.move.word).left(overlapOf(before, shown.move));
    if (shown.move.cards == CardOrder{Card::Remove}) {
        //: %1 is a card, %2 a word, %3 its points.
        return tr("With %1, “%2” scores %3.").arg(cardsIn(shown), wordIn(shown), pointsIn(shown));
    }
    if (!shown.move.cards.empty()) {
        //: %1 is one or more cards, %2 the chain's end after them, %3 a word, %4 its points.
        return tr("%1 gives %2: “%3” scores %4.").arg(cardsIn(shown), ending, wordIn(shown), pointsIn(shown));
    }
    if (move.lesson == Lesson::WordInChain)
        return tr("The chain ended in “%1”: %2 points.").arg(wordIn(shown), pointsIn(shown));
    //: %1 is the chain's end, %2 a word, %3 its points.
    return tr("On %1, “%2” scores %3.").arg(ending, wordIn(shown), pointsIn(shown));
}

/// For the lessons whose sentence tells of the move played and not of a better one.
QString CoachText::remedy(const CoachedMove& move) const
{
    if (move.shown && move.lesson == Lesson::EasyEnding) {
        const bool isReply = move.reply && move.reply->word == move.shown->move.word;
        return (isReply ? tr("Playing “%1” first scores %2.") : tr("“%1” scores %2 and is safer."))
            .arg(wordIn(*move.shown), pointsIn(*move.shown));
    }
    if (move.shown && move.lesson == Lesson::SaveCard)
        return tr("“%1” scores %2 with no card.").arg(wordIn(*move.shown), pointsIn(*move.shown));
    return {};
}

QString CoachText::mark(const CoachedMove& move)
{
    if (move.praise != Praise::None)
        return move.praise == Praise::Great ? tr("great") : tr("good");
    if (move.missed > 0) {
        //: So many more points were there to take.
        return tr("%1 missed").arg(move.missed);
    }
    if (move.lesson == Lesson::EasyEnding)
        return tr("easy ending");
    return move.lesson == Lesson::SaveCard ? tr("no card needed") : tr("fine");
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
