#include "wordlists/reading/grammar.h"

#include "system/letters.h"

#include <QFile>

namespace wordring::lists {
namespace {

constexpr std::string_view partSeparators = ",;/|";

/// Whether the grammar has nothing to do, because the text has no space or mark, or is far too long.
bool isPlain(std::string_view text)
{
    return isLetters(text) || text.size() > longestEntry || !hasAny(text, " ',;/|(+.*_-\xc2\xe2");
}

bool isShortPhrase(std::string_view text)
{
    static const QRegularExpression phrase(R"(^'?[\p{L}\p{M}]+(('? |[-'])[\p{L}\p{M}]+){0,4}'?$)");
    return text.size() <= longestEntry && textOf(text).contains(phrase);
}

} // namespace

QSet<QString> termsOf(const QString& key, const std::string& language)
{
    static const QHash<QString, QSet<QString>> terms = [] {
        QHash<QString, QSet<QString>> all;
        for (const QString& code : languageCodes()) {
            QFile file(":/languages/" + code + "/lists.txt");
            for (const bool opened = file.open(QIODevice::ReadOnly); opened && !file.atEnd();) {
                const QString line = file.readLine();
                for (const QString& term : line.section(':', 1).split(',')) {
                    all[line.section(':', 0, 0)] << term.trimmed();
                    all[code + line.section(':', 0, 0)] << term.trimmed();
                }
            }
        }
        return all;
    }();
    return terms.value(textOf(language) + key);
}

bool isTerm(std::string_view text, const char* key, const std::string& language)
{
    return text.size() < 24 && termsOf(key, language).contains(textOf(text).toLower());
}

std::string withoutMarks(std::string_view text)
{
    const std::size_t slash = text.substr(0, longestEntry).find(betweenSpellings);
    std::string letters(text.substr(0, slash));
    if (hasAny(letters, " -'") && isShortPhrase(letters))
        std::erase_if(letters, [](char each) { return each == ' ' || each == '-' || each == '\''; });
    const bool agree = slash == nowhere || withoutMarks(text.substr(slash + 3, longestEntry - slash)) == letters;
    return agree ? letters : std::string(text);
}

bool Grammar::isEntry(std::string_view text) const
{
    return isWordLike(text) || (m_takesPhrases && isShortPhrase(text));
}

bool Grammar::knows(std::string_view word) const
{
    if (m_takesPhrases && hasAny(word, " -'") && isShortPhrase(word)) {
        const std::size_t mark = word.find_first_of(" -'");
        // The word stands before the apostrophe, except in `isn't` and in the likes of `o'clock`.
        const std::string_view rest = word.substr(mark + 1);
        return word[mark] == '\'' ? rest == "t" || knows(word.substr(0, mark)) || (mark == 1 && knows(rest))
                                  : knows(word.substr(0, mark)) && knows(rest);
    }
    const Word letters = language().isEnglish() ? Word(normalized(word)) : foldedWord(textOf(word), language());
    return m_dictionary.find(letters).has_value();
}

Entry splitArticle(std::string_view text, const Language& language)
{
    text = trimmed(text);
    // Several articles may follow each other, as in "el/la ayudante". A slash after the last one marks a prefix
    // instead, as in "ein/kaufen", so that is kept.
    for (std::string_view word = text, rest = text;;) {
        const std::size_t end = rest.find_first_of(" '/");
        if (end == nowhere || end + 1 == rest.size() ||
            !isTerm(trimmed(rest.substr(0, end + 1), " /()"), "articles", language.code))
            return {std::string(text.data(), word.data()), std::string(word)};
        const bool another = trimmed(rest.substr(end)).starts_with('/');
        rest = trimmed(rest.substr(end + 1), " /");
        word = another ? word : rest;
    }
}

std::string Grammar::withoutNotes(std::string_view text) const
{
    static const Pattern note(R"( ?\+ ?([^ ./)]+).*)");
    static const QRegularExpression parted(R"((?<!\p{L})(\p{L}++)(?:(?:[.*+_-]|([·•‧∙⋅]))\p{L}+)+)");
    static const QRegularExpression marks(R"(\P{L})");
    if (hasAny(text, "+") && isTerm(note.in(text, 1), "cases"))
        text = {text.data(), note.in(text).data()};
    QString plain = textOf(text);
    if (const QRegularExpressionMatch match = parted.match(plain); match.hasMatch()) {
        // It takes two of three signs, so that `well-known` and "owl·a bird" stay as they are.
        const QString whole = match.captured().remove(marks);
        const bool isPrefix = isTerm(match.captured(1).toStdString(), "prefixes", language().code);
        if (most(std::array{match.hasCaptured(2), isPrefix, knows(whole.toStdString())}, std::identity()))
            plain.replace(match.captured(), whole);
    }
    return plain.toStdString();
}

std::string Grammar::head(std::string_view entry) const
{
    if (isPlain(entry))
        return std::string(entry);
    const std::string text = withoutNotes(splitArticle(entry, language()).word);
    std::string_view word = trimmed(std::string_view(text).substr(0, text.find_first_of(",;/|(")));
    const bool hasLabels = lastToken(word) != word && isTerm(lastToken(word), "labels");
    // The word ends at the first label, as in "donner qch à qn".
    for (std::size_t gap = word.find(' '); hasLabels && gap < word.size(); gap = word.find(' ', gap + 1))
        word = word.substr(0, isTerm(firstToken(word.substr(gap + 1)), "labels") ? gap : nowhere);
    // Without phrases, "warten auf + Akk." is played as its verb.
    if (!m_takesPhrases && (hasLabels || hasAny(entry, "+")) &&
        isTerm(lastToken(word), "prepositions", language().code))
        word = word.substr(0, word.rfind(' '));
    const bool isSentence = hasAny(text, "!?") || (text.ends_with('.') && word.size() + 5 < text.size() && !hasLabels);
    return std::string(word.size() > 1 && isEntry(word) && !isSentence ? word : entry);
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

void Grammar::addPart(char separator, std::string_view text, std::vector<Entry>& words) const
{
    const std::string part = head(trimmed(text));
    const std::string first = words.front().word;
    Entry& last = words.back();
    const bool afterSlash = separator == '/' || separator == '|';
    const bool touches = afterSlash && !text.starts_with(' ');
    const bool isEnding = (!isWordLike(part) && !hasAny(part, " ")) || (part.size() == 1 && !language().isEnglish());
    // A spelling dictionary's flags are capitals.
    if (part.empty() ||
        (touches && letterCaseOf(part) == LetterCase::Upper && letterCaseOf(first) != LetterCase::Upper))
        return;
    if (touches && !isEnding && isTerm(last.word, "prefixes", language().code) && !isTerm(part, "prefixes")) {
        last.word += part;
    } else if (isEnding || part.starts_with("¨")) {
        // After a comma, a German list gives the plural, which is no entry of its own.
        if (auto form = withEnding(last.word, trimmed(part, "-~"));
            form && (afterSlash || !language().capitalisesNouns))
            words.push_back({.word = std::move(*form)});
    } else if (auto form = touches ? withEnding(last.word, part) : std::nullopt) {
        words.push_back({.word = std::move(*form)});
    } else if (isTerm(part, "articles", language().code)) {
        // "Hund, der" is `der Hund`, but "listen (to)" is not `to listen`.
        last.article = last.article.empty() && !language().isEnglish() ? part : last.article;
    } else if (!isTerm(part, "labels")) {
        // An unknown word that touches the slash may be a translation, unless it starts like the first.
        const bool isWord = !touches || (part.size() > 1 && knows(part)) || part.starts_with(first.substr(0, 3));
        words.push_back({splitArticle(text, language()).article, isWord ? part : separator + part});
    }
}

std::vector<Entry> Grammar::wordsIn(std::string_view entry, std::string_view tail) const
{
    static const QRegularExpression optionalLetters(R"(^(\p{L}*)\((\p{L}+)\)(\p{L}+)$)");
    static const Pattern brackets(R"(^ ?\([^)]{1,12}\))");
    if (entry.size() > longestEntry || (isPlain(entry) && !hasAny(tail.substr(0, 2), "(")))
        return {{.word = std::string(entry.substr(0, longestEntry + 1))}};
    const auto [article, text] = splitArticle(entry, language());
    if (hasAny(text, "(") && textOf(text).contains(optionalLetters))
        return {{article, textOf(text).replace(optionalLetters, "\\1\\3").toStdString()},
                {.word = textOf(text).remove('(').remove(')').toStdString()}};
    const std::string_view group = hasAny(tail.substr(0, 2), "(") ? brackets.in(tail) : "";
    const std::string inside(trimmed(group, " (+-.)"));
    const bool hasNote = !group.empty() && hasAny(entry, " ") && isTerm(inside, "cases", language().code);
    std::vector<Entry> words{{article, head(hasNote ? std::string(entry) + " +" + inside : entry)}};
    if (!isEntry(words.front().word))
        return {{.word = std::string(entry)}};

    const std::string parts = hasAny(text, partSeparators) ? withoutNotes(text) : "";
    for (std::size_t at = parts.find_first_of(partSeparators); at != nowhere;) {
        const std::size_t next = parts.find_first_of(partSeparators, at + 1);
        addPart(parts[at], parts.substr(at + 1, next - at - 1), words);
        at = next;
    }
    if (group.starts_with(' ') && inside.size() > 1 && isTerm(inside, "articles", language().code))
        addPart(',', inside, words);
    else if ((group.starts_with('(') || group.starts_with(" (-")) && textOf(inside).isLower() &&
             !isTerm(inside, "labels"))
        addPart(hasAny(group, "-") ? ',' : '/', '-' + inside, words);
    return words;
}

} // namespace wordring::lists
