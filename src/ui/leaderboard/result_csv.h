#pragma once

#include "ui/leaderboard/result_labels.h"

#include <QLocale>

namespace wordring {

/// The rows as a spreadsheet expects them: UTF-8 with a byte-order mark, Windows line ends, and semicolons where
/// the system's numbers have a decimal comma. No cell can be taken for a formula.
QByteArray resultsToCsv(const ResultLabels& results, const std::vector<const ResultRow*>& rows,
                        const QLocale& system = QLocale::system());

} // namespace wordring
