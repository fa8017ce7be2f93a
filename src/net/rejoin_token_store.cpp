#include "net/rejoin_token_store.h"

#include "net/protocol.h"
#include "records/json_field.h"
#include "system/files.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace wordring::net {
namespace {

constexpr const char* tableFileFormat = "wordring-table";
constexpr int tableFileVersion = 1;
constexpr qint64 maxTableFileBytes = 16 * 1024;

RejoinTokens tokensFrom(const JsonField& root)
{
    if (root["format"].text() != tableFileFormat)
        root["format"].failExpecting(quotedExcerpt(tableFileFormat));
    if (root["version"].number(1, std::numeric_limits<int>::max()) > tableFileVersion)
        root["version"].fail(RejoinTokenStore::tr("this file needs a newer release of Wordring"));
    const Outcome<Invitation> invitation = Invitation::parse(root["line"].text());
    if (!invitation) {
        root["line"].fail(invitation.error().message);
        return {};
    }
    const auto tokens =
        root["tokens"].items([](const JsonField& token) { return QString::fromStdString(token.text(maxTokenLength)); });
    return {*invitation,
            {tokens.begin(), tokens.end()},
            root["hostGame"].text().toStdString(),
            root["name"].text(maxNameLength),
            root["locked"].flag()};
}

} // namespace

bool RejoinTokens::fits(const GameRecord& record) const
{
    if (!isHost())
        return !tokens.value(0).isEmpty() && std::ranges::count_if(record.players, &Player::isLocalHuman) == 1;
    for (int seat = 0; seat < std::ssize(record.players); ++seat) {
        if (record.players[seat].remote && tokens.value(seat).isEmpty())
            return false;
    }
    return true;
}

bool RejoinTokenStore::has(const std::string& gameId) const
{
    return QFile::exists(pathOf(gameId));
}

Outcome<RejoinTokens> RejoinTokenStore::read(const std::string& gameId) const
{
    QFile file(pathOf(gameId));
    const auto problem = [&file](const QString& cause) {
        return Problem{tr("The way back to this game’s table can’t be read from %1: %2").arg(file.fileName(), cause)};
    };
    if (!file.open(QIODevice::ReadOnly))
        return problem(file.errorString());
    const QJsonDocument document = QJsonDocument::fromJson(file.read(maxTableFileBytes));
    if (!document.isObject())
        return problem(tr("the file is damaged"));
    const JsonField root(document.object());
    RejoinTokens rejoin = tokensFrom(root);
    if (const Outcome<void> sound = root.check(); !sound)
        return problem(sound.error().message);
    return rejoin;
}

Outcome<void> RejoinTokenStore::write(const std::string& gameId, const RejoinTokens& rejoin) const
{
    // Tokens are secrets.
    makePrivateFolder(m_folder);
    const QJsonObject json{{"format", tableFileFormat},
                           {"version", tableFileVersion},
                           {"line", rejoin.invitation.line()},
                           {"tokens", QJsonArray::fromStringList(rejoin.tokens)},
                           {"hostGame", QString::fromStdString(rejoin.hostGameId)},
                           {"name", QString::fromStdString(rejoin.name)},
                           {"locked", rejoin.locked}};
    return writeWholeFile(pathOf(gameId), QJsonDocument(json).toJson());
}

void RejoinTokenStore::remove(const std::string& gameId) const
{
    QFile::remove(pathOf(gameId));
}

std::optional<std::string> RejoinTokenStore::joinedGame(const QString& code, const std::string& name) const
{
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        const std::string id = QByteArray::fromPercentEncoding(file.completeBaseName().toUtf8()).toStdString();
        const Outcome<RejoinTokens> rejoin = read(id);
        if (rejoin && !rejoin->isHost() && rejoin->name == name && isSameCode(rejoin->invitation.code, code))
            return id;
    }
    return std::nullopt;
}

QString RejoinTokenStore::pathOf(const std::string& gameId) const
{
    return m_folder + '/' + QByteArray::fromStdString(gameId).toPercentEncoding({}, ".") + ".json";
}

} // namespace wordring::net
