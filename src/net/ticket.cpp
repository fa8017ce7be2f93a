#include "net/ticket.h"

#include "net/protocol.h"
#include "records/json_field.h"
#include "system/whole_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace wordring::net {
namespace {

constexpr const char* ticketFormat = "wordring-table";
constexpr int ticketVersion = 1;
constexpr qint64 maxTicketBytes = 16 * 1024;

Ticket ticketFrom(const JsonField& root)
{
    if (root["format"].text() != ticketFormat)
        root["format"].failExpecting(quotedExcerpt(ticketFormat));
    if (root["version"].number(1, std::numeric_limits<int>::max()) > ticketVersion)
        root["version"].fail(TicketDrawer::tr("this file needs a newer release of Wordring"));
    const Outcome<Invitation> invitation = Invitation::parse(root["line"].text());
    if (!invitation)
        root["line"].fail(invitation.error().message);
    const auto tokens =
        root["tokens"].items([](const JsonField& token) { return QString::fromStdString(token.text(maxTokenLength)); });
    return {*invitation,
            {tokens.begin(), tokens.end()},
            root["hostGame"].text().toStdString(),
            root["name"].text(maxNameLength)};
}

} // namespace

bool Ticket::fits(const GameRecord& record) const
{
    if (record.kind() != GameKind::Wrestle)
        return false;
    if (!isHost())
        return !tokens.value(0).isEmpty() && std::ranges::count_if(record.players, &Player::isLocalHuman) == 1;
    for (int seat = 0; seat < std::ssize(record.players); ++seat) {
        if (record.players[seat].remote && tokens.value(seat).isEmpty())
            return false;
    }
    return true;
}

bool TicketDrawer::has(const std::string& gameId) const
{
    return QFile::exists(pathOf(gameId));
}

Outcome<Ticket> TicketDrawer::read(const std::string& gameId) const
{
    QFile file(pathOf(gameId));
    const auto problem = [&file](const QString& cause) {
        return Problem{tr("The way back to this game’s table can’t be read from %1: %2").arg(file.fileName(), cause)};
    };
    if (!file.open(QIODevice::ReadOnly))
        return problem(file.errorString());
    const QJsonDocument document = QJsonDocument::fromJson(file.read(maxTicketBytes));
    if (!document.isObject())
        return problem(tr("the file is damaged"));
    try {
        return ticketFrom(JsonField(document.object()));
    } catch (const JsonFault& fault) {
        return problem(fault.place + ": " + fault.cause);
    }
}

Outcome<void> TicketDrawer::write(const std::string& gameId, const Ticket& ticket) const
{
    // Tokens are secrets, so other accounts on this machine stay out of the folder.
    if (QDir().mkpath(m_folder))
        QFile::setPermissions(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const QJsonObject json{{"format", ticketFormat},
                           {"version", ticketVersion},
                           {"line", ticket.invitation.line()},
                           {"tokens", QJsonArray::fromStringList(ticket.tokens)},
                           {"hostGame", QString::fromStdString(ticket.hostGameId)},
                           {"name", QString::fromStdString(ticket.name)}};
    return writeWholeFile(pathOf(gameId), QJsonDocument(json).toJson());
}

void TicketDrawer::remove(const std::string& gameId) const
{
    QFile::remove(pathOf(gameId));
}

std::optional<std::string> TicketDrawer::joinedGame(const QString& code, const std::string& name) const
{
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        const std::string id = QByteArray::fromPercentEncoding(file.completeBaseName().toUtf8()).toStdString();
        const Outcome<Ticket> ticket = read(id);
        if (ticket && !ticket->isHost() && ticket->name == name && isSameCode(ticket->invitation.code, code))
            return id;
    }
    return std::nullopt;
}

QString TicketDrawer::pathOf(const std::string& gameId) const
{
    return m_folder + '/' + QByteArray::fromStdString(gameId).toPercentEncoding({}, ".") + ".json";
}

} // namespace wordring::net
