#pragma once

#include "lexicon/word.h"
#include "rules/cards.h"

#include <string>
#include <string_view>

namespace wordring {

/// What a seat does with its turn, in any game.
struct Move {
    CardOrder cards;
    /// Normalized. Empty for a pass, which gives up the turn or the rest of the round.
    Word word;

    bool isPass() const { return word.empty(); }
    bool operator==(const Move&) const = default;
};

/// In the order in which the reasons are tried.
enum class Verdict {
    Ok,
    NotLetters,
    NotOnRack,
    TooShort,
    NotInDictionary,
    Inflection,
    Repeated,
    AddsNothing,
    Related,
    CardUnavailable
};

constexpr const char* keyOf(Verdict value)
{
    switch (value) {
    case Verdict::Ok:
        return "ok";
    case Verdict::NotLetters:
        return "not-letters";
    case Verdict::NotOnRack:
        return "not-on-rack";
    case Verdict::TooShort:
        return "too-short";
    case Verdict::NotInDictionary:
        return "not-in-dictionary";
    case Verdict::Inflection:
        return "inflection";
    case Verdict::Repeated:
        return "repeated";
    case Verdict::AddsNothing:
        return "adds-nothing";
    case Verdict::Related:
        return "related";
    case Verdict::CardUnavailable:
        return "card-unavailable";
    }
    return "";
}

struct Judgement {
    Verdict verdict = Verdict::Ok;
    /// For Verdict::Inflection and Verdict::Related, the word that it comes from.
    Word root;
};

} // namespace wordring
