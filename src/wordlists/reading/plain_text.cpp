#include "wordlists/reading/plain_text.h"

#include "wordlists/reading/columns.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

namespace wordring::lists {
namespace {

/// Why a file that starts like this is no list. Empty if it may be one.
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

bool looksBinary(const QByteArray& utf8)
{
    const auto isControl = [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < ' '); };
    return utf8.contains('\0') || std::ranges::count_if(utf8, isControl) * 20 > utf8.size();
}

/// ICU finds the encoding and decodes it. Empty if it can't.
std::optional<DecodedText> decodeWithIcu(const QByteArray& bytes)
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
    DecodedText decoded{QByteArray(convert(nullptr, 0), Qt::Uninitialized)};
    convert(decoded.utf8.data(), decoded.utf8.size());
    if (U_FAILURE(status))
        return std::nullopt;
    if (decoded.utf8 != bytes && !std::string_view(encoding).starts_with("UTF"))
        decoded.codePage = encoding;
    return decoded;
}

/// If the text starts with a special character from a word processor or a web page, gives that and its plain
/// substitute. No substitute is longer, so that tidy() can work in place.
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

struct Markup {
    /// 0 where there is none.
    std::size_t length = 0;
    QByteArray text;
    bool breaksLine = false;
};

bool isListedIn(std::string_view names, std::string_view name)
{
    return names.find(' ' + lowerAscii(name) + ' ') != std::string_view::npos;
}

Markup tagAt(std::string_view text)
{
    const std::size_t begin = text.starts_with("</") ? 2 : 1;
    const std::string_view start = text.substr(begin, 12);
    const std::string_view name = start.substr(0, start.find_first_of(" />"));
    const bool breaksLine = isListedIn(" br div p li ul ol hr h1 h2 h3 h4 table tbody tr td ", name);
    if (!breaksLine && !isListedIn(" a b i u s em strong span font big small sub sup mark code img center ", name))
        return {};
    const std::size_t end = text.find_first_of("<>\n", 1);
    return end != std::string_view::npos && text[end] == '>' ? Markup{end + 1, {}, breaksLine} : Markup{};
}

Markup entityAt(std::string_view text)
{
    // A double quote would be taken for the end of a cell.
    static constexpr std::pair<std::string_view, const char*> entities[] = {
        {"nbsp", " "},  {"amp", "&"},   {"lt", "<"},    {"gt", ">"},    {"quot", "'"},  {"apos", "'"},   {"lsquo", "'"},
        {"rsquo", "'"}, {"ldquo", "'"}, {"rdquo", "'"}, {"ndash", "–"}, {"mdash", "—"}, {"hellip", "…"}, {"shy", ""}};
    static constexpr std::pair<std::string_view, const char*> accents[] = {{"grave", "\u0300"}, {"acute", "\u0301"},
                                                                           {"circ", "\u0302"},  {"tilde", "\u0303"},
                                                                           {"uml", "\u0308"},   {"cedil", "\u0327"}};
    const std::size_t end = text.substr(0, 10).find(';');
    if (end == std::string_view::npos || end < 3)
        return {};
    const std::string_view name = text.substr(1, end - 1);
    for (const auto& [known, meaning] : entities) {
        if (name == known)
            return {end + 1, meaning};
    }
    for (const auto& [known, mark] : accents) {
        if (name.substr(1) == known)
            return {end + 1, name.front() + QByteArray(mark)};
    }
    const bool hex = name.starts_with("#x");
    const QByteArray number = QByteArray(name.data(), std::ssize(name)).mid(hex ? 2 : 1);
    const char32_t code = name.starts_with('#') ? number.toUInt(nullptr, hex ? 16 : 10) : 0;
    if (code == 0 || code > QChar::LastValidCodePoint)
        return {};
    return {end + 1, QChar::isSpace(code) || code < ' ' ? " "
                     : code == '"'                      ? "'"
                                                        : QString::fromUcs4(&code, 1).toUtf8()};
}

Markup markupAt(std::string_view text)
{
    if (text.starts_with("[sound:"))
        return {text.substr(0, 256).find(']') + 1};
    return text.front() == '<' ? tagAt(text) : text.front() == '&' ? entityAt(text) : Markup{};
}

bool hasMarkup(std::string_view text)
{
    for (std::size_t at = 0; at < text.size(); ++at) {
        if ((text[at] == '<' || text[at] == '&' || text[at] == '[') && markupAt(text.substr(at)).length > 0)
            return true;
    }
    return false;
}

bool isCellEdge(char character)
{
    return std::string_view("\n\t,;|\"").find(character) != std::string_view::npos;
}

} // namespace

Outcome<DecodedText> decodeText(const QByteArray& bytes)
{
    if (const QString cause = causeBySignature(bytes); !cause.isEmpty())
        return Problem{cause};
    std::optional<DecodedText> text = decodeWithIcu(bytes);
    if (!text)
        return Problem{
            ListText::tr("This is binary data, or text in an unknown encoding. Save the list as UTF-8 first.")};
    QByteArray& utf8 = text->utf8;
    tidy(utf8);
    if (const QString cause = causeBySignature(utf8); !cause.isEmpty())
        return Problem{cause};
    // DOS ended a file with Ctrl+Z, and some programs with a zero.
    if (utf8.endsWith('\x1a') || utf8.endsWith(QByteArrayView("\n\0", 2)))
        utf8.chop(1);
    if (looksBinary(utf8))
        return Problem{ListText::tr("This is a binary file, not a list of words in text.")};
    return std::move(*text);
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

void removeMarkup(QByteArray& utf8)
{
    std::string_view text = viewOf(utf8);
    if (!hasMarkup(text.substr(0, sampleBytes)))
        return;
    QByteArray plain;
    plain.reserve(std::ssize(text));
    bool inText = false;
    bool broken = false;
    const auto append = [&](char character) {
        if (character != ' ') {
            if (std::exchange(broken, false) && inText && !isCellEdge(character))
                plain += " - ";
            inText = !isCellEdge(character);
        }
        plain += character;
    };
    while (!text.empty()) {
        const Markup markup = markupAt(text);
        broken = broken || markup.breaksLine;
        if (markup.length == 0)
            append(text.front());
        std::ranges::for_each(markup.text, append);
        text.remove_prefix(std::max<std::size_t>(markup.length, 1));
    }
    utf8 = plain;
}

} // namespace wordring::lists
