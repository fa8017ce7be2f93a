#include "wordlists/name_mask.h"

#include "system/letters.h"

#include <QRegularExpression>

namespace wordring {

NameMask::NameMask(std::shared_ptr<const Lexicon> dictionary)
    : m_dictionary(std::move(dictionary)), m_blocklist(*m_dictionary, m_dictionary->outsideWords())
{
}

QString NameMask::masked(const QString& name) const
{
    // Whole words first, and then the parts of one such as "BigRude99".
    static const std::array parts{QRegularExpression(R"([\p{L}\p{M}\d@$!]+)"),
                                  QRegularExpression(R"(\p{Lu}?\p{Ll}+|\p{Lu}+)")};
    const QChar dot(u'•');
    QString shown = name;
    for (const QRegularExpression& part : parts) {
        for (const QRegularExpressionMatch& match : part.globalMatch(name)) {
            if (offends(match.captured()))
                shown.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), dot));
        }
    }
    return shown == name && offends(name) ? QString(name.size(), dot) : shown;
}

bool NameMask::offends(const QString& text) const
{
    constexpr QStringView lookAlikes = u"013457@$!";
    constexpr std::string_view meant = "oieastasi";
    std::string word;
    for (const QChar character : foldLetters(text, m_dictionary->language())) {
        if (const qsizetype place = lookAlikes.indexOf(character); place >= 0)
            word += meant[place];
        else if (m_dictionary->language().isLetter(Letter{character.unicode()}))
            word += QString(character).toStdString();
    }
    if (word.empty() || word.size() > maxWordLength)
        return false;
    const auto isListed = [this](std::string_view part) {
        const std::optional<WordId> id = m_dictionary->find(part);
        return id && m_dictionary->facts(*id).masked();
    };
    if (m_dictionary->find(word))
        return isListed(word);
    // Many real names have a coarse English word in their middle, and must not be masked for that.
    const bool looksLikeName = text.front().isUpper() && text.sliced(1).isLower();
    for (std::size_t begin = 1; looksLikeName && begin < word.size(); ++begin) {
        for (std::size_t length = 4; begin + length < word.size(); ++length) {
            if (isListed(word.substr(begin, length)) && !isListed(word.substr(begin)))
                return false;
        }
    }
    return m_blocklist.offends(word, regularAnalyses(word));
}

} // namespace wordring
