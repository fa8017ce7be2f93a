#include "ui/wrestle/wrestle_text.h"

#include "rules/wrestle/options.h"
#include "system/letters.h"
#include "ui/text/game_summary.h"
#include "ui/text/wording.h"

namespace wordring {

void ChainMask::cover(const Chain& chain, const Word& word)
{
    for (const LetterOrigin& origin : std::span(chain.origins()).last(word.size()))
        m_serials.insert(origin.serial);
}

QString ChainMask::shown(const Chain& chain) const
{
    constexpr qsizetype lettersLeftOpen = 2;
    QString letters = lettersText(chain.letters());
    for (qsizetype index = 0; index < letters.size() - lettersLeftOpen; ++index) {
        if (m_serials.contains(chain.origins()[index].serial))
            letters[index] = u'•';
    }
    return letters;
}

QString WrestleText::card(Card card)
{
    switch (card) {
    case Card::Remove:
        return tr("Remove Last Letter");
    case Card::Flip:
        return tr("Flip Word");
    case Card::Mirror:
        return tr("Mirror Letters");
    }
    return {};
}

QString WrestleText::effect(Card card)
{
    const std::array effects{tr("Takes the last letter off the chain."),
                             tr("Turns the whole chain round, so its start becomes its end."),
                             tr("Swaps u and n, m and w, d and b all along the chain.")};
    return effects.at(static_cast<std::size_t>(card));
}

QString WrestleText::shortName(Card card)
{
    switch (card) {
    case Card::Remove:
        return tr("Remove");
    case Card::Flip:
        return tr("Flip");
    case Card::Mirror:
        return tr("Mirror");
    }
    return {};
}

QString WrestleText::cards(const CardOrder& cards)
{
    QStringList names;
    std::ranges::transform(cards, std::back_inserter(names), shortName);
    return names.join(", ");
}

QString WrestleText::squared(int overlap)
{
    return QString("%1×%1 = %2").arg(overlap).arg(overlapPoints(overlap));
}

bool WrestleText::isRoot(const Word& word) const
{
    const std::optional<WordId> id = m_lexicon.find(word);
    return id && m_lexicon.facts(*id).root;
}

QString WrestleText::barredOverlap(const Wrestle& position, const Move& move) const
{
    const int overlap = overlapOf(position, move);
    if (position.rule() == WordRule::Fresh && overlap > 0 && overlap == std::ssize(move.word))
        return tr("an overlap of %1, but it adds no letter yet").arg(overlap);
    const auto [verdict, root] = position.judge(move, m_lexicon);
    if (verdict == Verdict::Related || (verdict == Verdict::Inflection && isRoot(move.word)))
        return tr("this only adds an ending to %1").arg(writtenText(root, m_lexicon));
    return {};
}

QString WrestleText::refusal(const Word& word, const Judgement& judgement, const DictionaryRef& dictionary) const
{
    const QString typed = writtenText(word, m_lexicon);
    switch (judgement.verdict) {
    case Verdict::NotInDictionary:
        return (dictionary.isOnlyList() ? tr("%1 is not on this list.") : tr("%1 is not in the dictionary."))
            .arg(typed);
    case Verdict::Inflection:
        return (isRoot(word) ? tr("Here %1 would only add its ending to %2.")
                             : tr("%1 is a form of %2. Only root words count."))
            .arg(typed, writtenText(judgement.root, m_lexicon));
    case Verdict::AddsNothing:
        return tr("%1 adds no letter. With Fresh words, a word must add one.").arg(typed);
    case Verdict::Related:
        return tr("%1 only adds an ending to %2. With Fresh words, that doesn’t count.")
            .arg(typed, writtenText(judgement.root, m_lexicon));
    case Verdict::Repeated:
        return tr("%1 has already been used in this game.").arg(typed);
    default:
        return Wording::verdict(judgement.verdict, dictionary) + '.';
    }
}

std::vector<WordRow> WrestleText::moves(const Wrestle& position, const std::vector<Player>& players) const
{
    //: Marks the word that a Word Wrestle chain began with.
    std::vector<WordRow> rows{WordRow::of(position.start(), m_lexicon, tr("start"))};
    for (const WrestleTurn& turn : position.turns())
        rows.push_back(move(turn, players[turn.seat]));
    return rows;
}

std::vector<WordRow> WrestleText::shortMoves(const Wrestle& position, const std::vector<Player>& players) const
{
    std::vector<WordRow> rows = moves(position, players);
    auto row = rows.begin();
    for (const WrestleTurn& turn : position.turns()) {
        (++row)->owner = Wording::isolated(Wording::name(players[turn.seat]));
        row->note = cards(turn.move.cards);
        row->points = QString::number(turn.points());
    }
    return rows;
}

WordRow WrestleText::move(const WrestleTurn& turn, const Player& player) const
{
    WordRow row = WordRow::of(turn.move.word, m_lexicon, squared(turn.overlap));
    row.seat = turn.seat;
    if (isMasked(turn, player))
        row.text = row.word = Wording::masked(turn.move.word, m_lexicon);
    row.note = Wording::isolated(Wording::name(player));
    if (!turn.move.cards.empty())
        row.note += " · " + cards(turn.move.cards);
    if (turn.move.isPass()) {
        row.text = tr("(passed)");
        row.points = "0";
    }
    return row;
}

bool WrestleText::isMasked(const WrestleTurn& turn, const Player& player) const
{
    return player.remote && Wording::isCoarse(turn.move.word, m_lexicon);
}

ChainMask WrestleText::mask(const Wrestle& position, const std::vector<Player>& players) const
{
    const auto hides = [&](const WrestleTurn& turn) { return isMasked(turn, players[turn.seat]); };
    ChainMask mask;
    if (std::ranges::none_of(position.turns(), hides))
        return mask;
    Wrestle replay(position.start(), position.seats(), position.rounds());
    for (const WrestleTurn& turn : position.turns()) {
        if (hides(replay.play(turn.move)))
            mask.cover(replay.chain(), turn.move.word);
    }
    return mask;
}

QString WrestleText::subtitle(const GameRecord& record, const Wrestle& position)
{
    QStringList parts{Wording::round(position.round(), position.rounds())};
    if (record.dictionary.language != Language::english().code)
        parts << Wording::dictionary({.language = record.dictionary.language});
    if (position.rule() == WordRule::Fresh)
        parts << tr("Fresh words");
    if (!record.unranked.empty())
        parts << tr("Unranked");
    else if (!record.daily.empty())
        parts << tr("Daily");
    return parts.join(" · ");
}

QString WrestleText::turn(const GameRecord& record, const Wrestle& position)
{
    const Player& mover = record.players[position.seatToMove()];
    const QString name = Wording::isolated(Wording::name(mover));
    if (mover.isLocalHuman() && GameSummary::ownSeat(record))
        return tr("Your turn: start a word with the end of the chain.");
    if (mover.isLocalHuman())
        return tr("%1, start a word with the end of the chain.").arg(name);
    return (mover.isHuman() ? tr("Waiting for %1…") : tr("%1 is thinking…")).arg(name);
}

QString WrestleText::draft(const GameRecord& record, const Wrestle& position, const Chain& chain,
                           const Move& move) const
{
    if (position.finished())
        return played(position.turns().back(), record.players[position.turns().back().seat]);
    const Player& mover = record.players[position.seatToMove()];
    const bool own = mover.isLocalHuman();
    if (!own && !move.cards.empty() && move.word.empty())
        return tr("%1 uses %2.").arg(Wording::isolated(Wording::name(mover)), card(move.cards.back()));
    if (move.word.empty()) {
        // A pass leaves no trace on the chain, so it has to be told.
        const bool afterPass = !position.turns().empty() && position.turns().back().move.isPass();
        return afterPass ? played(position.turns().back(), record.players[position.turns().back().seat]) + ' ' +
                               turn(record, position)
                         : turn(record, position);
    }
    const int overlap = chain.overlap(move.word);
    const int ahead = chain.overlapAhead(move.word);
    const QString name = Wording::isolated(Wording::name(mover));
    if (const QString barred = barredOverlap(position, move); !barred.isEmpty()) {
        //: %1 is a player's name, and %2 says why their word would not count.
        return tr("%1: %2").arg(name, barred);
    }
    if (overlap > 0) {
        //: %1 is a player's name, %2 the overlap, %3 a sum such as "4×4 = 16".
        return tr("%1: an overlap of %2 scores %3").arg(name, QString::number(overlap), squared(overlap));
    }
    if (ahead == 0)
        return tr("%1: no overlap, 0 points").arg(name);
    return tr("%1: 0 so far; “%2” would score %3")
        .arg(name, mask(position, record.players).shown(chain).right(ahead) + "…",
             QString::number(overlapPoints(ahead)));
}

QString WrestleText::played(const WrestleTurn& turn, const Player& player) const
{
    const QString name = Wording::isolated(Wording::name(player));
    const QString word = move(turn, player).text;
    if (turn.move.isPass())
        return tr("%1 passed.").arg(name);
    if (turn.move.cards.empty())
        return tr("%1 played %2 for %n point(s).", nullptr, turn.points()).arg(name, word);
    //: %3 is a list of cards.
    return tr("%1 used %3 and played %2 for %n point(s).", nullptr, turn.points())
        .arg(name, word, cards(turn.move.cards));
}

QString WrestleText::hint(const Hint& hint) const
{
    if (hint.step == HintStep::None)
        return {};
    const QString advice = hint.step == HintStep::Nudge ? tr("Aim for an overlap of %1.").arg(hint.overlap)
                           : hint.step == HintStep::FirstLetters
                               ? tr("Start with “%1”.").arg(lettersText(hint.firstLetters()))
                               : tr("Try “%1”.").arg(writtenText(hint.word, m_lexicon));
    //: %1 is a list of cards.
    return hint.cards.empty() ? advice : tr("Use %1.").arg(cards(hint.cards)) + ' ' + advice;
}

} // namespace wordring
