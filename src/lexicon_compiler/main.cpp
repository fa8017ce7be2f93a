#include "lexicon/inflection.h"
#include "lexicon/lexicon.h"

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <unordered_map>

using namespace wordring;

int main(int argc, char** argv)
{
    if (argc != 5)
        return 2;
    const std::filesystem::path scowl = argv[1], wordNet = argv[2], out = argv[4];
    std::unordered_map<std::string, Tier> tiers;
    int tier = 0;
    for (const char* size : {"10", "20", "35", "40", "50", "55", "60", "70", "80"}) {
        for (const std::string kind : {"english", "american", "british", "canadian", "australian", "variant_1"}) {
            std::ifstream file(scowl / (kind + "-words." + size));
            for (std::string word; std::getline(file, word);)
                if (isLetters(word) && (word.size() > 1 || word == "a" || word == "i"))
                    tiers.emplace(word, static_cast<Tier>(tier));
        }
        ++tier;
    }
    std::unordered_map<std::string, std::string> irregular;
    for (const char* name : {"verb.exc", "noun.exc", "adj.exc"}) {
        std::ifstream file(wordNet / name);
        for (std::string line, form, base; std::getline(file, line);) {
            std::istringstream(line) >> form >> base;
            irregular.emplace(form, base);
        }
    }
    const std::set<std::string> own{"married", "building", "evening", "wedding", "news", "saw", "rose", "left", "his"};
    std::vector<WordEntry> entries;
    for (const auto& [word, wordTier] : tiers) {
        WordEntry entry{word, wordTier};
        for (const std::string& base : regularBases(word))
            if (entry.formOf.empty() && base.size() > 2 && tiers.contains(base))
                entry.formOf = base;
        if (irregular.contains(word))
            entry.formOf = irregular[word];
        if (own.contains(word))
            entry.formOf.clear();
        entries.push_back(entry);
    }
    const auto lexicon = Lexicon::build(std::move(entries));
    std::ofstream(out / "english.lexicon", std::ios::binary)
        .write(reinterpret_cast<const char*>(lexicon->image().data()), lexicon->image().size());
}
