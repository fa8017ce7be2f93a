#pragma once

#include "lexicon/lexicon.h"

#include <unordered_map>

namespace wordring::compiler {

/// What the sources say of all the spellings that fold to one word, and then what is decided from that.
struct TableWord : WordEntry {
    /// Some source heads an entry with it.
    bool isHeadword = false;
    /// Hunspell has it as a stem, which an irregular form is too.
    bool isStem = false;
    /// A suffix made it of another word. It may have an ending besides.
    bool isDerived = false;
    /// Hunspell has it only as a compound of other words, if at all.
    bool isCompound = false;
    bool hasGloss = false;
    /// Some spelling of it is a capitalised stem, or a form of one.
    bool isNoun = false;
    bool isNounStem = false;
    /// The words that it is a form of, whether or not it is a headword too.
    std::vector<std::string> bases;
    /// How often it comes in the frequency list's text.
    std::uint64_t count = 0;
    /// The part of that which falls on a spelling that is a stem.
    std::uint64_t stemCount = 0;

    bool isRoot() const { return formOf.empty(); }
};

/// By the word as stored.
using WordTable = std::unordered_map<std::string, TableWord>;

} // namespace wordring::compiler
