#include "wordlists/name_mask.h"

#include "system/letters.h"

#include <QRegularExpression>

namespace wordring {
namespace {

/// Names that the dictionary would take for coarse words.
bool isRealName(const QString& text)
{
    static const QStringList names{"Akshit", "Ashit",   "Darshit",   "Deekshit", "Dikshit", "Guido",  "Harshit",
                                   "Ishit",  "Jerry",   "Krishit",   "Lakshit",  "Les",     "Mick",   "Mickey",
                                   "Nancy",  "Nishit",  "Parikshit", "Rakshit",  "Rishit",  "Rushit", "Shital",
                                   "Shitij", "Slutsky", "Varshit",   "Wankhede"};
    return names.contains(text, Qt::CaseInsensitive);
}

} // namespace

QString withoutDirectionControls(QString text)
{
    const auto isControl = [](QChar character) {
        const char16_t code = character.unicode();
        return code >= 0x061C && (code == 0x061C || code == 0x200E || code == 0x200F ||
                                  (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069));
    };
    return text.removeIf(isControl);
}

NameMask::NameMask(std::shared_ptr<const Lexicon> dictionary)
    : m_dictionary(std::move(dictionary)), m_blocklist(*m_dictionary, m_dictionary->outsideWords()),
      m_patterns(m_dictionary->outsideWords().offensive)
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
    return shown == name && offendsAcrossSpaces(name) ? QString(name.size(), dot) : shown;
}

std::string NameMask::lettersIn(const QString& text) const
{
    // Digits, signs, and Cyrillic and Greek letters that pass for Latin ones.
    constexpr QStringView lookAlikes = u"013457@$!аеіорсѕухο";
    constexpr std::string_view meant = "oieastasiaeiopcsyxo";
    std::string word;
    for (const QChar character :
         foldLetters(text.normalized(QString::NormalizationForm_KC), m_dictionary->language())) {
        if (m_dictionary->language().isLetter(Letter{character.unicode()}))
            word += QString(character).toStdString();
        else if (const qsizetype place = lookAlikes.indexOf(character); place >= 0)
            word += meant[place];
    }
    return word;
}

bool NameMask::offends(const QString& text) const
{
    // No dictionary has these, and their parts also turn up in innocent words.
    static const QRegularExpression taunts("^(?:big|eat|huge|lick|my|suck|tiny|your)+(?:ass|balls|cock|dick|tits)$|^"
                                           "penis(?!ton)|^(?:adolf|heil)?hitler|^kkk");
    std::string word = lettersIn(text);
    if (word.empty() || word.size() > maxWordLength || isRealName(text))
        return false;
    if (taunts.match(QString::fromStdString(word)).hasMatch())
        return true;
    if (const std::optional<WordId> id = m_dictionary->find(word))
        return m_dictionary->facts(*id).masked();
    // Many Japanese and Indian names have the syllable "shi" before a "t", as Yoshito and Akshita do.
    static const QRegularExpression syllables(R"(^(\p{L}\p{Ll}*s)hit([aeiouh]\p{Ll}*)$)");
    if (const QRegularExpressionMatch name = syllables.match(text); name.hasMatch()) {
        const std::optional<WordId> rest = m_dictionary->find(lettersIn(name.captured(2)));
        if (name.capturedLength(2) == 1 || !rest || !m_dictionary->facts(*rest).everyday())
            word = lettersIn(name.captured(1) + "hid" + name.captured(2));
    }
    return m_blocklist.offends(word, regularAnalyses(word));
}

bool NameMask::offendsAcrossSpaces(const QString& name) const
{
    static const QRegularExpression gaps(R"([^\p{L}\p{M}\d@$!]+)");
    static const QRegularExpression wholeNames(R"(^\p{L}{3,}(?:[ -]\p{L}{3,})*(?: \p{L}\.?)?$)");
    static const QRegularExpression nameAndInitial(R"(^\p{L}{2,}[aeiounlr] \p{L}\.?$)");
    QStringList parts = name.split(gaps, Qt::SkipEmptyParts);
    parts.removeIf(isRealName);
    // "Ana L" spells a listed word by chance. Only the words that are coarse wherever they stand count here.
    if (nameAndInitial.match(name).hasMatch() && !m_patterns.matchesPattern(lettersIn(name)))
        return false;
    // In "Thomas Luther" the coarse word starts inside a name, where no reader sees it.
    const bool mustStartAPart = wholeNames.match(name).hasMatch();
    for (qsizetype first = 0; first < parts.size(); ++first) {
        for (qsizetype count = 2; first + count <= parts.size(); ++count) {
            const QString run = parts.mid(first, count).join(QString()).toLower();
            if (offends(run) && !(mustStartAPart && offends(run.mid(1))))
                return true;
        }
    }
    return false;
}

} // namespace wordring
