#include "wordlists/reading/collector.h"

#include "system/letters.h"

namespace wordring::lists {
namespace {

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
    std::string clue(definitionIn(remark));
    // CSV doubles a quote, and a cell may have several lines.
    clue.erase(std::ranges::unique(clue, [](char a, char b) { return a == '"' && b == '"'; }).begin(), clue.end());
    std::ranges::replace(clue, '\n', ' ');
    const std::vector<Entry> words = m_grammar.wordsIn(entry, tail);
    if (words.size() > 1 && !std::exchange(m_toldOfGroups, true))
        guess(ListText::tr("Each word was taken from entries such as “%1”.").arg(excerpt(entry)));
    for (const Entry& each : words) {
        const bool repeatsWord = !clue.empty() && clue.size() <= 2 * each.word.size() &&
                                 foldLetters(textOf(clue)) == foldLetters(textOf(each.word));
        addWord(each, repeatsWord ? "" : clue);
        // The words share the clue, unless that would make the clues outgrow the largest file.
        clue.resize(m_contents.notes.size() < maxListBytes / 4 ? clue.size() : 0);
    }
}

void Collector::addWord(const Entry& entry, std::string_view clue)
{
    const std::string_view article = trimmed(entry.article);
    const std::string_view text = entry.word;
    // An entry too long to fold into a word is judged by its start.
    std::string written(text.substr(0, longestEntry));
    std::string word = normalized(written);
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
        written = std::string(article) + (article.ends_with('\'') ? "" : " ") + articleMark + written;
    m_contents.words.push_back({.offset = static_cast<std::uint32_t>(m_contents.letters.size()),
                                .length = static_cast<std::uint8_t>(word.size()),
                                .capitalised = capitalised && !m_grammar.language().capitalisesNouns,
                                .entryHasCapital = capitalised || letterCaseOf(article) > LetterCase::Lower,
                                .written = written == word ? 0 : keepNote(written),
                                .clue = keepNote(clue)});
    m_contents.letters += word;
}

std::uint32_t Collector::keepNote(std::string_view note)
{
    const auto start = static_cast<std::uint32_t>(note.empty() ? 0 : m_contents.notes.size());
    m_contents.notes.append(note).append(note.empty() ? "" : "\n");
    return start;
}

void Collector::skip(SkipReason reason, std::string_view text)
{
    ++m_skipped;
    m_contents.skipped(reason).add(text);
}

void Collector::guess(const QString& sentence, const QString& examples)
{
    if (std::ranges::none_of(m_contents.guesses, [&](const QString& said) { return said.startsWith(sentence); }))
        m_contents.guesses += (sentence + ' ' + examples).trimmed();
}

bool Collector::proceed(std::size_t done, std::size_t total)
{
    constexpr std::size_t stepsBetweenReports = 4096;
    if (m_steps++ % stepsBetweenReports == 0 && m_progress && m_stop.isEmpty() &&
        !m_progress(static_cast<int>(100.0 * done / std::max<std::size_t>(total, 1))))
        m_stop = ListText::tr("The import was cancelled.");
    if (std::max(m_contents.words.size(), m_skipped) > maxListWords)
        m_stop = ListText::tr("The list is too long: the limit is 5 million words.");
    else if (m_contents.letters.size() > maxListLetters)
        m_stop = ListText::tr("The list is too long: the limit is 40 million letters in all.");
    return m_stop.isEmpty();
}

void Collector::mergeRepeat(ListContents::Word& kept, ListContents::Word repeat)
{
    constexpr std::size_t mostSharedBytes = 40;
    const std::string one(m_contents.bareOf(kept));
    const std::string other(m_contents.bareOf(repeat));
    // Only in English is a word with an accent the same word as without.
    const auto spellingsIn = [&](const std::string& text) {
        return (m_grammar.language().isEnglish() ? foldLetters(textOf(text)) : textOf(text).toLower()).split(" / ");
    };
    kept.capitalised = kept.capitalised && repeat.capitalised;
    if (m_grammar.takesPhrases() && one.size() + other.size() <= mostSharedBytes &&
        !spellingsIn(one).contains(spellingsIn(other).front())) {
        kept.written = keepNote(std::string(m_contents.writtenOf(kept)).append(betweenSpellings).append(other));
        if (kept.clue != 0 && repeat.clue != 0 && m_contents.clueOf(kept) != m_contents.clueOf(repeat))
            kept.clue = keepNote(std::string(m_contents.clueOf(kept)).append(" / ").append(m_contents.clueOf(repeat)));
        m_shared.add(m_contents.bareOf(kept));
    } else {
        // Of `Bill` and `bill`, the one in lower case is the word.
        kept.written = letterCaseOf(one) > letterCaseOf(other) && !hasAny(one, "/") ? repeat.written : kept.written;
        skip(SkipReason::Repeated, m_grammar.takesPhrases() ? other : m_contents.spell(repeat));
    }
    kept.clue = kept.clue != 0 ? kept.clue : repeat.clue;
}

Outcome<ListContents> Collector::finish()
{
    if (!proceed(1, 1))
        return Problem{m_stop};
    auto& words = m_contents.words;
    const auto spell = [this](ListContents::Word word) { return m_contents.spell(word); };
    if (!std::ranges::is_sorted(words, {}, spell))
        std::ranges::stable_sort(words, {}, spell);
    for (const ListContents::Word word : std::exchange(words, {})) {
        if (words.empty() || spell(words.back()) != spell(word))
            words.push_back(word);
        else
            mergeRepeat(words.back(), word);
    }
    if (m_shared.count > 0)
        guess(ListText::tr("Words with the same letters share a round: %1").arg(quoteExamples(m_shared)));
    for (const ListContents::Word word : words) {
        if (word.capitalised)
            m_contents.capitalised.add(m_contents.bareOf(word));
    }
    if (m_contents.capitalised.count == std::ssize(words))
        m_contents.capitalised = {};
    // An English list may have a few lines of translation for each word, which must not make it count as foreign.
    constexpr std::size_t mostTranslations = 3;
    std::size_t others = 0;
    for (const auto& [script, tally] : m_otherAlphabets)
        others += tally.count;
    if (others <= mostTranslations * words.size())
        return std::move(m_contents);
    const auto usual = std::ranges::max_element(m_otherAlphabets, {}, [](auto& each) { return each.second.count; });
    return Problem{ListText::tr("The list is in %1, and the games use only the letters a–z: %2")
                       .arg(nameOfScript(usual->first), quoteExamples(usual->second))};
}

} // namespace wordring::lists
