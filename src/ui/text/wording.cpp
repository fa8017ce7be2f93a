#include "ui/text/wording.h"

#include "ai/ladder.h"
#include "game/new_game.h"
#include "system/letters.h"
#include "ui/text/language.h"
#include "wordlists/dictionary.h"
#include "wordlists/name_mask.h"

namespace wordring {

QString Wording::level(std::optional<Level> level)
{
    if (level && !isNamed(*level))
        return tr("Level %1").arg(static_cast<int>(*level));
    switch (playerKindOf(level)) {
    case PlayerKind::Human:
        return tr("Human");
    case PlayerKind::Easy:
        return tr("Easy");
    case PlayerKind::Medium:
        return tr("Medium");
    case PlayerKind::Hard:
        return tr("Hard");
    case PlayerKind::Expert:
        return tr("Expert");
    }
    return {};
}

QStringList Wording::levelChoices()
{
    QStringList choices;
    for (int number = 1; number <= static_cast<int>(Level::Highest); ++number)
        choices << level(static_cast<Level>(number));
    return choices;
}

QString Wording::rating(std::span<const RatedGame> games)
{
    const bool fresh = !games.empty() && games.front().fresh;
    const QString text = isProvisional(games)
                             ? (fresh ? tr("Provisional Fresh words rating %1") : tr("Provisional rating %1"))
                             : (fresh ? tr("Fresh words rating %1") : tr("Rating %1"));
    return text.arg(ratingAfter(games));
}

QString Wording::withRatingWarning(const QString& sentence, const GameRecord& record)
{
    return wouldForfeit(record) ? sentence + ' ' + tr("You are behind, so it counts as a loss for your rating.")
                                : sentence;
}

QString Wording::character(std::optional<Level> level)
{
    if (!level)
        return tr("A person at this computer.");
    // Read from the level's row, so that the words stay true when the ladder is tuned.
    const LevelRow& row = rowOf(*level);
    switch (row.depth) {
    case Depth::None:
        if (row.cardPercent == 0)
            return tr("Plays everyday words with short overlaps.");
        if (row.cardPercent < 50)
            return tr("Plays everyday words, misses some overlaps and often forgets its cards.");
        return tr("Knows everyday words well, finds good overlaps and uses its cards.");
    case Depth::Reply:
        if (row.lookPercent < 50)
            return tr("Knows many words, and sometimes thinks about your reply.");
        if (*level <= Level::Hard)
            return tr("Knows many words, thinks about your reply and saves its cards.");
        return tr("Knows rare words, and hardly ever leaves you an easy ending.");
    case Depth::Search:
        return tr("Knows every word and thinks ahead to the end of the game.");
    }
    return {};
}

QString Wording::name(const Player& player)
{
    QString stored = withoutDirectionControls(QString::fromStdString(player.name));
    if (!player.level)
        return stored;
    const QString usual = QString::fromStdString(storedAiName(*player.level));
    if (!stored.isEmpty() && !stored.startsWith(usual))
        return stored;
    // A second AI of a level has a number, which must not read as part of the level's.
    const QString number = stored.mid(usual.size()).trimmed();
    return level(player.level) + (number.isEmpty() ? QString() : " (" + number + ')');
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
    //: A place in the standings, or a card's in the order of play. The others serve for every higher number.
    if (place == 1)
        return tr("1st");
    const int last = place / 10 % 10 == 1 ? 0 : place % 10;
    return (last == 1 ? tr("%L1st") : last == 2 ? tr("%L1nd") : last == 3 ? tr("%L1rd") : tr("%L1th")).arg(place);
}

QString Wording::placeAmong(int place, int count)
{
    //: As in "18th of 24".
    return tr("%1 of %L2").arg(Wording::place(place)).arg(count);
}

QString Wording::opponents(const std::vector<Player>& players, int seat)
{
    std::map<std::optional<Level>, int> counts;
    for (int other = 0; other < std::ssize(players); ++other) {
        if (other != seat)
            ++counts[players[other].level];
    }
    QStringList parts;
    for (const auto& [rung, count] : counts) {
        if (!rung)
            parts << tr("%n other player(s)", nullptr, count);
        else
            parts << (count == 1 ? level(rung) : QString("%1 × %2").arg(count).arg(level(rung)));
    }
    return parts.join(", ");
}

QString Wording::contest(int own, int rival, const QStringList& opponents)
{
    const bool duel = opponents.size() == 1;
    //: %1 and %2 are scores, and %3 names one opponent or, after "against", perhaps several.
    const QString sentence = own > rival    ? tr("Won %1–%2 against %3")
                             : own == rival ? tr("Drew %1–%2 against %3")
                             : duel         ? tr("Lost %1–%2 to %3")
                                            : tr("Lost %1–%2, against %3");
    return sentence.arg(QString::number(own), QString::number(rival), spokenList(opponents));
}

QString Wording::round(int number, std::optional<int> rounds)
{
    return rounds ? tr("Round %1 of %2").arg(number).arg(*rounds) : tr("Round %1").arg(number);
}

QString Wording::wordsIn(const std::string& language)
{
    const std::map<std::string, QString> known{{"en", tr("English words")},
                                               {"de", tr("German words")},
                                               {"fr", tr("French words")},
                                               {"es", tr("Spanish words")}};
    //: %1 is a language's name in that language.
    return known.contains(language) ? known.at(language) : tr("Words: %1").arg(languageName(language));
}

QString Wording::dictionary(const DictionaryRef& dictionary)
{
    const Language& language = Language::of(dictionary.language);
    const QString ownName = languageName(dictionary.language);
    if (dictionary.isBuiltIn())
        return wordsIn(dictionary.language);
    const QString name = isolated(withoutDirectionControls(QString::fromStdString(dictionary.listName))) +
                         (language.isEnglish() ? QString() : " (" + ownName + ')');
    if (dictionary.isSpelling())
        //: %1 is the name of a word list.
        return tr("Spelling: %1").arg(name);
    //: %1 is the name of a word list.
    return dictionary.isPractice() ? tr("Practice: %1").arg(name) : name;
}

QString Wording::verdict(Verdict verdict, const DictionaryRef& dictionary)
{
    switch (verdict) {
    case Verdict::Ok:
        return tr("A valid word");
    case Verdict::NotLetters:
        return tr("Only the letters %1 count").arg(alphabetText(Language::of(dictionary.language)));
    case Verdict::NotOnRack:
        return tr("Uses a letter you don’t have");
    case Verdict::TooShort:
        return tr("Words need three letters or more");
    case Verdict::NotInDictionary:
        return dictionary.isSpelling()   ? tr("Not the right spelling")
               : dictionary.isOnlyList() ? tr("Not on this list")
                                         : tr("Not in the dictionary");
    case Verdict::Inflection:
        return tr("Not a root word");
    case Verdict::Repeated:
        return tr("Already played");
    case Verdict::AddsNothing:
        return tr("Adds no letter");
    case Verdict::Related:
        return tr("Only adds an ending");
    case Verdict::CardUnavailable:
        return tr("That card can’t be used now");
    }
    return {};
}

bool Wording::isCoarse(const Word& word, const Lexicon& lexicon)
{
    const std::optional<WordId> id = lexicon.find(word);
    return id && lexicon.facts(*id).masked();
}

QString Wording::masked(const Word& word, const Lexicon& lexicon)
{
    return isCoarse(word, lexicon) ? QString(std::ssize(word), u'•') : writtenText(word, lexicon);
}

QString Wording::waitingFor(const std::vector<Player>& players, const std::vector<int>& seats)
{
    constexpr std::size_t mostNames = 3;
    if (seats.size() > mostNames)
        return tr("Waiting for %n player(s)…", nullptr, static_cast<int>(seats.size()));
    QStringList names;
    for (const int seat : seats)
        names << isolated(name(players[seat]));
    return names.isEmpty() ? QString() : tr("Waiting for %1…").arg(spokenList(names));
}

QString Wording::spelled(const QString& letters)
{
    return letters.split("", Qt::SkipEmptyParts).join(", ");
}

QString Wording::signedPoints(int points)
{
    return (points < 0 ? "−" : "+") + QString::number(std::abs(points));
}

QString Wording::unranked(const GameRecord& record)
{
    if (record.ending == Ending::Quit)
        return tr("Unranked: quit early");
    if (record.unranked.empty())
        return {};
    switch (*record.unranked.begin()) {
    case UnrankedReason::Hint:
        return tr("Unranked: played with hints");
    case UnrankedReason::TakeBack:
        return tr("Unranked: a move was taken back");
    case UnrankedReason::Imported:
        return tr("Unranked: opened from a file");
    case UnrankedReason::Retry:
        return tr("Unranked: not the first try");
    case UnrankedReason::JoinedLate:
        return tr("Unranked: joined late");
    case UnrankedReason::HandedOver:
        return tr("Unranked: an AI took over a seat");
    case UnrankedReason::WordsMissing:
        return tr("Unranked: its word list was missing");
    }
    return {};
}

} // namespace wordring
