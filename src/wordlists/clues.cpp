#include "wordlists/clues.h"

#include "lexicon/inflection.h"
#include "system/letters.h"

#include <QRegularExpression>

#include <algorithm>

namespace wordring {
namespace {

bool givesAway(const std::string& word, const std::string& answer)
{
    // Shorter runs of letters turn up in other words by chance.
    constexpr std::size_t telling = 4;
    const auto shared = static_cast<std::size_t>(std::ranges::mismatch(word, answer).in1 - word.begin());
    if (word == answer || (answer.size() >= telling && word.find(answer) != std::string::npos))
        return true;
    // `migration` and `migrate` differ only in their endings.
    if (shared >= telling && 3 * shared >= 2 * answer.size())
        return true;
    return std::ranges::any_of(regularAnalyses(word), [&](const RegularBase& form) { return form.base == answer; });
}

} // namespace

void Clues::add(std::string_view word, const QString& clue)
{
    QString line = clue.simplified();
    line.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    if (line.size() > maxClueLength)
        line = line.left(maxClueLength - (line.at(maxClueLength - 2).isHighSurrogate() ? 2 : 1)) + QStringLiteral("…");
    if (!line.isEmpty())
        m_lines.append(word.data(), std::ssize(word)).append('\t').append(line.toUtf8()).append('\n');
}

QString Clues::of(const Word& letters) const
{
    const std::string word = utf8Of(letters);
    // A binary search over whole lines.
    for (std::string_view rest(m_lines.constData(), m_lines.size()); !rest.empty();) {
        const std::size_t begin = rest.substr(0, rest.size() / 2).rfind('\n') + 1;
        const std::string_view line = rest.substr(begin, rest.find('\n', begin) - begin);
        const std::string_view key = line.substr(0, line.find('\t'));
        if (key == word)
            return QString::fromUtf8(line.data() + key.size(), std::ssize(line) - std::ssize(key)).trimmed();
        rest = key > word ? rest.substr(0, begin) : rest.substr(std::min(begin + line.size() + 1, rest.size()));
    }
    return {};
}

QString withBlanks(const QString& clue, std::span<const std::string> answers)
{
    static const QRegularExpression latinWord(R"([\p{Latin}\p{M}]+)");
    QString blanked;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : latinWord.globalMatch(clue)) {
        const std::string word = foldLetters(match.capturedView()).toStdString();
        if (std::ranges::any_of(answers, [&](const std::string& answer) {
                return givesAway(word, foldLetters(QString::fromStdString(answer)).toStdString());
            })) {
            blanked += clue.sliced(copied, match.capturedStart() - copied) + "____";
            copied = match.capturedEnd();
        }
    }
    return blanked + clue.sliced(copied);
}

} // namespace wordring
