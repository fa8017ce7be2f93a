#include "wordlists/word_list_import.h"

#include "lexicon/blocklist.h"
#include "wordlists/reading/entry.h"
#include "wordlists/reading/grammar.h"
#include "wordlists/word_list_reader.h"

namespace wordring {
namespace {

using SortedWords = std::span<const std::string_view>;

/// Searches outwards from `index`, since a root nearly always sorts close to its forms.
std::optional<WordId> findNear(SortedWords words, std::size_t index, std::string_view word)
{
    std::size_t begin = index;
    std::size_t end = index + 1;
    for (std::size_t step = 4; begin > 0 && words[begin] > word; step *= 4)
        begin -= std::min(step, begin);
    for (std::size_t step = 4; end < words.size() && words[end - 1] < word; step *= 4)
        end = std::min(end + step, words.size());
    const auto range = words.subspan(begin, end - begin);
    const auto found = std::ranges::lower_bound(range, word);
    if (found == range.end() || *found != word)
        return std::nullopt;
    return static_cast<WordId>(begin + (found - range.begin()));
}

struct OwnWord {
    WordFacts facts;
    /// The word that this one is a form of. A root has its own id here.
    WordId base = 0;
};

/// Works out the facts of a list's words. A word is only ever a form of another word of the list, so that a refusal
/// names one that can be played, and every list has a root.
class OwnFacts {
public:
    OwnFacts(SortedWords words, const Lexicon& builtIn, const OutsideWords& outside)
        : m_words(words), m_builtIn(builtIn), m_blocklist(builtIn, outside), m_sensitive(outside.sensitive),
          m_unpleasant(outside.unpleasant), m_names(outside.names.begin(), outside.names.end()),
          m_language(builtIn.language())
    {
    }

    OwnWord of(WordId index) const
    {
        const std::optional<WordId> id = m_builtIn.find(m_words[index]);
        return id ? inherit(index, *id) : guess(index);
    }

    /// Returns the word's relative from the dictionary, if the list has that too. Failing that, a derived word gets the
    /// shortest word of the list that is its prefix and has the same relative. So in a list without `care`,
    /// `carelessness` comes from `careless`.
    std::string relativeOf(WordId index, Kinship kinship) const
    {
        const std::string_view word = m_words[index];
        const auto relativeIn = [&](std::string_view letters, Kinship kind) {
            const std::optional<WordId> id = m_builtIn.find(letters);
            return id ? utf8Of(m_builtIn.relativeOf(*id, kind)) : std::string();
        };
        std::string relative = relativeIn(word, kinship);
        if (relative.empty() || findNear(m_words, index, relative))
            return relative;
        for (std::size_t length = 1; kinship == Kinship::Derivation && length < word.size(); ++length) {
            const std::string_view start = word.substr(0, length);
            if (findNear(m_words, index, start) && (relativeIn(start, Kinship::Derivation) == relative ||
                                                    relativeIn(start, Kinship::Inflection) == relative))
                return std::string(start);
        }
        return {};
    }

private:
    OwnWord inherit(WordId index, WordId id) const
    {
        const WordFacts facts = m_builtIn.facts(id);
        if (facts.root)
            return {facts, index};
        std::optional<WordId> base = findNear(m_words, index, utf8Of(m_builtIn.rootOf(id)));
        // In a list without `leaf`, `leaves` is still a form of `leave`. Only -s is tried, because other endings
        // mislead: `pasted` is not a form of `past`.
        if (const std::string_view word = m_words[index]; !base && word.ends_with('s'))
            base = findNear(m_words, index, word.substr(0, word.size() - 1));
        return {facts, base.value_or(index)};
    }

    std::vector<RegularBase> analysesOf(const std::string& word) const
    {
        if (m_language.isEnglish())
            return regularAnalyses(word);
        constexpr std::size_t shortestBase = 3;
        std::vector<RegularBase> analyses;
        for (const std::string& ending : m_language.endings) {
            if (word.size() >= shortestBase + ending.size() && word.ends_with(ending))
                analyses.push_back({word.substr(0, word.size() - ending.size()), Suffix::S});
        }
        return analyses;
    }

    OwnWord guess(WordId index) const
    {
        const std::string word(m_words[index]);
        const std::vector<RegularBase> analyses = analysesOf(word);
        const bool masked = m_blocklist.offends(word, analyses);
        const bool sensitive = !masked && m_sensitive.matches(word);
        const WordFacts facts{.offensive = masked || sensitive,
                              .unpleasant = m_unpleasant.matches(word),
                              .unexplained = true,
                              .sensitive = sensitive};
        for (const RegularBase& analysis : analyses) {
            // By spelling alone, a word in -er is far more often a root (`teacher`) than a comparison.
            if (analysis.suffix == Suffix::Er)
                continue;
            if (const std::optional<WordId> base = findNear(m_words, index, analysis.base))
                return {facts, m_names.contains(word) ? index : *base};
        }
        return {facts, index};
    }

    SortedWords m_words;
    const Lexicon& m_builtIn;
    Blocklist m_blocklist;
    WordPatterns m_sensitive;
    WordPatterns m_unpleasant;
    std::unordered_set<std::string> m_names;
    const Language& m_language;
};

/// Follows a chain of forms to its end: `zorpings` is a form of `zorping`, and so of `zorp`.
WordId rootAmong(const std::vector<OwnWord>& words, WordId id)
{
    // Only a forged dictionary could make the chain a loop.
    for (std::size_t step = 0; step < maxWordLength && words[id].base != id; ++step)
        id = words[id].base;
    return id;
}

/// The dictionary has no names, so those that a class learns, such as `February`, are in the language's lists.txt.
QString spellingAsName(const QString& lower, const Lexicon& builtIn)
{
    return lists::isTerm(lower.toStdString(), "capitals", builtIn.language().code)
               ? lower.front().toUpper() + lower.mid(1)
               : QString();
}

/// Returns the spelling of the list's word with that index. An empty result means that the dictionary's spelling is
/// used.
using Spellings = std::function<std::string(WordId)>;

/// The words must be sorted, distinct, and each of 1 to maxWordLength letters. Null if `progress` abandons the work.
std::shared_ptr<const Lexicon> buildOwnLexicon(SortedWords words, const Spellings& spellings, const Lexicon& builtIn,
                                               const ListProgress& progress = {})
{
    const auto abandoned = [&](int half, std::size_t done) {
        return done % 4096 == 0 && progress && !progress(50 * half + static_cast<int>(50 * done / words.size()));
    };
    constexpr std::size_t maxWrittenBytes = 255;
    const OwnFacts facts(words, builtIn, builtIn.outsideWords());
    std::vector<OwnWord> own(words.size());
    std::size_t letters = 0;
    for (WordId id = 0; id < words.size(); ++id) {
        if (abandoned(0, id))
            return nullptr;
        own[id] = facts.of(id);
        letters += words[id].size();
    }

    LexiconBuilder builder(builtIn.language(), words.size(), letters);
    for (WordId id = 0; id < words.size(); ++id) {
        if (abandoned(1, id))
            return nullptr;
        const WordFacts& known = own[id].facts;
        const WordId root = rootAmong(own, id);
        std::string written = spellings(id);
        if (written.empty() || written.size() > maxWrittenBytes)
            written = builtIn.written(Word(words[id]));
        if (const QString name =
                known.unexplained && spellings(id).empty() ? spellingAsName(textOf(written), builtIn) : "";
            !name.isEmpty())
            written = name.toStdString();
        const bool mayHaveKin = known.root && known.familiarity != Familiarity::Unknown;
        builder.add({.word = std::string(words[id]),
                     .familiarity = known.familiarity,
                     .offensive = known.masked(),
                     .formOf = root == id ? std::string() : std::string(words[root]),
                     .unpleasant = known.unpleasant,
                     .unexplained = known.unexplained,
                     .sensitive = known.sensitive,
                     .written = std::move(written),
                     .alsoFormOf = mayHaveKin ? facts.relativeOf(id, Kinship::Inflection) : std::string(),
                     .derivedFrom = mayHaveKin ? facts.relativeOf(id, Kinship::Derivation) : std::string()});
    }
    return std::move(builder).finish();
}

/// Decides whether a file's capitals belong to its words' spellings. They don't if the whole file is typed in capitals
/// or in Title Case.
class FileCapitals {
public:
    FileCapitals(const ListContents& contents, const Lexicon& builtIn) : m_builtIn(builtIn)
    {
        std::size_t seen = 0;
        std::size_t capitalised = 0;
        std::size_t againstDictionary = 0;
        for (std::size_t index = 0; index < contents.words.size(); index += 1 + contents.words.size() / 1000, ++seen) {
            const ListContents::Word word = contents.words[index];
            capitalised += word.entryHasCapital ? 1 : 0;
            const std::optional<WordId> id = builtIn.find(contents.spell(word));
            againstDictionary += word.entryHasCapital && id && textOf(builtIn.written(*id)).front().isLower() ? 1 : 0;
        }
        m_everywhere = !contents.isSaved && 10 * capitalised >= 9 * seen;
        // A list of months or of German nouns has capitals throughout too, but the dictionary agrees with most.
        m_titleCase = m_everywhere && 4 * againstDictionary > seen;
    }

    std::string spelling(std::string_view letters, std::string_view written) const
    {
        if (const std::size_t end = written.find(articleMark) + 1; end > 0 && m_everywhere)
            return textOf(written.substr(0, end)).toLower().toStdString() + spelling(letters, written.substr(end));
        const QString typed = m_everywhere ? textOf(written) : QString();
        const bool allCapitals = typed.isUpper();
        if (!m_everywhere || typed.isLower() || (!allCapitals && !m_titleCase))
            return std::string(written);
        if (const QString name = spellingAsName(typed.toLower(), m_builtIn); !name.isEmpty())
            return name.toStdString();
        const std::optional<WordId> id = m_builtIn.find(letters);
        // An unknown word in Title Case is most likely a name.
        if (!id && !allCapitals)
            return std::string(written);
        const QString ours = id ? textOf(m_builtIn.written(*id)) : QString();
        QString lower = typed.toLower();
        // Capitals are often typed without their accents, and ß has none.
        if (id && (lower == ours.toLower() || lower == textOf(letters)))
            return ours.toStdString();
        if (id ? ours.front().isUpper() : m_builtIn.language().capitalisesNouns)
            lower.front() = typed.front();
        return lower.toStdString();
    }

private:
    const Lexicon& m_builtIn;
    bool m_everywhere = false;
    bool m_titleCase = false;
};

QStringList notesOn(const ListContents& contents)
{
    QStringList notes = contents.guesses;
    for (const SkipReason reason : skipReasons) {
        if (const Tally& tally = contents.skipped(reason); tally.count > 0) {
            notes += ListText::tr("Skipped %1. %2: %3")
                         .arg(QString::number(tally.count), describe(reason), quoteExamples(tally));
        }
    }
    if (contents.capitalised.count > 0) {
        notes += ListText::tr("Kept %1. Capitalised, so possibly names: %2")
                     .arg(QString::number(contents.capitalised.count), quoteExamples(contents.capitalised));
    }
    return notes;
}

Dictionary namedList(std::shared_ptr<const Lexicon> lexicon, const QString& name, Clues clues)
{
    DictionaryRef ref{
        .id = wordListId(wordLines(*lexicon)), .listName = name.toStdString(), .language = lexicon->language().code};
    return {std::move(lexicon), std::move(ref), std::move(clues)};
}

} // namespace

Outcome<ImportedList> importWordList(const QString& path, const Lexicon& builtIn, std::optional<ListUse> use)
{
    Outcome<ListFile> file = openListFile(path);
    if (!file)
        return file.error();
    const DictionaryRef saved = file->saved.value_or(DictionaryRef{.language = builtIn.language().code});
    const Outcome<Dictionary> other =
        saved.language == builtIn.language().code ? Dictionary{} : openBuiltInDictionary(saved.language);
    if (!other)
        return other.error();
    const Lexicon& words = other->lexicon ? *other->lexicon : builtIn;
    // The file and then its contents are freed early, because each next step needs that memory for a long list.
    Outcome<ListContents> contents =
        readListFile(*std::exchange(file, Problem{}), {.takesPhrases = use == ListUse::Spelling}, words).contents;
    if (!contents)
        return contents.error();
    Dictionary list = compileWordList(*contents, Capitalised::Keep, words).value_or(Dictionary{});
    QStringList notes = notesOn(*std::exchange(contents, Problem{}));
    return ImportedList{putToUse(std::move(list), use.value_or(saved.use), words), std::move(notes)};
}

QByteArray savedListFile(const Dictionary& list)
{
    QString text = QString("%1\n#name:%2\n#language:%3\n#use:%4\n")
                       .arg(savedListMark + QString("1"), textOf(list.ref.listName).simplified(),
                            textOf(list.ref.language), keyOf(list.ref.use));
    list.listWords().forEach({0, list.listWords().size()}, [&](WordId, WordView word) {
        text += (entryText(word, list.listWords()) + '\t' + list.clues.of(Word(word))).trimmed() + '\n';
    });
    return text.toUtf8();
}

QString entryText(WordView word, const Lexicon& lexicon)
{
    return textOf(lexicon.article(word) + lexicon.written(word));
}

Word lettersOfEntry(const QString& entry, const Language& language)
{
    return foldedWord(textOf(lists::withoutMarks(lists::withoutArticles(entry.toStdString(), language))), language);
}

std::optional<Dictionary> compileWordList(const ListContents& contents, Capitalised capitalised, const Lexicon& builtIn,
                                          const ListProgress& progress)
{
    const bool leaveOut = capitalised == Capitalised::LeaveOut && contents.capitalised.count > 0;
    std::vector<std::string_view> words;
    std::vector<std::uint32_t> places;
    words.reserve(contents.words.size());
    Clues clues;
    for (std::uint32_t place = 0; place < contents.words.size(); ++place) {
        const ListContents::Word word = contents.words[place];
        if (leaveOut && word.capitalised)
            continue;
        words.push_back(contents.spell(word));
        places.push_back(place);
        if (word.clue != 0)
            clues.add(words.back(), textOf(contents.clueOf(word)));
    }
    const FileCapitals capitals(contents, builtIn);
    const auto spelling = [&](WordId id) {
        return capitals.spelling(words[id], contents.writtenOf(contents.words[places[id]]));
    };
    auto lexicon = buildOwnLexicon(words, spelling, builtIn, progress);
    if (!lexicon)
        return std::nullopt;
    return namedList(std::move(lexicon), contents.name, std::move(clues));
}

Dictionary compileWordList(const std::map<QString, QString>& words, const QString& name, const Lexicon& builtIn)
{
    QByteArray lines;
    std::map<std::string, QString> sortedClues;
    for (const auto& [entry, clue] : words) {
        const std::string letters = utf8Of(lettersOfEntry(entry, builtIn.language()));
        std::string written = entry.toStdString();
        if (const std::size_t start = lists::withoutArticles(written, builtIn.language()).data() - written.data())
            written.insert(start, 1, articleMark);
        lines.append(letters.c_str()).append('\t').append(written.c_str()).append('\n');
        sortedClues[letters] = clue;
    }
    Clues clues;
    for (const auto& [word, clue] : sortedClues)
        clues.add(word, clue);
    return namedList(compileWordLines(lines, builtIn), name, std::move(clues));
}

QByteArray writtenLines(const Lexicon& words)
{
    QByteArray lines;
    words.forEach({0, words.size()}, [&](WordId, WordView word) {
        const std::string letters = utf8Of(word);
        const std::string article = words.article(word);
        const std::string written = (article.empty() ? article : article + articleMark) + words.written(word);
        lines.append(letters.c_str()).append('\t').append(written == letters ? "" : written.c_str()).append('\n');
    });
    return lines;
}

std::shared_ptr<const Lexicon> compileWordLines(const QByteArray& lines, const Lexicon& builtIn)
{
    std::vector<std::string_view> words;
    words.reserve(lines.count('\n') + 1);
    for (std::string_view rest = viewOf(lines); !rest.empty();) {
        const std::string_view word = lists::firstToken(lists::trimmed(lists::takeLine(rest), " \t\r"));
        if (const Word letters(word); builtIn.language().isLetters(letters) && letters.size() <= maxWordLength)
            words.push_back(word);
    }
    // The lines come as one sorted run or two, unless somebody has edited them.
    const auto second = std::is_sorted_until(words.begin(), words.end());
    if (!std::is_sorted(second, words.end()))
        std::sort(second, words.end());
    std::inplace_merge(words.begin(), second, words.end());
    words.erase(std::unique(words.begin(), words.end()), words.end());
    const auto spelling = [&](WordId id) {
        std::string_view rest = lists::textAfter(words[id], viewOf(lines));
        if (!rest.starts_with('\t'))
            return std::string();
        const std::string_view written = lists::trimmed(lists::takeLine(rest), "\t\r");
        return std::string(written.empty() ? words[id] : written);
    };
    return buildOwnLexicon(words, spelling, builtIn);
}

Dictionary putToUse(Dictionary list, ListUse use, const Lexicon& builtIn)
{
    list.ref.use = use;
    if (use == ListUse::AsDictionary)
        return list;
    bool addsWords = false;
    list.lexicon->forEach({0, list.lexicon->size()},
                          [&](WordId, WordView word) { addsWords = addsWords || !builtIn.find(word); });
    // The merge is stable, so a word that both have keeps the list's spelling.
    const auto both = addsWords ? compileWordLines(writtenLines(*list.lexicon) + wordLines(builtIn), builtIn) : nullptr;
    list.lexicon = (both ? *both : builtIn).forPractising(list.lexicon);
    return list;
}

} // namespace wordring
