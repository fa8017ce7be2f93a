#include "ui/board/game_board.h"

#include "game/game_controller.h"
#include "game/new_game.h"
#include "rules/game_rules.h"
#include "rules/practice.h"
#include "ui/board/clock_face.h"
#include "ui/board/word_input.h"
#include "ui/text/wording.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/word_list_view.h"
#include "ui/widgets/word_panel.h"
#include "ui/word_list/list_words_box.h"
#include <QLabel>

namespace wordring {

WordListView* GameBoard::words() const
{
    return m_parts.side->list();
}

void GameBoard::hint()
{
    if (!canHint())
        return;
    askIfRanked(Wording::withRatingWarning(tr("A hint keeps this game off the leaderboard."), m_game->record()),
                tr("Show hint"), [this] {
                    if (canHint() && m_hint.step == HintStep::None)
                        findHint();
                    else if (canHint())
                        showHintStep(m_hint.step == HintStep::Nudge ? HintStep::FirstLetters : HintStep::Word);
                });
}

void GameBoard::offerHint(const std::optional<Hint>& hint)
{
    if (!hint)
        return say(tr("There is no word left to hint at."), Tone::Muted);
    m_game->markUnranked(UnrankedReason::Hint, [this, found = *hint, serial = ++m_hintSerial] {
        if (serial != m_hintSerial)
            return;
        m_hint = found;
        showHintStep(HintStep::Nudge);
    });
}

void GameBoard::showHintStep(HintStep step)
{
    m_hint.step = step;
    showHint();
    announce(this, hintText());
}

void GameBoard::clearHint()
{
    ++m_hintSerial;
    m_hint = {};
}

WordRow GameBoard::hintRow() const
{
    WordRow row = WordRow::of(m_hint.word, *m_game->lexicon(), tr("hint"));
    row.symbol = Symbol::Bulb;
    return row;
}

void GameBoard::takeBack()
{
    if (!m_game || !m_game->canTakeBack())
        return;
    const auto act = [this] {
        if (m_game)
            m_game->takeBack();
    };
    const GameRecord& record = m_game->record();
    const QString cost =
        Wording::withRatingWarning(tr("Taking a move back keeps this game off the leaderboard."), record);
    if (std::ranges::count_if(record.players, &Player::isHuman) == 1)
        return askIfRanked(cost, tr("Take back"), act);
    const QString question = tr("Does everyone agree to take the last move back?");
    m_parts.prompt->confirm(record.unranked.empty() ? question + ' ' + cost : question, tr("We agree"), act);
}

QString GameBoard::quitQuestion() const
{
    const GameRecord& record = m_game->record();
    if (m_game->isShared()) {
        return qobject_cast<GameController*>(m_game) ? tr("End this game for everyone at the table?")
               : record.isRace()                     ? tr("Leave this race for good?")
                                                     : tr("Leave this game for good? An AI will play your seat.");
    }
    if (!record.daily.empty() && record.unranked.empty())
        return tr("If you quit, you can’t get on the leaderboard for this challenge.");
    return hasBegun(record) ? tr("End this game now? “Home” keeps it for later.") : QString();
}

void GameBoard::quitGame()
{
    if (!m_game)
        return;
    const auto quit = [this] {
        if (m_game)
            m_game->quit();
    };
    if (const QString question = quitQuestion(); !question.isEmpty())
        m_parts.prompt->confirm(Wording::withRatingWarning(question, m_game->record()), tr("End game"), quit);
    else
        quit();
}

WordInput* GameBoard::adopt(const Parts& parts)
{
    m_parts = parts;
    setFocusTarget(parts.field);
    connect(parts.prompt, &Banner::shownChanged, this, [this](bool shown) {
        m_parts.footer->setVisible(!shown);
        if (!shown)
            setFocus();
    });
    connect(this, &GameBoard::changed, this, [this] {
        if (const bool awaited = awaitsMove(); !std::exchange(m_awaited, awaited) && awaited)
            emit turnCame();
    });
    auto* input = m_input = new WordInput(this, parts.field);
    input->takeLettersFrom(parts.side->list());
    input->takeLettersFrom(parts.side->ownList()->list());
    connect(this, &GameBoard::moveShown, parts.prompt, &Banner::dismiss);
    connect(input, &WordInput::typed, parts.prompt, &Banner::dismiss);
    connect(input, &WordInput::rejected, this, [this](const QString& characters) {
        const QString alphabet = alphabetText(m_game ? m_game->lexicon()->language() : Language::english());
        say(tr("“%1” can’t be part of a word: only the letters %2 count.").arg(characters, alphabet), Tone::Bad);
    });
    return input;
}

void GameBoard::setGame(LiveGame* game)
{
    if (m_game)
        m_game->disconnect(this);
    m_game = game;
    m_awaited = false;
    clearHint();
    m_parts.prompt->dismiss();
    m_input->setLanguage(game->lexicon()->language());
    const Dictionary dictionary = m_list.value_or(Dictionary{game->lexicon()});
    m_parts.side->reset(dictionary);
    m_parts.side->ownList()->setList(dictionary);
    tickListWords();
    connect(game, &LiveGame::changed, this, &GameBoard::tickListWords);
    connect(game, &LiveGame::changed, this, &GameBoard::changed);
    connect(&game->clock(), &TurnClock::ticked, this, &GameBoard::showClock);
    showClock();
}

void GameBoard::tickListWords()
{
    if (m_list && !m_parts.side->ownList()->list()->rows().empty())
        m_parts.side->ownList()->setFound(listResultHere(m_game->record(), *m_list->lexicon).found);
}

void GameBoard::showClock()
{
    const auto left = game()->clock().left();
    m_parts.clock->setVisible(left.has_value());
    if (!left)
        return;
    m_parts.clock->showTime(*left, m_game->record().rules().clockTime(m_game->record()));
    if (std::chrono::ceil<std::chrono::seconds>(*left) == ClockFace::hurry)
        announce(this, m_parts.clock->accessibleName());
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
    if (m_game->record().unranked.empty() && (m_parts.prompt->isHidden() || m_parts.prompt->text() != question))
        return m_parts.prompt->ask(question, yes, act);
    m_parts.prompt->dismiss();
    act();
}

} // namespace wordring
