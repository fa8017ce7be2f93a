#pragma once

#include "storage/history.h"

#include <QCoreApplication>

namespace wordring {

/// A history with the words that describe its rows. It never changes, so any thread may read it.
class ResultLabels {
    Q_DECLARE_TR_FUNCTIONS(ResultLabels)

public:
    struct CategoryLabel {
        /// The game's name.
        QString title;
        /// With the day of a daily challenge, and with the dictionary unless that is the usual one.
        QString settings;
        /// Empty for a game played alone.
        QString opposition;
        QStringList aiOpponents;
        /// All that tells it from the other categories of its game.
        QString choice;
    };

    /// The colour of each member of the household.
    using Colours = std::map<PlayerId, int>;

    explicit ResultLabels(std::shared_ptr<const History> history = std::make_shared<History>(), Colours colours = {});

    const History& history() const { return *m_history; }
    const std::vector<CategoryLabel>& categories() const { return m_categories; }
    /// Whether it was played at this computer, in the last game to end.
    bool isNewest(const ResultRow& row) const { return row.game == m_newest && !row.remote; }

    QString game(const ResultRow& row) const;
    const QString& name(const ResultRow& row) const { return m_history->names[row.name]; }
    /// Empty for a guest.
    std::optional<int> colour(const ResultRow& row) const;
    /// "Solo", "Lost 72–120 to Hard", "2nd of 3, against Ann and Bob" or "18th of 24".
    QString player(const ResultRow& row) const;
    /// The same without any name: "Solo", "Lost 72–120" or "18th of 24".
    QString finish(const ResultRow& row) const;
    /// What stands under that: "against Hard", or the score to beat if the opponents are too many to name.
    QString rivals(const ResultRow& row) const;
    /// "Won", "Lost" or "Drew"; empty for a game that was played alone or not to its end.
    static QString outcome(const ResultRow& row);
    /// People by name, and then the AIs.
    QStringList opponents(const ResultRow& row) const;
    /// Why it doesn't rank, in a word or two each; none if it does.
    static QStringList marks(const ResultRow& row);

private:
    static CategoryLabel describe(const LeaderboardCategory& category, bool withDictionaryId);

    std::shared_ptr<const History> m_history;
    Colours m_colours;
    std::vector<CategoryLabel> m_categories;
    /// The rows of the games that several people played, by game and seat.
    std::vector<const ResultRow*> m_sharedRows;
    std::optional<GameNumber> m_newest;
};

/// Where each text would stand in the player's alphabet, with numbers in order of size. Equal texts share a place.
std::vector<int> alphabeticalPlaces(const std::vector<QString>& texts);

} // namespace wordring
