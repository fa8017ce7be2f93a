#include "ui/pages/lessons.h"

#include "ui/text/wording.h"

namespace wordring {

std::vector<Lesson> Lesson::all()
{
    return {
        {GameKind::Forger, "tsniear", "rain", std::nullopt, tr("Make a word"),
         tr("Click the tiles R, A, I and N, or type them. Then submit the word."),
         tr("One point a letter. You have a few tries each round, and a wrong word costs 2 points.")},
        {GameKind::Forger, "tsniear", "stain", std::nullopt, tr("Go for the bonus"),
         tr("Five letters or more earn 5 extra points. Try STAIN. Click a placed tile to send it back."),
         tr("That is Word Forger. Plurals and verb forms count here, so look for an S.")},
        {GameKind::Wrestle, "hologram", "grammar", std::nullopt, tr("Overlap the chain"),
         tr("Start your word with the end of the chain. Click its g and add m, a, r, or type “grammar”. Then play it."),
         tr("The overlap, squared, is your score. Only root words count (play, not played), and each only once.")},
        {GameKind::Wrestle, "monkeys", "keyboard", Card::Remove, Wording::card(Card::Remove),
         tr("That s is in the way. Choose the Remove card, then play “keyboard”."),
         tr("You hold three cards, and can use each once in a game.")},
        {GameKind::Wrestle, "tracks", "cartoon", Card::Flip, Wording::card(Card::Flip),
         tr("Flip reverses the chain, so its start becomes its end. Choose the Flip card, then play “cartoon”."),
         tr("Cards change the chain for everyone. Until you play your word, you can put them back.")},
        {GameKind::Wrestle, "camel", "welcome", Card::Mirror, Wording::card(Card::Mirror),
         tr("Mirror swaps u and n, m and w, d and b. Choose the Mirror card, then play “welcome”."),
         tr("You can use several cards in one turn, in any order. You are ready to play!")},
    };
}

GameRecord Lesson::record() const
{
    constexpr int tries = 3;
    GameRecord solo{.players = {{tr("You").toStdString()}}, .unranked = {UnrankedReason::Retry}};
    if (game == GameKind::Forger)
        solo.play = ForgerPlay{{.rounds = 1, .submissions = tries}, {{.rack = letters}}};
    else
        solo.play = WrestlePlay{{.rounds = 1, .start = letters}};
    return solo;
}

bool Lesson::isPassedBy(const Submission& submission) const
{
    return submission.points() >= forgerPoints(word.size());
}

bool Lesson::isPassedBy(const WrestleTurn& turn) const
{
    Chain chain(letters);
    if (card)
        chain.apply(*card);
    return turn.overlap >= chain.overlap(word) && (!card || std::ranges::count(turn.move.cards, *card) > 0);
}

} // namespace wordring
