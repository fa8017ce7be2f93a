#include "rules/forger/spelling.h"

#include "rules/practice.h"

#include <map>

namespace wordring {
namespace {

constexpr int mostUsualRounds = 20;
constexpr int leastPupilsToShow = 3;

/// Letters that learners write in place of others. In `from`, `^` and `$` stand for the ends of the word.
struct Slip {
    /// Empty for a slip that is made in every language.
    std::string_view language;
    std::string_view from;
    std::string_view to;
    int likelihood;
};

constexpr std::array slips = std::to_array<Slip>({
    {"", "ph", "f", 9},        {"", "ce", "se", 7},       {"", "ci", "si", 7},       {"", "y", "i", 7},
    {"", "k", "c", 4},         {"", "z", "s", 5},         {"", "ge", "je", 5},       {"", "gi", "ji", 5},
    {"", "x", "ks", 4},        {"", "e", "a", 2},         {"", "o", "u", 1},         {"", "u", "o", 1},
    {"", "i", "e", 2},         {"", "a", "e", 1},         {"en", "tion", "sion", 8}, {"en", "sion", "tion", 8},
    {"en", "cian", "tion", 9}, {"en", "ence", "ance", 9}, {"en", "ance", "ence", 9}, {"en", "ent$", "ant", 8},
    {"en", "ant$", "ent", 8},  {"en", "ible", "able", 9}, {"en", "able", "ible", 9}, {"en", "ite", "ate", 8},
    {"en", "ara", "era", 9},   {"en", "era", "ara", 8},   {"en", "ar$", "er", 9},    {"en", "or$", "er", 9},
    {"en", "er$", "ar", 6},    {"en", "ary$", "ery", 8},  {"en", "ery$", "ary", 8},  {"en", "ure$", "er", 5},
    {"en", "l$", "ll", 6},     {"en", "al$", "el", 6},    {"en", "ea", "ee", 7},     {"en", "ee", "ea", 7},
    {"en", "ie", "ee", 6},     {"en", "ei", "ee", 6},     {"en", "ir", "er", 7},     {"en", "ur", "er", 6},
    {"en", "er", "ur", 3},     {"en", "ou", "ow", 4},     {"en", "ow", "ou", 5},     {"en", "oo", "u", 5},
    {"en", "ai", "ay", 4},     {"en", "au", "or", 5},     {"en", "ough", "uf", 6},   {"en", "ight", "ite", 8},
    {"en", "se$", "ce", 6},    {"en", "ise", "ize", 4},   {"en", "c", "k", 3},       {"en", "i", "y", 2},
    {"en", "^w", "wh", 4},     {"en", "th", "f", 2},      {"de", "ä", "e", 9},       {"de", "eu", "äu", 8},
    {"de", "ö", "o", 7},       {"de", "ü", "u", 7},       {"de", "v", "f", 9},       {"de", "^f", "v", 7},
    {"de", "d$", "t", 9},      {"de", "g$", "k", 7},      {"de", "b$", "p", 9},      {"de", "ei", "ai", 6},
    {"de", "ie", "ih", 6},     {"de", "i", "ie", 5},      {"de", "e", "ä", 5},       {"de", "ck", "kk", 6},
    {"de", "z", "ts", 5},      {"de", "a", "ah", 4},      {"de", "o", "oh", 4},      {"de", "w", "v", 4},
    {"fr", "eau", "o", 9},     {"fr", "au", "o", 8},      {"fr", "en", "an", 8},     {"fr", "an", "en", 8},
    {"fr", "em", "am", 8},     {"fr", "mb", "nb", 7},     {"fr", "mp", "np", 7},     {"fr", "ai", "e", 6},
    {"fr", "in", "ain", 6},    {"fr", "qu", "c", 6},      {"fr", "tion", "sion", 8}, {"fr", "ss", "c", 6},
    {"fr", "j", "g", 6},       {"fr", "s", "z", 3},       {"es", "b", "v", 9},       {"es", "v", "b", 9},
    {"es", "ll", "y", 9},      {"es", "y", "ll", 8},      {"es", "j", "g", 8},       {"es", "ñ", "n", 7},
    {"es", "s", "z", 5},       {"es", "se", "ce", 7},     {"es", "si", "ci", 7},     {"es", "qu", "k", 6},
    {"es", "mb", "nb", 7},     {"es", "mp", "np", 7},     {"es", "^a", "ha", 6},     {"es", "^e", "he", 6},
});

bool isVowel(Letter letter)
{
    return std::u16string_view(u"aeiouyäöü").find(static_cast<char16_t>(letter)) != std::u16string_view::npos;
}

/// Whether a run of the letters is a word that shouldn't be on show. Runs that `meant` has as well don't count.
bool holdsCoarseWord(WordView letters, WordView meant, const Lexicon& lexicon)
{
    constexpr std::size_t shortest = 3;
    for (std::size_t start = 0; start < letters.size(); ++start) {
        for (std::size_t length = shortest; start + length <= letters.size(); ++length) {
            const WordView run = letters.substr(start, length);
            const std::optional<WordId> id = lexicon.find(run);
            const WordFacts facts = id ? lexicon.facts(*id) : WordFacts{};
            if ((facts.offensive || facts.unpleasant) && (run == letters || meant.find(run) == WordView::npos))
                return true;
        }
    }
    return false;
}

/// The letters that `rack` lacks to spell the word.
Word lackingFor(Word word, const Word& rack)
{
    for (const Letter letter : rack) {
        if (const std::size_t place = word.find(letter); place != Word::npos)
            word.erase(place, 1);
    }
    return word;
}

} // namespace

int usualSpellingRounds(const Lexicon& list)
{
    const int words = std::max(static_cast<int>(wordsInTurn(list, 1, maxSpellingLetters, Seed{}).size()), 1);
    const int games = (words + mostUsualRounds - 1) / mostUsualRounds;
    return (words + games - 1) / games;
}

std::vector<Word> usualMisspellings(const Word& word, const Language& language)
{
    std::multimap<int, Word, std::greater<>> found;
    const Word bounded = Word("^") + word + Word("$");
    for (const Slip& slip : slips) {
        if (!slip.language.empty() && slip.language != language.code)
            continue;
        const Word from(slip.from);
        for (std::size_t place = bounded.find(from); place != Word::npos; place = bounded.find(from, place + 1)) {
            Word wrong = bounded;
            wrong.replace(place, from.size(), Word(slip.to));
            std::erase_if(wrong, [](Letter letter) { return letter == Letter{'^'} || letter == Letter{'$'}; });
            found.emplace(slip.likelihood, std::move(wrong));
        }
    }
    const bool hasDouble = std::ranges::adjacent_find(word) != word.end();
    bool pastFirstVowel = false;
    for (std::size_t place = 1; place + 1 < word.size(); ++place) {
        const Letter letter = word[place];
        pastFirstVowel |= isVowel(word[place - 1]);
        const bool betweenVowels = isVowel(word[place - 1]) && isVowel(word[place + 1]);
        const bool betweenConsonants = !isVowel(word[place - 1]) && !isVowel(word[place + 1]);
        if (betweenVowels && WordView(Word("bcdfglmnprst")).find(letter) != WordView::npos) {
            // Whoever remembers that a letter is double may double the wrong one.
            found.emplace(hasDouble ? 9 : 4, Word(word).insert(place, 1, letter));
        } else if (language.isEnglish() && pastFirstVowel && betweenConsonants && isVowel(letter)) {
            // Unstressed vowels all sound alike.
            found.emplace(6, Word(word).replace(place, 1, 1, Letter{letter == Letter{'e'} ? u'i' : u'e'}));
            found.emplace(5, Word(word).replace(place, 1, 1, Letter{letter == Letter{'a'} ? u'i' : u'a'}));
        }
    }
    std::vector<Word> words;
    for (const auto& [likelihood, wrong] : found) {
        if (wrong != word && language.isLetters(wrong) && std::ranges::count(words, wrong) == 0)
            words.push_back(wrong);
    }
    return words;
}

Word spellingRack(const Word& word, const Lexicon& lexicon, Random& random)
{
    const Language& language = lexicon.language();
    const std::size_t size = word.size() + spellingDecoys;
    Word rack = word;
    for (const Word& wrong : usualMisspellings(word, language)) {
        if (const Word lacking = lackingFor(wrong, rack); rack.size() + lacking.size() <= size)
            rack += lacking;
    }
    while (rack.size() < size)
        rack += language.letterBag[random.below(language.letterBag.size())];

    constexpr int shuffles = 50;
    const WordView giveaway = WordView(word).substr(0, 3);
    for (int shuffle = 0; shuffle < shuffles; ++shuffle) {
        random.shuffle(rack);
        if ((word.size() == 1 || rack.find(giveaway) == Word::npos) && !holdsCoarseWord(rack, {}, lexicon))
            break;
    }
    return rack;
}

bool standsReady(Letter letter)
{
    return std::u16string_view(u" -'’").find(static_cast<char16_t>(letter)) != std::u16string_view::npos;
}

Word boxesOf(std::string_view written, const Word& letters)
{
    Word boxes;
    for (const Letter character : Word(written)) {
        // Each of these folds to two letters.
        const bool isTwo = std::u16string_view(u"ßẞæÆœŒþÞ").find(static_cast<char16_t>(character)) != std::string::npos;
        boxes.append(isTwo ? 2 : 1, standsReady(character) ? character : emptyBox);
    }
    return std::ranges::count(boxes, emptyBox) == std::ssize(letters) ? boxes : Word(letters.size(), emptyBox);
}

Word lettersTyped(const Word& typed, const ForgerRound& round)
{
    Word article = normalized(round.article);
    article += round.article.ends_with(' ') ? Word(" ") : Word();
    Word letters = typed.substr(typed.starts_with(article) ? article.size() : 0);
    std::erase_if(letters, standsReady);
    // An empty word would be a pass.
    return letters.empty() ? typed : letters;
}

ClassResult classResultOf(const GameRecord& record, std::size_t round, const Lexicon& lexicon)
{
    ClassResult result;
    std::map<Word, int> makers;
    for (int seat = 0; seat < record.seats(); ++seat) {
        const Attempt attempt = attemptOf(record, round, seat);
        if (attempt.away || !record.players[seat].isHuman())
            continue;
        ++result.asked;
        result.found += attempt.foundAt > 0 ? 1 : 0;
        for (const Word& wrong : std::set(attempt.wrong.begin(), attempt.wrong.end()))
            ++makers[wrong];
    }
    const ForgerRound& played = record.as<ForgerPlay>().played[round];
    for (const auto& [wrong, count] : makers) {
        // A class can agree to type anything, so only a real attempt at the word is shown.
        const bool isAttempt = lexicon.language().isLetters(wrong) && 2 * wrong.size() > played.listWord.size() &&
                               lackingFor(wrong, played.rack).size() <= 1;
        if (count >= leastPupilsToShow && count > result.madeBy && isAttempt &&
            !holdsCoarseWord(wrong, played.listWord, lexicon)) {
            result.misspelling = wrong;
            result.madeBy = count;
        }
    }
    return result;
}

} // namespace wordring
