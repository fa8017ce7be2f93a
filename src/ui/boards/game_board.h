#pragma once

#include "game/game_controller.h"
#include "ui/theme/look.h"
#include "ui/widgets/page.h"

class QLabel;

namespace wordring {

class Banner;
class WordInput;
class WordPanel;

/// What the two games' boards share: typing, messages in place, and asking before a game becomes unranked.
class GameBoard : public Page {
    Q_OBJECT

public:
    using Page::Page;

    WordListView* words() const override;
    /// Hides everything that would lead out of a lesson.
    virtual void useForLessons() = 0;

public slots:
    void hint();
    virtual void quitGame();

signals:
    void homeWanted();

protected:
    /// The widgets of a board's form that this class works with.
    struct Parts {
        QWidget* field = nullptr;
        QLabel* message = nullptr;
        Banner* prompt = nullptr;
        /// Makes way for the prompt.
        QWidget* footer = nullptr;
        WordPanel* side = nullptr;
    };

    /// Call once, after setupUi().
    WordInput* adopt(const Parts& parts);
    void follow(GameController* game);

    void showMessage(const QString& text, Tone tone);
    /// Shows the message, and has a screen reader speak it.
    void say(const QString& text, Tone tone);
    /// Acts at once in a game that doesn't rank anyway, or if this question is the one on show.
    void askIfRanked(const QString& question, const QString& yes, const std::function<void()>& act);

    /// Paints the controller's state.
    virtual void refresh() = 0;
    virtual QString hintText() const = 0;

private:
    Parts m_parts;
    QPointer<GameController> m_game;
};

} // namespace wordring
