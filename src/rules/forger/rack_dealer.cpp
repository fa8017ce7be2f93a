#include "rules/forger/rack_dealer.h"

#include "rules/forger/rack_solver.h"
#include "rules/forger/spelling.h"
#include "rules/practice.h"

#include <cstdlib>
#include <tuple>

namespace wordring {
namespace {

constexpr int minEverydayWords = 8;

/// The built-in dictionary needs a handful of blind draws. Only a poor list goes on to have racks built for it.
constexpr int blindDraws = 200;
constexpr int builtRacks = 150;
constexpr int mendsOfBuiltRack = 20;
constexpr int racksTriedForBlanks = 1000;

/// Far above the seeds that games are dealt from at random.
constexpr std::uint64_t firstDailySeed = std::uint64_t{1} << 40;
constexpr std::uint64_t dailySeeds = std::uint64_t{1} << 24;

struct LevelRecipe {
    int minEasyLetters;
    int maxEasyLetters;
    /// How many racks in a hundred have a rare letter.
    int rarePercent;
};

/// Indexed by LetterLevel.
constexpr std::array<LevelRecipe, 3> levelRecipes{{{6, 7, 0}, {4, 5, 15}, {2, 4, 80}}};

/// What one round asks of its rack.
struct RackOrder {
    LevelRecipe recipe;
    /// One of the rare letters, or none.
    Word rare;
    int submissions;
    ModeRules mode;
    /// With blanks: the game's seed and the round, which keep a rack from coming twice.
    Seed seed{};
    std::size_t round = 0;
};

/// What a rack offers a player.
struct RackYield {
    int words = 0;
    int everydayWords = 0;
    bool bonus = false;
    bool everydayBonus = false;
    /// The tiles read as an offensive word where they lie, or are an anagram of one.
    bool rude = false;
    int blanks = 0;
    /// Everyday words that get no blank. They count towards the most, since a player may well find them.
    int coarseWords = 0;

    bool isFair(int submissions) const
    {
        return words >= submissions && everydayWords >= minEverydayWords && everydayBonus;
    }
};

/// How far a rack is from its order, the worst fault first. All are zero for one that meets it.
struct RackFaults {
    bool rude = false;
    int blanksOff = 0;
    bool unfair = false;
    /// In a list of unfamiliar words, any words must stand in for everyday ones.
    int wordsLacking = 0;
    int everydayLacking = 0;
    int lettersOffLevel = 0;
    bool outOfTurn = false;

    auto operator<=>(const RackFaults&) const = default;
};

struct JudgedRack {
    Word letters;
    RackFaults faults;
};

int countAmong(WordView rack, WordView letters)
{
    return static_cast<int>(
        std::ranges::count_if(rack, [&](Letter letter) { return letters.find(letter) != WordView::npos; }));
}

RackYield yieldOf(WordView rack, const Lexicon& lexicon, const ModeRules& mode = {})
{
    RackYield yield;
    lexicon.forEachSpelledBy(rack, [&](WordId id, WordView word) {
        const WordFacts facts = lexicon.facts(id);
        if (mode.hasBlanks && std::ssize(word) >= mode.shortestWord && isBlank(word, facts, lexicon))
            ++(facts.offensive ? yield.coarseWords : yield.blanks);
        if (facts.offensive) {
            yield.rude |= word.size() == rack.size() || rack.find(word) != WordView::npos;
            return;
        }
        ++yield.words;
        yield.everydayWords += facts.everyday() && word.size() > 1 ? 1 : 0;
        yield.bonus |= word.size() >= bonusLength;
        yield.everydayBonus |= word.size() >= bonusLength && facts.everyday();
    });
    return yield;
}

int lettersOffLevel(WordView rack, const RackOrder& order, const Language& language)
{
    const int easy = countAmong(rack, language.easyLetters);
    return std::abs(easy - std::clamp(easy, order.recipe.minEasyLetters, order.recipe.maxEasyLetters)) +
           2 * std::abs(countAmong(rack, language.rareLetters) - static_cast<int>(order.rare.size()));
}

/// Few racks have the right number of blanks, so chance alone would repeat one within a game. The seed therefore gives
/// each set of letters to one of every ten rounds.
bool isOutOfTurn(WordView rack, const RackOrder& order)
{
    constexpr std::uint64_t turns = 10;
    if (!order.mode.hasBlanks)
        return false;
    std::uint64_t letters = 0;
    for (const Letter letter : rack)
        letters += Random(Seed{}, static_cast<std::uint64_t>(letter)).next();
    return Random(order.seed, letters).below(turns) != order.round % turns;
}

JudgedRack judgeRack(Word rack, const RackOrder& order, const Lexicon& lexicon)
{
    const RackYield yield = yieldOf(rack, lexicon, order.mode);
    // A bonus word counts for as much as half a rack's words.
    const auto lacking = [](int wanted, int found, bool bonus) {
        return std::max(wanted - found, 0) + (bonus ? 0 : minEverydayWords / 2);
    };
    const int offLevel = lettersOffLevel(rack, order, lexicon.language());
    const int blanksOff = std::max({minBlanks - yield.blanks, yield.blanks + yield.coarseWords - maxBlanks, 0});
    const bool outOfTurn = isOutOfTurn(rack, order);
    return {std::move(rack),
            {.rude = yield.rude,
             .blanksOff = order.mode.hasBlanks ? blanksOff : 0,
             .unfair = !yield.isFair(order.submissions),
             .wordsLacking = lacking(std::max(order.submissions, minEverydayWords), yield.words, yield.bonus),
             .everydayLacking = lacking(minEverydayWords, yield.everydayWords, yield.everydayBonus),
             .lettersOffLevel = offLevel,
             .outOfTurn = outOfTurn}};
}

/// Draws from the bag until the letter is of the wanted kind and would not be the rack's third of its sort.
Letter drawLetter(bool easy, WordView rack, const Language& language, Random& random)
{
    for (;;) {
        const Letter letter = language.letterBag[random.below(language.letterBag.size())];
        if ((language.easyLetters.find(letter) != WordView::npos) == easy && std::ranges::count(rack, letter) < 2)
            return letter;
    }
}

Word drawBlind(const RackOrder& order, const Language& language, Random& random)
{
    const LevelRecipe& recipe = order.recipe;
    const int easyCount = recipe.minEasyLetters + random.below(recipe.maxEasyLetters - recipe.minEasyLetters + 1);
    Word rack = order.rare == "q" && language.isLetter(Letter{'u'}) ? Word("qu") : order.rare;
    for (int drawn = 0; rack.size() < rackSize; ++drawn)
        rack += drawLetter(drawn < easyCount, rack, language, random);
    random.shuffle(rack);
    return rack;
}

/// Adds to `rack` the letters of as many words, picked at random, as fit in it together.
Word drawFromWords(Word rack, const Lexicon& lexicon, Random& random)
{
    for (int tries = 0; tries < 40 && rack.size() < rackSize; ++tries) {
        const Word word = lexicon.word(random.below(lexicon.size()));
        Word merged = rack;
        for (const Letter letter : word) {
            if (std::ranges::count(merged, letter) < std::ranges::count(word, letter))
                merged += letter;
        }
        if (merged.size() <= rackSize)
            rack = merged;
    }
    while (rack.size() < rackSize)
        rack += drawLetter(true, rack, lexicon.language(), random);
    random.shuffle(rack);
    return rack;
}

/// Starts from the list's own words, then swaps single letters for as long as that does no harm.
JudgedRack buildRack(const RackOrder& order, const Lexicon& lexicon, Random& random)
{
    JudgedRack rack = judgeRack(drawFromWords({}, lexicon, random), order, lexicon);
    for (int mend = 0; mend < mendsOfBuiltRack && rack.faults != RackFaults{}; ++mend) {
        Word letters = rack.letters;
        const std::size_t place = random.below(letters.size());
        letters[place] = lexicon.language().letterBag[random.below(lexicon.language().letterBag.size())];
        if (JudgedRack mended = judgeRack(letters, order, lexicon); mended.faults <= rack.faults)
            rack = std::move(mended);
    }
    return rack;
}

/// Not one such as `gruesomely`, which is everyday only through its base.
bool isWorthHiding(WordFacts facts)
{
    return facts.familiarity > Familiarity::Everyday && !facts.offensive && !facts.unpleasant;
}

/// The least faulty rack among those that the words make, trying them until one has no fault.
class HiddenWordRack {
public:
    HiddenWordRack(const RackOrder& order, const Lexicon& lexicon, Random& random)
        : m_order(order), m_lexicon(lexicon), m_random(random)
    {
    }

    bool isFound() const { return m_best && m_best->faults == RackFaults{}; }
    std::optional<Word> letters() const { return m_best ? std::optional(m_best->letters) : std::nullopt; }

    void tryWord(Word letters)
    {
        constexpr int shuffles = 6;
        for (int shuffle = 0; shuffle < shuffles; ++shuffle) {
            m_random.shuffle(letters);
            if (!m_lexicon.find(letters))
                break;
        }
        if (JudgedRack rack = judgeRack(std::move(letters), m_order, m_lexicon);
            !m_best || rack.faults < m_best->faults)
            m_best = std::move(rack);
    }

private:
    const RackOrder& m_order;
    const Lexicon& m_lexicon;
    Random& m_random;
    std::optional<JudgedRack> m_best;
};

/// The racks that hide a word, each once with its letters sorted. A list without everyday words lends any of its own.
std::vector<Word> racksWithHiddenWords(const Lexicon& lexicon)
{
    std::vector<Word> everyday;
    std::vector<Word> others;
    lexicon.forEach({0, lexicon.size()}, [&](WordId id, WordView word) {
        if (word.size() != rackSize)
            return;
        if (const WordFacts facts = lexicon.facts(id); isWorthHiding(facts))
            std::ranges::sort(everyday.emplace_back(word));
        else if (everyday.empty() && !facts.offensive)
            std::ranges::sort(others.emplace_back(word));
    });
    std::vector<Word>& racks = everyday.empty() ? others : everyday;
    std::ranges::sort(racks);
    racks.erase(std::unique(racks.begin(), racks.end()), racks.end());
    return std::move(racks);
}

std::optional<Word> dealHiddenWord(const RackOrder& order, const Lexicon& lexicon, Random& random)
{
    HiddenWordRack rack(order, lexicon, random);
    const auto suits = [&](const Word& letters) {
        return lettersOffLevel(letters, order, lexicon.language()) == 0 && !isOutOfTurn(letters, order);
    };
    // Drawing words is far quicker than listing them, and is enough for a whole dictionary.
    for (WordId draw = 0; draw < lexicon.size() / 4 && !rack.isFound(); ++draw) {
        const WordId id = random.below(lexicon.size());
        const Word word = isWorthHiding(lexicon.facts(id)) ? lexicon.word(id) : Word();
        if (word.size() == rackSize && suits(word))
            rack.tryWord(word);
    }
    // In some languages only a handful of these racks have a rare letter, and they would come in game after game.
    if (!rack.isFound() && order.mode.hasBlanks && !order.rare.empty()) {
        RackOrder plainer = order;
        plainer.rare.clear();
        return dealHiddenWord(plainer, lexicon, random);
    }
    if (!rack.isFound()) {
        std::vector<Word> racks = racksWithHiddenWords(lexicon);
        random.shuffle(racks);
        if (order.mode.hasBlanks)
            std::ranges::stable_partition(racks, suits);
        const std::size_t tries = order.mode.hasBlanks ? racksTriedForBlanks : blindDraws;
        for (std::size_t index = 0; index < std::min(racks.size(), tries) && !rack.isFound(); ++index)
            rack.tryWord(racks[index]);
    }
    return rack.letters();
}

/// Every rack belongs to one round of one day of a year, so none can come again sooner.
std::optional<Word> dealDailyRack(const RackOrder& order, const Lexicon& lexicon, std::uint64_t day, std::size_t round,
                                  Random& random)
{
    constexpr std::uint64_t roundsADay = 5;
    constexpr std::uint64_t roundsAYear = 367 * roundsADay;
    std::vector<Word> racks = racksWithHiddenWords(lexicon);
    Random(Seed{}).shuffle(racks);
    // Each round then has a rack of the level, as far as there are enough.
    std::ranges::stable_partition(
        racks, [&](const Word& letters) { return lettersOffLevel(letters, order, lexicon.language()) == 0; });
    std::vector<Word> own;
    for (std::uint64_t index = (day * roundsADay + round) % roundsAYear; index < racks.size(); index += roundsAYear)
        own.push_back(racks[index]);
    random.shuffle(own);
    HiddenWordRack rack(order, lexicon, random);
    for (const Word& letters : own)
        rack.tryWord(letters);
    return own.empty() ? dealHiddenWord(order, lexicon, random) : rack.letters();
}

/// Fills `rack` up with letters of the level, as far as there is room for them.
Word drawAround(Word rack, const RackOrder& order, const Language& language, Random& random)
{
    if (rack.size() < rackSize && countAmong(rack, language.rareLetters) == 0)
        rack += order.rare;
    const LevelRecipe& recipe = order.recipe;
    const int easyCount = recipe.minEasyLetters + random.below(recipe.maxEasyLetters - recipe.minEasyLetters + 1);
    while (rack.size() < rackSize)
        rack += drawLetter(countAmong(rack, language.easyLetters) < easyCount, rack, language, random);
    random.shuffle(rack);
    return rack;
}

/// The fairest of some racks that spell the word, and don't show it in order.
Word hideListWord(const Word& word, const RackOrder& order, const Lexicon& lexicon, Random& random)
{
    constexpr int draws = 100;
    Word best;
    std::tuple<bool, bool, RackFaults> least;
    for (int draw = 0; draw < draws; ++draw) {
        // Where only the list's words count, letters from the bag seldom spell a second one.
        const bool fromWords = draw % 2 == 1 && !lexicon.practiceList();
        JudgedRack rack = judgeRack(fromWords ? drawFromWords(word, lexicon, random)
                                              : drawAround(word, order, lexicon.language(), random),
                                    order, lexicon);
        const bool shown = word.size() > 1 && rack.letters.find(word) != Word::npos;
        const std::tuple faults(rack.faults.rude, shown, rack.faults);
        if (best.empty() || faults < least) {
            best = std::move(rack.letters);
            least = faults;
        }
        // A word that fills the rack leaves nothing to choose but the order.
        if (!shown && (rack.faults == RackFaults{} || (word.size() >= rackSize && !rack.faults.rude)))
            break;
    }
    return best;
}

/// Stands in for a list that is gone, or has no word that can be dealt.
std::optional<Word> anyWordToSpell(const Lexicon& lexicon, Random random)
{
    for (WordId draw = 0; draw < lexicon.size(); ++draw) {
        const WordId id = random.below(lexicon.size());
        if (isWorthHiding(lexicon.facts(id)) && lexicon.word(id).size() <= maxPracticeLetters)
            return lexicon.word(id);
    }
    return std::nullopt;
}

std::optional<Word> listWordOfRound(const Lexicon& lexicon, const ForgerSettings& settings, Seed seed,
                                    std::size_t round, std::span<const WordId> plan)
{
    const int shortest = settings.rules().shortestWord;
    const Lexicon* list = lexicon.practiceList();
    if (settings.rules().asksForOneWord) {
        const auto word =
            list ? wordInTurn(*list, wordsInTurn(*list, 1, maxSpellingLetters, seed, plan), round) : std::nullopt;
        return word ? word : anyWordToSpell(lexicon, Random(seed, round));
    }
    if (list)
        return wordInTurn(*list, wordsInTurn(*list, shortest, maxPracticeLetters, seed, plan), round);
    if (lexicon.size() > maxShortListWords)
        return std::nullopt;
    std::vector<WordId> order = wordsInTurn(lexicon, settings.hiddenWord ? rackSize : shortest, rackSize, seed);
    if (order.empty())
        order = wordsInTurn(lexicon, shortest, rackSize, seed);
    return wordInTurn(lexicon, order, round);
}

Word drawRack(const Lexicon& lexicon, const ForgerSettings& settings, Seed seed, std::size_t round,
              const std::optional<Word>& listWord)
{
    Random random(seed, round);
    if (listWord && settings.rules().asksForOneWord)
        return spellingRack(*listWord, lexicon, random);
    RackOrder order{levelRecipes[static_cast<std::size_t>(settings.level)],
                    {},
                    settings.submissions,
                    settings.rules(),
                    seed,
                    round};
    if (const std::uint64_t day = static_cast<std::uint64_t>(seed) - firstDailySeed;
        !listWord && settings.hiddenWord && day < dailySeeds) {
        if (std::optional<Word> rack = dealDailyRack(order, lexicon, day, round, random))
            return *rack;
    }
    if (random.percent(order.recipe.rarePercent))
        order.rare += lexicon.language().rareLetters[random.below(lexicon.language().rareLetters.size())];

    if (listWord)
        return hideListWord(*listWord, order, lexicon, random);
    const bool hidesWord = settings.hiddenWord || order.mode.hasBlanks;
    if (std::optional<Word> rack = hidesWord ? dealHiddenWord(order, lexicon, random) : std::nullopt)
        return *rack;
    JudgedRack best = judgeRack(drawBlind(order, lexicon.language(), random), order, lexicon);
    const int draws = blindDraws + (lexicon.size() > 0 ? builtRacks : 0);
    for (int draw = 1; draw < draws && best.faults != RackFaults{}; ++draw) {
        JudgedRack rack = draw < blindDraws ? judgeRack(drawBlind(order, lexicon.language(), random), order, lexicon)
                                            : buildRack(order, lexicon, random);
        if (rack.faults < best.faults)
            best = std::move(rack);
    }
    return best.letters;
}

} // namespace

Seed dailyRackSeed(std::int64_t julianDay)
{
    return Seed{firstDailySeed + static_cast<std::uint64_t>(julianDay)};
}

bool isFairRack(const Word& rack, int submissions, const Lexicon& lexicon)
{
    return yieldOf(rack, lexicon).isFair(submissions);
}

ForgerRound dealRound(const Lexicon& lexicon, const ForgerSettings& settings, Seed seed, std::size_t round,
                      std::span<const WordId> plan)
{
    const std::optional<Word> listWord = listWordOfRound(lexicon, settings.tidied(), seed, round, plan);
    return freshRound(drawRack(lexicon, settings.tidied(), seed, round, listWord), settings, lexicon,
                      listWord.value_or(Word()));
}

Word dealRack(const Lexicon& lexicon, const ForgerSettings& settings, Seed seed, std::size_t round)
{
    const ForgerSettings tidy = settings.tidied();
    return drawRack(lexicon, tidy, seed, round, listWordOfRound(lexicon, tidy, seed, round, {}));
}

} // namespace wordring
