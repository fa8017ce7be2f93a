#include "wordlists/word_list_reader.h"

#include "rules/keys.h"
#include "system/letters.h"
#include "wordlists/formats/archive.h"
#include "wordlists/formats/text.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

namespace wordring {
namespace {

Problem refusal(const QString& path, const QString& cause)
{
    return {path.isEmpty() ? cause : ListText::tr("%1: %2").arg(QDir::toNativeSeparators(path), cause)};
}

/// Looks for a sign that the file was decoded with the wrong code page, which turns `schön` into `schšn`. Returns an
/// imported word that no Western language would spell that way, unless the dictionary confirms other accented words in
/// the file.
std::optional<QString> garbledWord(std::string_view text, const ListContents& contents, const Lexicon& builtIn)
{
    static const QRegularExpression anyWord(R"([\p{L}†‡]+)");
    static const QRegularExpression accented(R"([^\x00-\x7f])");
    static const QRegularExpression odd(R"([^\x00-\xffŒœ]|[Œœ](?![uiUI])|\p{Ll}[À-Þ]|^[À-ÿ]{3,}$)");
    std::optional<QString> garbled;
    for (const QRegularExpressionMatch& match : anyWord.globalMatch(textOf(text.substr(0, lists::sampleBytes)))) {
        const QString word = match.captured();
        if (!word.contains(accented))
            continue;
        const std::string letters = foldLetters(word, builtIn.language()).remove(u'†').remove(u'‡').toStdString();
        const bool known = builtIn.find(letters).has_value();
        if (known && word.size() > 2 && !word.contains(odd))
            return std::nullopt;
        if (!known && !garbled && word.contains(odd) &&
            std::ranges::binary_search(contents.words, letters, {}, [&](auto taken) { return contents.spell(taken); }))
            garbled = word;
    }
    return garbled;
}

/// Picks the first sheet that doesn't have far fewer words than the fullest one. That skips a cover or a page of
/// instructions.
std::size_t likeliestSheet(const std::vector<ListSheet>& sheets, const lists::Grammar& grammar)
{
    std::vector<std::size_t> counts;
    for (const ListSheet& sheet : sheets) {
        std::size_t& count = counts.emplace_back();
        for (const QByteArray& cell : sheet.text.left(16384).replace('\t', '\n').split('\n'))
            count += grammar.knows(grammar.head(lists::entryIn(viewOf(cell)))) ? 1 : 0;
    }
    const std::size_t most = std::ranges::max(counts);
    return std::ranges::find_if(counts, [&](std::size_t count) { return 3 * count >= most; }) - counts.begin();
}

QString causeOfNoWords(const ListContents& contents)
{
    for (const SkipReason reason : skipReasons) {
        if (const Tally& tally = contents.skipped(reason); tally.count > 0)
            return ListText::tr("The file has no words to play with. %1: %2")
                .arg(describe(reason), quoteExamples(tally));
    }
    return ListText::tr("The file has no words in it.");
}

Outcome<QByteArray> readListBytes(const QString& path)
{
    if (path.isEmpty())
        return refusal(path, ListText::tr("No word list is named: the file name is empty."));
    if (QFileInfo(path).isDir())
        return refusal(path, ListText::tr("This is a folder, not a file."));
    QFile file(path);
    const auto unreadable = [&] {
        return refusal(path, ListText::tr("The file can't be read: %1").arg(file.errorString()));
    };
    if (!file.open(QIODevice::ReadOnly))
        return unreadable();

    // A pipe has no size to ask for, so the limit also applies as the bytes arrive.
    constexpr qint64 chunkSize = 1 << 20;
    QByteArray bytes;
    if (file.size() <= maxListBytes) {
        bytes.reserve(file.size());
        for (QByteArray chunk; bytes.size() <= maxListBytes && !(chunk = file.read(chunkSize)).isEmpty();)
            bytes.append(QByteArrayView(chunk));
    }
    if (std::max<qint64>(file.size(), bytes.size()) > maxListBytes)
        return refusal(path, ListText::tr("The file is too large: the limit for a word list is 128 MB."));
    if (file.error() != QFile::NoError)
        return unreadable();
    return bytes;
}

/// An editor may have saved it again, with a byte-order mark or in UTF-16.
bool startsLikeSavedList(const QByteArray& bytes)
{
    return bytes.left(36).replace('\0', "").left(18).contains(savedListMark);
}

/// Nothing in such a file is tidied or guessed, so that the list comes back as it was.
Outcome<ListFile> decodeSavedList(const QByteArray& bytes, const QString& path)
{
    QString text = QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
    text.replace('\r', '\n');
    const auto setting = [&](const QString& key) {
        return QRegularExpression("(?m)^#" + key + ":(.*)").match(text.left(4096)).captured(1).simplified();
    };
    const std::optional<ListUse> use = fromKey<ListUse>(setting("use").toStdString());
    if (setting("wordring-list") != "1" || !use || !languageCodes().contains(setting("language")))
        return refusal(path, ListText::tr("This word list is damaged, or was saved by a newer Wordring."));
    return ListFile{.path = path,
                    .sheets = {{.text = text.toUtf8()}},
                    .saved = DictionaryRef{.listName = setting("name").left(maxListNameLength).toStdString(),
                                           .language = setting("language").toStdString(),
                                           .use = *use}};
}

void readSavedList(std::string_view text, lists::Collector& collector)
{
    for (std::string_view rest = text; !rest.empty() && collector.proceed(text.size() - rest.size(), text.size());) {
        const std::string_view line = lists::trimmed(lists::takeLine(rest));
        const std::string_view entry = line.substr(0, std::min(line.find('\t'), lists::longestEntry));
        const std::string_view word = lists::withoutArticles(entry, collector.grammar().language());
        if (!line.empty() && !line.starts_with('#'))
            collector.addWord({entry.data(), word.data()}, word, lists::trimmed(line.substr(entry.size())));
    }
}

Outcome<ListContents> contentsOf(const ListFile& file, const ListSheet& sheet, const ReadChoices& choices,
                                 const Lexicon& builtIn, lists::Collector& collector)
{
    if (!file.codePage.isEmpty())
        collector.guess(
            ListText::tr("The file isn't in UTF-8, so its accented letters were read as %1.").arg(file.codePage));
    if (file.sheets.size() > 1) {
        collector.guess(ListText::tr("The words were taken from the sheet “%1”, and other sheets were left out.")
                            .arg(excerpt(sheet.name.toStdString())));
    }
    if (file.saved)
        readSavedList(viewOf(sheet.text), collector);
    else if (const Outcome<void> read = lists::readAnyForm(viewOf(sheet.text), choices, collector); !read)
        return refusal(file.path, read.error().message);
    if (collector.abandoned())
        return refusal(file.path, ListText::tr("The import was cancelled."));
    if (collector.overflowed())
        return refusal(file.path, ListText::tr("The list is too long: the limit is 5 million words."));
    if (collector.hasTooManyLetters())
        return refusal(file.path, ListText::tr("The list is too long: the limit is 40 million letters in all."));

    ListContents contents = collector.finish();
    if (const auto word = file.codePage.isEmpty() ? std::nullopt : garbledWord(viewOf(sheet.text), contents, builtIn)) {
        return refusal(file.path,
                       ListText::tr("The file is in an encoding that can't be read: one word came out as “%1”. "
                                    "Save the list as UTF-8 first.")
                           .arg(*word));
    }
    if (const auto cause = collector.otherAlphabet(contents.words.size()))
        return refusal(file.path, *cause);
    if (contents.words.empty())
        return refusal(file.path, causeOfNoWords(contents));
    Tally& headings = contents.skipped(SkipReason::Heading);
    headings = {sheet.headings.count + headings.count, (sheet.headings.examples + headings.examples).mid(0, 3)};
    contents.isSaved = file.saved.has_value();
    contents.name =
        file.saved && !file.saved->isBuiltIn() ? textOf(file.saved->listName) : QFileInfo(file.path).fileName();
    return contents;
}

} // namespace

void Tally::add(std::string_view utf8)
{
    constexpr qsizetype maxExamples = 3;
    if (++count <= maxExamples)
        examples += excerpt(utf8);
}

QString describe(SkipReason reason)
{
    const std::array<QString, skipReasons.size()> labels{ListText::tr("Not just the letters a–z"),
                                                         ListText::tr("Longer than 64 letters"),
                                                         ListText::tr("Repeats"),
                                                         ListText::tr("Titles and headers"),
                                                         ListText::tr("Comments"),
                                                         ListText::tr("Rows without a word")};
    return labels.at(static_cast<std::size_t>(reason));
}

QString quoteExamples(const Tally& tally)
{
    QStringList quoted;
    for (const QString& example : tally.examples)
        quoted += ListText::tr("“%1”").arg(example);
    if (tally.count > quoted.size())
        quoted += QStringLiteral("…");
    return quoted.join(", ");
}

QString excerpt(std::string_view utf8)
{
    constexpr qsizetype maxLength = 32;
    utf8 = utf8.substr(0, 4 * (maxLength + 1));
    QString text = textOf(utf8).simplified();
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control || character.category() == QChar::Other_Format)
            character = QChar::ReplacementCharacter;
    }
    if (text.size() <= maxLength)
        return text;
    return text.left(text.at(maxLength - 1).isHighSurrogate() ? maxLength - 1 : maxLength) + QStringLiteral("…");
}

bool isSavedList(const QString& path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && startsLikeSavedList(file.read(64));
}

Outcome<ListFile> openListFile(const QString& path, const ListProgress& progress)
{
    auto bytes = readListBytes(path);
    if (!bytes)
        return bytes.error();
    return decodeListFile(std::move(*bytes), path, progress);
}

Outcome<ListFile> decodeListFile(QByteArray bytes, const QString& path, const ListProgress& progress)
{
    if (startsLikeSavedList(bytes))
        return decodeSavedList(bytes, path);
    std::optional<std::vector<ListSheet>> sheets;
    if (const bool zipped = bytes.startsWith("PK\x03\x04"); zipped || bytes.left(1024).contains("<kvtml")) {
        lists::Archive archive(bytes, progress);
        if (!zipped)
            sheets = {lists::readKdeDeck(archive, bytes)};
        else if (archive.has("collection.anki2") || archive.has("collection.anki21") ||
                 archive.has("collection.anki21b"))
            sheets = {lists::readAnkiDeck(archive)};
        else
            sheets = lists::readOfficeFile(archive);
        if (const auto& fault = archive.fault())
            return refusal(path, *fault);
    }
    ListFile file{.path = path};
    if (sheets) {
        file.sheets = std::move(*sheets);
        for (ListSheet& sheet : file.sheets)
            lists::tidy(sheet.text);
    } else if (auto decoded = lists::decodeText(std::exchange(bytes, {}))) {
        file.sheets.push_back({.text = std::move(decoded->utf8)});
        file.codePage = decoded->codePage;
    } else {
        return refusal(path, decoded.error().message);
    }
    for (ListSheet& sheet : file.sheets) {
        if (!lists::looksLikeJson(viewOf(sheet.text)))
            lists::removeMarkup(sheet.text);
    }
    std::erase_if(file.sheets,
                  [](const ListSheet& sheet) { return lists::trimmed(viewOf(sheet.text), " \t\n").empty(); });
    if (file.sheets.empty())
        return refusal(path, ListText::tr("The file is empty."));
    return file;
}

ListReading readListFile(const ListFile& file, const ReadChoices& choices, const Lexicon& builtIn,
                         const ListProgress& progress)
{
    const std::size_t last = file.sheets.size() - 1;
    lists::Collector collector(builtIn, progress, choices.takesPhrases || file.saved);
    const std::size_t sheet = choices.sheet || last == 0 ? std::min(choices.sheet.value_or(0), last)
                                                         : likeliestSheet(file.sheets, collector.grammar());
    collector.layout().sheet = sheet;
    Outcome<ListContents> contents = contentsOf(file, file.sheets[sheet], choices, builtIn, collector);
    return {collector.layout(), std::move(contents)};
}

Outcome<ListContents> readWordList(const QString& path, const Lexicon& builtIn, const ListProgress& progress)
{
    const Outcome<ListFile> file = openListFile(path, progress);
    return file ? readListFile(*file, {}, builtIn, progress).contents : file.error();
}

} // namespace wordring
