#pragma once

#include "wordlists/dictionary.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace wordring::cli {

enum class ExitStatus { Done = 0, BadInput = 1, WrongUsage = 2 };

/// Ends the program with one line on standard error.
struct Failure {
    ExitStatus status;
    QString message;
};

template <typename Value>
Value orFail(Outcome<Value> outcome)
{
    if (!outcome)
        throw Failure{ExitStatus::BadInput, outcome.error().message};
    return std::move(*outcome);
}

/// The command line of one subcommand. Whatever is wrong with it throws a Failure.
class Invocation {
public:
    Invocation(QStringList arguments, const QString& synopsis, const QString& summary);

    /// Parses with these options besides --words, --help and --version. Call it first.
    void parse(const QList<QCommandLineOption>& options, int minOperands, int maxOperands);

    QStringList operands() const { return m_parser.positionalArguments(); }
    bool isSet(const QString& option) const { return m_parser.isSet(option); }
    QString value(const QString& option) const { return m_parser.value(option); }
    int number(const QString& option, int fallback, int least, int most) const;
    /// From --seed, or at random.
    Seed seed() const;

    /// The built-in dictionary, or the list that --words names.
    Dictionary dictionary() const;

    static constexpr int anyCount = std::numeric_limits<int>::max();

private:
    QStringList m_arguments;
    QString m_synopsis;
    QCommandLineParser m_parser;
};

/// One line on standard output.
void printLine(std::string_view line);
void printJson(const QJsonObject& json);
/// One line on standard error.
void printNote(const QString& note);

void runWords(Invocation& call);
void runCheck(Invocation& call);
void runDefine(Invocation& call);
void runSolve(Invocation& call);
void runDeal(Invocation& call);
void runReplay(Invocation& call);
void runMove(Invocation& call);
void runReview(Invocation& call);
void runMatch(Invocation& call);
void runGames(Invocation& call);
void runServe(Invocation& call);

} // namespace wordring::cli
