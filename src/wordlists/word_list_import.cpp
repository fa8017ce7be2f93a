#include "wordlists/word_list_import.h"

#include "lexicon/blocklist.h"
#include "rules/practice.h"
#include "wordlists/reading/collector.h"
#include "wordlists/word_list_reader.h"

namespace wordring {
namespace {

using SortedWords = std::span<const std::string_view>;

/// Looks just before `index` first, since a root nearly always sorts close to its forms.
std::optional<WordId> findNear(SortedWords words, std::size_t index, std::string_view word)
{
    const std::size_t begin = index - std::min<std::size_t>(index, 15);
    const auto range = words[begin] <= word && word <= words[index] ? words.subspan(begin, index + 1 - begin) : words;
    const auto found = std::ranges::lower_bound(range, word);
    return found != range.end() && *found == word ? std::optional<WordId>(&*found - words.data()) : std::nullopt;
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
          m_unpleasant(outside.unpleasant), m_names(outside.names.begin(), outside.names.end())
    {
    }

    OwnWord of(WordId index) const
    {
        const std::string_view word = m_words[index];
        const std::optional<WordId> id = m_builtIn.find(word);
        if (!id)
            return guess(index);
        const WordFacts facts = m_builtIn.facts(*id);
        std::optional<WordId> base = facts.root ? index : findNear(m_words, index, utf8Of(m_builtIn.rootOf(*id)));
        // In a list without `leaf`, `leaves` is still a form of `leave`. Only -s is tried, because other endings
        // mislead: `pasted` is not a form of `past`.
        if (!base && word.ends_with('s'))
            base = findNear(m_words, index, word.substr(0, word.size() - 1));
        return {facts, base.value_or(index)};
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
    std::vector<RegularBase> analysesOf(const std::string& word) const
    {
        if (m_builtIn.language().isEnglish())
            return regularAnalyses(word);
        constexpr std::size_t shortestBase = 3;
        std::vector<RegularBase> analyses;
        for (const std::string& ending : m_builtIn.language().endings) {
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
};

/// The dictionary has no names, so those that a class learns, such as `February`, are in the language's lists.txt.
/// One that is also an everyday word, such as `May`, is a name only in a short list with another of its kind.
bool isName(const QString& lower, SortedWords words, const Language& language)
{
    const auto isListed = [&](const QString& other) { return std::ranges::binary_search(words, other.toStdString()); };
    return lists::termsOf("capitals", language.code).contains(lower) ||
           (words.size() <= maxShortListWords &&
            std::ranges::any_of(lists::termsOf("beside " + lower, language.code), isListed));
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
        // `zorpings` is a form of `zorping`, and so of `zorp`. Only a forged dictionary could make the chain a loop.
        WordId root = id;
        for (std::size_t step = 0; step < maxWordLength && own[root].base != root; ++step)
            root = own[root].base;
        std::string written = spellings(id);
        if (written.empty() || written.size() > maxWrittenBytes)
            written = builtIn.written(Word(words[id]));
        if (known.unexplained && spellings(id).empty() && isName(textOf(written), {}, builtIn.language()))
            written.front() = QChar(written.front()).toUpper().toLatin1();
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

/// A file's capitals belong to its words' spellings, unless nearly every entry has one.
enum class Capitals { Meant, Everywhere, TitleCase };

Capitals capitalsOf(const ListContents& contents, const Lexicon& builtIn)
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
    if (contents.isSaved || 10 * capitalised < 9 * seen)
        return Capitals::Meant;
    // A list of months or of German nouns has capitals throughout too, but the dictionary agrees with most.
    return 4 * againstDictionary > seen ? Capitals::TitleCase : Capitals::Everywhere;
}

/// Gives a word that was typed in capitals or in Title Case the capitals that it should have.
QString withOwnCapitals(const QString& typed, std::string_view letters, SortedWords words, const Lexicon& builtIn)
{
    QString lower = typed.toLower();
    if (isName(lower, words, builtIn.language()))
        return lower.front().toUpper() + lower.mid(1);
    const std::optional<WordId> id = builtIn.find(letters);
    const QString ours = id ? textOf(builtIn.written(*id)) : QString();
    // Capitals are often typed without their accents, and ß has none.
    if (id && (lower == ours.toLower() || lower == textOf(letters)))
        return ours;
    if (id ? ours.front().isUpper() : builtIn.language().capitalisesNouns)
        lower.front() = typed.front();
    // An unknown word in Title Case is most likely a name.
    return id || typed.isUpper() ? lower : typed;
}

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
    const std::string word = lists::splitArticle(entry.toStdString(), language).word;
    return lists::withoutMarks(foldLetters(textOf(word), language).toStdString());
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
    const Capitals capitals = capitalsOf(contents, builtIn);
    const auto spelling = [&](WordId id) {
        const std::string_view written = contents.writtenOf(contents.words[places[id]]);
        if (capitals == Capitals::Meant)
            return std::string(written);
        const std::size_t start = written.find(articleMark) + 1;
        QString typed = textOf(written.substr(start));
        if (!typed.isLower() && (typed.isUpper() || capitals == Capitals::TitleCase))
            typed = withOwnCapitals(typed, words[id], words, builtIn);
        return (textOf(written.substr(0, start)).toLower() + typed).toStdString();
    };
    const auto lexicon = buildOwnLexicon(words, spelling, builtIn, progress);
    if (!lexicon)
        return std::nullopt;
    const DictionaryRef ref{wordListId(wordLines(*lexicon)), contents.name.toStdString(), builtIn.language().code};
    return Dictionary{lexicon, ref, std::move(clues)};
}

Dictionary compileWordList(const std::map<QString, QString>& words, const QString& name, const Lexicon& builtIn)
{
    lists::Collector collector(builtIn, {}, /*takesPhrases=*/true);
    for (const auto& [entry, clue] : words)
        collector.addWord(lists::splitArticle(entry.toStdString(), builtIn.language()),
                          clue.simplified().toStdString());
    Outcome<ListContents> contents = collector.finish();
    ListContents taken = contents ? std::move(*contents) : ListContents();
    taken.name = name;
    taken.isSaved = true;
    return compileWordList(taken, Capitalised::Keep, builtIn).value_or(Dictionary{});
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
    std::ranges::stable_sort(words);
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
    // The sort is stable, so a word that both have keeps the list's spelling.
    const auto both = addsWords ? compileWordLines(writtenLines(*list.lexicon) + wordLines(builtIn), builtIn) : nullptr;
    list.lexicon = (both ? *both : builtIn).forPractising(list.lexicon);
    return list;
}

} // namespace wordring
