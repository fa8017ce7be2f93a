#pragma once

#include "game/game_controller.h"
#include "ui/pages/lessons.h"
#include "ui/widgets/page.h"

namespace Ui {
class TutorialPage;
}

namespace wordring {

/// "How to play": each lesson in turn, on the real boards with the real rules.
class TutorialPage : public Page {
    Q_OBJECT

public:
    TutorialPage(std::shared_ptr<const Lexicon> lexicon, QWidget* parent);
    ~TutorialPage() override;

    void startLesson(std::size_t index);
    WordListView* words() const override;

signals:
    void homeWanted();

private:
    enum class Progress { Fresh, Missed, Passed };

    void retranslate() override;
    void setUpBoard();
    void assess(bool passed);

    std::unique_ptr<Ui::TutorialPage> m_ui;
    std::shared_ptr<const Lexicon> m_lexicon;
    std::vector<Lesson> m_lessons;
    std::size_t m_index = 0;
    Progress m_progress = Progress::Fresh;
    std::unique_ptr<GameController> m_game;
};

} // namespace wordring
