#include "ui/text/wording.h"

#include "game/new_game.h"

namespace wordring {
namespace {

template <typename Enum>
QString textFor(Enum value, std::initializer_list<QString> texts)
{
    return texts.begin()[static_cast<std::size_t>(value)];
}

} // namespace

QString Wording::game(GameKind kind)
{
    //: The games' names stay as they are in every language.
    return textFor(kind, {tr("Word Forger"), tr("Word Wrestle")});
}

QString Wording::letters(LetterLevel level)
{
    return textFor(level, {tr("Easy letters"), tr("Medium letters"), tr("Hard letters")});
}

QString Wording::seatKind(SeatKind kind)
{
    return textFor(kind, {tr("Human"), tr("Easy AI"), tr("Medium AI"), tr("Hard AI"), tr("Expert AI")});
}

QString Wording::seatCharacter(SeatKind kind)
{
    return textFor(kind, {tr("A person at this computer."), tr("Plays everyday words with modest overlaps."),
                          tr("Knows common words, finds good overlaps and uses its cards."),
                          tr("Well read, watches your reply and saves its cards."),
                          tr("Knows every word and searches to the end of the game.")});
}

QString Wording::name(const Player& player)
{
    QString stored = QString::fromStdString(player.name);
    const QString usual = QString::fromStdString(storedAiName(player.kind));
    if (!player.isHuman() && (stored.isEmpty() || stored.startsWith(usual)))
        return seatKind(player.kind) + stored.mid(usual.size());
    return stored;
}

QString Wording::isolated(const QString& name)
{
    const bool mixesDirection = std::ranges::any_of(name.toUcs4(), [](char32_t character) {
        const QChar::Direction direction = QChar::direction(character);
        return direction == QChar::DirR || direction == QChar::DirAL || direction == QChar::DirRLO ||
               direction == QChar::DirRLE;
    });
    return mixesDirection ? QChar(0x2068) + name + QChar(0x2069) : name;
}

QString Wording::place(int place)
{
    //: A player's place in the standings, or their seat's turn in the order of play.
    return textFor(std::clamp(place, 1, maxSeats) - 1,
                   {tr("1st"), tr("2nd"), tr("3rd"), tr("4th"), tr("5th"), tr("6th"), tr("7th"), tr("8th")});
}

QString Wording::opponents(const std::vector<Player>& players, int seat)
{
    std::map<SeatKind, int> counts;
    for (int other = 0; other < std::ssize(players); ++other) {
        if (other != seat)
            ++counts[players[other].kind];
    }
    QStringList parts;
    for (const auto& [kind, count] : counts) {
        if (kind == SeatKind::Human)
            parts << tr("%n other player(s)", nullptr, count);
        else
            parts << (count == 1 ? seatKind(kind) : QString("%1 × %2").arg(count).arg(seatKind(kind)));
    }
    return parts.join(", ");
}

QString Wording::settings(const ForgerSettings& settings)
{
    const QString rounds = settings.rounds ? tr("%n round(s)", nullptr, *settings.rounds) : tr("Endless");
    return QStringList{rounds, tr("%n word(s) a round", nullptr, settings.submissions), letters(settings.level)}.join(
        " · ");
}

QString Wording::settings(const WrestleSettings& settings)
{
    QStringList parts{tr("%n round(s)", nullptr, settings.rounds)};
    if (settings.clockSeconds > 0)
        parts << tr("%1 s a turn").arg(settings.clockSeconds);
    if (settings.startChoice != StartChoice::Random)
        parts << (settings.startChoice == StartChoice::Balanced ? tr("Balanced start") : tr("Own start word"));
    return parts.join(" · ");
}

QString Wording::round(int number, std::optional<int> rounds)
{
    return rounds ? tr("Round %1 of %2").arg(number).arg(*rounds) : tr("Round %1").arg(number);
}

QString Wording::dictionary(const DictionaryRef& dictionary)
{
    return dictionary.isBuiltIn() ? tr("Built-in dictionary") : isolated(QString::fromStdString(dictionary.listName));
}

QString Wording::card(Card card)
{
    return textFor(card, {tr("Remove Last Letter"), tr("Flip Word"), tr("Mirror Letters")});
}

QString Wording::cards(const CardOrder& cards)
{
    QStringList names;
    for (const Card card : cards) {
        //: The short name of an action card.
        names << textFor(card, {tr("Remove"), tr("Flip"), tr("Mirror")});
    }
    return names.join(", ");
}

QString Wording::verdict(Verdict verdict)
{
    return textFor(verdict, {tr("A valid word"), tr("Only the letters a to z count"),
                             tr("Uses a letter that the rack lacks"), tr("Not in the dictionary"),
                             tr("Not a root form"), tr("Already played"), tr("That card can’t be used now")});
}

QString Wording::refusal(const std::string& word, const WrestleJudgement& judgement)
{
    const QString typed = QString::fromStdString(word);
    switch (judgement.verdict) {
    case Verdict::NotInDictionary:
        return tr("%1 is not in the dictionary.").arg(typed);
    case Verdict::Inflection:
        return tr("%1 is a form of %2. Only root words count.").arg(typed, QString::fromStdString(judgement.root));
    case Verdict::Repeated:
        return tr("%1 has already been used in this game.").arg(typed);
    default:
        return verdict(judgement.verdict) + '.';
    }
}

QString Wording::spelled(const QString& letters)
{
    return letters.split("", Qt::SkipEmptyParts).join(", ");
}

QString Wording::signedPoints(int points)
{
    return (points < 0 ? "−" : "+") + QString::number(std::abs(points));
}

QString Wording::squared(int overlap)
{
    return QString::number(overlap) + "² = " + QString::number(overlapPoints(overlap));
}

QString Wording::unranked(const GameRecord& record)
{
    if (record.ending == Ending::Quit)
        return tr("Unranked: quit early");
    if (record.unranked.empty())
        return {};
    return textFor(*record.unranked.begin(), {tr("Unranked: played with hints"), tr("Unranked: a move was taken back"),
                                              tr("Unranked: opened from a file"), tr("Unranked: not the first try"),
                                              tr("Unranked: an AI took over a seat")});
}

} // namespace wordring
