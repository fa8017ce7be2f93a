#pragma once

#include "rules/forger/forger_rules.h"
#include "rules/wrestle/wrestle_rules.h"

namespace wordring::test {

/// A fixed time, `minutes` after 2026-03-01 18:00 UTC.
Timestamp sampleTime(int minutes = 0);

/// A round on the rack "retains", at most 30 points, in which each of these words was valid.
ForgerRound validRound(const std::vector<std::string>& words);

/// Ann's endless game, with its first rack dealt.
GameRecord endlessForger(const std::string& id);
/// One round of one submission, which is over.
GameRecord finishedForger(const std::string& id, const std::string& name, const std::string& word, int minutes = 0);

/// One round from "hologram" between Ann and Bob, before its first move.
GameRecord freshWrestle(const std::string& id, std::optional<Level> bob = Level::Hard);
/// That game after "grammar" and "married", which is over at 16 to 9.
GameRecord finishedWrestle(const std::string& id, std::optional<Level> bob = Level::Hard, int minutes = 0);

/// Names that would be markup, SQL, a formula or a placeholder if they were mistaken for anything but text.
const std::vector<std::string>& awkwardNames();

} // namespace wordring::test
