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

ScoredMove scoredOf(const Prospect& prospect)
{
    return {prospect.move, prospect.points, prospect.net()};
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

Lesson lessonOf(const Lexicon& lexicon, const Wrestle& before, const Prospect& played, const Prospect& other)
{
    if (other.points > played.points) {
        const bool pays = other.points - other.cardPrice > played.points - played.cardPrice;
        return pays ? lessonOfMorePoints(before, played.move, other.move) : Lesson::None;
    }
    if (!other.move.cards.empty() || played.move.isPass())
        return Lesson::None;
    if (played.reply && other.net() - played.net() - played.cardPrice >= leastSaved &&
        leavesLessThan(lexicon, before, other.move, played.reply->points))
        return Lesson::EasyEnding;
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

Praise praiseOf(const CoachedMove& coached)
{
    const int points = coached.played.points;
    if (coached.lesson == Lesson::None) {
        if (points >= bigPoints || (points >= fairPoints && coached.standing >= Standing::Top))
            return Praise::Great;
        return points >= fairPoints || (points > 0 && coached.standing != Standing::Below) ? Praise::Good
                                                                                           : Praise::None;
    }
    const bool close = points >= fairPoints && coached.missed > 0 && coached.missed < points;
    return points >= bigPoints || close ? Praise::Good : Praise::None;
}

Stake stakeOf(const Moment& moment, const Wrestle& end, int seat)
{
    int rival = 0;
    for (int other = 0; other < end.seats(); ++other)
        rival = other == seat ? rival : std::max(rival, end.scores()[other]);
    const int gap = rival - end.scores()[seat];
    if (!end.finished() || gap < 0 || moment.move.missed <= gap)
        return Stake::None;
    if (moment.entry + 1 == end.turns().size())
        return Stake::Wins;
    return gap > 0 ? Stake::CoversGap : Stake::None;
}

Moment asLesson(Moment moment, const Wrestle& end, int seat)
{
    moment.stake = stakeOf(moment, end, seat);
    moment.cardsLeftOver =
        end.finished() && moment.move.lesson == Lesson::UseCard && moment.move.shown &&
        std::ranges::all_of(moment.move.shown->move.cards, [&](Card card) { return end.hand(seat).has(card); });
    return moment;
}

/// How much a lesson adds to the moments chosen so far; 0 if it would only repeat one.
int worthTelling(const Moment& moment, const std::vector<Moment>& chosen, const Wrestle& end)
{
    const CoachedMove& move = moment.move;
    if (move.lesson == Lesson::None || !move.shown)
        return 0;
    int worth = 24 * move.help; // Scaled so that no division below makes it 0.
    if (moment.stake == Stake::Wins)
        worth *= 4;
    // A danger that came to nothing teaches less, and so does a card, which is harder to see than a word.
    const bool punished = move.reply && moment.entry + 1 < end.turns().size() &&
                          end.turns()[moment.entry + 1].points() >= move.reply->points;
    if ((move.lesson == Lesson::EasyEnding && !punished) || move.shown->move.cards.size() > 1)
        worth /= 2;
    for (const Moment& told : chosen) {
        if (told.isPraise) {
            worth /= told.entry == moment.entry ? 3 : 1;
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
        if (!told.isPraise && told.move.lesson == moment.move.lesson)
            moment.repeatsLesson = true;
        // Once is enough to hear that a game could have been saved.
        if (told.stake != Stake::None && moment.stake == Stake::CoversGap)
            moment.stake = Stake::None;
    }
    return moment;
}

} // namespace

CoachedMove coachMove(const Lexicon& lexicon, const Wrestle& before, const Move& played)
{
    const Prospect own = prospectOf(lexicon, before, played);
    const std::vector<Prospect> others = everydayMoves(lexicon, before);
    CoachedMove coached{.played = scoredOf(own), .reply = own.reply, .builtOnWord = buildsOnLastWord(before, played)};
    for (const Prospect& other : others) {
        const int help = helpOf(own, other);
        if ((help < leastHelp && own.points > 0) || help <= coached.help)
            continue;
        if (const Lesson lesson = lessonOf(lexicon, before, own, other); lesson != Lesson::None) {
            coached.shown = scoredOf(other);
            coached.lesson = lesson;
            coached.help = help;
        }
    }
    if (const auto id = lexicon.find(played.word); !coached.shown && id && isPresentable(lexicon.facts(*id)))
        coached.shown = coached.played;
    if (!coached.shown && !others.empty()) {
        const auto appeal = [&](const Prospect& other) {
            // Where nothing is to be taught, a word that would read as a miss comes last.
            return std::pair(other.points <= own.points, (other.points - other.cardPrice) * other.ease);
        };
        coached.shown = scoredOf(std::ranges::max(others, {}, appeal));
    }
    coached.missed = coached.shown ? std::max(0, coached.shown->points - own.points) : 0;
    if (coached.missed > 0 && coached.shown && coached.lesson == Lesson::None)
        coached.lesson = lessonOfMorePoints(before, played, coached.shown->move);
    measureAgainstEveryday(coached, lexicon, before);
    coached.praise = praiseOf(coached);
    return coached;
}

std::vector<Moment> coachMoments(const GameRecord& record, int seat, const Lexicon& lexicon)
{
    const Wrestle end = positionOf(record);
    Wrestle position = positionOf(record, 0);
    std::vector<Moment> lessons;
    std::vector<Moment> praises;
    for (std::size_t entry = 0; entry < end.turns().size(); ++entry) {
        const WrestleTurn& turn = end.turns()[entry];
        if (turn.seat == seat) {
            const CoachedMove move = coachMove(lexicon, position, turn.move);
            lessons.push_back(asLesson({entry, false, move}, end, seat));
            const auto id = lexicon.find(turn.move.word);
            if (!turn.move.isPass() && !(id && lexicon.facts(*id).offensive))
                praises.push_back({entry, true, move});
        }
        position.play(turn.move);
    }
    std::ranges::stable_sort(praises, std::greater{}, [](const Moment& moment) {
        return std::tuple(moment.move.played.points, moment.move.praise, -moment.move.help);
    });

    std::vector<Moment> chosen;
    if (!praises.empty()) {
        chosen.push_back(praises.front());
        chosen.front().isBest = true;
    }
    const auto worth = [&](const Moment& moment) { return worthTelling(moment, chosen, end); };
    for (std::size_t count = 1; count < mostMoments && !lessons.empty(); ++count) {
        if (const auto next = std::ranges::max_element(lessons, {}, worth); worth(*next) > 0)
            chosen.push_back(toldAfter(*next, chosen));
    }
    for (const Moment& praise : praises) {
        if (chosen.size() < mostMoments && praise.move.praise != Praise::None &&
            std::ranges::count(chosen, praise.entry, &Moment::entry) == 0)
            chosen.push_back(praise);
    }
    return chosen;
}

} // namespace wordring
