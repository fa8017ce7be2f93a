#include "store/word_list/forms.h"

namespace wordring::lists {

std::optional<QString> readAnyForm(std::string_view text, const Lexicon&, Collector& collector)
{
    for (std::size_t begin = 0; begin < text.size() && collector.proceed(begin, text.size());) {
        const std::size_t end = std::min(text.find('\n', begin), text.size());
        if (end > begin)
            collector.add(text.substr(begin, end - begin));
        begin = end + 1;
    }
    return std::nullopt;
}

} // namespace wordring::lists
