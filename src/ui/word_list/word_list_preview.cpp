#include "ui/word_list/word_list_preview.h"

#include "rules/forger/rack_dealer.h"
#include "rules/wrestle/start_word.h"
#include "wordlists/word_list_reader.h"

#include <QtConcurrentRun>

namespace wordring {
namespace {

using PreviewPromise = QPromise<Outcome<ListPreview>>;

QStringList sampleOf(const Lexicon& lexicon)
{
    constexpr std::uint64_t sampleSize = 8;
    QStringList sample;
    for (std::uint64_t part = 0; part < sampleSize; ++part) {
        // The most familiar of a few words from this part of the alphabet.
        const auto begin = static_cast<WordId>(lexicon.size() * part / sampleSize);
        const auto end = static_cast<WordId>(lexicon.size() * (part + 1) / sampleSize);
        std::optional<WordId> best;
        for (WordId id = begin; id < end; id += 1 + (end - begin) / 16) {
            const WordFacts facts = lexicon.facts(id);
            if (!facts.offensive && !facts.unpleasant &&
                (!best || facts.familiarity > lexicon.facts(*best).familiarity))
                best = id;
        }
        if (best)
            sample += QString::fromStdString(lexicon.spell(*best));
    }
    return sample;
}

bool dealsFairRacks(const Lexicon& lexicon)
{
    constexpr std::size_t trialRounds = 12;
    const ForgerSettings settings;
    for (std::size_t round = 0; round < trialRounds; ++round) {
        if (!isFairRack(dealRack(lexicon, settings, Seed{1}, round), settings.submissions, lexicon))
            return false;
    }
    return true;
}

std::optional<ListChoice> choiceOf(std::optional<Dictionary> dictionary)
{
    if (!dictionary)
        return std::nullopt;
    const Lexicon& lexicon = *dictionary->lexicon;
    ListChoice choice{
        .dictionary = *dictionary, .sample = sampleOf(lexicon), .dealsFairRacks = dealsFairRacks(lexicon)};
    for (WordId id = 0; id < lexicon.size(); ++id)
        choice.roots += lexicon.facts(id).root ? 1 : 0;
    return choice;
}

ListProgress stage(PreviewPromise& promise, int from, int to)
{
    return [&promise, from, to](int percent) {
        promise.setProgressValue(from + (to - from) * percent / 100);
        return !promise.isCanceled();
    };
}

void preparePreview(PreviewPromise& promise, const QString& path, const std::shared_ptr<const Lexicon>& builtIn)
{
    constexpr int afterReading = 25;
    promise.setProgressRange(0, 100);
    auto contents = readWordList(path, *builtIn, stage(promise, 0, afterReading));
    if (!contents) {
        promise.addResult(Outcome<ListPreview>(contents.error()));
        return;
    }

    // Both choices are made ready now, so that the player's tick takes effect at once.
    const bool mixed = contents->capitalised.count > 0;
    const int afterWhole = mixed ? (afterReading + 100) / 2 : 100;
    auto whole =
        choiceOf(compileWordList(*contents, Capitalised::Keep, *builtIn, stage(promise, afterReading, afterWhole)));
    std::optional<ListChoice> common;
    if (mixed)
        common = choiceOf(compileWordList(*contents, Capitalised::LeaveOut, *builtIn, stage(promise, afterWhole, 100)));
    if (promise.isCanceled() || !whole)
        return;
    contents->words = std::vector<ListContents::Word>();
    contents->letters = std::string();
    promise.addResult(Outcome<ListPreview>(ListPreview{std::move(*contents), std::move(*whole), std::move(common)}));
}

} // namespace

QFuture<Outcome<ListPreview>> previewWordList(const QString& path, std::shared_ptr<const Lexicon> builtIn)
{
    return QtConcurrent::run(preparePreview, path, std::move(builtIn));
}

} // namespace wordring
