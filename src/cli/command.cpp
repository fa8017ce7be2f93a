#include "cli/command.h"

#include "records/record_file.h"
#include "rules/keys.h"
#include "wordlists/word_list_import.h"

#include <QJsonDocument>
#include <QRandomGenerator>

#include <cstdio>

namespace wordring::cli {

Invocation::Invocation(QStringList arguments, const QString& synopsis, const QString& summary)
    : m_arguments(std::move(arguments)), m_synopsis(synopsis)
{
    m_parser.setApplicationDescription(summary);
}

bool Invocation::parse(const QList<QCommandLineOption>& options, int minOperands, int maxOperands)
{
    m_parser.addOptions(options);
    m_parser.addOptions(
        {{"words", "Use this word list in place of the built-in dictionary.", "FILE"},
         {"practice", "Practise this word list: its words are dealt, and any real word counts.", "FILE"},
         {"spell", "Learn to spell this word list: each round asks for one of its words.", "FILE"},
         {"language",
          "The language of the words: " + languageCodes().join(", ") + ". English by default; a record names its own.",
          "L"},
         {{"h", "help"}, "Show this help."}});
    m_parser.addVersionOption();
    if (!m_parser.parse(m_arguments))
        return static_cast<bool>(misuse(m_parser.errorText()));
    if (isSet("version"))
        m_parser.showVersion();
    if (isSet("help")) {
        const QString body = m_parser.helpText().section('\n', 1).trimmed();
        printLine(("Usage: wordring-cli " + m_synopsis + '\n' + body).toStdString());
        return false;
    }
    if (std::ranges::count_if(valuesOf<ListUse>(), [this](ListUse use) { return isSet(optionOf(use)); }) > 1)
        misuse("give only one of --words, --practice and --spell");
    if (isSet("language") && !languageCodes().contains(value("language")))
        misuse("--language takes " + languageCodes().join(", ") + ", not \"" + value("language") + '"');
    if (operands().size() < minOperands || operands().size() > maxOperands)
        misuse("usage: wordring-cli " + m_synopsis);
    return static_cast<bool>(m_status);
}

const Outcome<void>& Invocation::misuse(const QString& message)
{
    if (m_status)
        m_status = Problem{message};
    return m_status;
}

int Invocation::number(const QString& option, int fallback, int least, int most)
{
    if (!isSet(option))
        return fallback;
    bool valid = false;
    const int parsed = value(option).toInt(&valid);
    if (!valid || parsed < least || parsed > most) {
        misuse(QString("--%1 takes a whole number from %2 to %3, not \"%4\"")
                   .arg(option, QString::number(least), QString::number(most), value(option)));
        return fallback;
    }
    return parsed;
}

Seed Invocation::seed()
{
    if (!isSet("seed"))
        return Seed{QRandomGenerator::global()->generate()};
    bool valid = false;
    const Seed parsed{value("seed").toULongLong(&valid)};
    if (!valid)
        misuse("--seed takes a whole number from 0 up, not \"" + value("seed") + '"');
    return parsed;
}

const Language& Invocation::language() const
{
    return Language::of(isSet("language") ? value("language").toStdString() : Language::english().code);
}

Outcome<Dictionary> Invocation::dictionaryIn(const std::string& language) const
{
    const Outcome<Dictionary> builtIn = m_status ? openBuiltInDictionary(language) : m_status.error();
    const QString option = optionOf(listUse());
    if (!builtIn || !isSet(option))
        return builtIn;
    const Outcome<ImportedList> list = importWordList(value(option), *builtIn->lexicon, listUse());
    if (!list)
        return list.error();
    for (const QString& note : list->notes)
        printNote(value(option) + ": " + note);
    return list->dictionary;
}

Outcome<std::pair<GameRecord, Dictionary>> Invocation::judgedRecord(StoredVerdicts stored) const
{
    const QString path = operands().value(0);
    Outcome<GameRecord> record =
        m_status ? readRecordFile(path, {.language = language().code, .use = listUse()}) : m_status.error();
    const Outcome<Dictionary> words = record ? dictionaryIn(record->dictionary.language) : record.error();
    if (!words)
        return words.error();
    record = judgeRecordFile(std::move(*record), path, *words->lexicon, stored);
    if (!record)
        return record.error();
    return std::pair(std::move(*record), *words);
}

void printLine(std::string_view line)
{
    std::fwrite(line.data(), 1, line.size(), stdout);
    std::fputc('\n', stdout);
}

void printJson(const QJsonObject& json)
{
    printLine(QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString());
}

void printNote(const QString& note)
{
    std::fprintf(stderr, "%s\n", qUtf8Printable(note));
}

} // namespace wordring::cli
