#include "net/remote_participant.h"

#include "game/game_controller.h"
#include "rules/practice.h"
#include "wordlists/word_list_import.h"

namespace wordring::net {

void RemoteParticipant::setLink(Link* link)
{
    if (std::exchange(m_link, link) == link)
        return;
    m_toldClock.reset();
    if (m_begun)
        update(std::nullopt, true);
    emit presenceChanged();
    updateClock();
}

void RemoteParticipant::setDictating(bool dictates)
{
    if (std::exchange(m_dictates, dictates) != dictates && m_begun)
        update(std::nullopt, false);
}

void RemoteParticipant::propose(Proposal proposal)
{
    proposal.move.word = givenWord(lettersText(proposal.move.word), referee().record().language());
    // A race's record keeps wrong words too, so their length is limited. A word that is cut is still longer than the
    // letters dealt, so it stays wrong.
    if (const GameRecord& record = referee().record(); record.isRace()) {
        const int most = record.dictionary.isSpelling() ? maxSpellingLetters + spellingDecoys + 1 : maxRaceWordLength;
        proposal.move.word = tidyName(lettersText(record.rules().lettersOf(record, proposal.move.word)), most);
    }
    // A proposal names its turn, so a move that is sent twice counts only once.
    if (!m_begun || !answer(proposal.turn, proposal.move))
        send(Refused{proposal});
}

void RemoteParticipant::update(const std::optional<PlayedMove>& move, bool afresh)
{
    m_begun = true;
    m_wordsSeen.reset();
    if (!m_link)
        return;
    if (move)
        send(*move);
    const GameRecord& record = referee().record();
    // Where moves are open, a turn has no secret, and a long game need not be copied at each move.
    const std::optional<GameRecord> seen = afresh || record.isRace() ? std::optional(view()) : std::nullopt;
    if (seen && afresh)
        m_link->send(m_encoder->encode(*seen, seat(), *referee().lexicon()));
    if (record.isOver())
        return;
    TurnState state = TurnState::of(seen ? *seen : record, seat());
    state.clue = referee().clueFor(seat());
    if (state.clue && m_dictates && record.dictionary.isSpelling())
        state.clue->spoken = entryText(record.rules().soughtWord(record), *referee().lexicon());
    send(state);
}

void RemoteParticipant::define(const Word& word, Glossary& glossary)
{
    if (m_begun && !m_wordsSeen)
        m_wordsSeen = wordsIn(view());
    // A word that the seat hasn't seen is echoed without its spelling, which would reveal that it is in the dictionary.
    if (m_wordsSeen && m_wordsSeen->contains(word))
        send(meaningOf(word, glossary));
    else if (m_link)
        m_link->send(encode(Meaning{word, word}));
}

Meaning RemoteParticipant::meaningOf(const Word& word, Glossary& glossary) const
{
    Meaning meaning{word, word};
    const Dictionary& dictionary = referee().dictionary();
    if (const std::optional<WordId> id = dictionary.lexicon->find(word))
        meaning.headword = dictionary.lexicon->rootOf(*id);
    if (const QString own = dictionary.clues.of(word); !own.isEmpty())
        return {word, word, {own.toStdString()}};
    const Outcome<std::optional<Definition>> found = glossary.define(word, *dictionary.lexicon);
    if (const std::optional<Definition> definition = found ? *found : std::nullopt) {
        meaning.headword = definition->headword;
        std::ranges::transform(definition->senses, std::back_inserter(meaning.senses), &Sense::text);
    }
    return meaning;
}

void RemoteParticipant::updateClock()
{
    const std::pair state(referee().record().entryCount(), clock().isRunning());
    if (const auto left = clock().left(); left && m_begun && std::exchange(m_toldClock, state) != state)
        send(ClockState{turn(), *left, clock().isRunning()});
}

void RemoteParticipant::refuse(int turn, const Move& move, const Judgement& judgement)
{
    send(Refused{{turn, move}, judgement});
}

void RemoteParticipant::send(const HostMessage& message)
{
    if (m_link)
        m_link->send(encode(message, referee().lexicon().get()));
}

} // namespace wordring::net
