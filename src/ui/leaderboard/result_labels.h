#pragma once

#include "storage/history.h"

#include <QCoreApplication>

namespace wordring {

/// A history with the words that describe its rows. It never changes, so any thread may read it.
class ResultLabels {
    Q_DECLARE_TR_FUNCTIONS(ResultLabels)

public:
    struct CategoryLabel {
        /// "Word Forger", or "Word Forger, daily of 01/03/2026".
        QString title;
        /// With the dictionary, unless that is the built-in one.
        QString settings;
        /// Empty for a game played alone.
        QString opposition;
        QStringList aiOpponents;
        /// All that tells it from the other categories of its game.
        QString choice;
    };

    explicit ResultLabels(std::shared_ptr<const History> history = std::make_shared<History>());

    const History& history() const { return *m_history; }
    const std::vector<CategoryLabel>& categories() const { return m_categories; }
    /// The last game to end, ranked or not.
    std::optional<GameNumber> newest() const { return m_newest; }

    QString game(const ResultRow& row) const;
    const QString& name(const ResultRow& row) const { return m_history->names[row.name]; }
    /// "Solo", or "Lost 72–120 to Hard AI".
    QString player(const ResultRow& row) const;
    /// "Won", "Lost" or "Drew"; empty for a game that was played alone or not to its end.
    static QString outcome(const ResultRow& row);
    /// People by name, and then the AIs.
    QStringList opponents(const ResultRow& row) const;
    /// Why it doesn't rank, in a word or two each; none if it does.
    static QStringList marks(const ResultRow& row);

private:
    static CategoryLabel describe(const LeaderboardCategory& category, bool withDictionaryId);

    std::shared_ptr<const History> m_history;
    std::vector<CategoryLabel> m_categories;
    /// The rows of the games that several people played, by game and seat.
    std::vector<const ResultRow*> m_sharedRows;
    std::optional<GameNumber> m_newest;
};

/// Where each text would stand in the player's alphabet, with numbers in order of size. Equal texts share a place.
std::vector<int> alphabeticalPlaces(const std::vector<QString>& texts);

} // namespace wordring
