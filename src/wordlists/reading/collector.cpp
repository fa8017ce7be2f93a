#include "wordlists/reading/collector.h"

#include "lexicon/word.h"
#include "system/letters.h"
#include "wordlists/reading/entry.h"

namespace wordring::lists {
namespace {

/// A word with its first bytes packed into a number, so that sorting seldom has to fetch its letters.
struct KeyedWord {
    std::uint64_t key = 0;
    ListContents::Word word;
};

std::uint64_t sortKey(std::string_view word)
{
    constexpr std::size_t keyBytes = 8;
    std::uint64_t key = 0;
    for (std::size_t index = 0; index < keyBytes; ++index)
        key = key << 8 | (index < word.size() ? static_cast<unsigned char>(word[index]) : 0);
    return key;
}

std::vector<KeyedWord> sortedWords(const ListContents& contents)
{
    std::vector<KeyedWord> keyed;
    keyed.reserve(contents.words.size());
    for (const ListContents::Word word : contents.words)
        keyed.push_back({sortKey(contents.spell(word)), word});
    // A merge sort, since nearly sorted lists are the rule.
    std::stable_sort(keyed.begin(), keyed.end(), [&](const KeyedWord& left, const KeyedWord& right) {
        return left.key != right.key ? left.key < right.key : contents.spell(left.word) < contents.spell(right.word);
    });
    return keyed;
}

void tallyCapitalised(ListContents& contents)
{
    for (const ListContents::Word word : contents.words) {
        if (word.capitalised)
            contents.capitalised.add(contents.writtenOf(word));
    }
    if (contents.capitalised.count == std::ssize(contents.words))
        contents.capitalised = {};
}

QString nameOfScript(QChar::Script script)
{
    switch (script) {
    case QChar::Script_Cyrillic:
        return ListText::tr("the Cyrillic alphabet");
    case QChar::Script_Greek:
        return ListText::tr("the Greek alphabet");
    case QChar::Script_Arabic:
        return ListText::tr("the Arabic alphabet");
    case QChar::Script_Hebrew:
        return ListText::tr("the Hebrew alphabet");
    case QChar::Script_Armenian:
        return ListText::tr("the Armenian alphabet");
    case QChar::Script_Georgian:
        return ListText::tr("the Georgian alphabet");
    case QChar::Script_Devanagari:
        return ListText::tr("the Devanagari script");
    case QChar::Script_Thai:
        return ListText::tr("the Thai script");
    case QChar::Script_Hangul:
        return ListText::tr("the Korean alphabet, Hangul");
    case QChar::Script_Han:
        return ListText::tr("Chinese characters");
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
        return ListText::tr("Japanese kana");
    default:
        return ListText::tr("another alphabet");
    }
}

} // namespace

void Collector::add(std::string_view entry, std::string_view remark)
{
    if (const std::vector<std::string_view> spellings = spellingsIn(entry); !spellings.empty()) {
        if (!std::exchange(m_toldOfSpellings, true))
            guess(ListText::tr("Each spelling was taken from entries such as “%1”.").arg(excerpt(entry)));
        // Only one gets the definition, so that the clues never outgrow the file.
        for (const std::string_view spelling : spellings)
            add(spelling, std::exchange(remark, {}));
        return;
    }
    // A worksheet's blank to fill in, as in "Name: ____".
    if (remark.starts_with(':') && trimmed(remark, ": \t").starts_with("___") &&
        letterCaseOf(entry) == LetterCase::Capitalised)
        return skip(SkipReason::Heading, entry);
    std::string folded;
    std::string written;
    std::string_view word = entry;
    bool capitalised = false;
    if (!isLetters(entry)) {
        // An entry too long to fold into a word is judged by its start.
        const std::string_view start = entry.substr(0, 8 * maxWordLength);
        if (std::ranges::all_of(start, [](unsigned char byte) { return byte < 0x80; })) {
            folded = lowerAscii(start);
            written = start;
            capitalised = true;
        } else {
            const QString text = textOf(start);
            written = text.normalized(QString::NormalizationForm_KC).toStdString();
            folded = foldLetters(text, m_language).toStdString();
            capitalised = !text.isLower();
            m_otherAlphabets.note(text);
        }
        word = folded;
    }
    const Word letters(word);
    if (!m_language.isLetters(letters))
        return skip(SkipReason::NotLetters, entry);
    if (letters.size() > maxWordLength || entry.size() > 8 * maxWordLength)
        return skip(SkipReason::TooLong, entry);
    m_contents.words.push_back({static_cast<std::uint32_t>(m_contents.letters.size()),
                                static_cast<std::uint8_t>(word.size()), capitalised && !m_language.capitalisesNouns,
                                written == word ? 0 : keepNote(written), keepClue(word, remark)});
    m_contents.letters += word;
}

std::uint32_t Collector::keepClue(std::string_view word, std::string_view remark)
{
    const std::string_view clue = definitionIn(remark);
    if (clue.empty())
        return 0;
    return clue.size() <= 2 * word.size() && foldedEntry(clue) == word ? 0 : keepNote(clue);
}

std::uint32_t Collector::keepNote(std::string_view note)
{
    if (note.empty())
        return 0;
    std::string& lines = m_contents.notes;
    const auto start = static_cast<std::uint32_t>(lines.size());
    for (const char character : note) {
        // CSV doubles a quote.
        if (character != '"' || lines.back() != '"')
            lines += character == '\n' ? ' ' : character;
    }
    lines += '\n';
    return start;
}

void Collector::skip(SkipReason reason, std::string_view text)
{
    ++m_skipped;
    m_contents.skipped(reason).add(text);
}

void Collector::guess(const QString& sentence)
{
    if (!m_contents.guesses.contains(sentence))
        m_contents.guesses += sentence;
}

bool Collector::proceed(std::size_t done, std::size_t total)
{
    constexpr std::size_t stepsBetweenReports = 4096;
    if (m_steps++ % stepsBetweenReports == 0 && m_progress && !m_abandoned)
        m_abandoned = !m_progress(static_cast<int>(100.0 * done / std::max<std::size_t>(total, 1)));
    return !m_abandoned && !overflowed() && !hasTooManyLetters();
}

ListContents Collector::finish()
{
    const std::vector<KeyedWord> sorted = sortedWords(m_contents);
    auto& words = m_contents.words;
    words.clear();
    for (const auto& [key, word] : sorted) {
        if (words.empty() || m_contents.spell(words.back()) != m_contents.spell(word)) {
            words.push_back(word);
            continue;
        }
        // Of `Bill` and `bill`, the one in lower case is the word.
        if (letterCaseOf(m_contents.writtenOf(words.back())) > letterCaseOf(m_contents.writtenOf(word)))
            words.back().written = word.written;
        words.back().capitalised = words.back().capitalised && word.capitalised;
        words.back().clue = words.back().clue != 0 ? words.back().clue : word.clue;
        skip(SkipReason::Repeated, m_contents.spell(word));
    }
    tallyCapitalised(m_contents);
    return std::move(m_contents);
}

void OtherAlphabets::note(const QString& entry)
{
    const auto first = std::ranges::find_if(entry, [](QChar character) { return character.isLetter(); });
    // A phrase is more likely the translation of a word than an entry.
    if (first != entry.end() && first->script() > QChar::Script_Latin && !entry.contains(' '))
        m_entries[first->script()].add(entry.toStdString());
}

std::optional<QString> OtherAlphabets::refusal(std::size_t words) const
{
    // An English list may give each word some lines of translations.
    constexpr std::size_t mostTranslations = 3;
    std::size_t others = 0;
    for (const auto& [script, tally] : m_entries)
        others += tally.count;
    if (others <= mostTranslations * words)
        return std::nullopt;
    const auto& [script, tally] =
        *std::ranges::max_element(m_entries, {}, [](const auto& entries) { return entries.second.count; });
    return ListText::tr("The list is in %1, and the games use only the letters a–z: %2")
        .arg(nameOfScript(script), quoteExamples(tally));
}

} // namespace wordring::lists
