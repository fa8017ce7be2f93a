#pragma once

#include "rules/rack_solver.h"

namespace wordring::cli {

inline bool isSolvableRack(std::string_view rack)
{
    return isLetters(rack) && rack.size() <= maxWordLength;
}

/// What `solve` prints for one rack. The launcher shares it, so it uses no Qt.
inline std::string solutionText(std::string_view rack, const Lexicon& lexicon)
{
    std::string text;
    for (const RackWord& found : solveRack(rack, lexicon)) {
        text.append(rack).push_back('\t');
        text.append(found.word).push_back('\t');
        text.append(std::to_string(found.points())).push_back('\n');
    }
    return text;
}

} // namespace wordring::cli
