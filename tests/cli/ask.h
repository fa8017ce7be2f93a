#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace wordring::test {

struct Answer {
    /// -1 for a crash.
    int status = 0;
    QByteArray output;
    QString errors;

    QJsonObject json() const { return QJsonDocument::fromJson(output).object(); }
};

/// Runs wordring-cli to its end.
inline Answer ask(const QStringList& arguments, const QByteArray& input = {},
                  const QString& program = PROGRAMS_DIR "/wordring-cli")
{
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished();
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace wordring::test
