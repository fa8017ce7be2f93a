// Word Wrestle. The overlaps and cards worked out here are previews: the host's answer alone counts.

/** @type {Card[]} */
const allCards = ["remove", "flip", "mirror"];
const chainColumns = 11;
const stairColumns = 13;
/** Of a rival's offensive word, the chain shows only enough to go on from. */
const unmaskedLetters = 2;

/** @type {(chain: string, cards: Card[]) => string} */
const afterCards = (chain, cards) => cards.reduce((letters, card) => {
    if (card === "remove")
        return letters.slice(0, -1);
    if (card === "flip")
        return Array.from(letters).reverse().join("");
    return letters.replace(/[unmwdb]/g, (letter) => "nuwmbd"["unmwdb".indexOf(letter)]);
}, chain);

/** @type {(chain: string, word: string) => number} */
const overlapOf = (chain, word) => {
    let length = Math.min(chain.length, word.length);
    while (!chain.endsWith(word.slice(0, length)))
        --length;
    return length;
};

/**
 * The longest end of the chain that the word is on its way to.
 * @type {(chain: string, word: string) => number}
 */
const reachOf = (chain, word) => {
    let length = word ? Math.min(chain.length, chainColumns - 3) : 0;
    while (length > word.length && !chain.slice(-length).startsWith(word))
        --length;
    return Math.max(length > word.length ? length : 0, overlapOf(chain, word));
};

/** @type {(count: number) => Element[]} */
const gaps = (count) => Array.from({ length: Math.max(0, count) }, () => element("span.tile.bare", {}));

/** @type {(record: GameRecord, turn: number) => number} */
const moverOf = (record, turn) => turn % record.players.length;

/**
 * The chain as it is shown, with dots in the rivals' offensive words.
 * @type {(game: GameMessage) => string}
 */
const maskedChain = ({ record, you }) => record.moves.reduce((before, { word = "", cards = [], points = 0 }, turn) => {
    const chain = afterCards(before, cards);
    const letters = isMasked(word, moverOf(record, turn) === you) ?
        dots(word.slice(unmaskedLetters)) + word.slice(-unmaskedLetters) : word;
    return chain.slice(0, chain.length - Math.sqrt(points)) + letters;
}, record.start);

/**
 * The chain's end, and under it the word. `faces` is the chain as it is shown.
 * @type {(chain: string, faces: string, word: string, isOpen: boolean) => Element}
 */
const chainPicture = (chain, faces, word, isOpen) => {
    const reach = reachOf(chain, word);
    const shown = Math.min(chain.length, Math.max(reach, word.length - reach > 3 ? 5 : chainColumns - 3));
    const cut = shown < chain.length ? [element("span.tile.bare", {}, "…")] : [];
    const columns = Math.max(chainColumns - cut.length, shown - reach + word.length);
    const top = Array.from(faces.slice(-shown), (letter, index) => button(".tile", "begin " + chain.slice(index - shown), letter,
        { class: index >= shown - reach ? "lit" : "", "aria-label": tr("startWith", faces.slice(index - shown)), disabled: !isOpen }));
    const bottom = word ? Array.from(word, (letter, index) => element("span.tile", { class: index < reach ? "lit" : "" }, letter)) :
        [element("span.tile.slot", {})];
    return element(".chain.column", { class: state.memory.unsent.length > 0 ? "sending" : "" },
        element(".tiles", { id: "chain" }, ...cut, ...top, ...gaps(columns - shown)),
        element(".tiles", { id: "word", role: "img", "aria-label": word || tr("startWord") },
            ...gaps(cut.length + shown - reach), ...bottom, ...gaps(columns - shown + reach - bottom.length)));
};

/** @type {(record: GameRecord, chain: string, faces: string, word: string) => string} */
const draftText = (record, chain, faces, word) => {
    const overlap = overlapOf(chain, word);
    const reach = reachOf(chain, word);
    if (reach > overlap)
        return tr("overlapSoFar", faces.slice(-reach), reach * reach);
    if (record.fresh && word && overlap === word.length)
        return tr("adds-nothing");
    return overlap > 0 ? tr("overlap", overlap, overlap * overlap) : tr(word ? "noOverlap" : "startWord");
};

/** @type {(game: GameMessage, faces: string) => Element} */
const cardButtons = (game, faces) => element(".row.cards", {}, ...allCards.map((card) => {
    const used = wrestleView.ownMoves(game).some((move) => (move.cards || []).includes(card));
    const order = state.memory.cards.indexOf(card) + 1;
    const result = order > 0 ? faces : afterCards(faces, [card]);
    const preview = (result.length > 6 ? "…" : "") + result.slice(-6);
    return button("", "card " + card, [(order > 0 ? `${order}. ` : "") + tr(card), element("span", {}, used ? tr("used") : preview)],
        { "aria-pressed": String(order > 0), disabled: used || !result || !mayDraft(game) });
}));

/**
 * Each word under the letters that it overlaps. A card, or a lack of room, starts a new flight.
 * @type {(game: GameMessage) => Element}
 */
const staircase = ({ record, you }) => {
    let end = 0;
    /** @type {(word: string, overlap: number, masked: boolean, ...label: Child[]) => Element} */
    const stair = (word, overlap, masked, ...label) => {
        const column = end >= overlap && end - overlap + word.length <= stairColumns ? end - overlap : 0;
        end = word ? column + word.length : end;
        const tiles = element("span.tiles", {}, ...gaps(column), ...Array.from(masked ? dots(word) : word, (letter, index) =>
            element("span.tile", { class: index < overlap ? "lit" : "" }, letter)));
        return element("div", {}, word && !masked ? button("", "define " + word, tiles, { "aria-label": written(word) }) : tiles,
            element(".row.note", {}, ...label));
    };
    return element("ol.panel.scroll.stairs", { id: "staircase", "aria-label": tr("allMoves") },
        element("li", {}, stair(record.start, 0, false, tr("start"))), ...record.moves.map((move, turn) => {
            const player = record.players[moverOf(record, turn)];
            const { word = "", cards = [], points = 0 } = move;
            end = cards.length > 0 ? 0 : end;
            return element("li", { class: colourOf(player) }, stair(word, Math.sqrt(points), isMasked(word, moverOf(record, turn) === you),
                nameTag(player), element("b", {}, [...cards.map((card) => tr(card)), word ? signed(points) : tr("passed")].join(" · "))));
        }));
};

/**
 * The latest moves, newest first.
 * @type {(game: GameMessage) => Element}
 */
const latestMoves = ({ record, you }) => {
    const first = Math.max(0, record.moves.length - 8);
    const rows = record.moves.slice(first).map(({ word = "", cards = [], points = 0 }, index) => {
        const seat = moverOf(record, first + index);
        const shown = !word ? element("span.muted", {}, tr("passed")) : isMasked(word, seat === you) ? element("span", {}, dots(word)) :
            button(".link", "define " + word, written(word));
        return element("li.row", {}, nameTag(record.players[seat]), element("span.note", {}, cards.map((card) => tr(card)).join(", ")),
            shown, element("b", {}, signed(points)));
    });
    const oldest = first > 0 ? button(".link", "open moves", tr("allMoves")) :
        button(".link", "define " + record.start, written(record.start));
    return element("ol.scroll.moves", { id: "latest", "aria-label": tr("latestMoves") }, ...rows.reverse(),
        element("li.row", {}, element("span.who.muted", {}, first === 0 && tr("start")), oldest));
};

/** @type {GameView} */
const wrestleView = {
    entry: (record) => record.moves.length,
    apply({ record, you }, moved) {
        record.moves.push(moved);
        const { word = "", cards = [], seat, points } = moved;
        const name = isolated(nameOf(record.players[seat]));
        const played = [...cards.map((card) => tr(card)), isMasked(word, false) ? dots(word) : written(word)].join(", ");
        if (seat !== you)
            speak(word ? tr("played", name, played, points) : `${name}: ${tr("passed")}`);
    },
    ownMoves: ({ record, you }) => record.moves.filter((_, turn) => moverOf(record, turn) === you),
    verdict(game, { word, points }) {
        if (word)
            return { text: `✓ ${written(word)} ${signed(points)}`, tone: "good" };
        return { text: tr(state.clock && secondsLeft(state.clock) <= 1 ? "timeRanOut" : "turnPassed"), tone: "bad" };
    },
    type(game, letter) {
        if (state.memory.word.length < 64)
            state.memory.word += letter;
    },
    // The word stays on show until it is played, and after a refusal.
    submit: () => propose(state.memory.word),
    prompt: (game) => `${tr("yourTurn", nameOf(game.record.players[game.you]))}. ${tr("chainEnds", spelled(maskedChain(game).slice(-6)))}`,
    rules: (settings) => [
        element("p", {}, tr("wrestleRules")), element("p", {}, tr("rootRule")), settings.fresh && element("p", {}, tr("freshRule")),
        element("p", {}, tr("cardRule")),
        element("dl", {}, ...allCards.map((card) => element("div", {}, element("dt", {}, tr(card)), element("dd", {}, tr(`${card}Does`))))),
    ],
    standings: (record) => record.scores,
    board(game) {
        const { record, you } = game;
        const { word, cards, unsent } = state.memory;
        const mover = record.players[moverOf(record, record.moves.length)];
        const isOurs = mover === record.players[you];
        const faces = afterCards(maskedChain(game), cards);
        const chain = state.turn && state.turn.chain ? afterCards(state.turn.chain, cards) : faces;
        const disabled = !mayDraft(game);
        const rows = keyboardRows();
        const scores = record.players.map((player, index) =>
            element(".row", {}, nameTag(player), element("b.score", {}, String(record.scores[index]))));
        const seat = seatOf(mover);
        const title = tr(isOurs ? "yourTurn" : seat && seat.state === "away" ? "isAway" : "waitingFor", isolated(nameOf(mover)));
        return {
            name: "board",
            head: roundHead(record, Math.min(record.rounds, Math.floor(record.moves.length / record.players.length) + 1)),
            first: [
                element(".standing", {}, element("h1.name", { id: "phase", class: colourOf(mover) }, title),
                    element(".chips", { id: "scores", class: record.players.length > 6 ? "many" : "" }, ...scores)),
                element(".panel.column.grow", {}, latestMoves(game), verdictLine(), chainPicture(chain, faces, word, !disabled),
                    draftLine(isOurs ? draftText(record, chain, faces, word) : "", word ? "accent" : "muted")),
            ],
            second: [
                cardButtons(game, faces),
                element(".keys.column", {}, ...rows.map((row, index) => element(".tiles", {},
                    ...Array.from(row, (letter) => button(".tile", "type " + letter, letter, { disabled })),
                    index === rows.length - 1 && button(".tile.wide", "erase", "⌫", { "aria-label": tr("erase"), disabled })))),
                element(".row", {}, button("", "clear", tr("clear"), { disabled }),
                    button(".primary", "submit", tr(unsent.length > 0 ? "onItsWay" : "playWord"), { disabled })),
            ],
        };
    },
    result: (game) => ({
        first: [verdictLine(), standingsList(game, game.record.scores)],
        second: [staircase(game), element("p.note.centred", {}, tr("tapForMeaning"))],
    }),
};
