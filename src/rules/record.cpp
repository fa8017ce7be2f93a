#include "rules/record.h"

#include "rules/game_rules.h"

namespace wordring {
namespace {

template <typename GamePlay>
auto& entriesOf(GamePlay& play)
{
    return play.*GamePlay::entries;
}

} // namespace

std::size_t GameRecord::entryCount() const
{
    return std::visit([](const auto& own) { return entriesOf(own).size(); }, play);
}

bool GameRecord::isOver() const
{
    return ending != Ending::None || rules().isPlayedOut(*this);
}

std::vector<int> GameRecord::scores() const
{
    return rules().scores(*this);
}

void GameRecord::noteHelp(UnrankedReason reason)
{
    if (unranked.empty())
        firstHelp = scoreline();
    unranked.insert(reason);
}

bool GameRecord::awaits(int seat) const
{
    return seat >= 0 && seat < seats() && !isOver() && rules().mayMove(*this, seat);
}

bool GameRecord::isRace() const
{
    return seats() > 1 && !rules().facts().movesAreOpen;
}

Move GameRecord::meantBy(int seat, const Move& given, const Lexicon& lexicon) const
{
    const Move typed{given.cards, rules().lettersOf(*this, given.word)};
    const auto fits = [&](const Word& word) {
        const Verdict verdict = rules().judge(*this, seat, {typed.cards, word}, lexicon).verdict;
        return verdict != Verdict::NotOnRack && verdict != Verdict::NotInDictionary;
    };
    std::vector<Word> readings = lexicon.language().readingsOf(typed.word);
    std::erase_if(readings, std::not_fn(fits));
    return readings.size() == 1 && !fits(typed.word) ? Move{typed.cards, readings.front()} : typed;
}

GameRecord GameRecord::seenBy(int seat) const
{
    GameRecord view = *this;
    view.clockLeft.reset();
    if (!isOver()) {
        view.seed.reset();
        view.plan.clear();
        rules().hideFrom(view, seat);
    }
    return view;
}

GameRecord GameRecord::from(std::size_t first) const
{
    const auto tailOf = [first]<typename GamePlay>(const GamePlay& whole) -> Play {
        const auto& entries = entriesOf(whole);
        return GamePlay{whole.settings, {entries.begin() + static_cast<std::ptrdiff_t>(first), entries.end()}};
    };
    // Naming every member makes this fail to compile, rather than lose data, when the record gains one.
    const auto& [game, dealtFrom, seated, whole, words, how, reasons, day, began, stopped, left, planned, helped] =
        *this;
    return {game, dealtFrom, seated, std::visit(tailOf, whole), words, how, reasons, day, began, stopped,
            left, planned,   helped};
}

void GameRecord::splice(std::size_t count, GameRecord tail)
{
    const auto prependKept = [&]<typename GamePlay>(GamePlay& next) {
        auto kept = std::move(entriesOf(as<GamePlay>()));
        kept.resize(count);
        kept.insert(kept.end(), entriesOf(next).begin(), entriesOf(next).end());
        entriesOf(next) = std::move(kept);
    };
    if (count > 0)
        std::visit(prependKept, tail.play);
    *this = std::move(tail);
}

} // namespace wordring
