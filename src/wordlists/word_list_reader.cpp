#include "wordlists/word_list_reader.h"

#include "wordlists/reading/encoding.h"
#include "wordlists/reading/forms.h"

#include <QDir>
#include <QFileInfo>

namespace wordring {
namespace {

using lists::Encoding;
using lists::NotText;

Problem refusal(const QString& path, const QString& cause)
{
    return {ListText::tr("%1: %2").arg(QDir::toNativeSeparators(path), cause)};
}

QString causeOf(NotText kind)
{
    switch (kind) {
    case NotText::Binary:
        return ListText::tr("This is a binary file, not a list of words in text.");
    case NotText::Archive:
        return ListText::tr("This is a compressed binary file. Unpack it, and import the list inside.");
    case NotText::OfficeDocument:
        return ListText::tr("This is an office document in a binary format. Save it as plain text or CSV first.");
    case NotText::Pdf:
        return ListText::tr("This is a PDF document. Copy its words into a plain text file first.");
    case NotText::RichText:
        return ListText::tr("This is a rich text document. Save it as plain text first.");
    case NotText::Markup:
        return ListText::tr("This is a web page or an XML document. Copy its words into a plain text file first.");
    case NotText::UnknownEncoding:
        return ListText::tr("This is binary data, or text in an unknown encoding. Save the list as UTF-8 first.");
    }
    return {};
}

void noteEncoding(Encoding encoding, lists::Collector& collector)
{
    if (encoding == Encoding::UnmarkedUtf16)
        collector.guess(ListText::tr("The file doesn't state its encoding, and was read as UTF-16."));
    if (encoding == Encoding::Windows1252 || encoding == Encoding::MacRoman) {
        collector.guess(ListText::tr("The file isn't in UTF-8, so its accented letters were read as %1.")
                            .arg(encoding == Encoding::MacRoman ? "Mac Roman" : "Windows-1252"));
    }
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

} // namespace

Outcome<ListContents> readWordList(const QString& path, const Lexicon& builtIn, const ListProgress& progress)
{
    auto bytes = readListBytes(path);
    if (!bytes)
        return bytes.error();
    return parseWordList(std::move(*bytes), path, builtIn, progress);
}

Outcome<ListContents> parseWordList(QByteArray bytes, const QString& path, const Lexicon& builtIn,
                                    const ListProgress& progress)
{
    const auto decoded = lists::decodeText(std::move(bytes));
    if (!decoded)
        return refusal(path, causeOf(decoded.error()));
    const std::string_view text(decoded->utf8.constData(), decoded->utf8.size());
    if (text.find_first_not_of(" \t\n") == std::string_view::npos)
        return refusal(path, ListText::tr("The file is empty."));

    lists::Collector collector(progress);
    noteEncoding(decoded->encoding, collector);
    if (const auto cause = lists::readAnyForm(text, builtIn, collector))
        return refusal(path, *cause);
    if (collector.abandoned())
        return refusal(path, ListText::tr("The import was cancelled."));
    if (collector.overflowed())
        return refusal(path, ListText::tr("The list is too long: the limit is 5 million words."));

    ListContents contents = std::move(collector).finish();
    if (contents.words.empty())
        return refusal(path, causeOfNoWords(contents));
    contents.name = QFileInfo(path).fileName();
    return contents;
}

} // namespace wordring
