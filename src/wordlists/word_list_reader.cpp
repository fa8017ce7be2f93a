#include "wordlists/word_list_reader.h"

#include "rules/keys.h"
#include "system/letters.h"
#include "wordlists/formats/archive.h"
#include "wordlists/formats/text.h"

#include <QDir>
#include <QFileInfo>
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
std::optional<QString> garbledWord(const ListSheet& sheet, const ListContents& contents, const Lexicon& builtIn)
{
    static const QRegularExpression accented(R"((?<![\p{L}†‡])[A-Za-z]*+[\p{L}†‡]+)");
    static const QRegularExpression odd(R"([^\x00-\xffŒœ]|[Œœ](?![uiUI])|\p{Ll}[À-Þ]|^[À-ÿ]{3,}$)");
    std::optional<QString> garbled;
    const QString start = sheet.text.left(sheet.codePage.isEmpty() ? 0 : lists::sampleBytes);
    for (const QRegularExpressionMatch& match : accented.globalMatch(start)) {
        const QString word = match.captured();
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

/// An editor may have saved it again, with a byte-order mark or in UTF-16.
bool startsLikeSavedList(const QByteArray& bytes)
{
    return bytes.left(36).replace('\0', "").left(18).contains(savedListMark);
}

/// Nothing in such a file is tidied or guessed, so that the list comes back as it was.
Outcome<ListFile> decodeSavedList(const QByteArray& bytes, const QString& path)
{
    QString text = QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
    const QByteArray lines = text.replace('\r', '\n').toUtf8();
    const auto setting = [&](const char* key) { return textOf(lists::settingIn(viewOf(lines), key)).simplified(); };
    const std::optional<ListUse> use = fromKey<ListUse>(setting("use").toStdString());
    if (setting("wordring-list") != "1" || !use || !languageCodes().contains(setting("language")))
        return refusal(path, ListText::tr("This word list is damaged, or was saved by a newer Wordring."));
    return ListFile{.path = path,
                    .sheets = {{.text = lines}},
                    .saved = DictionaryRef{.listName = setting("name").left(maxListNameLength).toStdString(),
                                           .language = setting("language").toStdString(),
                                           .use = *use}};
}

void readSavedList(std::string_view text, lists::Collector& collector)
{
    const Language& language = collector.grammar().language();
    for (std::string_view rest = text; !rest.empty() && collector.proceed(text.size() - rest.size(), text.size());) {
        const std::string_view line = lists::trimmed(lists::takeLine(rest));
        const std::string_view entry = line.substr(0, std::min(line.find('\t'), lists::longestEntry));
        if (!line.empty() && !line.starts_with('#'))
            collector.addWord(lists::splitArticle(entry, language), lists::trimmed(line.substr(entry.size())));
    }
}

Outcome<ListContents> contentsOf(const ListFile& file, const ListSheet& sheet, const ReadChoices& choices,
                                 const Lexicon& builtIn, lists::Collector& collector)
{
    if (!sheet.codePage.isEmpty())
        collector.guess(
            ListText::tr("The file isn't in UTF-8, so its accented letters were read as %1.").arg(sheet.codePage));
    if (file.sheets.size() > 1) {
        collector.guess(ListText::tr("The words were taken from the sheet “%1”, and other sheets were left out.")
                            .arg(excerpt(sheet.name.toStdString())));
    }
    if (file.saved)
        readSavedList(viewOf(sheet.text), collector);
    else
        lists::readAnyForm(viewOf(sheet.text), choices, collector);
    Outcome<ListContents> contents = collector.finish();
    if (!contents)
        return contents;
    if (const auto word = garbledWord(sheet, *contents, builtIn)) {
        return Problem{ListText::tr("The file is in an encoding that can't be read: one word came out as “%1”. "
                                    "Save the list as UTF-8 first.")
                           .arg(*word)};
    }
    if (contents->words.empty())
        return Problem{causeOfNoWords(*contents)};
    Tally& headings = contents->skipped(SkipReason::Heading);
    headings = {sheet.headings.count + headings.count, (sheet.headings.examples + headings.examples).mid(0, 3)};
    contents->isSaved = file.saved.has_value();
    contents->name = file.saved && !file.saved->isBuiltIn()
                         ? textOf(file.saved->listName)
                         : QFileInfo(file.path).fileName().remove(QRegularExpression(R"((?<=.)\.[A-Za-z]\w*$)"));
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
    static const QRegularExpression controls(R"([\p{Cc}\p{Cf}])");
    const QString text = textOf(utf8.substr(0, 4 * (maxLength + 1))).simplified().replace(controls, "\ufffd");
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
    if (path.isEmpty())
        return refusal(path, ListText::tr("No word list is named: the file name is empty."));
    if (QFileInfo(path).isDir())
        return refusal(path, ListText::tr("This is a folder, not a file."));
    QFile file(path);
    QByteArray bytes;
    // A pipe has no size to ask for, so the limit also applies to what arrives.
    if (file.open(QIODevice::ReadOnly) && file.size() <= maxListBytes)
        bytes = file.read((file.isSequential() ? maxListBytes : file.size()) + 1);
    if (file.error() != QFile::NoError)
        return refusal(path, ListText::tr("The file can't be read: %1").arg(file.errorString()));
    if (std::max<qint64>(file.size(), bytes.size()) > maxListBytes)
        return refusal(path, ListText::tr("The file is too large: the limit for a word list is 128 MB."));
    return decodeListFile(std::move(bytes), path, progress);
}

Outcome<ListFile> decodeListFile(QByteArray bytes, const QString& path, const ListProgress& progress)
{
    if (startsLikeSavedList(bytes))
        return decodeSavedList(bytes, path);
    ListFile file{.path = path};
    if (const bool zipped = bytes.startsWith("PK\x03\x04"); zipped || bytes.left(1024).contains("<kvtml")) {
        lists::Archive archive(bytes, progress);
        const bool isDeck =
            archive.has("collection.anki2") || archive.has("collection.anki21") || archive.has("collection.anki21b");
        file.sheets = !zipped  ? std::vector{lists::readKdeDeck(archive, bytes)}
                      : isDeck ? std::vector{lists::readAnkiDeck(archive)}
                               : lists::readOfficeFile(archive);
        if (const auto& fault = archive.fault())
            return refusal(path, *fault);
        for (ListSheet& sheet : file.sheets)
            lists::tidy(sheet.text);
    } else if (auto decoded = lists::decodeText(std::exchange(bytes, {}))) {
        file.sheets.push_back(std::move(*decoded));
    } else {
        return refusal(path, decoded.error().message);
    }
    for (ListSheet& sheet : file.sheets) {
        if (!lists::looksLikeJson(viewOf(sheet.text)))
            lists::removeMarkup(sheet.text);
    }
    std::erase_if(file.sheets,
                  [](const ListSheet& each) { return lists::trimmed(viewOf(each.text), " \t\n").empty(); });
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
    return {collector.layout(), contents ? std::move(contents) : refusal(file.path, contents.error().message)};
}

} // namespace wordring
