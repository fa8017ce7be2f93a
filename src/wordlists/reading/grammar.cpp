#include "wordlists/reading/grammar.h"

#include "system/letters.h"
#include "wordlists/reading/entry.h"

#include <QFile>
#include <QRegularExpression>

namespace wordring::lists {
namespace {

constexpr std::string_view partSeparators = ",;/|";

bool isShortPhrase(std::string_view text)
{
    static const QRegularExpression phrase(R"(^'?[\p{L}\p{M}]+(('? |[-'])[\p{L}\p{M}]+){0,4}'?$)");
    return text.size() <= longestEntry && textOf(text).contains(phrase);
}

} // namespace

bool isTerm(std::string_view text, const char* key, const std::string& language)
{
    static const QSet<QString> terms = [] {
        QSet<QString> all;
        for (const QString& code : languageCodes()) {
            QFile file(":/languages/" + code + "/lists.txt");
            for (const bool opened = file.open(QIODevice::ReadOnly); opened && !file.atEnd();) {
                const QString line = file.readLine();
                const QString start = line.section(':', 0, 0) + ':';
                for (const QString& term : line.mid(start.size()).split(','))
                    all << start + term.trimmed() << code + start + term.trimmed();
            }
        }
        return all;
    }();
    return text.size() < 24 && terms.contains(textOf(language) + key + ':' + textOf(text).toLower());
}

std::string withoutMarks(std::string_view text)
{
    std::string letters(text);
    if (text.find_first_of(" -'") != text.npos && isShortPhrase(text))
        std::erase_if(letters, [](char each) { return each == ' ' || each == '-' || each == '\''; });
    return letters;
}

bool Grammar::isEntry(std::string_view text) const
{
    return isWordLike(text) || (m_takesPhrases && isShortPhrase(text));
}

bool Grammar::knows(std::string_view word) const
{
    if (const std::size_t mark = word.find_first_of(" -'");
        mark != word.npos && m_takesPhrases && isShortPhrase(word)) {
        // What follows an apostrophe is no word, and neither is the start of `isn't`.
        const std::string_view rest = word.substr(mark + 1);
        return word[mark] == '\'' ? rest == "t" || knows(word.substr(0, mark))
                                  : knows(word.substr(0, mark)) && knows(rest);
    }
    const Word letters = language().isEnglish() ? Word(lowerAscii(word)) : foldedWord(textOf(word), language());
    return m_dictionary.find(letters).has_value();
}

std::string_view withoutArticles(std::string_view text, const Language& language)
{
    text = trimmed(text);
    // Several articles may follow each other, as in "el/la ayudante". A slash after the last one marks a prefix
    // instead, as in "ein/kaufen", so that is kept.
    for (std::string_view rest = text;;) {
        const std::size_t end = rest.find_first_of(" '/");
        if (end == std::string_view::npos || end + 1 == rest.size() ||
            !isTerm(trimmed(rest.substr(0, end + 1), " /()"), "articles", language.code))
            return text;
        const bool another = rest[end] == '/';
        rest = trimmed(rest.substr(end + 1), " /");
        text = another ? text : rest;
    }
}

std::string_view Grammar::head(std::string_view entry) const
{
    if (entry.size() > longestEntry || entry.find_first_of(" ',;/|(") == std::string_view::npos)
        return entry;
    const std::string_view text = withoutArticles(entry, language());
    std::string_view word = trimmed(text.substr(0, text.find_first_of(",;/|(")));
    if (const std::size_t gap = word.rfind(' '); gap != word.npos && isTerm(word.substr(gap + 1), "genders"))
        word = word.substr(0, gap);
    const bool isSentence =
        text.find_first_of("!?") != text.npos || (text.ends_with('.') && word.size() + 5 < text.size());
    return word.size() > 1 && isEntry(word) && !isSentence ? word : entry;
}

/// The ending may take the place of some letters, as in `acteur/trice`, so only the dictionary can tell the result.
std::optional<std::string> Grammar::withEnding(std::string_view word, std::string_view ending) const
{
    const Word stem = foldedWord(textOf(word), language());
    const Word end = foldedWord(textOf(ending), language());
    const qsizetype shortestStem = end.size() > 3 ? 2 : 3;
    for (qsizetype cut = 0; cut == 0 || (cut <= std::ssize(end) && cut + shortestStem <= std::ssize(stem)); ++cut) {
        if (const auto id = m_dictionary.find(Word(stem.substr(0, stem.size() - cut) + end)); id && !end.empty())
            return m_dictionary.written(*id);
    }
    return std::nullopt;
}

void Grammar::addPart(char separator, std::string_view text, std::vector<std::string>& words) const
{
    const std::string_view part = head(trimmed(text));
    const bool afterSlash = separator == '/' || separator == '|';
    const bool touches = afterSlash && !text.starts_with(' ');
    const bool isEnding =
        (!isWordLike(part) && part.find(' ') == part.npos) || (part.size() == 1 && !language().isEnglish());
    // A spelling dictionary's flags are capitals.
    if (part.empty() ||
        (touches && letterCaseOf(part) == LetterCase::Upper && letterCaseOf(words[0]) != LetterCase::Upper))
        return;
    if (touches && !isEnding && isTerm(words.back(), "prefixes", language().code) && !isTerm(part, "prefixes")) {
        words.back() += part;
    } else if (isEnding || part.starts_with("¨")) {
        // After a comma, a German list gives the plural, which is no entry of its own.
        if (auto form = withEnding(words.back(), trimmed(part, "-~"));
            form && (afterSlash || !language().capitalisesNouns))
            words.push_back(std::move(*form));
    } else if (auto form = touches ? withEnding(words.back(), part) : std::nullopt) {
        words.push_back(std::move(*form));
    } else if (!isTerm(part, "articles", language().code) && !isTerm(part, "genders")) {
        // An unknown word that touches the slash may be a translation, unless it starts like the first.
        const bool isWord = !touches || (part.size() > 1 && knows(part)) || part.starts_with(words[0].substr(0, 3));
        words.push_back(isWord ? std::string(part) : separator + std::string(part));
    }
}

std::vector<std::string> Grammar::wordsIn(std::string_view entry, std::string_view tail) const
{
    static const QRegularExpression optionalLetters(R"(^(\p{L}*)\((\p{L}+)\)(\p{L}+)$)");
    static const QRegularExpression optionalEnding(R"(^(?:\(-?| \(-)(\p{Ll}{1,6})\))");
    const std::string_view text = entry.size() > longestEntry ? entry : withoutArticles(entry, language());
    if (const auto match =
            text.find('(') == text.npos ? QRegularExpressionMatch() : optionalLetters.match(textOf(text));
        match.hasMatch())
        return {(match.captured(1) + match.captured(3)).toStdString(),
                match.captured().remove('(').remove(')').toStdString()};
    const std::string_view first = head(entry);
    if (!isEntry(first))
        return {std::string(entry)};

    std::vector<std::string> words{std::string(first)};
    for (std::size_t at = text.find_first_of(partSeparators); at != text.npos;) {
        const std::size_t next = text.find_first_of(partSeparators, at + 1);
        addPart(text[at], text.substr(at + 1, next - at - 1), words);
        at = next;
    }
    if (const auto match =
            tail.find('(') > 1 ? QRegularExpressionMatch() : optionalEnding.match(textOf(tail.substr(0, 20)));
        match.hasMatch() && !isTerm(match.captured(1).toStdString(), "genders"))
        addPart(match.captured().contains('-') ? ',' : '/', '-' + match.captured(1).toStdString(), words);
    return words;
}

} // namespace wordring::lists
