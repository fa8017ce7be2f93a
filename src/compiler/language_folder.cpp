#include "compiler/language.h"
#include "system/letters.h"

namespace wordring::compiler {

LanguageFolder::LanguageFolder(const Path& folder, Path sourceRoot)
    : root(std::move(sourceRoot)),
      profile(Language::fromProfile(readFile(folder / "profile.txt")).value_or(Language())),
      sources(folder / "sources.txt",
              {"packages", "licences", "hunspell", "forms", "headwords", "frequencies", "glosses", "thesaurus"}),
      spelling(folder / "spelling.txt", {"vowels", "excluded-marks", "ignored-flags", "unexpanded-flags",
                                         "deriving-flags", "headword-flags", "verb-flags", "headword-tags",
                                         "noun-flags", "noun-endings", "name-endings", "placeholders", "idle-labels"}),
      words(folder / "words.txt", {"add", "loanwords", "remove", "roots", "basic", "everyday", "uncommon"}),
      forms(folder / "forms.txt", {"corrections", "not headwords", "certain", "regular", "endings", "changes", "links",
                                   "diminutives", "attached"}),
      grades(folder / "grades.txt", {"participles", "usual forms", "spoken forms", "formal forms", "bookish forms",
                                     "commonest verbs", "spoken verbs", "everyday", "seldom"}),
      meanings(folder / "meanings.txt", {"english", "own language"}),
      manners(folder / "manners.txt", {"offensive", "sensitive", "innocent", "unpleasant", "harmless"})
{
    if (profile.code.empty())
        stopBuild((folder / "profile.txt").string() + ": the games can't be played with these letters");
}

std::vector<Path> LanguageFolder::sourceFiles(const std::string& heading) const
{
    std::vector<Path> paths;
    for (const std::string& path : sources.words(heading))
        paths.push_back(root / path);
    return paths;
}

std::vector<std::string> LanguageFolder::folded(const RuleFile& file, const std::string& heading) const
{
    std::vector<std::string> all;
    for (const std::string& item : file.words(heading)) {
        std::string letters = all.emplace_back(fold(item));
        std::erase(letters, '*');
        if (!profile.isLetters(Word(letters)))
            stopBuild(file.path().string().append(": ").append(item).append(" is neither a word nor a pattern"));
    }
    return all;
}

std::map<std::string, std::string> LanguageFolder::meaningsUnder(const std::string& heading) const
{
    std::map<std::string, std::string> found;
    for (const std::string& line : meanings.linesUnder(heading)) {
        for (const std::string& entry : fieldsOf(line, "|")) {
            const std::vector<std::string> sides = fieldsOf(entry, "=");
            if (sides.size() != 2)
                stopBuild(meanings.path().string() + ": expected a word, an = and its meaning: " + entry);
            found[sides[0]] = sides[1];
        }
    }
    return found;
}

std::string LanguageFolder::fold(std::string_view written) const
{
    return isLetters(written) && profile.folds.empty() ? std::string(written)
                                                       : foldLetters(textOf(written), profile).toStdString();
}

bool hasFullDictionary(const WordTable& table)
{
    return std::ranges::count_if(table, [](const auto& item) { return item.second.hasGloss; }) >= fullDictionarySize;
}

bool isCapitalised(const std::string& spelling)
{
    return !spelling.empty() && !isLetter(spelling.front()) && textOf(spelling).front().isUpper();
}

std::string capitalised(const std::string& spelling)
{
    const QString text = textOf(spelling);
    return (text.left(1).toUpper() + text.mid(1)).toStdString();
}

} // namespace wordring::compiler
