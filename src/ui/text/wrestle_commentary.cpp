#include "ui/text/wrestle_commentary.h"

#include "ui/text/game_summary.h"
#include "ui/text/wording.h"

namespace wordring {

QString WrestleCommentary::subtitle(const WrestleController& game)
{
    QStringList parts{Wording::round(game.position().round(), game.position().rounds())};
    if (!game.stillRanks())
        parts << tr("Unranked");
    else if (!game.record().daily.empty())
        parts << tr("Daily");
    return parts.join(" · ");
}

QString WrestleCommentary::turn(const WrestleController& game)
{
    const QString name = Wording::isolated(Wording::name(game.mover()));
    if (game.mover().isLocalHuman() && GameSummary::ownSeat(game.record()))
        return tr("Your turn: start a word with the end of the chain.");
    if (game.mover().isLocalHuman())
        return tr("%1, start a word with the end of the chain.").arg(name);
    return (game.mover().isHuman() ? tr("Waiting for %1…") : tr("%1 is thinking…")).arg(name);
}

QString WrestleCommentary::draft(const WrestleController& game, const Chain& chain, const WrestleMove& move)
{
    const Wrestle& position = game.position();
    if (position.finished())
        return played(position.turns().back(), game.record().players[position.turns().back().seat]);
    const bool own = game.mover().isLocalHuman();
    if (!own && !move.cards.empty() && move.word.empty())
        return tr("%1 uses %2.").arg(Wording::isolated(Wording::name(game.mover())), Wording::card(move.cards.back()));
    if (move.word.empty()) {
        // A pass leaves no trace on the chain, so it has to be told.
        const bool afterPass = !position.turns().empty() && position.turns().back().move.isPass();
        return afterPass ? played(position.turns().back(), game.record().players[position.turns().back().seat]) + ' ' +
                               turn(game)
                         : turn(game);
    }
    const int overlap = chain.overlap(move.word);
    const int ahead = chain.overlapAhead(move.word);
    const QString name = Wording::isolated(Wording::name(game.mover()));
    if (overlap > 0) {
        //: %1 is a player's name, %2 the overlap, %3 a sum such as "4² = 16".
        return tr("%1: an overlap of %2 scores %3").arg(name, QString::number(overlap), Wording::squared(overlap));
    }
    if (ahead == 0)
        return tr("%1: no overlap, 0 points").arg(name);
    return tr("%1: 0 so far; “%2” would score %3")
        .arg(name, QString::fromStdString(chain.text()).right(ahead) + "…", QString::number(overlapPoints(ahead)));
}

QString WrestleCommentary::played(const WrestleTurn& turn, const Player& player)
{
    const QString name = Wording::isolated(Wording::name(player));
    const QString word = QString::fromStdString(turn.move.word);
    if (turn.move.isPass())
        return tr("%1 passed.").arg(name);
    if (turn.move.cards.empty())
        return tr("%1 played %2 for %n point(s).", nullptr, turn.points()).arg(name, word);
    //: %3 is a list of cards.
    return tr("%1 used %3 and played %2 for %n point(s).", nullptr, turn.points())
        .arg(name, word, Wording::cards(turn.move.cards));
}

QString WrestleCommentary::hint(const Hint& hint)
{
    if (hint.step == HintStep::None)
        return {};
    const QString advice = hint.step == HintStep::Nudge ? tr("Aim for an overlap of %1.").arg(hint.overlap)
                           : hint.step == HintStep::FirstLetters
                               ? tr("Start with “%1”.").arg(QString::fromStdString(hint.firstLetters()))
                               : tr("Try “%1”.").arg(QString::fromStdString(hint.word));
    //: %1 is a list of cards.
    return hint.cards.empty() ? advice : tr("Use %1.").arg(Wording::cards(hint.cards)) + ' ' + advice;
}

} // namespace wordring
