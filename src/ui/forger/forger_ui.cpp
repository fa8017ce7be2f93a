#include "ui/forger/forger_ui.h"

#include "ui/forger/forger_board.h"
#include "ui/forger/forger_review.h"
#include "ui/forger/forger_setup.h"
#include "ui/forger/forger_text.h"
#include "ui/text/game_summary.h"
#include "ui/text/wording.h"
#include "ui/tiles/tile_picture.h"
#include "ui/widgets/word_list_view.h"
#include "ui/widgets/word_panel.h"

namespace wordring {
namespace {

class ForgerUi : public GameUi {
    Q_DECLARE_TR_FUNCTIONS(ForgerUi)

public:
    //: The games' names stay as they are in every language.
    QString name() const override { return tr("Word Forger"); }
    QString menuName() const override { return tr("Word &Forger"); }
    QKeySequence newGameKey() const override { return Qt::CTRL | Qt::Key_N; }
    Accent accent() const override { return Accent::Warm; }
    QString pitch() const override { return tr("Seven letters, a few tries.\nLonger words score more."); }

    QString drawExample(TilePicture& picture) const override
    {
        const QString word = "FORGE";
        picture.setRuns({{word}}, 54, Qt::AlignLeft);
        return QString("%1 + %2 = %3").arg(word.size()).arg(forgerBonus(word.size())).arg(forgerPoints(word.size()));
    }

    std::vector<Lesson> lessons() const override
    {
        return {
            {ForgerPlay{{.rounds = 1}, {{.rack = "tsniear"}}},
             {{}, "rain"},
             tr("Make a word"),
             tr("Click the tiles R, A, I and N, or type them. Then submit the word."),
             tr("One point a letter. You have a few tries each round, and a wrong word costs 2 points.")},
            {ForgerPlay{{.rounds = 1}, {{.rack = "tsniear"}}},
             {{}, "stain"},
             tr("Go for the bonus"),
             tr("Five letters or more earn 5 extra points. Try STAIN. Click a placed tile to send it back."),
             tr("That is Word Forger. Plurals and verb forms count here, so look for an S.")},
        };
    }

    QString settings(const Play& play) const override
    {
        const auto& [level, rounds, submissions] = std::get<ForgerPlay>(play).settings;
        return QStringList{rounds ? tr("%n round(s)", nullptr, *rounds) : tr("Endless"),
                           tr("%n word(s) a round", nullptr, submissions), ForgerText::letters(level)}
            .join(" · ");
    }

    QString round(const GameRecord& record) const override
    {
        return Wording::round(std::max(1, static_cast<int>(record.entryCount())),
                              record.as<ForgerPlay>().settings.rounds);
    }

    QString sharedResult(const GameRecord& record) const override
    {
        constexpr int squares = 5;
        constexpr std::size_t mostRounds = 10;
        const int seat = GameSummary::ownSeat(record).value_or(0);
        QStringList lines{tr("%1 of a possible %2").arg(record.scores()[seat]).arg(bestPossible(record, seat))};
        for (const ForgerRound& round :
             std::span(record.as<ForgerPlay>().played).first(std::min(record.entryCount(), mostRounds))) {
            const int points = round.of(seat).wordPoints();
            const int filled = std::min(squares, qRound(1.0 * squares * points / std::max(1, round.best)));
            lines << QString("🟧").repeated(filled) + QString("⬜").repeated(squares - filled) + ' ' +
                         QString::number(points);
        }
        return lines.join('\n');
    }

    GameBoard* makeBoard(QWidget* parent) const override { return new ForgerBoard(parent); }

    QWidget* makeSetup(PreferenceFile& preferences, Dictionaries& dictionaries, QWidget* parent) const override
    {
        return new ForgerSetup(preferences, dictionaries, parent);
    }

    QWidget* showResult(const GameRecord& record, const Lexicon& lexicon, WordListView& table,
                        WordPanel& side) const override
    {
        const int seat = GameSummary::ownSeat(record).value_or(0);
        const std::vector<ForgerRound>& rounds = record.as<ForgerPlay>().played;
        std::vector<WordRow> totals{
            {.text = tr("Best possible"), .points = QString::number(bestPossible(record, seat))}};
        Submission best;
        for (const ForgerRound& round : rounds) {
            for (const Submission& submission : round.of(seat).submissions)
                best = submission.points() > best.points() ? submission : best;
        }
        if (best.verdict == Verdict::Ok) {
            totals.push_back(WordRow::of(best.word, Wording::signedPoints(best.points())));
            totals.back().text = tr("Your best word: %1").arg(totals.back().word);
            totals.back().tone = Tone::Good;
        }
        table.setRows(std::move(totals));

        const ForgerRound last = rounds.empty() ? ForgerRound{} : rounds.back().of(seat);
        std::vector<WordRow> rows = ForgerText::submitted(last);
        if (const std::vector<WordRow> missed = ForgerText::missed(last, lexicon); !missed.empty()) {
            rows.push_back(WordRow::heading(tr("Missed, familiar ones first")));
            rows.insert(rows.end(), missed.begin(), missed.end());
        }
        side.setCaption(tr("LAST ROUND"), QString::fromStdString(last.rack).toUpper());
        side.list()->setRows(std::move(rows));
        side.showShare(last.wordPoints(), last.possible());
        if (best.verdict != Verdict::Ok)
            return nullptr;
        auto* picture = new TilePicture;
        picture->setRuns(
            {{QString::fromStdString(best.word).toUpper(), {.look = TileLook::Accent, .accent = Accent::Warm}}}, 60);
        return picture;
    }

    std::unique_ptr<GameReview> makeReview(const GameRecord& record, std::shared_ptr<const WrestleAi> ai) const override
    {
        return std::make_unique<ForgerReview>(record, std::shared_ptr<const Lexicon>(ai, &ai->lexicon()));
    }
};

} // namespace

const GameUi& forgerUi()
{
    static const ForgerUi ui;
    return ui;
}

} // namespace wordring
