#include "cli/command.h"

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

void Invocation::parse(const QList<QCommandLineOption>& options, int minOperands, int maxOperands)
{
    m_parser.addOptions(options);
    m_parser.addOptions({{"words", "Use this word list in place of the built-in dictionary.", "FILE"},
                         {{"h", "help"}, "Show this help."}});
    m_parser.addVersionOption();
    if (!m_parser.parse(m_arguments))
        throw Failure{ExitStatus::WrongUsage, m_parser.errorText()};
    if (isSet("version"))
        m_parser.showVersion();
    if (isSet("help")) {
        const QString body = m_parser.helpText().section('\n', 1).trimmed();
        printLine(("Usage: wordring-cli " + m_synopsis + '\n' + body).toStdString());
        throw Failure{ExitStatus::Done};
    }
    if (operands().size() < minOperands || operands().size() > maxOperands)
        throw Failure{ExitStatus::WrongUsage, "usage: wordring-cli " + m_synopsis};
}

int Invocation::number(const QString& option, int fallback, int least, int most) const
{
    if (!isSet(option))
        return fallback;
    bool valid = false;
    const int parsed = value(option).toInt(&valid);
    if (!valid || parsed < least || parsed > most) {
        throw Failure{ExitStatus::WrongUsage,
                      QString("--%1 takes a whole number from %2 to %3, not \"%4\"")
                          .arg(option, QString::number(least), QString::number(most), value(option))};
    }
    return parsed;
}

Seed Invocation::seed() const
{
    if (!isSet("seed"))
        return Seed{QRandomGenerator::global()->generate()};
    bool valid = false;
    const Seed parsed{value("seed").toULongLong(&valid)};
    if (!valid)
        throw Failure{ExitStatus::WrongUsage, "--seed takes a whole number from 0 up, not \"" + value("seed") + '"'};
    return parsed;
}

Dictionary Invocation::dictionary() const
{
    Dictionary builtIn = orFail(openBuiltInDictionary());
    if (!isSet("words"))
        return builtIn;
    const ImportedList list = orFail(importWordList(value("words"), *builtIn.lexicon));
    for (const QString& note : list.notes)
        printNote(value("words") + ": " + note);
    return list.dictionary;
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
