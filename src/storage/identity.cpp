#include "storage/identity.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QUuid>
#include <QtEndian>

namespace wordring {
namespace {

/// The 2 of "Player 2"; 0 for a real name.
int numberOfUnnamed(const QString& name)
{
    const int number = name.section(' ', -1).toInt();
    if (number <= 0)
        return 0;
    // Version 2 stored these names in the window's language.
    for (const char* pattern : {"Player %1", "Spieler %1", "Joueur %1", "Jugador %1"}) {
        if (name == QString(pattern).arg(number))
            return number;
    }
    return name == unnamedPlayer(number) ? number : 0;
}

} // namespace

std::string newGameId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
}

PlayerId newPlayerId()
{
    return PlayerId{QRandomGenerator::global()->generate64() | 1};
}

PlayerId idOfName(const std::string& name, bool guest)
{
    const QByteArray text = (guest ? "guest " : "player ") + storedName(QString::fromStdString(name)).toUtf8();
    return PlayerId{qFromBigEndian<quint64>(QCryptographicHash::hash(text, QCryptographicHash::Sha1).constData()) | 1};
}

QString idText(PlayerId id)
{
    return QString::number(static_cast<quint64>(id), 16);
}

PlayerId idFromText(const QString& text)
{
    return PlayerId{text.toULongLong(nullptr, 16)};
}

QString unnamedPlayer(int number)
{
    return QCoreApplication::translate("Seats", "Player %1").arg(number);
}

bool isUnnamed(const QString& name)
{
    return numberOfUnnamed(name) > 0;
}

QString storedName(const QString& name)
{
    return isUnnamed(name) ? "Player " + QString::number(numberOfUnnamed(name)) : name;
}

QString shownName(const QString& name)
{
    return isUnnamed(name) ? unnamedPlayer(numberOfUnnamed(name)) : name;
}

bool isSamePerson(const Player& one, const Player& other)
{
    if (!one.isHuman() || !other.isHuman() || one.remote != other.remote)
        return false;
    return one.id != PlayerId::None && other.id != PlayerId::None ? one.id == other.id : one.name == other.name;
}

void renameIn(std::vector<Player>& seats, const Player& before, const Player& now)
{
    for (Player& seat : seats) {
        if (isSamePerson(seat, before)) {
            seat.name = now.name;
            seat.id = now.id;
        }
    }
}

} // namespace wordring
