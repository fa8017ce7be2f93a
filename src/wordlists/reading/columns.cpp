#include "wordlists/reading/columns.h"

#include <set>

namespace wordring::lists {
namespace {

/// How much some cells look like a list of words.
struct Survey {
    std::size_t texts = 0;
    std::size_t words = 0;
    std::size_t known = 0;
    std::size_t repeatedFunctionWords = 0;
    std::set<std::string> distinct;

    void add(std::string_view cell, const Lexicon& builtIn)
    {
        if (cell.empty() || isNumber(cell))
            return;
        ++texts;
        if (cell.size() > 2 * maxWordLength || !isWordLike(cell))
            return;
        ++words;
        if (const auto [word, isNew] = distinct.insert(lowerAscii(cell)); isNew)
            known += knows(builtIn, *word) ? 1 : 0;
        else
            repeatedFunctionWords += isFunctionWord(cell) ? 1 : 0;
    }

    /// A tag such as "noun" is a word too, but the same one each time.
    bool fills(std::size_t rows) const { return 2 * words >= rows && 20 * distinct.size() >= words; }
    std::size_t score() const { return distinct.size() + known; }
};

std::size_t widthOf(std::span<const Row> rows)
{
    std::size_t width = 0;
    for (const Row& row : rows)
        width = std::max(width, row.size());
    return width;
}

bool isNumeric(std::span<const Row> rows, std::size_t column)
{
    return most(columnOf(rows, column), isNumber);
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
    return 10 * others.words >= 7 * others.texts && 10 * others.distinct.size() >= 7 * others.words &&
           30 * others.repeatedFunctionWords <= others.words &&
           2 * others.known * column.words >= column.known * others.words;
}

} // namespace

std::optional<Columns> findWords(std::span<const Row> rows, const Lexicon& builtIn)
{
    std::vector<Survey> surveys(widthOf(rows));
    std::size_t bestScore = 0;
    for (std::size_t column = 0; column < surveys.size(); ++column) {
        for (const std::string_view cell : columnOf(rows, column))
            surveys[column].add(cell, builtIn);
        if (surveys[column].fills(rows.size()))
            bestScore = std::max(bestScore, surveys[column].score());
    }
    // Words usually come first, so a column further right has to be clearly better.
    const auto chosen = std::ranges::find_if(surveys, [&](const Survey& survey) {
        return survey.fills(rows.size()) && 4 * survey.score() >= 3 * bestScore;
    });
    if (bestScore == 0 || chosen == surveys.end())
        return std::nullopt;

    Columns columns{.words = static_cast<std::size_t>(chosen - surveys.begin())};
    Survey others;
    Row otherWords;
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (column == columns.words)
                continue;
            others.add(row[column], builtIn);
            if (isWordLike(row[column]))
                otherWords.push_back(row[column]);
        }
    }
    const bool standsOut =
        usualCase(columnOf(rows, columns.words)) == LetterCase::Upper && usualCase(otherWords) != LetterCase::Upper;
    columns.hasOtherText = others.texts > 0;
    columns.everyCell = 2 * others.words >= rows.size() && areMoreWords(others, *chosen) && !standsOut &&
                        !isSortedByColumnAlone(rows, columns.words);
    return columns;
}

std::size_t likeliestColumn(std::span<const Row> rows, const Lexicon& builtIn)
{
    std::vector<std::size_t> scores(widthOf(rows));
    for (std::size_t column = 0; column < scores.size(); ++column) {
        Survey survey;
        for (const std::string_view cell : columnOf(rows, column))
            survey.add(cell, builtIn);
        scores[column] = survey.score();
    }
    return std::ranges::max_element(scores) - scores.begin();
}

bool areRunsOfWords(std::span<const Row> rows, const Lexicon& builtIn)
{
    Survey cells;
    std::vector<Row> runs;
    for (const Row& row : rows) {
        if (filledCells(row) < 2)
            continue;
        runs.push_back(row);
        for (const std::string_view cell : row)
            cells.add(cell, builtIn);
    }
    // In "anvil a block, heavy, black" the commas belong to a definition.
    const auto wordFirst = std::ranges::count_if(
        runs, [](const Row& row) { return isWordLike(withoutTrailingNumbers(row.front())) || filledCells(row) > 6; });
    return 4 * runs.size() >= rows.size() && 2 * cells.words >= 5 * runs.size() && 3 * cells.words >= cells.texts &&
           10 * cells.distinct.size() >= 8 * cells.words && 2 * cells.known > cells.distinct.size() &&
           4 * wordFirst >= std::ssize(runs) && !isSortedByColumnAlone(runs, 0);
}

std::optional<std::size_t> findClues(const Row& header, std::span<const Row> rows, std::size_t words)
{
    if (const auto named = std::ranges::find_if(header, namesClues); named != header.end()) {
        if (const auto column = static_cast<std::size_t>(named - header.begin()); column != words)
            return column;
    }
    std::optional<std::size_t> oneWordEach;
    for (std::size_t column = 0; column < widthOf(rows); ++column) {
        Row cells = columnOf(rows, column);
        std::erase_if(cells, [](std::string_view cell) { return definitionIn(cell).empty(); });
        // A column whose cells repeat holds tags, not clues.
        if (column == words || (column < header.size() && namesOtherColumn(header[column])) || cells.empty() ||
            3 * std::set(cells.begin(), cells.end()).size() < 2 * cells.size())
            continue;
        if (!most(cells, isWordLike))
            return column;
        oneWordEach = oneWordEach.value_or(column);
    }
    return oneWordEach;
}

std::optional<std::size_t> namedColumn(const Row& header, std::span<const Row> rows)
{
    std::optional<std::size_t> named;
    for (std::size_t column = 0; column < header.size(); ++column) {
        const Row cells = columnOf(rows, column);
        if (!namesWords(header[column]) || std::ranges::none_of(cells, isWordLike))
            continue;
        // "word" outranks "lemma" and the like.
        if (lowerAscii(header[column]) == "word")
            return column;
        named = named.value_or(column);
    }
    return named;
}

std::optional<std::size_t> findHeader(std::span<const Row> rows)
{
    constexpr std::size_t maxTitleRows = 10;
    const auto isName = [](std::string_view cell) { return namesWords(cell) || namesOtherColumn(cell); };
    if (rows.size() == 1 && std::ranges::all_of(rows.front(), isName))
        return 0;
    for (std::size_t index = 0; index + 1 < rows.size() && index <= maxTitleRows; ++index) {
        const auto names = static_cast<std::size_t>(std::ranges::count_if(rows[index], isName));
        if (names >= 2 && 3 * names >= filledCells(rows[index]) && std::ranges::none_of(rows[index], isNumber))
            return index;
        if (letterCaseOf(rows[index].front()) == LetterCase::Lower)
            break;
    }

    // Headers of unknown names show by being unlike the cells below them.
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
        const bool announcesWords =
            namesWords(cell) && filledCells(*first) == 2 && !isAlphabetical(columnOf(rows.subspan(index), column));
        if (announcesWords || isNumeric(body, column))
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
    return std::ranges::is_sorted(texts, {}, [](std::string_view text) { return lowerAscii(text.substr(0, 3)); });
}

} // namespace wordring::lists
