#pragma once

#include "rules/game_rules.h"
#include "wordlists/dictionary.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace wordring::cli {

enum class ExitStatus { Done = 0, BadInput = 1, WrongUsage = 2 };

/// The command line of one subcommand. It keeps its first fault and meanwhile answers with defaults: read on, and
/// then ask status().
class Invocation {
public:
    Invocation(QStringList arguments, const QString& synopsis, const QString& summary);

    /// Parses with these options besides those of a list, --language, --help and --version. Call it first.
    /// False if there is no more to do, because of a fault or because help was asked for.
    bool parse(const QList<QCommandLineOption>& options, int minOperands, int maxOperands);

    QStringList operands() const { return m_parser.positionalArguments(); }
    bool isSet(const QString& option) const { return m_parser.isSet(option); }
    QString value(const QString& option) const { return m_parser.value(option); }
    int number(const QString& option, int fallback, int least, int most);
    /// From --seed, or at random.
    Seed seed();

    /// Notes a wrong use of the command, and returns status().
    const Outcome<void>& misuse(const QString& message);
    const Outcome<void>& status() const { return m_status; }

    /// The built-in dictionary, or the list that an option names. Like the next, it gives any earlier fault
    /// instead.
    Outcome<Dictionary> dictionary() const { return dictionaryIn(language().code); }
    /// From --language, or English.
    const Language& language() const;
    /// The record that the operand names, judged by that dictionary. A record that names its language keeps it.
    Outcome<std::pair<GameRecord, Dictionary>> judgedRecord(StoredVerdicts stored) const;

    static constexpr int anyCount = std::numeric_limits<int>::max();

private:
    Outcome<Dictionary> dictionaryIn(const std::string& language) const;
    ListUse listUse() const
    {
        return isSet("spell") ? ListUse::Spelling : isSet("practice") ? ListUse::Practice : ListUse::AsDictionary;
    }

    QStringList m_arguments;
    QString m_synopsis;
    QCommandLineParser m_parser;
    Outcome<void> m_status;
};

/// One line on standard output.
void printLine(std::string_view line);
void printJson(const QJsonObject& json);
/// One line on standard error.
void printNote(const QString& note);

Outcome<void> runWords(Invocation& call);
Outcome<void> runCheck(Invocation& call);
Outcome<void> runDefine(Invocation& call);
Outcome<void> runSolve(Invocation& call);
Outcome<void> runDeal(Invocation& call);
Outcome<void> runReplay(Invocation& call);
Outcome<void> runReport(Invocation& call);
Outcome<void> runMove(Invocation& call);
Outcome<void> runReview(Invocation& call);
Outcome<void> runMatch(Invocation& call);
Outcome<void> runGames(Invocation& call);
Outcome<void> runServe(Invocation& call);

} // namespace wordring::cli
