#pragma once

#include "lexicon/lexicon.h"
#include "store/word_list/collector.h"

namespace wordring::lists {

/// Works out the form of a decoded file and hands its entries to `collector`, or returns why it is no list.
std::optional<QString> readAnyForm(std::string_view text, const Lexicon& builtIn, Collector& collector);

} // namespace wordring::lists
