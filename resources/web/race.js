// Word Forger races.

/** The order in which the rack's tiles lie, once the player has shuffled them. */
let shuffledRack = "";

/** @type {(record: GameRecord) => Round} */
const currentRound = (record) => record.played[record.played.length - 1];

/** @type {(record: GameRecord) => string[]} */
const rackTiles = (record) => {
    const rack = Array.from(currentRound(record).rack);
    const shuffled = Array.from(shuffledRack);
    return [...shuffled].sort().join("") === [...rack].sort().join("") ? shuffled : rack;
};

/** @type {(record: GameRecord) => void} */
const shuffleRack = (record) => {
    const tiles = rackTiles(record);
    for (shuffledRack = ""; tiles.length > 0;)
        shuffledRack += tiles.splice(Math.floor(Math.random() * tiles.length), 1)[0];
};

/** @type {(round: Round, seat: number) => {word: string, verdict: string, points: number}[]} */
const submissionsOf = (round, seat) => round.words
    .map((word, index) => ({ word, verdict: round.verdicts[index], points: round.points[index] }))
    .filter((_, index) => round.seats[index] === seat);

/** @type {(game: GameMessage) => number} */
const triesLeft = ({ record, you }) => (!isOurTurn() || state.memory.unsent.some((move) => !move.word) ? 0 :
    Math.max(0, record.submissions - submissionsOf(currentRound(record), you).length - state.memory.unsent.length));

/** @type {(game: GameMessage) => boolean} */
const showsSummary = ({ record }) => record.played.length > 1 && !state.memory.summaryRead;

/**
 * With a clock, the host starts each round for everyone at once.
 * @type {(game: GameMessage) => boolean}
 */
const awaitsClock = ({ record }) => Boolean(record.clockSeconds) && isOurTurn();

/**
 * A rival's wrong word could be any text, so it is not shown.
 * @type {(game: GameMessage, round: Round, seat: number) => Element}
 */
const wordsOfSeat = (game, round, seat) => {
    const words = submissionsOf(round, seat).map(({ word, verdict, points }) => {
        if (verdict !== "ok")
            return element("span.bad", {}, `✗ ${seat === game.you ? word : tr("wrongWord")} ${signed(points)}`);
        if (seat !== game.you && (game.masked || []).includes(word))
            return element("span", {}, `${"•".repeat(word.length)} ${signed(points)}`);
        return element("button.word", { type: "button", "data-act": "define " + word }, written(word) + " ",
            element("span.good", {}, signed(points)));
    });
    return element(".words", {}, ...words);
};

/** @type {(game: GameMessage, number: number) => Child[]} */
const roundSummary = (game, number) => {
    const { players, scores, played } = game.record;
    const round = played[number - 1];
    const rows = ranking(scores).map((seat) => element("li", {},
        element(".row", {}, element("span", {}, `${placeOf(scores, seat)}. `, nameTag(players, seat)),
            element("b", {}, String(scores[seat]))),
        round.seats.includes(seat) ? wordsOfSeat(game, round, seat) : element(".note", {}, tr("noWord"))));
    return [
        element(".row", {}, element("h2", {}, tr("roundOver", number)),
            element("span.note", {}, tr("target", round.target || 0))),
        round.listWord && button(".link", "define " + round.listWord, tr("listWord", written(round.listWord))),
        element("ol.panel", { id: "summary" }, ...rows),
        element("p.note.centred", {}, tr("tapForMeaning")),
    ];
};

/** @type {(game: GameMessage) => string} */
const waitingText = ({ record, you }) => {
    if ((record.players[you].firstEntry || 0) >= record.played.length)
        return tr("late");
    const others = state.waiting.filter((seat) => seat !== you && record.players[seat]);
    if (others.length > 3)
        return tr("waitingForMany", others.length);
    return others.length > 0 ? tr("waitingFor", others.map((seat) => isolatedName(record.players[seat])).join(", ")) : "";
};

const clueLine = () => {
    const clue = state.turn && state.turn.clue;
    if (!clue)
        return null;
    return element("p", { id: "clue", class: clue.found ? "good" : "" }, element("b", {},
        clue.found ? "✓ " + tr("listWord", written(clue.found)) : clue.text && tr("clue", clue.text)),
    !clue.found && element("span.note", {}, ` (${tr("letterCount", clue.length)})`));
};

/** @type {(game: GameMessage) => Child[]} */
const rackBoard = (game) => {
    const { record, you } = game;
    const tries = triesLeft(game);
    const word = Array.from(state.memory.word);
    const tiles = rackTiles(record);
    const taken = takenTiles(tiles, word);
    const points = word.length + (word.length >= 5 ? 5 : 0);
    const usual = word.length > 1 ? tr("wouldScore", points) : tries > 0 ? tr("makeWord") : "";
    return [
        roundHeader(record, record.played.length),
        element(".row", {}, element("h1", {}, nameTag(record.players, you), " ",
            element("span", { id: "score" }, String(record.scores[you]))),
        element("span.muted", {}, tr("place", placeOf(record.scores, you), record.players.length))),
        element(".panel.column", {}, clueLine(), wordsOfSeat(game, currentRound(record), you),
            element(".row", {}, element("span.muted", { id: "tries" }, tries > 0 ? tr("triesLeft", tries) : waitingText(game)),
                tries > 0 && button(".link", "endRound", tr("endRound")))),
        element(".column.grow", {}, element(".tiles", { id: "word" }, ...tiles.map((_, index) => (word[index] ?
            button(".tile.lit", "erase " + index, word[index].toUpperCase(),
                { "aria-label": tr("inWord", word[index].toUpperCase()) }) :
            element("span.tile.slot", {})))), messageLine(usual, "muted")),
        element(".tiles.rack", { class: tiles.length > 8 ? "long" : "" }, ...tiles.map((letter, index) =>
            button(".tile", `type ${letter} ${index}`, letter.toUpperCase(),
                { disabled: taken.includes(index) || tries === 0, "aria-label": tr("onRack", letter.toUpperCase()) }))),
        element(".row.actions", {}, button("", "shuffle", tr("shuffle")), button("", "clear", tr("clear")),
            button(".primary", "submit", tr("submit"), { disabled: tries === 0 })),
    ];
};

/**
 * The places of the tiles that were tapped, latest first, so that of two like letters the tapped one moves.
 * @type {number[]}
 */
const tappedTiles = [];

/**
 * The place on the rack of each letter of the word.
 * @type {(tiles: string[], word: string[]) => number[]}
 */
const takenTiles = (tiles, word) => word.reduce((taken, letter) => {
    const place = [...tappedTiles, ...tiles.keys()].find((index) => tiles[index] === letter && !taken.includes(index));
    return [...taken, place === undefined ? -1 : place];
}, /** @type {number[]} */ ([]));

/** @type {GameView} */
const raceView = {
    entry: (record) => record.played.length,
    apply(game, moved) {
        if (!moved.word)
            return;
        const round = currentRound(game.record);
        round.words.push(moved.word);
        round.verdicts.push(moved.verdict || "ok");
        round.points.push(moved.points);
        round.seats.push(moved.seat);
        const reason = moved.verdict ? verdictText(game.record, moved.verdict) + " " : "";
        tell(`${written(moved.word)}: ${reason}${signed(moved.points)}`, moved.verdict ? "bad" : "good");
    },
    type(game, letter) {
        if (triesLeft(game) === 0 || showsSummary(game))
            return;
        if (takenTiles(rackTiles(game.record), Array.from(state.memory.word + letter)).includes(-1))
            tell(tr("noSpare", letter.toUpperCase()), "bad");
        else
            state.memory.word += letter;
    },
    board(game) {
        if (!showsSummary(game))
            return rackBoard(game);
        return [...roundSummary(game, game.record.played.length - 1), element(".grow", {}),
            element(".row.actions", {}, awaitsClock(game) ? element("p.banner.grow.centred", {}, tr("nextRoundSoon")) :
                button(".primary", "nextRound", tr("nextRound")))];
    },
    result: (game) => roundSummary(game, game.record.played.length),
};
