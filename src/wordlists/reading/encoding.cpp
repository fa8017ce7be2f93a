#include "wordlists/reading/encoding.h"

#include <QStringDecoder>

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace wordring::lists {
namespace {

using namespace std::string_view_literals;

// The characters from byte 0x80 up; Windows-1252 goes on as Latin-1. Qt decodes these only where it has ICU.
constexpr QStringView windows1252Characters = u"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
constexpr QStringView macRomanCharacters = u"ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü"
                                           u"†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø"
                                           u"¿¡¬√ƒ≈∆«»…\u00a0ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ"
                                           u"‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\uf8ffÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ";

bool isHighByte(char byte)
{
    return static_cast<unsigned char>(byte) >= 0x80;
}

std::optional<NotText> kindBySignature(const QByteArray& bytes)
{
    static constexpr std::pair<std::string_view, NotText> signatures[] = {
        {"PK\x03\x04", NotText::Archive},
        {"\x1f\x8b", NotText::Archive},
        {"BZh9", NotText::Archive},
        {"\xfd"
         "7zXZ",
         NotText::Archive},
        {"7z\xbc\xaf", NotText::Archive},
        {"\xd0\xcf\x11\xe0", NotText::OfficeDocument},
        {"%PDF-", NotText::Pdf},
        {"{\\rtf", NotText::RichText},
        {"<?xml", NotText::Markup},
        {"<!doctype", NotText::Markup},
        {"<html", NotText::Markup},
    };
    const QByteArray head = bytes.left(256).trimmed();
    if (head.startsWith("PK\x03\x04") && (head.contains(".xml") || head.contains("mimetype") || head.contains("rels")))
        return NotText::OfficeDocument;
    for (const auto& [signature, kind] : signatures) {
        if (head.toLower().startsWith(QByteArray(signature.data(), signature.size()).toLower()))
            return kind;
    }
    return std::nullopt;
}

/// Latin text in UTF-16 has a zero in every other byte.
std::optional<QStringConverter::Encoding> unmarkedUtf16(const QByteArray& bytes)
{
    const qsizetype units = std::min<qsizetype>(bytes.size() / 2, 2048);
    std::array<qsizetype, 2> zeros{};
    for (qsizetype index = 0; index < units * 2; ++index)
        zeros[index % 2] += bytes[index] == '\0' ? 1 : 0;
    if (zeros[1] * 2 > units && zeros[0] * 20 < units)
        return QStringConverter::Utf16LE;
    if (zeros[0] * 2 > units && zeros[1] * 20 < units)
        return QStringConverter::Utf16BE;
    return std::nullopt;
}

bool looksBinary(const QByteArray& bytes)
{
    const auto isControl = [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < ' '); };
    return bytes.contains('\0') || std::count_if(bytes.cbegin(), bytes.cend(), isControl) * 20 > bytes.size();
}

/// Mac Roman keeps é, à and è where Windows has nothing or rarities, and the reverse holds too.
Encoding likelierLegacyEncoding(const QByteArray& bytes)
{
    const auto isMacAccent = [](unsigned char byte) { return byte >= 0x87 && byte <= 0x90; };
    const auto isWindowsAccent = [](unsigned char byte) { return byte >= 0xe0; };
    return std::count_if(bytes.cbegin(), bytes.cend(), isMacAccent) >
                   std::count_if(bytes.cbegin(), bytes.cend(), isWindowsAccent)
               ? Encoding::MacRoman
               : Encoding::Windows1252;
}

/// Runs that are valid UTF-8 stay so, since lists get pasted together from files in different encodings.
QByteArray fromLegacyEncoding(const QByteArray& bytes, Encoding encoding)
{
    const QStringView table = encoding == Encoding::MacRoman ? macRomanCharacters : windows1252Characters;
    std::array<QByteArray, 128> spellings;
    for (int index = 0; index < 128; ++index)
        spellings[index] = QString(index < table.size() ? table[index] : QChar(0x80 + index)).toUtf8();

    QByteArray utf8;
    utf8.reserve(bytes.size());
    for (const char* next = bytes.cbegin(); next != bytes.cend();) {
        const char* runBegin = std::find_if(next, bytes.cend(), isHighByte);
        const char* runEnd = std::find_if_not(runBegin, bytes.cend(), isHighByte);
        utf8.append(next, runBegin - next);
        if (const QByteArrayView run(runBegin, runEnd); run.isValidUtf8()) {
            utf8.append(run);
        } else {
            for (const char byte : run)
                utf8.append(spellings[byte & 0x7f]);
        }
        next = runEnd;
    }
    return utf8;
}

/// What word processors and web pages leave in text, and what to put in its place, which is never longer.
std::optional<std::pair<std::string_view, std::string_view>> substituteAt(std::string_view text)
{
    static constexpr std::pair<std::string_view, std::string_view> substitutes[] = {
        {"\r\n", "\n"},   {"\r", "\n"},    {"\f", "\n"},    {"\v", "\n"},    {"\u0085", "\n"}, {"\u2028", "\n"},
        {"\u2029", "\n"}, {"\u00a0", " "}, {"\u2002", " "}, {"\u2003", " "}, {"\u2009", " "},  {"\u202f", " "},
        {"\u3000", " "},  {"\u00ad", ""},  {"\u200b", ""},  {"\u200c", ""},  {"\u200d", ""},   {"\u200e", ""},
        {"\u200f", ""},   {"\u2060", ""},  {"\ufeff", ""},  {"“", "\""},     {"”", "\""},      {"„", "\""},
        {"«", "\""},      {"»", "\""},     {"‘", "'"},      {"’", "'"},      {"，", ","},      {"、", ","},
    };
    for (const auto& substitute : substitutes) {
        if (text.starts_with(substitute.first))
            return substitute;
    }
    return std::nullopt;
}

void tidy(QByteArray& utf8)
{
    char* out = utf8.data();
    for (std::string_view rest(out, utf8.size()); !rest.empty();) {
        const auto byte = static_cast<unsigned char>(rest.front());
        const bool mayChange = (byte > '\n' && byte <= '\r') || byte == 0xc2 || byte >= 0xe2;
        if (const auto substitute = mayChange ? substituteAt(rest) : std::nullopt) {
            out = std::copy(substitute->second.begin(), substitute->second.end(), out);
            rest.remove_prefix(substitute->first.size());
        } else {
            *out++ = rest.front();
            rest.remove_prefix(1);
        }
    }
    utf8.truncate(out - utf8.constData());
}

} // namespace

Result<DecodedText, NotText> decodeText(QByteArray bytes)
{
    Encoding encoding = Encoding::Unicode;
    auto unicode = QStringConverter::encodingForData(bytes);
    if (!unicode) {
        unicode = unmarkedUtf16(bytes);
        if (unicode)
            encoding = Encoding::UnmarkedUtf16;
    }
    if (unicode == QStringConverter::Utf8)
        bytes.remove(0, 3);
    else if (unicode)
        bytes = QString(QStringDecoder(*unicode).decode(bytes)).toUtf8();
    if (const auto kind = kindBySignature(bytes))
        return *kind;

    // DOS ended a file with Ctrl+Z, and some programs with a zero.
    if (bytes.endsWith('\x1a') || bytes.endsWith("\n\0"sv))
        bytes.chop(1);
    if (looksBinary(bytes))
        return NotText::Binary;
    if (!bytes.isValidUtf8()) {
        // Another script's code page would pass for accented Latin letters, and fold into nonsense.
        const auto highBytes = std::count_if(bytes.cbegin(), bytes.cend(), isHighByte);
        if (highBytes > 8 && highBytes * 2 > bytes.size())
            return NotText::UnknownEncoding;
        encoding = likelierLegacyEncoding(bytes);
        bytes = fromLegacyEncoding(bytes, encoding);
    }
    tidy(bytes);
    return DecodedText{std::move(bytes), encoding};
}

} // namespace wordring::lists
