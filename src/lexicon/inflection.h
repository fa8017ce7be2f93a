#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wordring {

enum class Suffix { S, Ed, Ing, Er, Est };

struct RegularBase {
    std::string base;
    Suffix suffix;
};

/// Every spelling that English's regular rules would inflect into `word`, the likeliest first: `hoping` gives `hope`
/// before `hop`. Whether they are words, and of a kind that takes the suffix, is for the caller to find out.
std::vector<RegularBase> regularAnalyses(std::string_view word);

/// The bases of regularAnalyses(), for a word that nothing else is known about. An -er form is left out, since by
/// spelling alone it is far more often a root (`teacher`) than a comparison.
std::vector<std::string> regularBases(std::string_view word);

} // namespace wordring
