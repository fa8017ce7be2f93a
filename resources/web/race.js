// Word Forger races.

/** The order in which the rack's tiles lie, once the player has shuffled them. */
let shuffledRack = "";
/** The board names this many rivals. More are only counted. */
const mostRivalsNamed = 5;
/** Of more words than this, a rival's row has only the best. */
const mostWordsInRow = 5;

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

/** @type {(round: Round, seat: number) => (Move & {word: string})[]} */
const submissionsOf = (round, seat) => round.words
    .map((word, index) => ({ word, verdict: round.verdicts[index], points: round.points[index] }))
    .filter((_, index) => round.seats[index] === seat);

/**
 * Everyone's total after that many rounds. A total never goes below 0.
 * @type {(record: GameRecord, rounds: number) => number[]}
 */
const totalsAfter = (record, rounds) => {
    const totals = record.players.map(() => 0);
    for (const { seats, points } of record.played.slice(0, rounds))
        seats.forEach((seat, index) => totals[seat] = Math.max(0, totals[seat] + points[index]));
    return totals;
};

/**
 * Whether the player had too few points to pay for a wrong word of the latest round in full.
 * @type {(game: GameMessage, words: Move[]) => boolean[]}
 */
const sparedPenalties = ({ record, you }, words) => {
    let total = totalsAfter(record, record.played.length - 1)[you];
    return words.map(({ points }) => {
        const unfloored = total + points;
        total = Math.max(0, unfloored);
        return unfloored < 0;
    });
};

/** @type {(game: GameMessage) => number} */
const triesLeft = ({ record, you }) => {
    const { unsent } = state.memory;
    if (!isOurTurn() || unsent.some((move) => !move.word))
        return 0;
    return Math.max(0, (record.submissions || Infinity) - submissionsOf(currentRound(record), you).length - unsent.length);
};

/** @type {(round: Round, word: string) => boolean} */
const usesEveryTile = (round, word) => word.length === round.rack.length;

/**
 * A rival's wrong word could be any text, so it is not shown.
 * @type {(round: Round, move: Move & {word: string}, isOwn: boolean) => Element}
 */
const wordChip = (round, { word, verdict, points }, isOwn) => {
    if (verdict !== "ok")
        return element("span.bad", {}, `✗ ${isOwn ? word : tr("wrongWord")} ${signed(points)}`);
    if (isMasked(word, isOwn))
        return element("span", {}, `${dots(word)} ${signed(points)}`);
    return button(".word", "define " + word, [written(word) + " ", element("span.good", {}, signed(points))],
        { class: usesEveryTile(round, word) ? "full" : "" });
};

/** @type {(round: Round, seat: number) => Element | null} */
const rivalsWords = (round, seat) => {
    const words = submissionsOf(round, seat);
    const shown = words.length > mostWordsInRow ? [...words].sort((one, other) => other.points - one.points).slice(0, 2) : words;
    return words.length === 0 ? null : element(".words", {}, ...shown.map((move) => wordChip(round, move, false)),
        words.length > shown.length && element("span.note", {}, tr("andMore", words.length - shown.length)));
};

/** @type {(round: Round, seat: number, blanks: Blank[], rank?: string) => Element} */
const blanksProgress = (round, seat, blanks, rank) => {
    const words = submissionsOf(round, seat);
    const found = words.filter(({ word }) => blanks.includes(word)).length;
    return element(".row.progress", { id: "progress" }, element("b", {}, rank && reasonText(rank)),
        element("progress", { value: String(found), max: String(blanks.length || 1), "aria-hidden": "true" }),
        element("span", {}, `${found} / ${blanks.length}`),
        words.length > found && element("span.accent", { role: "img", "aria-label": tr("rarerCount", words.length - found) },
            `★${words.length - found}`));
};

/** @type {(blanks: Blank[], latest: string) => Element} */
const blanksGrid = (blanks, latest) => element(".blanks.fit", { id: "blanks" }, ...blanks.map((blank) => {
    const isFound = typeof blank === "string";
    return element("span.blank", { role: "img", "aria-label": isFound ? written(blank) : tr("letterCount", blank),
        class: blank === latest ? "found latest" : isFound ? "found" : "" },
    ...Array.from(isFound ? blank.toUpperCase() : " ".repeat(blank), (letter) => element("span", {}, letter)));
}));

/**
 * How the latest round went, once it is over: the player's own part, and then everyone's.
 * @type {(game: GameMessage) => {first: Child[], second: Child[]}}
 */
const roundSummary = (game) => {
    const { record, you } = game;
    if (record.spelling)
        return spellingReveal(game);
    const round = currentRound(record);
    const scores = totalsAfter(record, record.played.length);
    const score = scores[you] - totalsAfter(record, record.played.length - 1)[you];
    const words = submissionsOf(round, you);
    const found = words.filter((move) => move.verdict === "ok").map((move) => move.word);
    const rank = round.ranks && round.ranks[you];
    const goal = !record.allWords && (round.target || round.best);
    const hasEveryTile = found.some((word) => usesEveryTile(round, word));
    // Whoever met the target with other words has missed nothing, unless it is a word that uses every letter.
    const rest = (round.blanks || round.targetWords || []).map(String).reverse().filter((word) => !found.includes(word) &&
        word !== round.listWord && (!goal || score < goal || (usesEveryTile(round, word) && !hasEveryTile)));
    const isTriumph = round.blanks ? round.blanks.every((blank) => found.includes(String(blank))) :
        hasEveryTile && ["perfect", "wordsmith"].includes(rank || "");
    /** @type {(word: string) => Element} */
    const unplayed = (word) => (isMasked(word, false) ? element("span", {}, dots(word)) :
        button(".word", "define " + word, written(word), { class: usesEveryTile(round, word) ? "full" : "" }));
    const verdictSaysSo = String(verdictLine().textContent).includes(tr("neverBelowZero"));
    const own = element(".panel.column.scroll", { id: "own", class: isTriumph ? "triumph" : "" },
        element(".row", {}, element("b", {}, tr("roundScore", record.played.length), " ",
            element("span.accent", { id: "round-score" }, goal ? `${score} / ${goal}` : signed(score))),
        !record.allWords && element("b", {}, rank && reasonText(rank))),
        record.allWords && blanksProgress(round, you, round.blanks || [], rank), verdictLine(),
        round.listWord && element(".words", {}, tr("listWord", ""), unplayed(round.listWord)),
        rest.length > 0 && element(".words", { id: "rest" }, element("h2", {}, tr("theRest")), ...rest.map(unplayed)),
        words.length > 0 && element(".words", {}, element("h2", {}, tr("yourWords")), ...words.map((move) => wordChip(round, move, true))),
        sparedPenalties(game, words).includes(true) && !verdictSaysSo && element("p.note", {}, tr("neverBelowZero")),
        element("p.note", {}, tr("tapForMeaning")));
    return {
        first: [ownStanding(game, scores[you], scores), hasJoined(game) ? own : !record.finished && element("p.banner", {}, tr("late"))],
        second: [standingsList(game, scores, (seat) => seat !== you && rivalsWords(round, seat))],
    };
};

/** @type {(game: GameMessage) => boolean} */
const hasJoined = ({ record, you }) => (record.players[you].firstEntry || 0) < record.played.length;

/** @type {(game: GameMessage, score: number, standings: number[] | null) => Element} */
const ownStanding = ({ record, you }, score, standings) => element(".row.standing", {},
    element("h1.row", {}, nameTag(record.players[you]), element("span.score", { id: "score" }, String(score))),
    element("span.muted", { id: "place" }, standings && placeText(standings, you)));

/**
 * That the rivals are playing, and never what.
 * @type {(game: GameMessage) => Element}
 */
const rivalsLine = ({ record, you }) => {
    const { seats, tries } = state.waiting || { seats: [...record.players.keys()], tries: /** @type {number[]} */ ([]) };
    const rivals = [...record.players.keys()].filter((seat) => seat !== you && hasJoined({ type: "game", record, you: seat }));
    const isDone = (/** @type {number} */ seat) => !seats.includes(seat) && !absenceOf(record.players[seat]);
    if (rivals.length > mostRivalsNamed) {
        return element("p.note", { id: "rivals" }, tr("othersProgress", rivals.reduce((sum, seat) => sum + (tries[seat] || 0), 0),
            rivals.filter(isDone).length, rivals.length));
    }
    return element(".chips", { id: "rivals" }, ...rivals.map((seat) => element(".row", {}, nameTag(record.players[seat]),
        element("span.score", {}, (isDone(seat) ? "✓" : "") + (tries[seat] || 0) + (record.submissions ? "/" + record.submissions : "")))));
};

/** @type {(game: GameMessage) => string} */
const waitingText = (game) => {
    if (!hasJoined(game))
        return tr("late");
    const { players } = game.record;
    const others = (state.waiting ? state.waiting.seats : []).filter((seat) => seat !== game.you && players[seat]);
    if (others.length > 1)
        return tr("waitingForMany", others.length);
    return others.length > 0 ? tr("waitingFor", isolated(nameOf(players[others[0]]))) : "";
};

/** @type {(record: GameRecord) => Child} */
const clueLine = ({ spelling }) => {
    const clue = state.turn && state.turn.clue;
    if (spelling)
        return clue && clue.text && element("p.clue.asked.scroll", { id: "clue" }, clue.text);
    return clue && element("p.clue.scroll", { id: "clue", class: clue.found ? "good" : "" },
        clue.found ? "✓ " + tr("listWord", written(clue.found)) : clue.text && tr("clue", clue.text),
        !clue.found && element("span.note", {}, ` (${tr("letterCount", clue.length)})`));
};

/**
 * What the player has found so far. Before their first word there is room for the rules.
 * @type {(game: GameMessage) => Child[]}
 */
const findings = (game) => {
    const { record, you } = game;
    const round = currentRound(record);
    const words = submissionsOf(round, you);
    if (record.allWords) {
        const { blanks = round.blanks || [], rank = "" } = state.turn || {};
        const { verdict } = state.memory;
        const latest = words.map((move) => move.word).pop() || "";
        const isRarer = latest && !blanks.includes(latest) && verdict && verdict.tone === "good";
        return [blanksProgress(round, you, blanks, rank), blanksGrid(blanks, latest),
            verdict ? verdictLine(isRarer ? " · " + tr("rarerWord") : "") : element("p.verdict.muted", {}, tr("allWordsGoal"))];
    }
    const tries = triesLeft(game);
    const played = record.spelling ? wrongTries(round, you).slice(0, -1) : words.map((move) => wordChip(round, move, true));
    return [verdictLine(), element(".column.scroll.spare", {}, state.memory.answered === 0 ?
        element("p.note", { id: "rules" }, tr(record.spelling ? "spellingRules" : "forgerRules")) : element(".words", {}, ...played)),
    tries > 0 && element(".row", {}, element("span.muted", { id: "tries" }, tr("triesLeft", tries)),
        button(".link", "open endRound", tr("endRound")))];
};

/**
 * The draft. Until the next one is begun, a word that used every letter stays there.
 * @type {(tiles: string[], word: string[]) => Element}
 */
const draftTiles = (tiles, word) => {
    const { verdict, unsent } = state.memory;
    const showpiece = word.length === 0 && verdict && verdict.showpiece && takenTiles(tiles, Array.from(verdict.showpiece));
    const letters = word.length === 0 && unsent.length > 0 ? unsent[unsent.length - 1].word : "";
    if (!letters && showpiece && !showpiece.includes(-1)) {
        return element(".tiles.draft.showpiece", { id: "word" },
            ...showpiece.map((place) => element("span.tile", {}, tiles[place].toUpperCase())));
    }
    return element(".tiles.draft", { id: "word", class: letters ? "sending" : "" }, ...tiles.map((_, index) => {
        const letter = (word[index] || letters.charAt(index)).toUpperCase();
        return letter ? button(".tile.lit", "erase " + index, letter, { "aria-label": tr("inWord", letter), disabled: !word[index] }) :
            element("span.tile.slot", {});
    }));
};

/** @type {GameView} */
const raceView = {
    entry: (record) => record.played.length,
    apply({ record }, { word, verdict = "ok", points, seat }) {
        const round = currentRound(record);
        if (word) {
            round.words.push(word);
            round.verdicts.push(verdict);
            round.points.push(points);
            round.seats.push(seat);
        }
    },
    ownMoves: ({ record, you }) => /** @type {Move[]} */ ([]).concat(...record.played.map((round) => submissionsOf(round, you))),
    verdict(game, { word = "", verdict = "ok", points }) {
        const round = currentRound(game.record);
        if (game.record.spelling) {
            // The word may have ended its round, and the next may be here already.
            const own = game.record.played.filter((each) => submissionsOf(each, game.you).length > 0).pop();
            return spellingVerdict(own || round, { word, verdict, points });
        }
        if (verdict !== "ok") {
            const spared = sparedPenalties(game, submissionsOf(round, game.you)).pop() ? " " + tr("neverBelowZero") : "";
            return { text: `✗ ${word} ${signed(points)}: ${faultText(game.record, verdict)}${spared}`, tone: "bad" };
        }
        const text = `${written(word)} ${signed(points)}`;
        return usesEveryTile(round, word) ? { text: `★ ${text} · ${tr("everyLetter")}`, tone: "great", showpiece: word } :
            { text: "✓ " + text, tone: "good" };
    },
    type(game, letter) {
        if (takenTiles(rackTiles(game.record), Array.from(state.memory.word + letter)).includes(-1))
            speak(state.slip = tr("noSpare", letter.toUpperCase()));
        else
            state.memory.word += letter;
    },
    // The next word can be begun while this one is on its way.
    submit() {
        const { word } = state.memory;
        state.memory.word = "";
        propose(word);
    },
    prompt: ({ record }) => tr("yourLetters", spelled(currentRound(record).rack)) +
        (state.turn && state.turn.clue ? ". " + state.turn.clue.text : ""),
    rules: ({ allWords, spelling, submissions = 0, gentle }) => (allWords ? [tr("allWordsGoal"), tr("allWordsRules"), tr("raceRule")] :
        spelling ? [tr("spellingRules"), tr("spellingPoints"), tr("triesRule", submissions)] :
            [tr("forgerRules"), gentle && tr("gentleRule"), tr("triesRule", submissions), tr("targetRule"), tr("raceRule")])
        .map((text) => text && element("p", {}, text)),
    // The player's own points of this round would put every player in first place.
    standings: (record) => totalsAfter(record, record.played.length - 1),
    board(game) {
        const { record, you } = game;
        const disabled = !mayDraft(game);
        const word = Array.from(state.memory.word);
        const tiles = rackTiles(record);
        const taken = takenTiles(tiles, word);
        const isLongEnough = word.length >= (record.allWords ? 3 : 2);
        const points = word.length + (word.length >= 5 ? 5 : 0);
        const usual = disabled ? waitingText(game) : record.spelling ? spellingStake(game) :
            isLongEnough ? tr("wouldScore", points) : tr("makeWord");
        return {
            name: "board", head: roundHead(record, record.played.length),
            first: [ownStanding(game, record.scores[you], record.played.length > 1 ? raceView.standings(record) : null),
                element(".panel.column.grow", {}, clueLine(record), record.spelling && sayButton(game), ...findings(game))],
            second: [
                rivalsLine(game), record.spelling ? answerBoxes(game, word) : draftTiles(tiles, word), draftLine(usual, "muted"),
                element(".tiles.rack", { class: tiles.length > 12 ? "longest-rack" : tiles.length > 8 ? "long-rack" : "" },
                    ...tiles.map((letter, index) => button(".tile", `type ${letter} ${index}`, letter.toUpperCase(),
                        { disabled: disabled || taken.includes(index) }))),
                element(".row", {}, button(".icon", "shuffle", "⇄", { "aria-label": tr("shuffle"), disabled }),
                    button(".icon", "erase", "⌫", { "aria-label": tr("erase"), disabled }),
                    record.allWords ? button("", "open endRound", tr("done"), { disabled }) :
                        button("", "clear", tr("clear"), { disabled }),
                    button(".primary", "submit", tr("submit"), { disabled })),
            ],
        };
    },
    result: (game) => (listRounds(game).length > 0 ? wordsToLearn(game) : roundSummary(game)),
};
