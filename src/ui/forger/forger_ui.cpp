#include "ui/forger/forger_ui.h"

#include "system/letters.h"
#include "ui/forger/forger_board.h"
#include "ui/forger/forger_review.h"
#include "ui/forger/forger_setup.h"
#include "ui/forger/forger_text.h"
#include "ui/text/game_summary.h"
#include "ui/text/wording.h"
#include "ui/tiles/tile_painter.h"
#include "ui/widgets/word_list_view.h"
#include "ui/widgets/word_panel.h"
#include "ui_forger_home.h"

namespace wordring {
namespace {

class ForgerUi : public GameUi {
    Q_DECLARE_TR_FUNCTIONS(ForgerUi)

public:
    //: The games' names stay as they are in every language.
    QString name() const override { return tr("Word Forger"); }
    QString nameAtTable() const override { return tr("Word Forger race"); }
    QString menuName() const override { return tr("Word &Forger"); }
    QKeySequence newGameKey() const override { return Qt::CTRL | Qt::Key_N; }
    Accent accent() const override { return Accent::Warm; }
    QString pitch() const override { return tr("Seven letters, a few tries.\nLonger words score more."); }

    QWidget* makeHomeView(GameStore& /*store*/, PreferenceFile& /*preferences*/, QWidget* parent) const override
    {
        const QString word = "FORGE";
        auto* view = new QWidget(parent);
        Ui::ForgerHome form;
        form.setupUi(view);
        form.example->setRuns({{word}}, 54, Qt::AlignLeft);
        form.sum->setText(
            QString("%1 + %2 = %3").arg(word.size()).arg(forgerBonus(word.size())).arg(forgerPoints(word.size())));
        return view;
    }

    std::vector<TutorialLesson> lessons(const Lexicon& lexicon) const override
    {
        const Language::Examples& examples = lexicon.language().examples;
        const QString tiles = lettersText(examples.shortWord).toUpper();
        return {
            {ForgerPlay{{.rounds = 1}, {{.rack = examples.rack}}},
             {{}, examples.shortWord},
             tr("Make a word"),
             tr("Click the tiles %1, %2, %3 and %4, or type them. Then submit the word.")
                 .arg(tiles.mid(0, 1), tiles.mid(1, 1), tiles.mid(2, 1), tiles.mid(3)),
             tr("One point a letter. You have a few tries each round, and a wrong word costs 2 points.")},
            {ForgerPlay{{.rounds = 1}, {{.rack = examples.rack}}},
             {{}, examples.bonusWord},
             tr("Go for the bonus"),
             tr("Five letters or more earn 5 extra points. Try %1. Click a placed tile to send it back.")
                 .arg(lettersText(examples.bonusWord).toUpper()),
             tr("That is Word Forger. Plurals and verb forms count here, so look for an S.")},
        };
    }

    RulesAtAGlance rulesAtAGlance(const Lexicon& lexicon) const override
    {
        const Language::Examples& examples = lexicon.language().examples;
        return {{{lettersText(examples.bonusWord).toUpper(), {.look = TileLook::Accent, .accent = Accent::Warm}, 1},
                 {lettersText(examples.rack).toUpper(), {}, 0, 1}},
                tr("5 letters + 5 bonus = 10 points"),
                {{tr("Words"), tr("Click tiles or type, using each tile once. Plurals and verb forms count.")},
                 {tr("Points"), tr("One for each letter, and 5 more for five letters or longer.")},
                 {tr("Tries"), tr("You have a few for each rack. A wrong word uses one, and costs 2 points.")},
                 {tr("Target"), tr("The most that everyday words can score on this rack. Rarer words can beat it.")},
                 {tr("Keys"), tr("Enter submits, Space shuffles and Esc clears.")}}};
    }

    QString settings(const Play& play) const override
    {
        const auto& [level, rounds, submissions, hiddenWord, gentle, clockSeconds, mode] =
            std::get<ForgerPlay>(play).settings;
        QStringList parts{rounds ? tr("%n round(s)", nullptr, *rounds) : tr("Endless"),
                          tr("%n word(s) a round", nullptr, submissions), ForgerText::letters(level)};
        if (hiddenWord)
            parts << tr("Hidden word");
        if (gentle)
            parts << tr("Gentle");
        if (clockSeconds > 0)
            parts << tr("%1 s a round").arg(clockSeconds);
        return parts.join(" · ");
    }

    QString round(const GameRecord& record) const override
    {
        return Wording::round(std::max(1, static_cast<int>(record.entryCount())),
                              record.as<ForgerPlay>().settings.rounds);
    }

    QString shortResult(const GameRecord& record) const override
    {
        return ForgerText::rankedShare(record.scores()[GameSummary::ownSeat(record).value_or(0)],
                                       gameScore(record, 0).goal);
    }

    QString sharedResult(const GameRecord& record) const override
    {
        constexpr int squares = 5;
        constexpr std::size_t mostRounds = 10;
        const int seat = GameSummary::ownSeat(record).value_or(0);
        QStringList lines{shortResult(record)};
        int total = 0;
        for (const ForgerRound& shared :
             std::span(record.as<ForgerPlay>().played).first(std::min(record.entryCount(), mostRounds))) {
            const ForgerRound round = shared.of(seat);
            // With the penalties, so that the rows add up to the score.
            const int points = (total + round.scoreOf(seat, total, {}).points) - total;
            total += points;
            const int filled = std::clamp(squares * points / std::max(1, round.goal()), 0, squares);
            lines << QString("🟧").repeated(filled) + QString("⬜").repeated(squares - filled) + ' ' +
                         QString::number(points) + (points > round.goal() ? " ★" : "");
        }
        if (record.entryCount() > mostRounds)
            lines << "… " + QString::number(record.scores()[seat] - total);
        return lines.join('\n');
    }

    GameBoard* makeBoard(QWidget* parent) const override { return new ForgerBoard(parent); }

    QWidget* makeSetup(PreferenceFile& preferences, Dictionaries& dictionaries, QWidget* parent) const override
    {
        return new ForgerSetup(preferences, dictionaries, parent);
    }

    TableSettings* makeTableSettings(const Play& play, Dictionaries& dictionaries, QWidget* parent) const override
    {
        return new RaceSettings(std::get<ForgerPlay>(play).settings, dictionaries, parent);
    }

    TableScene scene(const GameRecord& view, const Lexicon& lexicon, bool isClosed) const override
    {
        const std::vector<ForgerRound>& played = view.as<ForgerPlay>().played;
        if (played.empty())
            return {};
        const ForgerRound& round = played.back();
        TableScene scene{.picture = {{lettersText(round.rack).toUpper()}}};
        if (!isClosed)
            return scene;
        scene.caption = view.isOver() ? tr("Best words of the last round") : tr("Best words");
        scene.words = bestWordsOf(round, view.players, lexicon);
        if (!round.listWord.empty() && view.dictionary.isPractice()) {
            const QString word = Wording::masked(round.listWord, lexicon);
            const auto finders = std::ranges::count_if(round.submissions, [&](const Submission& each) {
                return each.word == round.listWord && each.verdict == Verdict::Ok;
            });
            scene.picture = {{word, {.look = TileLook::Accent, .accent = Accent::Warm}}};
            scene.news = tr("%n player(s) found “%1”.", nullptr, static_cast<int>(finders)).arg(word);
        }
        return scene;
    }

    /// The best that were played, after the best everyday word if nobody matched that.
    static std::vector<WordRow> bestWordsOf(const ForgerRound& round, const std::vector<Player>& players,
                                            const Lexicon& lexicon)
    {
        constexpr std::size_t mostWords = 5;
        std::map<Word, QStringList> finders;
        std::size_t longest = 0;
        for (const Submission& each : round.submissions) {
            if (each.verdict == Verdict::Ok && !Wording::isCoarse(each.word, lexicon)) {
                finders[each.word] << Wording::isolated(Wording::name(players[each.seat]));
                longest = std::max(longest, each.word.size());
            }
        }
        if (!round.answers.empty() && round.answers.back().word.size() > longest)
            finders[round.answers.back().word];
        std::vector<std::pair<Word, QStringList>> words(finders.begin(), finders.end());
        std::ranges::stable_sort(
            words, {}, [](const auto& word) { return std::pair(-std::ssize(word.first), word.second.size()); });
        std::vector<WordRow> rows;
        for (const auto& [word, names] : std::span(words).first(std::min(words.size(), mostWords))) {
            rows.push_back({.text = Wording::masked(word, lexicon),
                            .note = names.isEmpty()    ? tr("nobody found it")
                                    : names.size() > 2 ? tr("%n player(s)", nullptr, static_cast<int>(names.size()))
                                                       : names.join(", "),
                            .points = QString::number(forgerPoints(word.size()))});
        }
        return rows;
    }

    QWidget* showResult(const GameRecord& record, const Lexicon& lexicon, WordListView& table,
                        WordPanel& side) const override
    {
        const int seat = GameSummary::ownSeat(record).value_or(0);
        const std::vector<ForgerRound>& rounds = record.as<ForgerPlay>().played;
        std::vector<WordRow> totals{{.text = shortResult(record)}};
        Submission best;
        for (const ForgerRound& round : rounds) {
            for (const Submission& submission : round.submissions) {
                if (submission.seat == seat && submission.points() > best.points())
                    best = submission;
            }
        }
        if (best.verdict == Verdict::Ok) {
            totals.push_back(WordRow::of(best.word, lexicon, Wording::signedPoints(best.points())));
            totals.back().text = tr("Your best word: %1").arg(totals.back().text);
            totals.back().tone = Tone::Good;
        }
        int total = 0;
        for (const ForgerRound& shared : std::span(rounds).first(std::min<std::size_t>(rounds.size(), maxRounds))) {
            const ForgerRound round = shared.of(seat);
            if (&shared == &rounds.front())
                totals.push_back(WordRow::heading(tr("ROUNDS")));
            const int points = (total + round.scoreOf(seat, total, {}).points) - total;
            total += points;
            totals.push_back({.place = QString::number(&shared - rounds.data() + 1),
                              .text = lettersText(round.rack).toUpper(),
                              .points = QString("%1/%2").arg(points).arg(round.goal()),
                              .tone = points >= round.goal() ? Tone::Good : Tone::Muted});
        }
        table.setRows(std::move(totals));

        if (record.isRace()) {
            side.setCaption(tr("STANDINGS"));
            side.list()->setRows(GameSummary::standings(record));
            return nullptr;
        }

        const ForgerRound last = rounds.empty() ? ForgerRound{} : rounds.back().of(seat);
        std::vector<WordRow> rows = ForgerText::submitted(last, lexicon, record.dictionary);
        if (const auto missed = ForgerText::raising(last, record.as<ForgerPlay>().settings.submissions, lexicon);
            !missed.empty()) {
            rows.push_back(WordRow::heading(tr("Would have scored more")));
            rows.insert(rows.end(), missed.begin(), missed.end());
        }
        side.setCaption(tr("LAST ROUND"), lettersText(last.rack).toUpper());
        side.list()->setRows(std::move(rows));
        side.showShare(
            ForgerText::share(
                [&] {
                    const ForgerScore own = last.scoreOf(seat, 0, {});
                    return own.points + own.lost;
                }(),
                last.goal()),
            [&] {
                const ForgerScore own = last.scoreOf(seat, 0, {});
                return own.points + own.lost;
            }(),
            last.goal());
        if (best.verdict != Verdict::Ok)
            return nullptr;
        auto* picture = new TilePicture;
        picture->setRuns({{lettersText(best.word).toUpper(), {.look = TileLook::Accent, .accent = Accent::Warm}}}, 60);
        return picture;
    }

    std::unique_ptr<GameReview> makeReview(std::shared_ptr<const GameRecord> record,
                                           std::shared_ptr<const Lexicon> lexicon) const override
    {
        return std::make_unique<ForgerReview>(std::move(record), std::move(lexicon));
    }
};

} // namespace

const GameUi& forgerUi()
{
    static const ForgerUi ui;
    return ui;
}

} // namespace wordring
