#include "wordlists/reading/table.h"

#include <set>

namespace wordring::lists {
namespace {

/// Counts how much a set of cells looks like a list of the language's words.
struct Survey {
    std::size_t texts = 0;
    std::size_t words = 0;
    /// The words that have no article, ending or synonym with them.
    std::size_t bare = 0;
    std::size_t known = 0;
    std::size_t knownBare = 0;
    std::size_t repeatedFunctionWords = 0;
    std::set<std::string> distinct;
    bool countsPhrases = false;

    void add(std::string_view cell, const Grammar& grammar)
    {
        texts += cell.empty() || isNumber(cell) ? 0 : 1;
        const std::string head = grammar.head(cell);
        if (head.size() > 2 * maxWordLength || !(countsPhrases ? grammar.isEntry(head) : isWordLike(head)))
            return;
        ++words;
        const bool isBare = head == cell && isWordLike(head);
        bare += isBare ? 1 : 0;
        const bool isNew = distinct.insert(normalized(head)).second;
        repeatedFunctionWords += !isNew && isTerm(cell, "little") ? 1 : 0;
        if (isNew && grammar.knows(head)) {
            ++known;
            knownBare += isBare ? 1 : 0;
        }
    }

    /// Whether words fill the column. They must also vary, because a column of tags such as "noun" is made of words
    /// too.
    bool fills(std::size_t rows) const { return words > 0 && 2 * words >= rows && 20 * distinct.size() >= words; }
    /// Bare words count for more, since "a block" may well be a definition.
    std::size_t score() const { return distinct.size() + known + knownBare; }
    /// Whether the dictionary knows a clearly smaller share of these words than of another column's.
    bool isForeignAmong(const std::vector<Survey>& columns) const
    {
        return distinct.size() >= known + 3 && std::ranges::any_of(columns, [this](const Survey& other) {
                   return 2 * other.known >= distinct.size() &&
                          10 * known * other.distinct.size() < 7 * other.known * distinct.size();
               });
    }
};

/// Whether a header such as "Deutsch", "French word" or "en" names that language, or any if `code` is empty.
bool namesLanguage(std::string_view cell, const std::string& code)
{
    return isTerm(cell, "codes", code) || isTerm(firstToken(cell), "names", code);
}

bool namesClues(std::string_view cell)
{
    return isTerm(cell, "clues") || isTerm(cell, "translations");
}

/// Finds the column of words from the header, by the language's name or else by a title such as "word".
std::optional<std::size_t> namedColumn(const Row& header, const std::vector<Survey>& surveys, const Grammar& grammar)
{
    std::optional<std::size_t> named;
    int bestRank = 0;
    const bool hasTranslations =
        std::ranges::none_of(header, [](std::string_view cell) { return isTerm(cell, "clues"); });
    for (std::size_t column = 0; column < std::min(header.size(), surveys.size()); ++column) {
        const Survey& survey = surveys[column];
        const bool foreign = hasTranslations && survey.isForeignAmong(surveys);
        // "word" outranks "lemma" and the like.
        const int rank = namesLanguage(header[column], grammar.language().code) ? 3
                         : foreign || !isTerm(header[column], "words")          ? 0
                         : normalized(header[column]) == "word"                 ? 2
                                                                                : 1;
        if (survey.words > 0 && rank > std::exchange(bestRank, std::max(bestRank, rank)))
            named = column;
    }
    return named;
}

std::size_t widthOf(std::span<const Row> rows)
{
    return rows.empty() ? 0 : std::ranges::max_element(rows, {}, &Row::size)->size();
}

/// Whether the column is in alphabetical order while the rows are not. That marks it as the headwords, since a sorted
/// list with several words on a line is in order along its rows too.
bool isSortedByColumnAlone(std::span<const Row> rows, std::size_t column)
{
    constexpr std::size_t tooManyForChance = 6;
    const auto ascending = std::ranges::count_if(rows, [](Row row) {
        std::erase_if(row, std::not_fn(isWordLike));
        return isAlphabetical(row);
    });
    return rows.size() >= tooManyForChance && isAlphabetical(columnOf(rows, column)) &&
           10 * ascending < 9 * std::ssize(rows);
}

/// Whether the other cells are words of the list too. They aren't if they repeat like tags, are unknown like
/// translations, or are full of little words like definitions.
bool areMoreWords(const Survey& others, const Survey& column)
{
    // Beside a column of words with articles, one that never has any is in another language.
    const std::size_t alike = 2 * column.bare > column.words ? others.bare
                              : others.bare < others.words   ? others.words
                                                             : 0;
    return 10 * alike >= 7 * others.texts && 10 * others.distinct.size() >= 7 * others.words &&
           30 * others.repeatedFunctionWords <= others.words &&
           2 * others.known * column.words >= column.known * others.words;
}

} // namespace

std::optional<WordColumn> findWords(const Row& header, std::span<const Row> rows, const Grammar& grammar,
                                    bool mustChoose)
{
    std::vector<Survey> surveys(std::max<std::size_t>(widthOf(rows), 1));
    for (std::size_t column = 0; column < surveys.size(); ++column) {
        const Row cells = columnOf(rows, column);
        // A later column of nothing but phrases holds clues.
        surveys[column].countsPhrases = column == 0 || std::ranges::any_of(cells, isWordLike);
        for (const std::string_view cell : cells)
            surveys[column].add(cell, grammar);
    }
    if (const auto named = namedColumn(header, surveys, grammar))
        return WordColumn{*named};
    const bool anyFills = std::ranges::any_of(surveys, [&](const Survey& survey) { return survey.fills(rows.size()); });
    if (!anyFills && !mustChoose)
        return std::nullopt;
    std::vector<std::size_t> scores;
    for (const Survey& survey : surveys) {
        const bool sparse = anyFills && !survey.fills(rows.size());
        scores.push_back(survey.isForeignAmong(surveys) ? 0 : sparse ? 1 : 2 + survey.score());
    }
    // Words usually come first, so a column further right has to be clearly better.
    const std::size_t best = std::ranges::max(scores);
    const std::size_t chosen =
        std::ranges::find_if(scores, [&](std::size_t score) { return 4 * score >= 3 * best; }) - scores.begin();
    Survey others;
    Row otherWords;
    for (std::size_t column = 0; column < surveys.size(); ++column) {
        for (const std::string_view cell : column == chosen ? Row() : columnOf(rows, column)) {
            others.add(cell, grammar);
            if (isWordLike(cell))
                otherWords.push_back(cell);
        }
    }
    const bool standsOut =
        usualCase(columnOf(rows, chosen)) == LetterCase::Upper && usualCase(otherWords) != LetterCase::Upper;
    // Many English words are words of the other languages too, so beside those a few unknown ones mark a translation.
    const Survey& words = surveys[chosen];
    const bool translates = std::ranges::any_of(header, [](auto cell) { return namesLanguage(cell, {}); }) ||
                            (surveys.size() == 2 && !grammar.language().isEnglish() &&
                             10 * others.known * words.words < 9 * words.known * others.words);
    return WordColumn{chosen, anyFills && 2 * others.words >= rows.size() && areMoreWords(others, words) &&
                                  !translates && !standsOut && !isSortedByColumnAlone(rows, chosen)};
}

std::optional<std::size_t> findArticles(std::span<const Row> rows)
{
    const auto hasTwoTexts = [](const Row& row) { return std::ranges::count_if(row, isNumber) + 1 < std::ssize(row); };
    for (std::size_t column = 0; column < widthOf(rows) && most(rows, hasTwoTexts); ++column) {
        const Row cells = columnOf(rows, column);
        const auto articles = std::ranges::count_if(cells, [](auto cell) { return isTerm(cell, "articles"); });
        if (articles > 1 && 3 * articles >= 2 * std::ssize(cells))
            return column;
    }
    return std::nullopt;
}

bool areRunsOfWords(std::span<const Row> rows, const Grammar& grammar)
{
    Survey cells;
    std::vector<Row> runs;
    for (const Row& row : rows) {
        if (filledCells(row) < 2)
            continue;
        runs.push_back(row);
        for (const std::string_view cell : row)
            cells.add(cell, grammar);
    }
    // In "anvil a block, heavy, black" the commas belong to a definition.
    const auto wordFirst = std::ranges::count_if(runs, [&](const Row& row) {
        return isWordLike(grammar.head(withoutTrailingNumbers(row.front()))) || filledCells(row) > 6;
    });
    return 4 * runs.size() >= rows.size() && 2 * cells.words >= 5 * runs.size() && 3 * cells.words >= cells.texts &&
           10 * cells.distinct.size() >= 8 * cells.words && 2 * cells.known > cells.distinct.size() &&
           4 * wordFirst >= std::ssize(runs) && !isSortedByColumnAlone(runs, 0);
}

std::optional<std::size_t> findClues(const Row& header, std::span<const Row> rows, std::size_t words)
{
    for (const bool byLanguage : {false, true}) {
        for (std::size_t column = 0; column < header.size(); ++column) {
            if (column != words && (byLanguage ? namesLanguage(header[column], {}) : namesClues(header[column])))
                return column;
        }
    }
    std::optional<std::size_t> oneWordEach;
    for (std::size_t column = 0; column < widthOf(rows); ++column) {
        Row cells = columnOf(rows, column);
        std::erase_if(cells, [](std::string_view cell) { return definitionIn(cell).empty(); });
        // A column whose cells repeat holds tags, not clues.
        if (column == words || (column < header.size() && isTerm(header[column], "others")) || cells.empty() ||
            3 * std::set(cells.begin(), cells.end()).size() < 2 * cells.size())
            continue;
        if (!most(cells, isWordLike))
            return column;
        oneWordEach = oneWordEach.value_or(column);
    }
    return oneWordEach;
}

std::optional<std::size_t> findHeader(std::span<const Row> rows)
{
    constexpr std::size_t maxTitleRows = 10;
    const auto isName = [](std::string_view cell) {
        return isTerm(cell, "words") || isTerm(cell, "others") || namesClues(cell) || namesLanguage(cell, {});
    };
    if (rows.size() == 1 && std::ranges::all_of(rows.front(), isName))
        return 0;
    for (std::size_t index = 0; index + 1 < rows.size() && index <= maxTitleRows; ++index) {
        // A translator's export starts every row with the names of its two languages.
        const std::size_t names = std::ranges::count_if(rows[index], [&](std::string_view cell) {
            const bool repeats = namesLanguage(cell, {}) && std::ranges::count(rows[index + 1], cell) > 0;
            return (isName(cell) || isTerm(cell, "sides")) && !repeats;
        });
        if (names >= 2 && 3 * names >= filledCells(rows[index]) && std::ranges::none_of(rows[index], isNumber))
            return index;
        if (letterCaseOf(rows[index].front()) == LetterCase::Lower)
            break;
    }

    // A header with unknown titles is recognised by being unlike the cells below it.
    const auto first = std::ranges::find_if(rows, [](const Row& row) { return filledCells(row) > 1; });
    const auto index = static_cast<std::size_t>(first - rows.begin());
    if (index > maxTitleRows || index + 1 >= rows.size() || std::ranges::any_of(*first, isNumber))
        return std::nullopt;
    const auto body = rows.subspan(index + 1);
    std::size_t capitalisedOnlyHere = 0;
    for (std::size_t column = 0; column < first->size(); ++column) {
        const std::string_view cell = (*first)[column];
        if (cell.empty())
            continue;
        const bool announcesWords = (isTerm(cell, "words") || isTerm(cell, "names")) && filledCells(*first) == 2 &&
                                    !isAlphabetical(columnOf(rows.subspan(index), column));
        if (announcesWords || most(columnOf(body, column), isNumber))
            return index;
        if (letterCaseOf(cell) == LetterCase::Capitalised && usualCase(columnOf(body, column)) != letterCaseOf(cell))
            ++capitalisedOnlyHere;
    }
    return capitalisedOnlyHere == filledCells(*first) ? std::optional(index) : std::nullopt;
}

Row columnOf(std::span<const Row> rows, std::size_t column)
{
    Row cells;
    for (const Row& row : rows) {
        if (column < row.size() && !row[column].empty())
            cells.push_back(row[column]);
    }
    return cells;
}

std::size_t filledCells(const Row& row)
{
    return row.size() - std::ranges::count(row, std::string_view());
}

LetterCase usualCase(std::span<const std::string_view> texts)
{
    for (const LetterCase candidate : {LetterCase::Lower, LetterCase::Upper, LetterCase::Capitalised}) {
        if (most(texts, [&](std::string_view text) { return letterCaseOf(text) == candidate; }))
            return candidate;
    }
    return LetterCase::None;
}

bool isAlphabetical(std::span<const std::string_view> texts)
{
    return std::ranges::is_sorted(texts, {}, [](std::string_view text) { return normalized(text.substr(0, 3)); });
}

} // namespace wordring::lists
