#include "wordlists/glossary.h"

#include "lexicon/inflection.h"
#include "system/files.h"
#include "wordlists/reading/grammar.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QTranslator>

namespace wordring {
namespace {

bool givesAway(const std::string& word, const std::string& answer)
{
    // Shorter runs of letters turn up in other words by chance.
    constexpr std::size_t telling = 4;
    const auto shared = static_cast<std::size_t>(std::ranges::mismatch(word, answer).in1 - word.begin());
    if (word == answer || (answer.size() >= telling && word.find(answer) != std::string::npos))
        return true;
    // `migration` and `migrate` differ only in their endings.
    if (shared >= telling && 3 * shared >= 2 * answer.size())
        return true;
    return std::ranges::any_of(regularAnalyses(word), [&](const RegularBase& form) { return form.base == answer; });
}

/// Whether a clue is only blanks with little words, as in "to ____", or a count of letters.
bool saysNothing(const QString& clue)
{
    static const QRegularExpression count(R"((?i)^\W*\d+\W*(letters?|Buchstaben|lettres|letras)\W*$)");
    static const QRegularExpression gaps(R"([\p{P}\s]+)");
    return clue.contains(count) || std::ranges::all_of(clue.split(gaps, Qt::SkipEmptyParts), [&](const QString& word) {
               return clue.contains("__") &&
                      (lists::isTerm(word.toStdString(), "articles") || lists::isTerm(word.toStdString(), "little"));
           });
}

/// Puts a blank in place of each of the `answers`, their forms, and the words that are built on them. A clue that is
/// mostly not in the language of `builtIn` is a translation, in which only the first answer itself gets a blank.
QString withBlanks(QString clue, std::span<const std::string> answers, const Lexicon& builtIn)
{
    static const QRegularExpression latinWord(R"([\p{Latin}\p{M}]+)");
    std::vector<QRegularExpressionMatch> words;
    for (const QRegularExpressionMatch& match : latinWord.globalMatch(clue))
        words.insert(words.begin(), match);
    const auto knownTo = [&](const Lexicon& lexicon) {
        return std::ranges::count_if(words, [&](const auto& word) {
            return lexicon.find(foldedWord(word.captured(), lexicon.language())).has_value();
        });
    };
    // An English translation may be made of words of both languages, as "to prepare" is for `preparar`.
    static const Outcome<Dictionary> english = openBuiltInDictionary();
    const bool translated =
        2 * knownTo(builtIn) <= std::ssize(words) ||
        (!builtIn.language().isEnglish() && english && knownTo(*english->lexicon) >= knownTo(builtIn));
    for (const QRegularExpressionMatch& match : words) {
        const std::string word = foldLetters(match.captured()).toStdString();
        if (std::ranges::any_of(answers.first(translated ? 1 : answers.size()), [&](const std::string& letters) {
                const std::string answer = foldLetters(QString::fromStdString(letters)).toStdString();
                return translated ? word == answer : givesAway(word, answer);
            }))
            clue.replace(match.capturedStart(), match.capturedLength(), "____");
    }
    return saysNothing(clue) ? QString() : clue;
}

/// Whether the interface is currently shown in this language.
bool programSpeaks(const std::string& language)
{
    const auto speaks = [&](const QTranslator* each) {
        return each->language().section('_', 0, 0) == textOf(language);
    };
    return qApp && std::ranges::any_of(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly), speaks);
}

} // namespace

Outcome<std::optional<Definition>> Glossary::define(const Word& word, const Lexicon& lexicon)
{
    if (!m_book || m_language != lexicon.language().code) {
        m_language = lexicon.language().code;
        m_book.reset();
        m_thesaurus.reset();
        Outcome<DefinitionBook> book = openBook(".definitions");
        if (!book)
            return book.error();
        m_book = std::move(*book);
    }
    if (std::optional<Definition> definition = lookUp(word, lexicon); definition || !lexicon.find(word))
        return definition;
    // A player's own list may have a form without its root.
    return lookUp(word, *builtInFor(lexicon));
}

std::optional<Definition> Glossary::lookUp(const Word& word, const Lexicon& lexicon)
{
    const bool inOwnLanguage = !lexicon.language().isEnglish() && programSpeaks(m_language);
    if (inOwnLanguage && !m_thesaurus) {
        if (Outcome<DefinitionBook> thesaurus = openBook(".thesaurus"))
            m_thesaurus = std::move(*thesaurus);
    }
    const std::string letters = utf8Of(word);
    const std::optional<Definition> synonyms =
        inOwnLanguage && m_thesaurus ? m_thesaurus->define(letters, lexicon) : std::nullopt;
    return synonyms || !m_book ? synonyms : m_book->define(letters, lexicon);
}

const Lexicon* Glossary::builtInFor(const Lexicon& lexicon)
{
    if (!m_builtIn || m_builtIn->language().code != lexicon.language().code) {
        const Outcome<Dictionary> opened = openBuiltInDictionary(lexicon.language().code);
        m_builtIn = opened ? opened->lexicon : nullptr;
    }
    return m_builtIn ? m_builtIn.get() : &lexicon;
}

QString Glossary::clue(const Word& word, const Dictionary& dictionary)
{
    std::vector<std::string> answers{utf8Of(word)};
    if (const std::optional<WordId> id = dictionary.lexicon->find(word))
        answers.push_back(utf8Of(dictionary.lexicon->rootOf(*id)));
    const Lexicon& builtIn = *builtInFor(*dictionary.lexicon);
    QString own = dictionary.clues.of(word);
    const std::string written = dictionary.lexicon->written(word);
    const bool isPhrase = lists::withoutMarks(written) != written;
    for (const QString& spelling : textOf(written).split(textOf(lists::betweenSpellings))) {
        if (lists::hasAny(spelling.toStdString(), " -'"))
            own.replace(spelling, "____", Qt::CaseInsensitive);
    }
    own = withBlanks(own, answers, builtIn);
    // The dictionary would explain `we'll` as `well`.
    if (!own.isEmpty() || (isPhrase && builtIn.written(word) != written))
        return own;

    const Outcome<std::optional<Definition>> found = define(word, *dictionary.lexicon);
    const std::optional<Definition> ours = found ? *found : std::nullopt;
    if (!ours)
        return {};
    answers.push_back(ours->headword);
    for (const Sense& sense : ours->senses) {
        if (QString text = withBlanks(QString::fromStdString(sense.text), answers, builtIn); !text.isEmpty())
            return text;
    }
    return {};
}

Outcome<DefinitionBook> Glossary::openBook(const QString& suffix) const
{
    const QString path = m_path.isEmpty() ? languageFile(m_language, suffix) : m_path;
    if (m_language != Language::english().code && !QFile::exists(path))
        return Problem{missingLanguageText(m_language)};
    const auto file = mapFile(path);
    if (!file)
        return file.error();
    auto book = DefinitionBook::open(file->bytes, file->owner);
    if (!book) {
        return Problem{QCoreApplication::translate(
                           "Glossary", "%1: these definitions are damaged, or are for another version of Wordring.")
                           .arg(QDir::toNativeSeparators(path))};
    }
    return std::move(*book);
}

} // namespace wordring
