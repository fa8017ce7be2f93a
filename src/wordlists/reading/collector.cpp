#include "wordlists/reading/collector.h"

#include "system/letters.h"
#include "wordlists/reading/entry.h"

#include <QtEndian>

namespace wordring::lists {
namespace {

/// Each word comes with its first bytes packed into a number, so that sorting seldom has to fetch its letters.
std::vector<std::pair<std::uint64_t, ListContents::Word>> sortedWords(const ListContents& contents)
{
    std::vector<std::pair<std::uint64_t, ListContents::Word>> keyed;
    keyed.reserve(contents.words.size());
    for (const ListContents::Word word : contents.words) {
        std::array<char, sizeof(std::uint64_t)> start{};
        contents.spell(word).copy(start.data(), start.size());
        keyed.emplace_back(qFromBigEndian<quint64>(start.data()), word);
    }
    // A merge sort is quickest, since most lists are nearly sorted.
    std::stable_sort(keyed.begin(), keyed.end(), [&](const auto& one, const auto& other) {
        return one.first != other.first ? one.first < other.first
                                        : contents.spell(one.second) < contents.spell(other.second);
    });
    return keyed;
}

QString nameOfScript(QChar::Script script)
{
    const std::map<QChar::Script, QString> names{{QChar::Script_Cyrillic, ListText::tr("the Cyrillic alphabet")},
                                                 {QChar::Script_Greek, ListText::tr("the Greek alphabet")},
                                                 {QChar::Script_Arabic, ListText::tr("the Arabic alphabet")},
                                                 {QChar::Script_Hebrew, ListText::tr("the Hebrew alphabet")},
                                                 {QChar::Script_Armenian, ListText::tr("the Armenian alphabet")},
                                                 {QChar::Script_Georgian, ListText::tr("the Georgian alphabet")},
                                                 {QChar::Script_Devanagari, ListText::tr("the Devanagari script")},
                                                 {QChar::Script_Thai, ListText::tr("the Thai script")},
                                                 {QChar::Script_Hangul, ListText::tr("the Korean alphabet, Hangul")},
                                                 {QChar::Script_Han, ListText::tr("Chinese characters")},
                                                 {QChar::Script_Hiragana, ListText::tr("Japanese kana")},
                                                 {QChar::Script_Katakana, ListText::tr("Japanese kana")}};
    return names.contains(script) ? names.at(script) : ListText::tr("another alphabet");
}

} // namespace

void Collector::add(std::string_view entry, std::string_view tail, std::string_view clueCell)
{
    const std::string_view remark = clueCell.empty() ? tail : clueCell;
    // A worksheet has blanks to fill in, as in "Name: ____".
    if (remark.starts_with(':') && trimmed(remark, ": \t").starts_with("___") &&
        letterCaseOf(entry) == LetterCase::Capitalised)
        return skip(SkipReason::Heading, entry);
    std::string_view clue = definitionIn(remark);
    if (tail.empty() && entry.find_first_of(" ',;/|(") == std::string_view::npos)
        return addWord({}, entry, clue);
    const std::vector<std::string> words = m_grammar.wordsIn(entry, tail);
    if (words.size() > 1 && !std::exchange(m_toldOfGroups, true))
        guess(ListText::tr("Each word was taken from entries such as “%1”.").arg(excerpt(entry)));
    std::string_view rest = entry.substr(0, longestEntry);
    for (const std::string& word : words) {
        // Each word has its own article, as in "der Arzt, die Ärztin".
        const std::string_view bare = withoutArticles(rest, m_grammar.language());
        const bool follows = &word == words.data() ? word != entry : bare.starts_with(word);
        addWord(follows ? trimmed(rest.substr(0, bare.data() - rest.data()), "\t") : "", word, clue);
        rest = trimmed(bare.substr(std::min(bare.find_first_of(",;/|"), bare.size())), " ,;/|");
        // The words share the clue, unless that would make the clues outgrow the largest file.
        clue = m_contents.notes.size() < maxListBytes / 4 ? clue : std::string_view();
    }
}

void Collector::addWord(std::string_view article, std::string_view text, std::string_view clue)
{
    // An entry too long to fold into a word is judged by its start.
    std::string written(text.substr(0, longestEntry));
    std::string word = lowerAscii(written);
    bool capitalised = word != written;
    if (std::ranges::any_of(written, [](unsigned char byte) { return byte >= 0x80; })) {
        const QString typed = textOf(written);
        written = typed.normalized(QString::NormalizationForm_KC).toStdString();
        word = foldLetters(typed, m_grammar.language()).toStdString();
        capitalised = !typed.isLower();
        // A phrase in another alphabet is more likely the translation of a word than an entry.
        const auto first = std::ranges::find_if(typed, [](QChar character) { return character.isLetter(); });
        if (first != typed.end() && first->script() > QChar::Script_Latin && !typed.contains(' '))
            m_otherAlphabets[first->script()].add(text);
    }
    if (m_grammar.takesPhrases())
        word = withoutMarks(word);
    const Word letters(word);
    if (!m_grammar.language().isLetters(letters))
        return skip(SkipReason::NotLetters, text);
    if (letters.size() > maxWordLength || text.size() > longestEntry)
        return skip(SkipReason::TooLong, text);
    if (!article.empty())
        written = std::string(article) + articleMark + written;
    const bool repeatsWord =
        !clue.empty() && clue.size() <= 2 * word.size() && foldLetters(textOf(clue)).toStdString() == word;
    m_contents.words.push_back({.offset = static_cast<std::uint32_t>(m_contents.letters.size()),
                                .length = static_cast<std::uint8_t>(word.size()),
                                .capitalised = capitalised && !m_grammar.language().capitalisesNouns,
                                .entryHasCapital = capitalised || letterCaseOf(article) > LetterCase::Lower,
                                .written = written == word ? 0 : keepNote(written),
                                .clue = repeatsWord ? 0 : keepNote(clue)});
    m_contents.letters += word;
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
    const auto sorted = sortedWords(m_contents);
    auto& words = m_contents.words;
    words.clear();
    const auto bareOf = [this](ListContents::Word word) {
        return m_contents.writtenOf(word).substr(m_contents.writtenOf(word).find(articleMark) + 1);
    };
    for (const auto& [key, word] : sorted) {
        if (words.empty() || m_contents.spell(words.back()) != m_contents.spell(word)) {
            words.push_back(word);
            continue;
        }
        // Of `Bill` and `bill`, the one in lower case is the word.
        if (letterCaseOf(bareOf(words.back())) > letterCaseOf(bareOf(word)))
            words.back().written = word.written;
        words.back().capitalised = words.back().capitalised && word.capitalised;
        words.back().clue = words.back().clue != 0 ? words.back().clue : word.clue;
        // `its` and `it's` have the same letters, so the teacher must see which one was left out.
        skip(SkipReason::Repeated, m_grammar.takesPhrases() ? bareOf(word) : m_contents.spell(word));
    }
    for (const ListContents::Word word : words) {
        if (word.capitalised)
            m_contents.capitalised.add(bareOf(word));
    }
    if (m_contents.capitalised.count == std::ssize(words))
        m_contents.capitalised = {};
    return std::move(m_contents);
}

std::optional<QString> Collector::otherAlphabet(std::size_t words) const
{
    // An English list may have a few lines of translation for each word, which must not make it count as foreign.
    constexpr std::size_t mostTranslations = 3;
    std::size_t others = 0;
    for (const auto& [script, tally] : m_otherAlphabets)
        others += tally.count;
    if (others <= mostTranslations * words)
        return std::nullopt;
    const auto& [script, tally] =
        *std::ranges::max_element(m_otherAlphabets, {}, [](const auto& entries) { return entries.second.count; });
    return ListText::tr("The list is in %1, and the games use only the letters a–z: %2")
        .arg(nameOfScript(script), quoteExamples(tally));
}

} // namespace wordring::lists
