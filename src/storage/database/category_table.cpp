#include "storage/database/category_table.h"

#include "records/json_field.h"
#include "rules/game_rules.h"

#include <QJsonDocument>

namespace wordring {
namespace {

/// Qt sorts the keys and defaults are left out, so equal categories get equal text in every release.
QString keyOfCategory(const LeaderboardCategory& category)
{
    QStringList against;
    for (const std::optional<Level> level : category.opposition)
        against.append(level ? QString::fromStdString(levelKey(*level)) : keyOf(PlayerKind::Human));
    QJsonObject json = toJson(rulesOf(category.kind()).settingsFields(category.settings));
    insertFields(json, {{"game", keyOf(category.kind())},
                        {"against", against.join(' ').toStdString()},
                        {"language", category.dictionary.language}});
    if (!category.dictionary.isBuiltIn())
        json["list"] = QString::fromStdString(category.dictionary.id);
    if (category.dictionary.isPractice())
        json["use"] = keyOf(category.dictionary.use);
    if (!category.daily.empty())
        json["daily"] = QString::fromStdString(category.daily);
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

} // namespace

LeaderboardCategory categoryOf(const GameRecord& record, int seat)
{
    LeaderboardCategory category{record.rules().chosenSettings(record.play), {}, record.dictionary, record.daily};
    for (int other = 0; other < record.seats(); ++other) {
        if (other != seat && record.players[other].firstEntry == 0)
            category.opposition.push_back(record.players[other].level);
    }
    std::ranges::sort(category.opposition);
    return category;
}

qint64 categoryIdFor(SqlConnection& database, LeaderboardCategory category)
{
    if (SqlRows renamed =
            database.query("SELECT current FROM list_ids WHERE former = ?", {sqlText(category.dictionary.id)});
        renamed.next())
        category.dictionary.id = renamed.utf8(0);
    const QString key = keyOfCategory(category);
    if (const auto found = database.number("SELECT id FROM categories WHERE key = ?", {key}))
        return *found;
    return database.insert("INSERT INTO categories (key, list_name) VALUES (?, ?)",
                           {key, sqlText(category.dictionary.listName)});
}

LeaderboardCategory categoryFromKey(const QString& key, const std::string& listName)
{
    const JsonField root(QJsonDocument::fromJson(key.toUtf8()).object());
    LeaderboardCategory category{.settings = rulesOf(root["game"].choice<GameKind>()).readSettings(root),
                                 .dictionary = {root["list"].text().toStdString(), listName},
                                 .daily = root["daily"].text().toStdString()};
    if (root.has("use"))
        category.dictionary.use = root["use"].choice<ListUse>();
    if (root.has("language"))
        category.dictionary.language = root.letters("language");
    for (const QString& level : root["against"].text().split(' ', Qt::SkipEmptyParts))
        category.opposition.push_back(levelFromKey(level.toStdString()));
    return category;
}

std::map<qint64, LeaderboardCategory> readCategories(SqlConnection& database)
{
    std::map<qint64, LeaderboardCategory> categories;
    for (SqlRows rows = database.query("SELECT id, key, list_name FROM categories"); rows.next();)
        categories.emplace(rows.number(0), categoryFromKey(rows.text(1), rows.utf8(2)));
    return categories;
}

} // namespace wordring
