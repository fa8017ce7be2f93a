#include "ui/word_list/word_list_preview.h"

#include "rules/forger/rack_dealer.h"
#include "rules/practice.h"
#include "system/letters.h"
#include "wordlists/reading/grammar.h"

#include <QtConcurrentRun>

namespace wordring {
namespace {

using PreviewPromise = QPromise<ListPreview>;

QStringList sampleOf(const Lexicon& lexicon)
{
    constexpr WordId fewWords = 40;
    const std::uint64_t sampleSize = lexicon.size() <= fewWords ? lexicon.size() : 12;
    QStringList sample;
    for (std::uint64_t part = 0; part < sampleSize; ++part) {
        // The most familiar of a few words from this part of the alphabet.
        const auto begin = static_cast<WordId>(lexicon.size() * part / sampleSize);
        const auto end = static_cast<WordId>(lexicon.size() * (part + 1) / sampleSize);
        std::optional<WordId> best;
        for (WordId id = begin; id < end; id += 1 + (end - begin) / 16) {
            const WordFacts facts = lexicon.facts(id);
            if (!facts.offensive && (!facts.unpleasant || lexicon.size() <= fewWords) &&
                (!best || facts.familiarity > lexicon.facts(*best).familiarity))
                best = id;
        }
        if (best)
            sample += entryText(lexicon.word(*best), lexicon);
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

/// The other installed language that knows the most entries, if that is over half of them.
std::optional<std::string> otherLanguageOf(const QStringList& entries, const Language& own)
{
    std::optional<std::string> best;
    qsizetype mostKnown = entries.size() / 2;
    for (const Language& language : installedLanguages()) {
        if (language.code == own.code)
            continue;
        const Outcome<Dictionary> dictionary = openBuiltInDictionary(language.code);
        if (!dictionary)
            continue;
        const lists::Grammar grammar(*dictionary->lexicon, /*takesPhrases=*/true);
        const qsizetype known = std::ranges::count_if(
            entries, [&](const QString& entry) { return grammar.knows(grammar.head(entry.toStdString())); });
        if (known > std::exchange(mostKnown, std::max(mostKnown, known)))
            best = language.code;
    }
    return best;
}

ListSummary summaryOf(ListContents contents, Dictionary dictionary, const Lexicon& builtIn)
{
    contents.words = std::vector<ListContents::Word>();
    std::string().swap(contents.letters);
    std::string().swap(contents.notes);
    const std::shared_ptr<const Lexicon> lexicon = dictionary.lexicon;
    ListSummary summary{.contents = std::move(contents),
                        .dictionary = std::move(dictionary),
                        .sample = sampleOf(*lexicon),
                        .dealsFairRacks = dealsFairRacks(*lexicon),
                        .tooLong = {{ListUse::AsDictionary, {}}, {ListUse::Practice, {}}, {ListUse::Spelling, {}}}};
    for (WordId id = 0; id < lexicon->size(); ++id)
        summary.roots += lexicon->facts(id).root ? 1 : 0;
    if (lexicon->size() <= maxShortListWords) {
        const lists::Grammar grammar(builtIn, /*takesPhrases=*/true);
        QStringList unknown;
        lexicon->forEach({0, lexicon->size()}, [&](WordId, WordView word) {
            const std::string shown = lexicon->written(word);
            if (!builtIn.find(word) && !grammar.knows(shown) &&
                !lists::isTerm(shown, "capitals", builtIn.language().code)) {
                summary.unknown.add(shown);
                unknown += textOf(shown);
            }
            for (auto& [use, tally] : summary.tooLong) {
                if (std::ssize(word) > longestDealt(use))
                    tally.add(shown);
            }
        });
        if (unknown.size() > 1 && 2 * unknown.size() >= static_cast<qsizetype>(lexicon->size()))
            summary.otherLanguage = otherLanguageOf(unknown, builtIn.language());
    }
    return summary;
}

ListProgress stage(PreviewPromise& promise, int from, int to)
{
    return [&promise, from, to](int percent) {
        promise.setProgressValue(from + (to - from) * percent / 100);
        return !promise.isCanceled();
    };
}

Outcome<std::shared_ptr<const ListFile>> fileOf(const PreviewRequest& request, const ListProgress& progress)
{
    if (const auto* opened = std::get_if<std::shared_ptr<const ListFile>>(&request.source))
        return *opened;
    const auto* path = std::get_if<QString>(&request.source);
    Outcome<ListFile> file =
        path ? openListFile(*path, progress) : decodeListFile(std::get<QByteArray>(request.source), {}, progress);
    if (!file)
        return file.error();
    return std::make_shared<const ListFile>(std::move(*file));
}

void preparePreview(PreviewPromise& promise, const PreviewRequest& request,
                    const std::shared_ptr<const Lexicon>& builtIn)
{
    constexpr int afterOpening = 15;
    constexpr int afterReading = 40;
    promise.setProgressRange(0, 100);
    const auto file = fileOf(request, stage(promise, 0, afterOpening));
    if (!file) {
        promise.addResult(ListPreview{.summary = file.error()});
        return;
    }
    ReadChoices choices = request.choices;
    const auto read = [&] {
        return readListFile(**file, choices, *builtIn, stage(promise, afterOpening, afterReading));
    };
    choices.takesPhrases = choices.takesPhrases && !request.guessesUse;
    ListReading reading = read();
    if (request.guessesUse && (!reading.contents || reading.contents->words.size() <= maxShortListWords)) {
        choices.takesPhrases = true;
        reading = read();
    }
    auto& [layout, contents] = reading;
    if (!contents) {
        promise.addResult(ListPreview{*file, layout, contents.error(), choices.takesPhrases});
        return;
    }
    if (auto list = compileWordList(*contents, request.capitalised, *builtIn, stage(promise, afterReading, 100)))
        promise.addResult(ListPreview{*file, layout, summaryOf(std::move(*contents), std::move(*list), *builtIn),
                                      choices.takesPhrases});
}

} // namespace

QFuture<ListPreview> previewWordList(PreviewRequest request, std::shared_ptr<const Lexicon> builtIn)
{
    return QtConcurrent::run(preparePreview, std::move(request), std::move(builtIn));
}

} // namespace wordring
