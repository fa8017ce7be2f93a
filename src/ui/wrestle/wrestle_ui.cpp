#include "ui/wrestle/wrestle_ui.h"

#include "game/dictionaries.h"
#include "storage/history.h"
#include "system/letters.h"
#include "ui/text/game_summary.h"
#include "ui/text/wording.h"
#include "ui/widgets/word_list_view.h"
#include "ui/widgets/word_panel.h"
#include "ui/wrestle/coach_text.h"
#include "ui/wrestle/staircase.h"
#include "ui/wrestle/wrestle_board.h"
#include "ui/wrestle/wrestle_home.h"
#include "ui/wrestle/wrestle_review.h"
#include "ui/wrestle/wrestle_setup.h"
#include "ui/wrestle/wrestle_table_settings.h"
#include "ui/wrestle/wrestle_text.h"

namespace wordring {
namespace {

/// Of every language's first example.
constexpr int exampleOverlap = 4;

class WrestleUi : public GameUi {
    Q_DECLARE_TR_FUNCTIONS(WrestleUi)

public:
    //: The games' names stay as they are in every language.
    QString name() const override { return tr("Word Wrestle"); }
    QString menuName() const override { return tr("Word &Wrestle"); }
    QKeySequence newGameKey() const override { return Qt::CTRL | Qt::SHIFT | Qt::Key_N; }
    Accent accent() const override { return Accent::Cool; }
    QString pitch(const DictionaryRef& /*words*/) const override
    {
        return tr("Start your word with the end of the chain.\nA longer overlap scores much more.");
    }

    QWidget* makeHomeView(GameStore& store, Dictionaries& dictionaries, QWidget* parent) const override
    {
        return new WrestleHome(store, dictionaries.preferences(), parent);
    }

    std::vector<TutorialLesson> lessons(const Lexicon& lexicon) const override
    {
        const Language::Examples& examples = lexicon.language().examples;
        const QString word = lettersText(examples.overlap.word);
        const QStringList added = word.mid(exampleOverlap).split(QString(), Qt::SkipEmptyParts);
        return {
            {WrestlePlay{{.rounds = 1, .start = examples.overlap.start}},
             {{}, examples.overlap.word},
             tr("Overlap the chain"),
             tr("Start your word with the end of the chain. Click its %1 and add %2, or type “%3”. Then play it.")
                 .arg(word.left(1), added.join(", "), writtenText(examples.overlap.word, lexicon)),
             tr("The overlap times itself is your score. Only root words count (%1, not %2), and each only once.")
                 .arg(writtenText(examples.root, lexicon), writtenText(examples.form, lexicon))},
            {WrestlePlay{{.rounds = 1, .start = examples.remove.start}},
             {{Card::Remove}, examples.remove.word},
             WrestleText::card(Card::Remove),
             tr("That s is in the way. Choose the Remove card, then play “%1”.")
                 .arg(writtenText(examples.remove.word, lexicon)),
             tr("You hold three cards, and can use each once in a game.")},
            {WrestlePlay{{.rounds = 1, .start = examples.flip.start}},
             {{Card::Flip}, examples.flip.word},
             WrestleText::card(Card::Flip),
             tr("Flip reverses the chain, so its start becomes its end. Choose the Flip card, then play “%1”.")
                 .arg(writtenText(examples.flip.word, lexicon)),
             tr("Cards change the chain for everyone. Until you play your word, you can put them back.")},
            {WrestlePlay{{.rounds = 1, .start = examples.mirror.start}},
             {{Card::Mirror}, examples.mirror.word},
             WrestleText::card(Card::Mirror),
             tr("Mirror swaps u and n, m and w, d and b. Choose the Mirror card, then play “%1”.")
                 .arg(writtenText(examples.mirror.word, lexicon)),
             tr("You can use several cards in one turn, in any order.") + ' ' +
                 tr("Retyping the chain’s end is allowed too, and so is a new word made with an ending, unless you "
                    "choose Fresh words. You are ready to play!")},
        };
    }

    RulesAtAGlance rulesAtAGlance(const Lexicon& lexicon) const override
    {
        const Language::Examples& examples = lexicon.language().examples;
        const QString word = lettersText(examples.overlap.word);
        const QString shared = word.left(exampleOverlap);
        const QString lead = lettersText(examples.overlap.start).chopped(exampleOverlap);
        const auto column = static_cast<int>(lead.size());
        const TileFace overlap{.look = TileLook::Accent};
        return {
            {{lead, {}},
             {shared, overlap, column},
             {shared, overlap, column, 1},
             {word.mid(exampleOverlap), {}, column + exampleOverlap, 1}},
            tr("An overlap of 4 scores 4 × 4 = 16"),
            {{tr("Your turn"), tr("Start a word with the end of the chain. The rest of your word joins the chain.")},
             {tr("Points"), tr("The letters that your word shares with the chain are the overlap. Multiply it by "
                               "itself: 2 letters score 4, 3 score 9, and 5 score 25.")},
             {tr("Words"), tr("Only root words count (%1, not %2), and each only once. A refused word costs nothing.")
                               .arg(writtenText(examples.root, lexicon), writtenText(examples.form, lexicon))},
             {tr("Cards"), tr("You have three, and each works once. Choose any of them just before your word. They "
                              "change the chain for everyone.")},
             {WrestleText::card(Card::Remove), WrestleText::effect(Card::Remove)},
             {WrestleText::card(Card::Flip), WrestleText::effect(Card::Flip)},
             {WrestleText::card(Card::Mirror), WrestleText::effect(Card::Mirror)},
             {tr("Winning"), tr("Everyone has one turn in each round. The highest total after the last round wins.")},
             {tr("Fresh words"), tr("With this option, a word must add a letter, and not just an ending to a word in "
                                    "the chain. Without it, both tricks are allowed.")},
             {tr("Turn clock"), tr("With this option, you lose your turn when the time is up.")},
             {tr("Rating"), tr("A number for how well you play. It goes up when you beat an AI and down when you lose, "
                               "and it helps Wordring suggest a level. Games alone against one AI count, if they have "
                               "five rounds or more and you didn’t choose the start word. After round 2, quitting, a "
                               "hint or a take-back while you are behind counts as a loss.")},
             {tr("Keys"), tr("Enter plays the word, Esc clears it, and Ctrl+1 to Ctrl+3 choose cards.")}}};
    }

    QString settings(const Play& play) const override
    {
        const WrestleSettings& settings = std::get<WrestlePlay>(play).settings;
        QStringList parts{tr("%n round(s)", nullptr, settings.rounds)};
        if (settings.fresh)
            parts << tr("Fresh words");
        if (settings.clockSeconds > 0)
            parts << tr("%1 s a turn").arg(settings.clockSeconds);
        if (settings.startChoice != StartChoice::Random)
            parts << (settings.startChoice == StartChoice::Balanced ? tr("Fair start") : tr("Own start word"));
        return parts.join(" · ");
    }

    QString settingsDetail(const Play& play) const override
    {
        return lettersText(std::get<WrestlePlay>(play).settings.start.substr(0, maxWordLength));
    }

    QString round(const GameRecord& record) const override
    {
        const Wrestle position = positionOf(record);
        return Wording::round(position.round(), position.rounds());
    }

    QString shortResult(const GameRecord& record) const override
    {
        const std::optional<int> own = GameSummary::ownSeat(record);
        if (!own || record.ending == Ending::Quit)
            return GameSummary::outcome(record);
        const std::vector<int> scores = record.scores();
        QStringList opponents;
        for (int seat = 0; seat < record.seats(); ++seat) {
            if (seat != own)
                opponents << Wording::isolated(Wording::name(record.players[seat]));
        }
        return Wording::contest(scores[*own], rivalScore(*own, scores), opponents);
    }

    QString sharedResult(const GameRecord& record) const override
    {
        constexpr int mostRounds = 10;
        const Wrestle position = positionOf(record);
        const std::optional<int> own = GameSummary::ownSeat(record);
        // With several people here, the rows are the winner's.
        const int seat = own.value_or(std::ranges::max_element(position.scores()) - position.scores().begin());
        QStringList lines{shortResult(record)};
        if (!own || record.ending == Ending::Quit)
            lines.front() += " · " + tr("%n point(s)", nullptr, position.scores()[seat]);
        int unlisted = position.scores()[seat];
        int rounds = 0;
        int roundsWon = 0;
        for (std::span turns = position.turns(); std::ssize(turns) > seat; ++rounds) {
            const auto round = turns.first(std::min<std::size_t>(turns.size(), record.seats()));
            const WrestleTurn& turn = round[seat];
            roundsWon += std::ranges::count_if(
                             round, [&](const WrestleTurn& other) { return other.overlap >= turn.overlap; }) == 1
                             ? 1
                             : 0;
            if (rounds < mostRounds) {
                lines << (turn.overlap > 0 ? QString("🟩").repeated(turn.overlap) : "⬜") + ' ' +
                             QString::number(turn.points());
                unlisted -= turn.points();
            }
            turns = turns.subspan(round.size());
        }
        if (rounds > mostRounds)
            lines << "… " + QString::number(unlisted);
        if (roundsWon > 0)
            lines << tr("Best overlap in %1 of %n round(s)", nullptr, rounds).arg(roundsWon);
        return lines.join('\n');
    }

    GameBoard* makeBoard(QWidget* parent) const override { return new WrestleBoard(parent); }

    QWidget* makeSetup(PreferenceFile& preferences, Dictionaries& dictionaries, QWidget* parent) const override
    {
        return new WrestleSetup(preferences, dictionaries, parent);
    }

    TableSettings* makeTableSettings(const Play& play, Dictionaries& dictionaries, QWidget* parent) const override
    {
        return new WrestleTableSettings(std::get<WrestlePlay>(play).settings, dictionaries, parent);
    }

    TableScene scene(const GameRecord& view, const Lexicon& lexicon, bool isClosed) const override
    {
        constexpr std::size_t mostStairs = 3;
        constexpr std::size_t mostWords = 5;
        const Wrestle position = positionOf(view);
        TableScene scene{.caption = isClosed ? tr("Best words") : tr("Latest words")};
        std::vector<WrestleTurn> turns(position.turns().rbegin(), position.turns().rend());
        std::erase_if(turns, [](const WrestleTurn& turn) { return turn.move.isPass(); });
        if (isClosed)
            std::ranges::stable_sort(turns, std::greater{}, &WrestleTurn::overlap);
        for (const WrestleTurn& turn : std::span(turns).first(std::min(turns.size(), mostWords))) {
            scene.words.push_back({.text = Wording::masked(turn.move.word, lexicon),
                                   .note = Wording::isolated(Wording::name(view.players[turn.seat])),
                                   .points = QString::number(turn.points())});
        }
        const std::vector<Stair> stairs = stairsOf(position, WrestleText(lexicon).moves(position, view.players),
                                                   view.players, std::numeric_limits<int>::max());
        const auto shown = std::span(stairs).last(std::min(stairs.size(), mostStairs));
        const int left = std::ranges::min(shown, {}, &Stair::column).column;
        int row = 0;
        for (const Stair& stair : shown) {
            // The chain's end after a card may spell out a word that was masked.
            if (stair.row.kind != WordRow::Kind::Entry)
                continue;
            // A card starts a new flight, however far right the last one had come.
            const int column = std::min(stair.column - left, 12);
            const QString masked = Wording::masked(stair.letters.toStdString(), lexicon);
            const QString letters = masked.startsWith(u'•') ? masked : stair.letters;
            scene.picture.push_back(
                {letters.left(stair.overlap), {.look = TileLook::Owned, .seat = stair.row.seat}, column, row});
            scene.picture.push_back({letters.mid(stair.overlap), {}, column + stair.overlap, row++});
        }
        return scene;
    }

    QWidget* showResult(const GameRecord& record, const Lexicon& lexicon, WordListView& /*table*/,
                        WordPanel& side) const override
    {
        const Wrestle position = positionOf(record);
        side.setCaption(tr("STANDINGS"));
        side.list()->setRows(GameSummary::standings(record));
        auto* staircase = new StaircaseView;
        staircase->showGame(position, WrestleText(lexicon).moves(position, record.players), record.players);
        QObject::connect(staircase, &WordListView::wordChosen, &side, &WordPanel::define);
        return staircase;
    }

    bool drawsResult() const override { return true; }
    QImage drawResult(const GameRecord& record) const override { return staircasePicture(record); }

    /// One person gets three moments. Several at this window share the three, best moments first.
    std::vector<CoachCard> coach(const GameRecord& record, const Lexicon& lexicon) const override
    {
        constexpr std::size_t mostCards = 3;
        std::multimap<std::size_t, CoachCard> byImportance;
        for (int seat = 0; seat < record.seats(); ++seat) {
            if (!record.players[seat].isLocalHuman())
                continue;
            const QString name = GameSummary::ownSeat(record)
                                     ? QString()
                                     : Wording::isolated(Wording::name(record.players[seat])) + " · ";
            std::size_t importance = 0;
            for (const Moment& moment : coachMoments(record, seat, lexicon)) {
                const auto [title, sentence, aside] = CoachText(lexicon).moment(moment, record);
                byImportance.emplace(importance++,
                                     CoachCard{name + title, sentence, aside,
                                               moment.teaches() ? std::optional(moment.entry) : std::nullopt});
            }
        }
        std::vector<CoachCard> cards;
        for (auto card = byImportance.begin(); card != byImportance.end() && cards.size() < mostCards; ++card)
            cards.push_back(card->second);
        return cards;
    }

    std::optional<OptionOffer> offer(const GameRecord& record, int seat, const Lexicon& lexicon) const override
    {
        if (!wonByTricks(record, seat, lexicon))
            return std::nullopt;
        Play play = record.rules().chosenSettings(record.play);
        std::get<WrestlePlay>(play).settings.fresh = true;
        return OptionOffer{tr("Most of your points came from adding an ending or retyping the chain’s end, and Fresh "
                              "words takes both tricks away."),
                           tr("Try Fresh words"), play};
    }

    std::unique_ptr<GameReview> makeReview(std::shared_ptr<const GameRecord> record,
                                           std::shared_ptr<const Lexicon> lexicon) const override
    {
        return std::make_unique<WrestleReview>(*record, std::make_shared<WrestleAi>(std::move(lexicon)));
    }
};

} // namespace

const GameUi& wrestleUi()
{
    static const WrestleUi ui;
    return ui;
}

} // namespace wordring
