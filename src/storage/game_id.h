#pragma once

#include <QUuid>

#include <string>

namespace wordring {

inline std::string newGameId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
}

} // namespace wordring
