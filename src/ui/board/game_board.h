#pragma once

#include "game/live_game.h"
#include "game/series.h"
#include "rules/cards.h"
#include "storage/preferences.h"
#include "ui/widgets/page.h"
#include "ui/widgets/word_row.h"
#include "wordlists/dictionary.h"
#include <algorithm>
#include <string>

class QLabel;

namespace wordring {

enum class HintStep { None, Nudge, FirstLetters, Word };

/// A suggested move and how much of it the player has asked to see.
struct Hint {
    HintStep step = HintStep::None;
    Word word;
    CardOrder cards;
    int overlap = 0;

    /// A little more than the chain already gives away, but never the whole of a longer word.
    Word firstLetters() const
    {
        const auto wanted = static_cast<std::size_t>(std::max(overlap + 1, 2));
        return word.substr(0, std::clamp<std::size_t>(word.size() - 1, 1, wanted));
    }
};

class Banner;
class ClockFace;
class WordInput;
class WordPanel;

/// Shows a game and takes the moves of the people at this window. It only watches: nothing that it shows slowly holds
/// the game up. All boards share typing, messages in place, hints, and asking before a game becomes unranked.
class GameBoard : public Page {
    Q_OBJECT

public:
    using Page::Page;

    /// Before the game begins.
    virtual void setGame(LiveGame* game);
    /// Null once the game has been closed.
    LiveGame* game() const { return m_game; }
    virtual void applyPreferences(const Preferences& /*values*/) {}
    /// Before setGame().
    void setSeries(const Series& series) { m_series = series; }
    /// Before setGame(): the game's own list, if it has one and this computer has it too.
    void setList(std::optional<Dictionary> list) { m_list = std::move(list); }
    WordListView* words() const override;
    /// Whether a person at this window may play now.
    virtual bool awaitsMove() const = 0;
    bool canHint() const { return m_game && !m_game->isShared() && awaitsMove(); }
    virtual bool canPause() const { return false; }
    virtual bool canEndRound() const { return false; }
    const Hint& shownHint() const { return m_hint; }
    /// Hides everything that would lead out of a lesson.
    virtual void useForLessons() = 0;

public slots:
    void hint();
    virtual void quitGame();
    void takeBack();
    virtual void endRound() {}

signals:
    void homeWanted();
    /// What may be done is different.
    void changed();
    /// A person at this window may play again.
    void turnCame();
    void keyboardToggled();
    void moveShown(const wordring::Move& move, int points);
    /// The game is over, and its last move has been shown.
    void finished();

protected:
    /// The widgets of a board's form that this class works with.
    struct Parts {
        QWidget* field = nullptr;
        QLabel* message = nullptr;
        Banner* prompt = nullptr;
        /// Makes way for the prompt.
        QWidget* footer = nullptr;
        WordPanel* side = nullptr;
        ClockFace* clock = nullptr;
    };

    /// Call once, after setupUi().
    WordInput* adopt(const Parts& parts);

    const Series& series() const { return m_series; }
    const std::optional<Dictionary>& list() const { return m_list; }

    void showMessage(const QString& text, Tone tone);
    /// Shows the message, and has a screen reader speak it.
    void say(const QString& text, Tone tone);
    /// Acts at once in a game that doesn't rank anyway, or if this question is the one on show.
    void askIfRanked(const QString& question, const QString& yes, const std::function<void()>& act);

    /// Answers with offerHint().
    virtual void findHint() = 0;
    void offerHint(const std::optional<Hint>& hint);
    void clearHint();
    /// The hint is different.
    virtual void showHint() = 0;
    virtual QString hintText() const = 0;
    /// For the list of words, once the hint's word is out.
    WordRow hintRow() const;
    void showClock();

private:
    void showHintStep(HintStep step);
    void tickListWords();
    /// What quitting would cost; empty if nothing.
    QString quitQuestion() const;

    Parts m_parts;
    WordInput* m_input = nullptr;
    QPointer<LiveGame> m_game;
    Series m_series;
    std::optional<Dictionary> m_list;
    bool m_awaited = false;
    Hint m_hint;
    /// Tells a hint that is still being saved whether it has been cleared meanwhile.
    int m_hintSerial = 0;
};

} // namespace wordring
