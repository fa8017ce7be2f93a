#pragma once

#include "game/dictionaries.h"
#include "lexicon/language.h"
#include "ui/tiles/tile_painter.h"
#include "ui/widgets/line_graph.h"
#include "ui/widgets/word_row.h"

#include <QImage>
#include <QKeySequence>

namespace wordring {

class GameBoard;
class GameStore;
class WordListView;
class WordPanel;

/// One short example of "How to play", which the player performs on the real board.
struct TutorialLesson {
    /// A game for one, with its letters dealt.
    Play play;
    /// What the instruction asks for. Any move that scores as much, with these cards, passes.
    Move goal;
    QString title;
    QString instruction;
    QString praise;
};

/// One moment of a game that is worth a word, for the results page.
struct CoachCard {
    QString title;
    QString sentence;
    QString aside;
    /// Where to try again from; empty for praise.
    std::optional<std::size_t> entry;
};

/// Settings that would suit a player better, judging by the game that they have just played.
struct OptionOffer {
    QString sentence;
    QString button;
    Play settings;
};

/// A game's rules on one screen.
struct RulesAtAGlance {
    std::vector<TilePicture::Run> example;
    QString exampleNote;
    /// Each is a word or two, and a sentence.
    std::vector<std::pair<QString, QString>> rules;
};

/// Beyond this many, a review's rows are worked out in the background, and are all of one height.
constexpr std::size_t longGameEntries = 1000;

/// One game's entries as the review page goes through them.
class GameReview : public QObject {
    Q_OBJECT

public:
    struct Detail {
        QString title;
        QString explanation;
        std::vector<WordRow> words;
    };

    virtual QString caption() const = 0;
    /// One for each entry, or none while they are being worked out.
    virtual std::vector<WordRow> rows() const = 0;
    virtual QList<LineGraph::Line> graph() const = 0;
    /// Made once, and then owned by the page.
    virtual QWidget* makePicture() = 0;
    /// Also draws the entry in the picture.
    virtual Detail show(std::size_t entry) = 0;

    /// What a button says that leads to a deeper view or back; empty if there is only one view.
    virtual QString otherViewName() const { return {}; }
    virtual void switchView() {}

    /// Where all seats play at once, a review shows one of them at a time.
    virtual void showSeat(int /*seat*/) {}

    // For a review that works in the background.
    virtual std::size_t entriesLeft() const { return 0; }
    virtual bool isRunning() const { return false; }
    /// Stopping keeps what has been reviewed.
    virtual void setRunning(bool /*running*/) {}

signals:
    void progressed();
};

/// The host's choices for a table, in the lobby.
class TableSettings : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual Play settings() const = 0;
    /// What the host must do before the game can start; empty if nothing.
    virtual QString lack() const = 0;

signals:
    void edited();
};

/// What a screen that everybody can see shows of a game. Offensive words are masked.
struct TableScene {
    std::vector<TilePicture::Run> picture;
    /// The words that are worth showing now, at most five, and their heading.
    QString caption;
    std::vector<WordRow> words;
    /// A sentence about a round that has ended; it may be empty.
    QString news;
    /// How much of the table found the word that it was asked for; empty if there was none.
    std::optional<int> percent;
};

/// All that a game adds to the window. Every record that it is given must be of its own kind.
class GameUi {
public:
    virtual ~GameUi() = default;

    virtual QString name() const = 0;
    /// As it is played by several people.
    virtual QString nameAtTable() const { return name(); }
    /// The name with its mnemonic.
    virtual QString menuName() const = 0;
    virtual QKeySequence newGameKey() const = 0;
    virtual Accent accent() const = 0;
    /// What Home says of the game, as it is played with those words.
    virtual QString pitch(const DictionaryRef& words) const = 0;
    /// Here and below, the examples are words of that lexicon's language.
    virtual std::vector<TutorialLesson> lessons(const Lexicon& lexicon) const = 0;

    virtual RulesAtAGlance rulesAtAGlance(const Lexicon& lexicon) const = 0;

    /// "5 rounds · 3 tries a round · Medium letters".
    virtual QString settings(const Play& play) const = 0;
    /// What else tells one leaderboard category from another.
    virtual QString settingsDetail(const Play& /*play*/) const { return {}; }
    /// "Round 2 of 5".
    virtual QString round(const GameRecord& record) const = 0;
    /// What heads the result in place of the score or the winner; usually nothing.
    virtual QString headline(const GameRecord& /*record*/) const { return {}; }
    /// How a game that is over went, in a few words.
    virtual QString shortResult(const GameRecord& record) const = 0;
    /// The same and more, without any letter or word of the game. Its rows add up to the score.
    virtual QString sharedResult(const GameRecord& record) const = 0;

    /// What a second button on the game's card starts, given the settings of the first; empty for no such button.
    virtual std::optional<OptionOffer> otherWayToPlay(const Play& /*play*/) const { return std::nullopt; }
    /// The middle of the game's card on Home.
    virtual QWidget* makeHomeView(GameStore& store, Dictionaries& dictionaries, QWidget* parent) const = 0;
    virtual GameBoard* makeBoard(QWidget* parent) const = 0;
    /// Edits the preferences for the next game.
    virtual QWidget* makeSetup(PreferenceFile& preferences, Dictionaries& dictionaries, QWidget* parent) const = 0;
    virtual TableSettings* makeTableSettings(const Play& play, Dictionaries& dictionaries, QWidget* parent) const = 0;
    /// `view` has nothing that any seat may not see. `isClosed` says that its last entry is being revealed, or is the
    /// end.
    virtual TableScene scene(const GameRecord& view, const Lexicon& lexicon, bool isClosed) const = 0;
    /// Fills the results page's table and side panel, and returns a picture for it, or null.
    virtual QWidget* showResult(const GameRecord& record, const Lexicon& lexicon, WordListView& table,
                                WordPanel& side) const = 0;
    /// Whether drawResult() has a picture to give.
    virtual bool drawsResult() const { return false; }
    /// For saving. Any thread may call it.
    virtual QImage drawResult(const GameRecord& /*record*/) const { return {}; }
    /// At most three. It is slow for a long game, and any thread may call it.
    virtual std::vector<CoachCard> coach(const GameRecord& /*record*/, const Lexicon& /*lexicon*/) const { return {}; }
    virtual std::optional<OptionOffer> offer(const GameRecord& /*record*/, int /*seat*/,
                                             const Lexicon& /*lexicon*/) const
    {
        return std::nullopt;
    }
    virtual std::unique_ptr<GameReview> makeReview(std::shared_ptr<const GameRecord> record,
                                                   std::shared_ptr<const Lexicon> lexicon) const = 0;
};

const GameUi& uiOf(GameKind kind);

} // namespace wordring
