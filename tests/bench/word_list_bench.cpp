// Times the import of a tournament-sized list in several forms, and of one ten times as long.
// Each import runs in a process of its own, so that its peak memory can be read.

#include "base/random.h"
#include "support/lexicons.h"
#include "wordlists/word_list_import.h"

#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>
#include <unordered_set>

using namespace wordring;

namespace {

constexpr std::size_t tournamentSize = 280'000;

struct Cost {
    double wallMs = std::numeric_limits<double>::max();
    double cpuMs = 0;
    double peakMb = 0;
};

/// Built-in words for up to 200,000, and seeded compounds of them, which the dictionary doesn't know, for the rest.
std::vector<std::string> sortedWords(std::size_t count)
{
    const auto lexicon = test::fullLexicon();
    Random random(Seed{1});
    const auto anyWord = [&] { return utf8Of(lexicon->word(random.below(lexicon->size()))); };
    std::unordered_set<std::string> words;
    while (words.size() < std::min<std::size_t>(200'000, lexicon->size() * 9 / 10))
        words.insert(anyWord());
    while (words.size() < count)
        words.insert(anyWord().substr(0, 4) + anyWord());
    std::vector<std::string> sorted(words.begin(), words.end());
    std::ranges::sort(sorted);
    return sorted;
}

QByteArray joined(const std::vector<std::string>& words, const char* before, const char* after)
{
    QByteArray text;
    for (const std::string& word : words)
        text.append(before).append(word.c_str()).append(after);
    return text;
}

/// Zero where the system has no /proc.
double peakMegabytes()
{
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        return 0;
    return QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

int importOnce(const QString& path)
{
    const auto builtIn = test::fullLexicon();
    QElapsedTimer wall;
    wall.start();
    const std::clock_t cpuStart = std::clock();
    const auto list = importWordList(path, *builtIn);
    const double cpuMs = 1000.0 * static_cast<double>(std::clock() - cpuStart) / CLOCKS_PER_SEC;
    std::printf("%u %lld %f %f", list ? list->dictionary.lexicon->size() : 0, wall.elapsed(), cpuMs, peakMegabytes());
    return 0;
}

/// The quickest of three runs.
Cost measure(const char* form, const QByteArray& text, std::size_t words)
{
    const QTemporaryDir dir;
    QFile file(dir.filePath("list"));
    if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size() || !file.flush())
        qFatal("Can't write %s", qPrintable(file.fileName()));
    Cost best;
    for (int run = 0; run < 3; ++run) {
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(), {file.fileName()});
        child.waitForFinished(-1);
        const QByteArrayList fields = child.readAllStandardOutput().split(' ');
        if (fields.size() != 4 || fields[0].toULongLong() != words)
            qFatal("%s: the import didn't give all %zu words", form, words);
        if (fields[1].toDouble() < best.wallMs)
            best = {fields[1].toDouble(), fields[2].toDouble(), fields[3].toDouble()};
    }
    std::printf("%-28s %9zu %8.0f %8.0f %8.0f\n", form, words, best.wallMs, best.cpuMs, best.peakMb);
    return best;
}

void compare(const char* form, const Cost& tenfold, const Cost& single)
{
    std::printf("Ten times the words, against \"%s\": %.1f times the CPU time", form, tenfold.cpuMs / single.cpuMs);
    if (single.peakMb > 0)
        std::printf(", %.1f times the memory", tenfold.peakMb / single.peakMb);
    std::puts("");
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication app(argc, argv);
    if (argc > 1)
        return importOnce(QCoreApplication::arguments().at(1));

    std::printf("%-28s %9s %8s %8s %8s\n", "form", "words", "wall ms", "CPU ms", "peak MB");
    auto words = sortedWords(tournamentSize);
    const Cost plain = measure("one a line", joined(words, "", "\n"), words.size());
    measure("capitals, CRLF", joined(words, "", "\r\n").toUpper(), words.size());
    measure("with definitions", joined(words, "", " a thing, or its like [n -S]\n"), words.size());
    measure("CSV", "rank,word,notes\n" + joined(words, "1,", ",\"easy, short\"\n"), words.size());
    measure("JSON object", '{' + joined(words, "\"", "\": 1,\n").chopped(2) + '}', words.size());
    Random(Seed{2}).shuffle(words);
    measure("shuffled", joined(words, "", "\n"), words.size());

    words = sortedWords(10 * tournamentSize);
    const Cost tenfold = measure("mostly unknown words", joined(words, "", "\n"), words.size());
    // Unknown words cost more than known ones, so the like-for-like comparison is with a tenth of the same list.
    std::vector<std::string> tenth;
    for (std::size_t index = 0; index < words.size(); index += 10)
        tenth.push_back(words[index]);
    compare("every tenth of them", tenfold, measure("every tenth of them", joined(tenth, "", "\n"), tenth.size()));
    compare("one a line", tenfold, plain);
    return 0;
}
