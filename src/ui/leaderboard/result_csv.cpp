#include "ui/leaderboard/result_csv.h"

#include "records/class_report.h"
#include "system/timestamps.h"
#include "ui/leaderboard/result_model.h"

namespace wordring {
namespace {

QString csvText(const QString& text)
{
    return '"' + withoutFormula(text).replace('"', "\"\"") + '"';
}

} // namespace

QByteArray resultsToCsv(const ResultLabels& results, const std::vector<const ResultRow*>& rows, const QLocale& system)
{
    const QChar separator = system.decimalPoint() == "," ? ';' : ',';
    QByteArray csv = "\xEF\xBB\xBF";
    const auto addLine = [&](const QStringList& cells) { csv += cells.join(separator).toUtf8() + "\r\n"; };

    QStringList titles;
    for (int column = 0; column < ResultModel::ColumnCount; ++column)
        titles << csvText(ResultModel::columnTitle(column));
    for (const QString& added : {ResultModel::tr("Unranked"), ResultModel::tr("Outcome"), ResultModel::tr("Opponents"),
                                 ResultModel::tr("Best opponent’s score")})
        titles << csvText(added);
    addLine(titles);
    for (const ResultRow* row : rows) {
        addLine({row->marks.ranked() ? QString::number(row->rank) : QString(), csvText(results.game(*row)),
                 toLocalTime(row->endedAt).toString(u"yyyy-MM-dd HH:mm:ss"), csvText(results.name(*row)),
                 csvText(results.finish(*row)), QString::number(row->score),
                 row->marks.ranked() ? QString() : csvText(ResultLabels::marks(*row).join(", ")),
                 csvText(ResultLabels::outcome(*row)), csvText(results.opponents(*row).join(", ")),
                 row->rivalScore ? QString::number(*row->rivalScore) : QString()});
    }
    return csv;
}

} // namespace wordring
