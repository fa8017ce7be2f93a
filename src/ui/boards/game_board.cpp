#include "ui/boards/game_board.h"

#include "ui/boards/word_input.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/word_list_view.h"
#include "ui/widgets/word_panel.h"

#include <QLabel>

namespace wordring {

WordListView* GameBoard::words() const
{
    return m_parts.side->list();
}

void GameBoard::hint()
{
    if (!m_game || !m_game->canHint())
        return;
    askIfRanked(tr("A hint keeps this game off the leaderboard."), tr("Show hint"), [this] {
        if (m_game)
            m_game->requestHint();
    });
}

void GameBoard::quitGame()
{
    if (!m_game)
        return;
    // Any other game can be tried again, so it ends at once.
    if (m_game->record().daily.empty())
        return m_game->quit();
    askIfRanked(tr("Quitting uses up today’s only ranked try."), tr("Quit game"), [this] {
        if (m_game)
            m_game->quit();
    });
}

WordInput* GameBoard::adopt(const Parts& parts)
{
    m_parts = parts;
    setFocusTarget(parts.field);
    connect(parts.prompt, &Banner::shownChanged, this, [this](bool shown) {
        m_parts.footer->setVisible(!shown);
        if (!shown)
            m_parts.field->setFocus();
    });
    auto* input = new WordInput(this, parts.field);
    input->takeLettersFrom(parts.side->list());
    connect(input, &WordInput::typed, parts.prompt, &Banner::dismiss);
    connect(input, &WordInput::rejected, this, [this](const QString& characters) {
        say(tr("“%1” can’t be part of a word: only the letters a to z count.").arg(characters), Tone::Bad);
    });
    return input;
}

void GameBoard::follow(GameController* game)
{
    if (m_game)
        m_game->disconnect(this);
    m_game = game;
    m_parts.prompt->dismiss();
    m_parts.side->reset(game->lexicon());
    connect(game, &GameController::changed, this, [this] {
        m_parts.prompt->dismiss();
        refresh();
    });
    connect(game, &GameController::hintChanged, this, [this] {
        refresh();
        if (m_game->hint().step != HintStep::None)
            announce(this, hintText());
    });
    connect(game, &GameController::noHintLeft, this,
            [this] { say(tr("There is no word left to hint at."), Tone::Muted); });
}

void GameBoard::showMessage(const QString& text, Tone tone)
{
    m_parts.message->setText(text);
    setTone(m_parts.message, tone);
}

void GameBoard::say(const QString& text, Tone tone)
{
    showMessage(text, tone);
    announce(this, text);
}

void GameBoard::askIfRanked(const QString& question, const QString& yes, const std::function<void()>& act)
{
    if (m_game->stillRanks() && (m_parts.prompt->isHidden() || m_parts.prompt->text() != question))
        return m_parts.prompt->ask(question, yes, act);
    m_parts.prompt->dismiss();
    act();
}

} // namespace wordring
