#pragma once

#include "game/game_controller.h"
#include "ui/game_ui.h"
#include "ui/widgets/page.h"

namespace Ui {
class TutorialPage;
}

namespace wordring {

/// "How to play": each lesson in turn, on the real boards with the real rules.
class TutorialPage : public Page {
    Q_OBJECT

public:
    explicit TutorialPage(QWidget* parent);
    ~TutorialPage() override;

    /// From the first lesson, with the examples of that dictionary's language.
    void start(Dictionary dictionary);
    void startLesson(std::size_t index);
    WordListView* words() const override;

signals:
    void homeWanted();

private:
    enum class Progress { Fresh, Missed, Passed };

    void retranslate() override;
    void setUpBoard();
    void assess(const Move& move, int points);
    /// A game for one that is never saved.
    GameRecord lessonRecord() const;

    std::unique_ptr<Ui::TutorialPage> m_ui;
    Dictionary m_dictionary;
    std::vector<TutorialLesson> m_lessons;
    std::size_t m_index = 0;
    Progress m_progress = Progress::Fresh;
    std::unique_ptr<GameController> m_game;
};

} // namespace wordring
