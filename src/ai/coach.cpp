#include "ai/coach.h"

#include "rules/wrestle/wrestle_rules.h"

namespace wordring {
namespace {

constexpr std::size_t mostMoments = 3;
constexpr int fairPoints = overlapPoints(3);
constexpr int bigPoints = overlapPoints(4);
/// Less help than this isn't worth a lesson.
constexpr int leastHelp = 2;
/// A lesson that brings no points at once must save this many.
constexpr int leastSaved = 10;
/// A move that gives up this much is faulted, however hard the better one was to find.
constexpr int clearLoss = 18;
/// A move is a giveaway if it allows this much, and `giveawayExcess` more than it scored.
constexpr int giveawayPoints = overlapPoints(6);
constexpr int giveawayExcess = 25;

ScoredMove scoredOf(const Prospect& prospect)
{
    return {prospect.move, prospect.points, prospect.net()};
}

bool isFitToShow(const Lexicon& lexicon, WordView word)
{
    const WordFacts facts = factsOfWord(lexicon, word);
    return !facts.offensive && !facts.unpleasant;
}

/// The most that the next player could score after the move, with any word and any cards.
int pointsLeftBy(const Lexicon& lexicon, const Wrestle& before, const Move& move)
{
    const ScoredMove scored = scoreByReply(lexicon, before, move);
    return scored.points - scored.value;
}

/// The plainest move that scores exactly `points`. Its word is empty if none is fit to be shown.
Move plainestMove(const Lexicon& lexicon, const Wrestle& position, int points)
{
    constexpr std::size_t mostTried = 40;
    const Options options(lexicon, position, inoffensiveWords);
    Random random(Seed{});
    std::vector<Move> moves;
    for (const CardPlay& play : options.plays()) {
        for (int overlap = options.longestOverlap(play.chain); overlapPoints(overlap) >= points && overlap > 0;
             --overlap) {
            for (Word& word :
                 options.sample(play.chain, overlap, overlapPoints(overlap) == points ? mostTried : 0, random)) {
                if (isFitToShow(lexicon, word))
                    moves.push_back({play.cards, std::move(word)});
            }
        }
    }
    const auto plainness = [&](const Move& move) {
        return std::pair(-std::ssize(move.cards), factsOfWord(lexicon, move.word).familiarity);
    };
    return moves.empty() ? Move{} : std::ranges::max(moves, {}, plainness);
}

/// A move's points, less what the next player can make of it. Between two players that counts the mover's answer too,
/// since a big word often allows a bigger one.
int worthOf(const Lexicon& lexicon, const Wrestle& before, const Move& move)
{
    constexpr std::size_t breadth = 4;
    const int cost = cardCost(before, move.cards);
    if (before.seats() > 2 || before.turnsLeft() <= 1)
        return scoreByReply(lexicon, before, move).value - cost;
    Wrestle after = before;
    const int points = after.play(move).points();
    const std::vector<ScoredMove> replies = rankByReply(lexicon, after, inoffensiveWords, breadth, Seed{});
    return points - cost - (replies.empty() ? 0 : replies.front().value - cardCost(after, replies.front().move.cards));
}

/// The best move of the whole dictionary, valued by worthOf().
ScoredMove bestMove(const Lexicon& lexicon, const Wrestle& before)
{
    constexpr std::size_t breadth = 16;
    constexpr std::size_t mostWeighed = 4;
    std::vector<ScoredMove> moves = rankByReply(lexicon, before, inoffensiveWords, breadth, Seed{});
    moves.resize(std::clamp<std::size_t>(moves.size(), 1, mostWeighed));
    for (ScoredMove& scored : moves)
        scored.value = worthOf(lexicon, before, scored.move);
    return std::ranges::max(moves, {}, &ScoredMove::value);
}

bool buildsOnLastWord(const Wrestle& before, const Move& move)
{
    const Word& last = before.turns().empty() ? before.start() : before.turns().back().move.word;
    return move.cards.empty() && last.size() >= 3 && move.word.starts_with(last);
}

Lesson lessonOfMorePoints(const Wrestle& before, const Move& played, const Move& better)
{
    if (!std::ranges::all_of(better.cards, [&](Card card) { return std::ranges::count(played.cards, card) > 0; }))
        return Lesson::UseCard;
    if (buildsOnLastWord(before, better))
        return Lesson::BuildOnWord;
    const bool inside =
        better.cards.empty() && better.word.size() >= 3 && before.chain().letters().ends_with(better.word);
    return inside ? Lesson::WordInChain : Lesson::LongerOverlap;
}

/// Negative for a seat that leads.
int gapOf(const Wrestle& position, int seat)
{
    int rival = 0;
    for (int other = 0; other < position.seats(); ++other)
        rival = other == seat ? rival : std::max(rival, position.scores()[other]);
    return rival - position.scores()[seat];
}

/// Whether the points leave the mover behind with no turn to come.
bool losesForCertain(const Wrestle& before, int points)
{
    return before.round() == before.rounds() && points < gapOf(before, before.seatToMove());
}

bool winsAtOnce(const Wrestle& before, int points)
{
    return before.turnsLeft() == 1 && points > gapOf(before, before.seatToMove());
}

Lesson lessonOf(const Lexicon& lexicon, const Wrestle& before, const Prospect& played, const Prospect& other)
{
    if (other.points > played.points) {
        const bool pays = other.points - other.cardPrice > played.points - played.cardPrice;
        return pays ? lessonOfMorePoints(before, played.move, other.move) : Lesson::None;
    }
    if (!other.move.cards.empty() || played.move.isPass())
        return Lesson::None;
    if (played.reply && other.net() - played.net() - played.cardPrice >= leastSaved &&
        !losesForCertain(before, other.points) && leavesLessThan(lexicon, before, other.move, played.reply->points))
        return Lesson::SaferEnding;
    const bool wasted = !played.move.cards.empty() && other.points == played.points && before.round() < before.rounds();
    return wasted ? Lesson::SaveCard : Lesson::None;
}

int helpOf(const Prospect& played, const Prospect& other)
{
    // A lesson in taking more points gets no credit for a safer ending, which it won't mention.
    const int gain = other.net() - played.net();
    const int pointsGained = other.points - other.cardPrice - played.points + played.cardPrice;
    return std::min(gain, other.points > played.points ? pointsGained : gain) * other.ease / 100;
}

void measureAgainstEveryday(CoachedMove& coached, const Lexicon& lexicon, const Wrestle& before)
{
    const Options options(lexicon, before, familiarWords);
    const int plainTop = overlapPoints(options.longestOverlap(options.plays().front().chain));
    int top = plainTop;
    for (const CardPlay& play : options.plays())
        top = std::max(top, overlapPoints(options.longestOverlap(play.chain)));
    const int points = coached.played.points;
    const bool usedCards = !coached.played.move.cards.empty();
    coached.cardsPaid = usedCards && points >= fairPoints && points > plainTop;
    // The comparison says nothing of a pass, or on an own list whose better word isn't everyday.
    if ((coached.missed > 0 && points >= top) || coached.played.move.isPass())
        return;
    if (points >= top)
        coached.standing = points > top ? Standing::AboveEveryday : Standing::Top;
    else if (points >= plainTop && !usedCards)
        coached.standing = Standing::TopWithoutCards;
}

void show(CoachedMove& coached, const Prospect& other, Lesson lesson, int help)
{
    coached.shown = scoredOf(other);
    coached.missed = std::max(0, other.points - coached.played.points);
    coached.lesson = lesson;
    coached.help = help;
}

void teachWhatHelpsMost(CoachedMove& coached, const Lexicon& lexicon, const Wrestle& before, const Prospect& own,
                        const std::vector<Prospect>& others)
{
    for (const Prospect& other : others) {
        // Any word that would have won the game comes before all that wouldn't.
        const bool wins = winsAtOnce(before, other.points) && !winsAtOnce(before, own.points);
        const int help = helpOf(own, other) + (wins ? giveawayPoints : 0);
        if ((help < leastHelp && own.points > 0) || help <= coached.help)
            continue;
        if (const Lesson lesson = lessonOf(lexicon, before, own, other); lesson != Lesson::None)
            show(coached, other, lesson, help);
    }
    if (const auto id = lexicon.find(own.move.word); !coached.shown && id && isPresentable(lexicon.facts(*id)))
        coached.shown = coached.played;
    if (coached.shown || others.empty())
        return;
    const auto appeal = [&](const Prospect& other) {
        // Where nothing is to be taught, a word that would read as a miss comes last.
        return std::pair(other.points <= own.points, (other.points - other.cardPrice) * other.ease);
    };
    const Prospect& other = *std::ranges::max_element(others, {}, appeal);
    show(coached, other, other.points > own.points ? lessonOfMorePoints(before, own.move, other.move) : Lesson::None,
         0);
}

/// Shows the everyday move that does best against any reply, if it does clearly better than the move played.
bool teachSaferEnding(CoachedMove& coached, const Lexicon& lexicon, const Wrestle& before, const Reply& reply,
                      const std::vector<Prospect>& others)
{
    const Prospect* safest = nullptr;
    int mostAppeal = std::numeric_limits<int>::min();
    int saved = 0;
    for (const Prospect& other : others) {
        const int left = pointsLeftBy(lexicon, before, other.move);
        const int gain = other.points - other.cardPrice - left - coached.played.points + reply.points;
        // A word that comes readily to mind is worth a few points.
        if (const int appeal = 8 * gain + other.ease; left < reply.points && gain >= leastSaved &&
                                                      appeal > mostAppeal && !losesForCertain(before, other.points)) {
            safest = &other;
            mostAppeal = appeal;
            saved = gain;
        }
    }
    if (!safest)
        return false;
    // Nobody could be expected to guard against a word that is hard to find and wasn't found.
    const int help = reply.kind == Reply::Kind::Played ? saved : reply.kind == Reply::Kind::Everyday ? saved / 3 : 0;
    show(coached, *safest, Lesson::SaferEnding, help);
    return true;
}

bool isGiveaway(int scored, int left)
{
    return left >= giveawayPoints && left >= scored + giveawayExcess;
}

/// The reply to tell of. `left` is the most that any could score. A reply that was played comes before an everyday
/// one, and that before any other, as long as it scores about as much or is a giveaway itself.
std::optional<Reply> replyTo(const Lexicon& lexicon, const Wrestle& before, const Prospect& own,
                             const std::optional<Move>& answer, int left)
{
    Wrestle after = before;
    after.play(own.move);
    const auto willDo = [&](int points) {
        return points >= fairPoints &&
               (isGiveaway(own.points, points) || (points + clearLoss > left && !isGiveaway(own.points, left)));
    };
    if (const int points = answer ? pointsOf(after, *answer) : 0;
        answer && willDo(points) && (!own.reply || points >= own.reply->points || isGiveaway(own.points, points)))
        return Reply{isFitToShow(lexicon, answer->word) ? *answer : Move{}, points, Reply::Kind::Played};
    if (own.reply && willDo(own.reply->points))
        return Reply{{{}, own.reply->word}, own.reply->points, Reply::Kind::Everyday};
    if (!willDo(left))
        return std::nullopt;
    return Reply{plainestMove(lexicon, after, left), left, Reply::Kind::HardToFind};
}

/// The mark of a move that gave up little.
Mark markOfSoundMove(const CoachedMove& coached)
{
    const int points = coached.played.points;
    const bool outscored =
        coached.reply && coached.reply->kind != Reply::Kind::HardToFind && coached.reply->points >= points + leastSaved;
    if (coached.lesson == Lesson::SaferEnding)
        return Mark::LeftOpen;
    if (coached.lesson == Lesson::SaveCard)
        return Mark::SpentCard;
    if (coached.missed > 0)
        return points >= fairPoints && coached.missed < points && !outscored ? Mark::Good : Mark::Missed;
    if (outscored || (coached.reply && isGiveaway(points, coached.reply->points)))
        return Mark::Fine;
    if (points >= bigPoints || (points >= fairPoints && coached.standing >= Standing::Top))
        return coached.loss < leastSaved ? Mark::Great : Mark::Good;
    return points >= fairPoints || (points > 1 && coached.standing != Standing::Below) ? Mark::Good : Mark::Fine;
}

Stake stakeOf(const Moment& moment, const Wrestle& end)
{
    if (!end.finished() || moment.gap < 0 || moment.move.missed <= moment.gap)
        return Stake::None;
    if (moment.entry + 1 == end.turns().size())
        return Stake::Wins;
    return moment.gap > 0 ? Stake::CoversGap : Stake::None;
}

Moment asLesson(Moment moment, const Wrestle& end, int seat)
{
    if (CoachedMove& move = moment.move; move.lesson == Lesson::UseCard && move.shown) {
        // A card that brought as much on a later turn was rightly kept.
        const auto usesItAsWell = [&, shown = *move.shown](const WrestleTurn& turn) {
            return turn.seat == seat && turn.points() >= shown.points &&
                   std::ranges::find_first_of(turn.move.cards, shown.move.cards) != turn.move.cards.end();
        };
        if (std::ranges::any_of(std::span(end.turns()).subspan(moment.entry + 1), usesItAsWell)) {
            move.lesson = Lesson::None;
            move.missed = 0;
        }
    }
    moment.stake = stakeOf(moment, end);
    moment.cardsLeftOver =
        end.finished() && moment.move.lesson == Lesson::UseCard && moment.move.shown &&
        std::ranges::all_of(moment.move.shown->move.cards, [&](Card card) { return end.hand(seat).has(card); });
    return moment;
}

/// How far the everyday move would have shifted the score, by the points missed or by the reply that was really played.
int swingOf(const Moment& moment)
{
    const CoachedMove& move = moment.move;
    if (move.lesson != Lesson::SaferEnding)
        return move.missed;
    if (!move.wasPunished() || !move.shown || !move.reply)
        return 0;
    return move.shown->points - move.shownLeaves - move.played.points + move.reply->points;
}

/// The move with the largest swing, if that made up the gap or was large by itself.
Moment turningPointOf(const std::vector<Moment>& lessons)
{
    Moment moment = std::ranges::max(lessons, {}, swingOf);
    if (swingOf(moment) < std::min(moment.gap, giveawayExcess))
        return {.kind = Moment::Kind::NoTurningPoint, .gap = moment.gap};
    moment.kind = Moment::Kind::TurningPoint;
    return moment;
}

/// How much a lesson adds to the moments chosen so far; 0 if it would only repeat one.
int worthTelling(const Moment& moment, const std::vector<Moment>& chosen)
{
    const CoachedMove& move = moment.move;
    if (move.lesson == Lesson::None || !move.shown)
        return 0;
    int worth = 24 * move.help; // Scaled so that no division below makes it 0.
    if (moment.stake == Stake::Wins)
        worth *= 4;
    // Two cards together are harder to see than a word.
    if (move.shown->move.cards.size() > 1)
        worth /= 2;
    for (const Moment& told : chosen) {
        if (!told.teaches()) {
            // A high score that isn't praised has been told with its fault.
            worth = !told.isAbout(moment.entry) ? worth : move.isPraised() ? worth / 3 : 0;
        } else if (told.move.shown && (told.entry == moment.entry || told.move.shown->move == move.shown->move)) {
            return 0;
        } else if (told.move.lesson == move.lesson) {
            worth /= 4;
        }
    }
    return worth;
}

Moment toldAfter(Moment moment, const std::vector<Moment>& chosen)
{
    for (const Moment& told : chosen) {
        // Once is enough to hear that a game could have been saved.
        if (told.stake != Stake::None && moment.stake == Stake::CoversGap)
            moment.stake = Stake::None;
    }
    return moment;
}

/// The moves worth a kind word, the highest score first: those that are praised, and the top score unless it backfired.
std::vector<Moment> praisesOf(std::vector<Moment> moves, const Lexicon& lexicon)
{
    std::ranges::stable_sort(moves, std::greater{}, [](const Moment& moment) {
        return std::tuple(moment.move.played.points, moment.move.isPraised(), -moment.move.loss);
    });
    for (Moment& moment : moves) {
        moment.kind = &moment == &moves.front() ? Moment::Kind::TopScore : Moment::Kind::Praise;
        moment.stake = Stake::None;
    }
    std::erase_if(moves, [&](const Moment& moment) {
        const CoachedMove& move = moment.move;
        const bool stands = moment.kind == Moment::Kind::TopScore && move.played.points > 1 && !move.wasPunished();
        return !(move.isPraised() || stands) || factsOfWord(lexicon, move.played.move.word).offensive;
    });
    return moves;
}

} // namespace

CoachedMove coachMove(const Lexicon& lexicon, const Wrestle& before, const Move& played,
                      const std::optional<Move>& answer)
{
    const Prospect own = prospectOf(lexicon, before, played);
    const std::vector<Prospect> others = everydayMoves(lexicon, before);
    const ScoredMove best = bestMove(lexicon, before);
    const int left = pointsLeftBy(lexicon, before, played);
    CoachedMove coached{.played = scoredOf(own),
                        .loss = std::max(0, best.value - worthOf(lexicon, before, played)),
                        .reply = replyTo(lexicon, before, own, answer, left),
                        .builtOnWord = buildsOnLastWord(before, played)};
    teachWhatHelpsMost(coached, lexicon, before, own, others);
    measureAgainstEveryday(coached, lexicon, before);

    const Reply reply = coached.reply.value_or(Reply{});
    const bool isClear = coached.loss >= clearLoss;
    const int untaken = best.points - own.points;
    // A small reply explains no large loss.
    const int overLeft = reply.points < bigPoints ? 0 : reply.points - pointsLeftBy(lexicon, before, best.move);
    const bool hurt = reply.kind != Reply::Kind::HardToFind && isGiveaway(own.points, reply.points);
    const bool punished = reply.kind == Reply::Kind::Played && reply.points >= own.points + leastSaved;
    // Points that an everyday word would have taken matter more than a reply that nobody found.
    const bool missedMore = coached.missed >= (punished || hurt ? reply.points - own.points : leastSaved);
    const bool open =
        !played.isPass() && coached.reply && !missedMore &&
        (hurt || punished || coached.lesson == Lesson::SaferEnding || (isClear && overLeft > 0 && overLeft >= untaken));
    if (open && !teachSaferEnding(coached, lexicon, before, reply, others) && coached.lesson == Lesson::SaferEnding)
        show(coached, own, Lesson::None, 0);
    coached.mark = markOfSoundMove(coached);
    if (isClear && coached.lesson != Lesson::SaferEnding) {
        coached.mark = open || (untaken <= 0 && coached.missed == 0 && overLeft > 0) ? Mark::LeftOpen
                       : coached.missed > 0 || untaken > 0                           ? Mark::Missed
                       : played.cards.empty()                                        ? Mark::Fine
                                                                                     : Mark::SpentCard;
    }
    if (coached.mark == Mark::Missed && coached.missed == 0)
        coached.hardToFind = {{best.move.cards, isFitToShow(lexicon, best.move.word) ? best.move.word : Word()},
                              best.points};
    coached.shownLeaves = coached.shown ? pointsLeftBy(lexicon, before, coached.shown->move) : 0;
    return coached;
}

CoachedMove coachMove(const Lexicon& lexicon, const GameRecord& record, std::size_t entry)
{
    const std::vector<RecordedMove>& moves = record.as<WrestlePlay>().moves;
    return coachMove(lexicon, positionOf(record, entry), moves[entry].move,
                     entry + 1 < moves.size() ? std::optional(moves[entry + 1].move) : std::nullopt);
}

std::vector<Moment> coachMoments(const GameRecord& record, int seat, const Lexicon& lexicon)
{
    const Wrestle end = positionOf(record);
    const int gap = gapOf(end, seat);
    std::vector<Moment> lessons;
    for (std::size_t entry = seat; entry < end.turns().size(); entry += end.seats())
        lessons.push_back(asLesson({.entry = entry, .move = coachMove(lexicon, record, entry), .gap = gap}, end, seat));
    if (lessons.empty())
        return {};

    std::vector<Moment> chosen;
    if (gap > 0 && record.isOver())
        chosen.push_back(turningPointOf(lessons));
    const std::vector<Moment> praises = praisesOf(lessons, lexicon);
    const auto addPraise = [&](std::size_t upTo) {
        for (const Moment& praise : praises) {
            const auto tellsOfIt = [&](const Moment& told) { return told.isAbout(praise.entry); };
            if (chosen.size() < upTo && std::ranges::none_of(chosen, tellsOfIt))
                chosen.push_back(praise);
        }
    };
    addPraise(chosen.size() + 1);
    const auto worth = [&](const Moment& moment) { return worthTelling(moment, chosen); };
    for (std::size_t count = chosen.size(); count < mostMoments; ++count) {
        if (const auto next = std::ranges::max_element(lessons, {}, worth); worth(*next) > 0)
            chosen.push_back(toldAfter(*next, chosen));
    }
    addPraise(mostMoments);
    return chosen;
}

bool wonByTricks(const GameRecord& record, int seat, const Lexicon& lexicon)
{
    const Wrestle end = positionOf(record);
    int byTricks = 0;
    for (const WrestleTurn& turn : end.turns()) {
        const auto id = lexicon.find(turn.move.word);
        if (turn.seat == seat && id &&
            turn.overlap > longestOverlapOf(lexicon, *id, turn.move.word.size(), WordRule::Fresh))
            byTricks += turn.points();
    }
    return end.finished() && gapOf(end, seat) < 0 && 2 * byTricks > end.scores()[seat];
}

} // namespace wordring
