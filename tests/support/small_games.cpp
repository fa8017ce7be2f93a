#include "support/small_games.h"

namespace wordring::test {
namespace {

/// Few letters, some of which mirror, so that words overlap, recur and lie inside each other all the time.
std::string smallWord(std::string_view letters, int longest, Random& random)
{
    std::string word(1 + random.below(longest), ' ');
    for (char& letter : word)
        letter = letters[random.below(letters.size())];
    return word;
}

class Minimax {
public:
    Minimax(const std::vector<WordEntry>& words, const Wrestle& position) : m_position(position)
    {
        std::ranges::copy_if(words, std::back_inserter(m_words),
                             [](const WordEntry& entry) { return entry.formOf.empty(); });
    }

    int value() { return valueOf(m_position, 0); }

    int valueAfter(const Move& move)
    {
        Wrestle after = m_position;
        const int points = after.play(move).points();
        return points - valueOf(after, 1);
    }

private:
    static constexpr int unbounded = 1'000'000;

    struct Turn {
        Word chain;
        Hand mover;
        Hand waiter;
        int number = 0;
    };

    int valueOf(const Wrestle& at, int number)
    {
        m_used.clear();
        m_letters.clear();
        std::ranges::transform(m_words, std::back_inserter(m_letters), &WordEntry::word);
        for (const WordEntry& entry : m_words)
            m_used.push_back(at.usedWords().contains(entry.word) ? 1 : 0);
        const int seat = at.seatToMove();
        return best({at.chain().letters(), at.hand(seat), at.hand((seat + 1) % at.seats()), number}, -unbounded,
                    unbounded);
    }

    /// Adds the turn as it is, and as each order of its cards leaves it.
    static void addCardPlays(const Turn& turn, std::vector<Turn>& plays)
    {
        if (std::ranges::any_of(plays,
                                [&](const Turn& play) { return play.chain == turn.chain && play.mover == turn.mover; }))
            return;
        plays.push_back(turn);
        for (const Card card : allCards) {
            if (!turn.mover.has(card) || (card == Card::Remove && turn.chain.size() == 1))
                continue;
            Turn next = turn;
            next.mover.spend(card);
            if (card == Card::Remove)
                next.chain.pop_back();
            else if (card == Card::Flip)
                std::ranges::reverse(next.chain);
            else
                std::ranges::transform(next.chain, next.chain.begin(), mirrored);
            addCardPlays(next, plays);
        }
    }

    bool isRefused(const WordEntry& entry, std::size_t overlap) const
    {
        const auto addsOnlyAnEndingTo = [&](const std::string& relative) {
            return !relative.empty() && overlap >= relative.size();
        };
        return addsOnlyAnEndingTo(entry.alsoFormOf) ||
               (m_position.rule() == WordRule::Fresh &&
                (overlap == entry.word.size() || addsOnlyAnEndingTo(entry.derivedFrom)));
    }

    int best(const Turn& turn, int alpha, int beta)
    {
        if (turn.number == m_position.turnsLeft())
            return 0;
        std::vector<Turn> plays;
        addCardPlays(turn, plays);
        int value = -unbounded;
        for (const Turn& play : plays) {
            for (std::size_t index = 0; index < m_words.size() && value < beta; ++index) {
                const WordView word = m_letters[index];
                if (m_used[index] != 0 || (m_words[index].offensive && turn.number % 2 == 0))
                    continue;
                std::size_t overlap = word.size();
                while (!play.chain.ends_with(word.substr(0, overlap)))
                    --overlap;
                if (isRefused(m_words[index], overlap))
                    continue;
                const int points = static_cast<int>(overlap * overlap);
                const Turn next{Word(play.chain).append(word.substr(overlap)), play.waiter, play.mover,
                                turn.number + 1};
                m_used[index] = 1;
                value = std::max(value, points - best(next, points - beta, points - std::max(alpha, value)));
                m_used[index] = 0;
            }
        }
        const bool passes = value == -unbounded;
        return passes ? -best({turn.chain, turn.waiter, turn.mover, turn.number + 1}, -beta, -alpha) : value;
    }

    const Wrestle& m_position;
    std::vector<WordEntry> m_words;
    std::vector<Word> m_letters;
    std::vector<int> m_used;
};

} // namespace

SmallGame smallGame(Seed seed, int seats, int turnsLeft, int mostWords)
{
    Random random(seed);
    const std::string_view letters = std::string_view("unadbemw").substr(0, 2 + random.below(7));
    const int longest = 2 + random.below(8);
    const int offensivePercent = std::array{0, 0, 15, 60}[random.below(4)];
    const int relativePercent = std::array{0, 15, 70}[random.below(3)];
    const WordRule rule = random.percent(50) ? WordRule::Fresh : WordRule::Usual;
    std::vector<WordEntry> words(1 + random.below(mostWords));
    std::set<std::string> taken;
    for (WordEntry& entry : words) {
        entry = {smallWord(letters, longest, random), Familiarity::Basic, random.percent(offensivePercent)};
        entry.formOf = random.percent(5) ? "root" : "";
        for (std::string* relative : {&entry.alsoFormOf, &entry.derivedFrom}) {
            if (random.percent(relativePercent))
                *relative = entry.word.substr(0, random.below(entry.word.size()));
        }
    }
    std::erase_if(words, [&](const WordEntry& entry) { return !taken.insert(entry.word).second; });

    const int rounds = (turnsLeft + seats - 1) / seats + random.below(2);
    Wrestle position(smallWord(letters, 7, random), seats, rounds, rule);
    const int cardPercent = std::array{0, 40, 80}[random.below(3)];
    while (position.turnsLeft() > turnsLeft) {
        Move move{{}, random.percent(50) ? words[random.below(words.size())].word : smallWord(letters, 4, random)};
        std::ranges::copy_if(allCards, std::back_inserter(move.cards),
                             [&](Card) { return random.percent(cardPercent); });
        position.play(position.judgeForm(move) == Verdict::Ok ? move : Move{});
    }
    return {words, Lexicon::build(words), position};
}

int minimaxValue(const SmallGame& game)
{
    return Minimax(game.words, game.position).value();
}

int minimaxValueOf(const SmallGame& game, const Move& move)
{
    return Minimax(game.words, game.position).valueAfter(move);
}

} // namespace wordring::test
