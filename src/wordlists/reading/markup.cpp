#include "wordlists/reading/markup.h"

#include "wordlists/reading/columns.h"

#include <QString>

namespace wordring::lists {
namespace {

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

std::optional<QByteArray> withoutMarkup(std::string_view text)
{
    if (!hasMarkup(text.substr(0, sampleBytes)))
        return std::nullopt;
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
    return plain;
}

} // namespace wordring::lists
