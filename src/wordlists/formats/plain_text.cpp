#include "wordlists/formats/text.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

namespace wordring::lists {
namespace {

/// ICU finds the encoding and decodes it. Empty if it can't.
std::optional<ListSheet> decodeWithIcu(const QByteArray& bytes)
{
    // ICU's statistics need sentences, and a list may be a single word. So it is shown the file with some Western prose
    // put in near the start, between two characters.
    const QByteArray prose = "“…”" + QByteArray(" the words of the list are in the letters of the west").repeated(40);
    const auto gap = std::find_if(bytes.begin() + std::min<qsizetype>(bytes.size(), 32), bytes.end(),
                                  [](unsigned char byte) { return byte < 0x80; });
    const QByteArray shown = QByteArray(bytes).insert(gap - bytes.begin(), prose);

    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), shown.constData(), static_cast<std::int32_t>(shown.size()), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    if (!match)
        return std::nullopt;
    const char* const encoding = ucsdet_getName(match, &status);
    const auto convert = [&](char* target, qsizetype size) {
        status = U_ZERO_ERROR;
        return ucnv_convert("UTF-8", encoding, target, static_cast<std::int32_t>(size), bytes.constData(),
                            static_cast<std::int32_t>(bytes.size()), &status);
    };
    ListSheet decoded{.text = QByteArray(convert(nullptr, 0), Qt::Uninitialized)};
    convert(decoded.text.data(), decoded.text.size());
    if (U_FAILURE(status))
        return std::nullopt;
    if (decoded.text != bytes && !std::string_view(encoding).starts_with("UTF"))
        decoded.codePage = encoding;
    return decoded;
}

/// The text of an HTML entity such as `eacute` or `#233`. Null if it is not known.
QString textOfEntity(const QString& name)
{
    // A double quote would be taken for the end of a cell.
    static const QHash<QString, QString> entities{{"nbsp", " "},   {"amp", "&"},   {"lt", "<"},    {"gt", ">"},
                                                  {"quot", "'"},   {"apos", "'"},  {"lsquo", "'"}, {"rsquo", "'"},
                                                  {"ldquo", "'"},  {"rdquo", "'"}, {"ndash", "–"}, {"mdash", "—"},
                                                  {"hellip", "…"}, {"shy", ""},    {"szlig", "ß"}, {"oelig", "œ"}};
    static const QHash<QString, QString> accents{{"grave", "\u0300"}, {"acute", "\u0301"}, {"circ", "\u0302"},
                                                 {"tilde", "\u0303"}, {"uml", "\u0308"},   {"cedil", "\u0327"}};
    const char32_t code = name.startsWith("#x")  ? name.mid(2).toUInt(nullptr, 16)
                          : name.startsWith('#') ? name.mid(1).toUInt()
                                                 : 0;
    if (code == 0 || code > QChar::LastValidCodePoint)
        return accents.contains(name.mid(1)) ? name.front() + accents[name.mid(1)] : entities.value(name);
    return QChar::isSpace(code) || code < ' ' ? " " : code == '"' ? "'" : QString::fromUcs4(&code, 1);
}

QString withoutMarkup(QString text)
{
    static const QRegularExpression::PatternOptions anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression style(
        R"(</?(a|b|i|u|s|em|strong|span|font|big|small|su[bp]|mark|code|img|center)([ /][^<>\n]*+)?>|\[sound:[^]\n]{0,250}+])",
        anyCase);
    static const QRegularExpression lineBreak(R"(</?(br|div|p|li|[uo]l|hr|h[1-4]|table|tbody|t[rd])([ /][^<>\n]*+)?>)",
                                              anyCase);
    static const QRegularExpression breakInText(R"(([^\n\t,;|" \x1e]) *+\x1e[ \x1e]*+(?=[^\n\t,;|"]))");
    static const QRegularExpression entity(R"(&(#?\w{2,7});)");
    static const QRegularExpression emphasis(R"((\*\*|(?<!\S)==)(\p{L}[^*=\t\n]{0,250}+)\1)");
    text.remove(style).replace(lineBreak, "\x1e").replace(emphasis, "\\2");
    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : entity.globalMatch(text)) {
        if (const QString meaning = textOfEntity(match.captured(1)); !meaning.isNull()) {
            plain += text.sliced(copied, match.capturedStart() - copied) + meaning;
            copied = match.capturedEnd();
        }
    }
    return plain.append(text.sliced(copied)).replace(breakInText, "\\1 - ").remove('\x1e');
}

} // namespace

QString causeBySignature(const QByteArray& bytes)
{
    const QByteArray head = bytes.left(256).trimmed().toLower();
    const auto startsWith = [&](std::initializer_list<const char*> signatures) {
        return std::ranges::any_of(signatures, [&](const char* signature) { return head.startsWith(signature); });
    };
    const bool namesOfficeParts = head.contains(".xml") || head.contains("mimetype") || head.contains("rels");
    if (startsWith({"\xd0\xcf\x11\xe0"}) || (startsWith({"pk\x03\x04"}) && namesOfficeParts)) {
        return ListText::tr(
            "This kind of office document can't be read. Save it as .xlsx, .docx, plain text or CSV first.");
    }
    if (startsWith({"pk\x03\x04", "\x1f\x8b", "bzh9", "\3757zxz", "7z\xbc\xaf"}))
        return ListText::tr("This is a compressed binary file. Unpack it, and import the list inside.");
    if (startsWith({"%pdf-"}))
        return ListText::tr("This is a PDF document. Copy its words into a plain text file first.");
    if (startsWith({"{\\rtf"}))
        return ListText::tr("This is a rich text document. Save it as plain text first.");
    if (startsWith({"<?xml", "<!doctype", "<html"}))
        return ListText::tr("This is a web page or an XML document. Copy its words into a plain text file first.");
    return {};
}

Outcome<ListSheet> decodeText(const QByteArray& bytes)
{
    if (const QString cause = causeBySignature(bytes); !cause.isEmpty())
        return Problem{cause};
    std::optional<ListSheet> sheet = decodeWithIcu(bytes);
    if (!sheet)
        return Problem{
            ListText::tr("This is binary data, or text in an unknown encoding. Save the list as UTF-8 first.")};
    QByteArray& utf8 = sheet->text;
    tidy(utf8);
    if (const QString cause = causeBySignature(utf8); !cause.isEmpty())
        return Problem{cause};
    // DOS ended a file with Ctrl+Z, and some programs with a zero.
    if (utf8.endsWith('\x1a') || utf8.endsWith(QByteArrayView("\n\0", 2)))
        utf8.chop(1);
    const auto isControl = [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < ' '); };
    if (utf8.contains('\0') || std::ranges::count_if(utf8, isControl) * 20 > utf8.size())
        return Problem{ListText::tr("This is a binary file, not a list of words in text.")};
    return std::move(*sheet);
}

void tidy(QByteArray& utf8)
{
    // In each group, the first character is the plain substitute for the others.
    static const QStringList groups{"\n\r\f\v\u0085\u2028\u2029", " \u00a0\u2002\u2003\u2009\u202f\u3000", "\"“”„«»",
                                    "'‘’", ",，、"};
    utf8.replace("\r\n", "\n");
    for (const QString& group : groups) {
        for (const QChar special : group.mid(1))
            utf8.replace(QString(special).toUtf8(), group.left(1).toUtf8());
    }
    for (const char* invisible : {"\u00ad", "\u200b", "\u200c", "\u200d", "\u200e", "\u200f", "\u2060", "\ufeff"})
        utf8.replace(invisible, "");
}

void removeMarkup(QByteArray& utf8)
{
    QByteArray plain;
    // Taking a piece at a time keeps a huge file within memory.
    for (std::string_view rest = viewOf(utf8); !rest.empty();) {
        const std::string_view piece = rest.substr(0, rest.find('\n', sampleBytes));
        plain += piece.size() > 4 * sampleBytes || !hasAny(piece, "<&[*=\xcc")
                     ? QByteArray(piece.data(), std::ssize(piece))
                     : withoutMarkup(textOf(piece).normalized(QString::NormalizationForm_C)).toUtf8();
        if (piece.data() == utf8.constData() && viewOf(plain) == piece)
            return;
        rest.remove_prefix(piece.size());
    }
    utf8 = plain;
}

} // namespace wordring::lists
