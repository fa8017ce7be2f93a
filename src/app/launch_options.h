#pragma once

#include "base/random.h"
#include "rules/record.h"
#include "system/problem.h"

#include <QStringList>

#include <optional>

namespace wordring {

struct LaunchOptions {
    std::optional<GameKind> play;
    bool playDaily = false;
    std::optional<Seed> seed;
    std::optional<std::string> language;
    /// The file that --words, --practice or --spell names.
    std::optional<QString> words;
    /// Empty for a saved list that is named without an option, which keeps its own use.
    std::optional<ListUse> wordsUse;
    QString dataDir;
    std::optional<QString> record;
    /// Set for --help and --version: print this and stop.
    std::optional<QString> answer;
};

/// Needs no application object, so that --help and a wrong flag are answered without a display.
Outcome<LaunchOptions> parseLaunchOptions(const QStringList& arguments);

} // namespace wordring
