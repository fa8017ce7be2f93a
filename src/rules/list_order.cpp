#include "rules/list_order.h"

namespace wordring {

std::vector<WordId> wordsInTurn(const Lexicon& list, std::size_t shortest, std::size_t longest, Seed seed,
                                std::span<const WordId> plan)
{
    std::vector<WordId> order;
    list.forEach({0, list.size()}, [&](WordId id, WordView word) {
        if (word.size() >= shortest && word.size() <= longest && !list.facts(id).masked())
            order.push_back(id);
    });
    // The rounds use the streams from 0 up.
    Random(seed, ~std::uint64_t{0}).shuffle(order);
    auto next = order.begin();
    for (const WordId planned : plan) {
        if (const auto place = std::find(next, order.end(), planned); place != order.end())
            std::iter_swap(next++, place);
    }
    return order;
}

std::optional<Word> wordInTurn(const Lexicon& list, std::span<const WordId> order, std::size_t deal)
{
    return order.empty() ? std::nullopt : std::optional(list.word(order[deal % order.size()]));
}

} // namespace wordring
