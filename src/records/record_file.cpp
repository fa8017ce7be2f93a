#include "records/record_file.h"

#include "records/json_field.h"
#include "records/record_json.h"
#include "system/files.h"

#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringDecoder>

namespace wordring {
namespace {

struct RecordFile {
    Q_DECLARE_TR_FUNCTIONS(RecordFile)
};

QString recordSourceName(const QString& path)
{
    return path == "-" ? RecordFile::tr("standard input") : path;
}

/// Drops a byte-order mark, and converts the UTF-16 that Notepad and PowerShell write.
QByteArray recordAsUtf8(const QByteArray& bytes)
{
    if (bytes.startsWith("\xEF\xBB\xBF"))
        return bytes.sliced(3);
    const auto encoding = QStringConverter::encodingForData(bytes, u'{');
    if (!encoding || *encoding == QStringConverter::Utf8)
        return bytes;
    return QString(QStringDecoder(*encoding)(bytes)).toUtf8();
}

QString placeInText(const QByteArray& text, qsizetype offset)
{
    const QByteArray before = text.left(offset);
    const qsizetype column = codePointCount(QString::fromUtf8(before.sliced(before.lastIndexOf('\n') + 1))) + 1;
    return RecordFile::tr("line %1, column %2").arg(before.count('\n') + 1).arg(column);
}

QString describeSyntaxError(const QByteArray& text, const QJsonParseError& error)
{
    // Qt's offset is just past the character that it stopped at.
    const QString place = placeInText(text, std::max(error.offset - 1, 0)) + ": ";
    switch (error.error) {
    case QJsonParseError::DeepNesting:
        return place + RecordFile::tr("lists and objects are nested too deeply");
    case QJsonParseError::IllegalUTF8String:
        return placeInText(text, error.offset) + ": " + RecordFile::tr("the text is not UTF-8; save the file as UTF-8");
    case QJsonParseError::GarbageAtEnd:
        return placeInText(text, error.offset) + ": " + RecordFile::tr("more text follows the end of the record");
    default:
        break;
    }
    const QByteArray trimmed = text.trimmed();
    if (!trimmed.startsWith('{'))
        return place + RecordFile::tr("this is not a game record, which is a JSON object and starts with {");
    if (error.offset >= text.size() && (!trimmed.endsWith('}') || error.error == QJsonParseError::UnterminatedObject ||
                                        error.error == QJsonParseError::UnterminatedArray)) {
        return place + RecordFile::tr("the file ends before the record does (%1)").arg(error.errorString());
    }
    return place + RecordFile::tr("this is not valid JSON (%1)").arg(error.errorString());
}

QString describeIllegalMove(const Judgement& judgement, const Language& language)
{
    switch (judgement.verdict) {
    case Verdict::NotLetters:
        return RecordFile::tr("a word has only the letters %1").arg(alphabetText(language, u"a-z"));
    case Verdict::Inflection:
        return RecordFile::tr("it is a form of \"%1\"").arg(lettersText(judgement.root));
    case Verdict::Repeated:
        return RecordFile::tr("it is the start word or has been played");
    case Verdict::AddsNothing:
        return RecordFile::tr("it adds no letter to the chain");
    case Verdict::Related:
        return RecordFile::tr("it only adds an ending to \"%1\"").arg(lettersText(judgement.root));
    case Verdict::CardUnavailable:
        return RecordFile::tr("a card is spent, or can't be used here");
    default:
        return RecordFile::tr("the dictionary doesn't have it");
    }
}

} // namespace

Outcome<GameRecord> parseRecord(const QByteArray& bytes, const QString& source, const DictionaryRef& assumed)
{
    if (bytes.size() > maxRecordBytes)
        return Problem{source + ": " + RecordFile::tr("the file is larger than the limit of 16 MB for a record")};
    const QByteArray text = recordAsUtf8(bytes);
    if (text.trimmed().isEmpty())
        return Problem{source + ": " + RecordFile::tr("the file is empty")};
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError)
        return Problem{source + ": " + describeSyntaxError(text, error)};
    if (!document.isObject()) {
        return Problem{source + ": " + placeInText(text, text.indexOf('[')) + ": " +
                       RecordFile::tr("a game record is a JSON object, but this is a list")};
    }
    return recordFromJson(document.object(), source, assumed);
}

Outcome<GameRecord> readRecordFile(const QString& path, const DictionaryRef& assumed)
{
    const QString source = recordSourceName(path);
    QFile file(path);
    // Given the FILE stdin in place of its number, Qt for Windows reports the end of a pipe as an error.
    const bool opened = path == "-" ? file.open(0, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly);
    // A pipe gives its bytes in pieces. Anything past the limit is enough to refuse it, and ends an endless one.
    constexpr qint64 pieceBytes = 1 << 16;
    QByteArray bytes;
    for (bool more = opened; more && bytes.size() <= maxRecordBytes;) {
        const QByteArray piece = file.read(pieceBytes);
        bytes += piece;
        more = !piece.isEmpty();
    }
    if (file.error() != QFile::NoError)
        return Problem{source + ": " + RecordFile::tr("the file can't be read (%1)").arg(file.errorString())};
    return parseRecord(bytes, source, assumed);
}

Outcome<GameRecord> judgeRecordFile(GameRecord record, const QString& path, const Lexicon& lexicon,
                                    StoredVerdicts stored)
{
    const auto judged = record.rules().judgeAll(record, &lexicon, stored);
    if (judged)
        return record;
    const auto& [index, word, judgement] = judged.error();
    const QString played = word.empty() ? RecordFile::tr("a pass") : quotedExcerpt(lettersText(word));
    return Problem{recordSourceName(path) + ": " +
                   RecordFile::tr("move %1, %2, is illegal: %3 (%4)")
                       .arg(QString::number(index + 1), played, QLatin1String(keyOf(judgement.verdict)),
                            describeIllegalMove(judgement, lexicon.language()))};
}

Outcome<void> writeRecordFile(const GameRecord& record, const QString& path)
{
    const QJsonDocument document(recordToJson(record));
    QByteArray bytes = document.toJson(QJsonDocument::Indented);
    if (bytes.size() > maxRecordBytes)
        bytes = document.toJson(QJsonDocument::Compact);
    if (bytes.size() > maxRecordBytes)
        return Problem{path + ": " + RecordFile::tr("the game is larger than the limit of 16 MB for a record")};
    return writeWholeFile(path, bytes);
}

bool looksLikeRecord(const QString& path)
{
    if (path.endsWith(".wordring", Qt::CaseInsensitive))
        return true;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return false;
    // A word list may be JSON too, and may have "format" among its words, so only the value tells them apart.
    static const QRegularExpression recordKey(
        R"re("format"\s*:\s*"wordring-game"|"(moves|played|players)"\s*:\s*\[\s*\{)re");
    constexpr qint64 startBytes = 8192;
    const QByteArray start = recordAsUtf8(file.read(startBytes)).trimmed();
    return start.startsWith('{') && QString::fromUtf8(start).contains(recordKey);
}

} // namespace wordring
