#pragma once

#include "game/game_session.h"

#include <QCoreApplication>

class QWidget;

namespace wordring {

/// Files coming in and going out. Problems become the session's notices.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    static void openRecord(GameSession& session, QWidget* parent);
    static void saveRecord(GameSession& session, const GameRecord& record, QWidget* parent);
    static void chooseWordList(GameSession& session, GameKind kind, QWidget* parent);
    /// A dropped file is a record or a word list.
    static void openDropped(GameSession& session, const QString& path, QWidget* parent);

private:
    static QString recordFilter();
    /// With no `kind`, the list is offered for both games.
    static void importWordList(GameSession& session, const QString& path, std::optional<GameKind> kind,
                               QWidget* parent);
};

} // namespace wordring
