#include "ui/forger/forger_ui.h"

#include "game/dictionaries.h"
#include "system/letters.h"
#include "ui/forger/forger_board.h"
#include "ui/forger/forger_review.h"
#include "ui/forger/forger_setup.h"
#include "ui/forger/forger_text.h"
#include "ui/forger/spelling_text.h"
#include "ui/text/game_summary.h"
#include "ui/text/wording.h"
#include "ui/tiles/tile_painter.h"
#include "ui/widgets/page.h"
#include "ui/widgets/word_list_view.h"
#include "ui/widgets/word_panel.h"
#include "ui_forger_home.h"

namespace wordring {
namespace {

/// A word and its points, for the game's card on Home.
class ForgerExample : public Page {
    Q_DECLARE_TR_FUNCTIONS(ForgerExample)

public:
    ForgerExample(Dictionaries& dictionaries, QWidget* parent) : Page(parent), m_dictionaries(dictionaries)
    {
        const QString word = "FORGE";
        m_form.setupUi(this);
        m_form.example->setRuns({{word}}, 54, Qt::AlignLeft);
        connect(&dictionaries, &Dictionaries::choiceChanged, this, &ForgerExample::showPoints);
        showPoints();
    }

protected:
    void retranslate() override { showPoints(); }

private:
    void showPoints() const
    {
        m_form.sum->setText(m_dictionaries.chosen(forgerKind).isSpelling() ? tr("Right at the first try = 10 points")
                                                                           : tr("5 letters + 5 bonus = 10 points"));
    }

    Ui::ForgerHome m_form{};
    Dictionaries& m_dictionaries;
};

class ForgerUi : public GameUi {
    Q_DECLARE_TR_FUNCTIONS(ForgerUi)

public:
    //: The games' names stay as they are in every language.
    QString name() const override { return tr("Word Forger"); }
    QString nameAtTable() const override { return tr("Word Forger race"); }
    QString menuName() const override { return tr("Word &Forger"); }
    QKeySequence newGameKey() const override { return Qt::CTRL | Qt::Key_N; }
    Accent accent() const override { return Accent::Warm; }
    QString pitch(const DictionaryRef& words) const override
    {
        return words.isSpelling() ? tr("A clue for each word of your list.\nSpell it from the letters.")
                                  : tr("Seven letters, a few tries.\nLonger words score more.");
    }

    QWidget* makeHomeView(GameStore& /*store*/, Dictionaries& dictionaries, QWidget* parent) const override
    {
        return new ForgerExample(dictionaries, parent);
    }

    std::optional<OptionOffer> otherWayToPlay(const Play& play) const override
    {
        ForgerSettings settings = std::get<ForgerPlay>(play).settings;
        if (std::exchange(settings.mode, ForgerMode::AllWords) == ForgerMode::AllWords)
            return std::nullopt;
        return OptionOffer{tr("Fill a blank for every word that your letters make."), ForgerText::mode(settings.mode),
                           ForgerPlay{settings.tidied()}};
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
        return {
            {{lettersText(examples.bonusWord).toUpper(), {.look = TileLook::Accent, .accent = Accent::Warm}, 1},
             {lettersText(examples.rack).toUpper(), {}, 0, 1}},
            tr("5 letters + 5 bonus = 10 points"),
            {{tr("Words"), tr("Click tiles or type, using each tile once. Plurals and verb forms count.")},
             {tr("Points"), tr("One for each letter, and 5 more for five letters or longer.")},
             {tr("Tries"), tr("You have a few in each round. A wrong word uses one and costs 2 points, but your score "
                              "never goes below 0. Ending a round early is free.")},
             {tr("Target"), tr("The most that everyday words can score with your letters. Rarer words can beat it.")},
             {tr("Ranks"),
              tr("From Warming up to Perfect, they say how close you came. If an everyday word uses all seven letters, "
                 "you need one that does to get past Great. Perfect allows no wrong word.")},
             {tr("Letters"),
              tr("Easy has mostly the commonest letters. Medium is a mix, and Hard brings rare ones more often.")},
             {ForgerText::mode(ForgerMode::AllWords),
              tr("Fill a blank for each everyday word of three letters or more. Try as often as you like: a wrong word "
                 "is free, and rarer words score too. An endless game goes on as long as you find each seven-letter "
                 "word.")},
             {ForgerText::mode(ForgerMode::Spelling), tr("With your own list, only the word that fits the clue counts: "
                                                         "10 points at the first try, 6 at the second, then 3.")},
             {tr("Hidden word"), tr("Your letters always make an everyday seven-letter word.")},
             {tr("Gentle"), tr("A wrong letter or a repeat costs nothing. A made-up word still does.")},
             {tr("Round clock"), tr("The round ends when the time is up.")},
             {tr("Race"), tr("Everyone gets the same letters, and sees the others’ words when the round ends. The "
                             "highest score wins.")},
             {tr("Keys"), tr("Enter submits, Space shuffles and Esc clears.")}}};
    }

    QString settings(const Play& play) const override
    {
        const ForgerSettings chosen = std::get<ForgerPlay>(play).settings.tidied();
        const auto& [level, rounds, submissions, hiddenWord, gentle, clockSeconds, mode] = chosen;
        QStringList parts{rounds ? tr("%n round(s)", nullptr, *rounds) : tr("Endless"),
                          chosen.rules().limitsTries ? tr("%n try(s) a round", nullptr, submissions)
                                                     : ForgerText::mode(mode),
                          ForgerText::letters(level)};
        if (chosen.rules().asksForOneWord)
            parts = {rounds ? tr("%n word(s)", nullptr, *rounds) : tr("Endless"),
                     tr("%n try(s) a word", nullptr, submissions)};
        if (hiddenWord)
            parts << tr("Hidden word");
        if (gentle)
            parts << tr("Gentle");
        if (clockSeconds > 0)
            parts << tr("%1 s a round").arg(clockSeconds);
        return parts.join(" · ");
    }

    QString headline(const GameRecord& record) const override
    {
        const std::vector<ForgerRound>& played = record.as<ForgerPlay>().played;
        const bool asksForWords = record.dictionary.isPractice() && !played.empty() && !played.front().listWord.empty();
        return asksForWords ? SpellingText::headline(record) : QString();
    }

    QString round(const GameRecord& record) const override
    {
        if (record.dictionary.isSpelling())
            return SpellingText::progress(std::max(1, static_cast<int>(record.entryCount())),
                                          record.as<ForgerPlay>().settings.rounds);
        const ForgerSettings& settings = record.as<ForgerPlay>().settings;
        const QString number = Wording::round(std::max(1, static_cast<int>(record.entryCount())), settings.rounds);
        const QString mode = ForgerText::mode(settings.mode);
        return mode.isEmpty() ? number : mode + " · " + number;
    }

    QString shortResult(const GameRecord& record) const override
    {
        if (const QString found = headline(record); !found.isEmpty())
            return found;
        return ForgerText::rankedShare(gameScore(record, GameSummary::ownSeat(record).value_or(0)));
    }

    QString sharedResult(const GameRecord& record) const override
    {
        constexpr int squares = 5;
        constexpr std::size_t mostRounds = 10;
        const int seat = GameSummary::ownSeat(record).value_or(0);
        QStringList lines{shortResult(record)};
        int total = 0;
        const std::vector<ForgerScore> rounds = roundScores(record.as<ForgerPlay>(), seat);
        for (const ForgerScore& round : std::span(rounds).first(std::min(rounds.size(), mostRounds))) {
            total += round.points;
            const int filled = round.blanks > 0
                                   ? squares * round.filled / round.blanks
                                   : std::clamp(squares * round.points / std::max(1, round.goal), 0, squares);
            lines << QString("🟧").repeated(filled) + QString("⬜").repeated(squares - filled) + ' ' +
                         QString::number(round.points) + (round.rank == ForgerRank::Wordsmith ? " ★" : "");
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
        if (view.dictionary.isSpelling())
            return SpellingText::scene(view, lexicon, isClosed);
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
        const auto& [settings, played] = record.as<ForgerPlay>();
        std::vector<WordRow> rounds{{.text = headline(record).isEmpty()
                                                 ? shortResult(record)
                                                 : tr("Final score: %1").arg(record.scores()[seat])}};
        if (record.isRace() && !headline(record).isEmpty())
            rounds.front().text += " · " + Wording::place(placeOf(seat, record.scores()));
        if (settings.rules().asksForOneWord) {
            std::ranges::move(SpellingText::rows(record, seat, maxRounds), std::back_inserter(rounds));
            // The words to learn come first.
            std::ranges::stable_sort(rounds.begin() + 1, rounds.end(), {},
                                     [](const WordRow& row) { return row.points.toInt(); });
            table.setRows(std::move(rounds));
            side.setCaption(tr("STANDINGS"));
            side.list()->setRows(GameSummary::standings(record));
            return nullptr;
        }
        std::vector<Word> found;
        // The fewer the rounds, the more room there is for words.
        const auto most = static_cast<std::size_t>(std::max<std::ptrdiff_t>(8 - std::ssize(played), 3));
        // The best of each round.
        std::vector<Word> missed;
        int total = 0;
        for (const ForgerRound& round : std::span(played).first(std::min<std::size_t>(played.size(), maxRounds))) {
            const OwnRound own{settings, round.of(seat), seat, total};
            total += own.score().points;
            std::ranges::copy(own.found(), std::back_inserter(found));
            WordRow row = ForgerText::overview(own, lexicon);
            row.place = QString::number(rounds.size());
            row.note = ForgerText::rank(own.score().rank);
            if (const std::vector<Word> better = own.missed(lexicon); !better.empty()) {
                row.note += " · " + tr("You missed “%1”").arg(writtenText(better.front(), lexicon));
                std::copy_n(better.begin(), std::min(better.size(), 1 + most / played.size()),
                            std::back_inserter(missed));
            }
            rounds.push_back(std::move(row));
        }
        table.fitRows(2);
        table.setRows(std::move(rounds));
        for (std::vector<Word>* words : {&found, &missed}) {
            std::set<Word> seen;
            std::erase_if(*words, [&](const Word& word) { return !seen.insert(word).second; });
            std::ranges::stable_sort(*words, std::greater{}, [](const Word& word) { return word.size(); });
        }

        if (record.isRace()) {
            side.setCaption(tr("STANDINGS"));
            side.list()->setRows(GameSummary::standings(record));
        } else {
            std::vector<WordRow> rows = ForgerText::rows(found, lexicon);
            if (!missed.empty())
                rows.push_back(WordRow::heading(tr("You missed")));
            std::ranges::move(ForgerText::rows(missed, lexicon), std::back_inserter(rows));
            side.setCaption(tr("YOUR WORDS"), QString::number(found.size()));
            side.list()->setRows(std::move(rows));
        }
        if (found.empty() && missed.empty())
            return nullptr;
        auto* picture = new WordTiles;
        picture->setGroups(ForgerText::foundAndMissed(found, missed, most));
        picture->setAccessibleName(tr("The best words"));
        QObject::connect(picture, &WordTiles::wordChosen, &side, &WordPanel::define);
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
