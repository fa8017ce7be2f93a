// Word Wrestle. The overlaps and cards worked out here are previews: the host's answer alone counts.

/** @type {Card[]} */
const allCards = ["remove", "flip", "mirror"];
const chainColumns = 11;
const stairColumns = 13;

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

/**
 * The chain's end, and under it the word.
 * @type {(chain: string, word: string) => Element}
 */
const chainPicture = (chain, word) => {
    const reach = reachOf(chain, word);
    const shown = Math.min(chain.length, Math.max(reach, word.length - reach > 3 ? 5 : chainColumns - 3));
    const cut = shown < chain.length ? [element("span.tile.bare", {}, "…")] : [];
    const columns = Math.max(chainColumns - cut.length, shown - reach + word.length);
    const top = Array.from(chain.slice(-shown), (letter, index) => button(".tile", "begin " + chain.slice(index - shown), letter,
        { class: index >= shown - reach ? "lit" : "", "aria-label": tr("startWith", chain.slice(index - shown)),
            disabled: !isOurTurn() }));
    const bottom = word ? Array.from(word, (letter, index) => element("span.tile", { class: index < reach ? "lit" : "" }, letter)) :
        [element("span.tile.slot", {})];
    return element(".chain.column", {}, element(".tiles", { id: "chain" }, ...cut, ...top, ...gaps(columns - shown)),
        element(".tiles", { id: "word", role: "img", "aria-label": word || tr("startWord") },
            ...gaps(cut.length + shown - reach), ...bottom, ...gaps(columns - shown + reach - bottom.length)));
};

/** @type {(record: GameRecord, chain: string, word: string) => string} */
const draftText = (record, chain, word) => {
    const overlap = overlapOf(chain, word);
    const reach = reachOf(chain, word);
    if (reach > overlap)
        return tr("overlapSoFar", chain.slice(-reach), reach * reach);
    if (record.fresh && word && overlap === word.length)
        return tr("adds-nothing");
    return overlap > 0 ? tr("overlap", overlap, overlap * overlap) : tr(word ? "noOverlap" : "startWord");
};

/** @type {(game: GameMessage, chain: string) => Element} */
const cardButtons = ({ record, you }, chain) => element(".row.cards", {}, ...allCards.map((card) => {
    const used = record.moves.some((move, turn) => turn % record.players.length === you && (move.cards || []).includes(card));
    const order = state.memory.cards.indexOf(card) + 1;
    const result = order > 0 ? chain : afterCards(chain, [card]);
    const preview = (result.length > 6 ? "…" : "") + result.slice(-6);
    return element("button", { type: "button", "data-act": "card " + card, "aria-pressed": String(order > 0),
        disabled: used || !result || !isOurTurn() },
    (order > 0 ? `${order}. ` : "") + tr(card), element("span", {}, used ? tr("used") : preview));
}));

/**
 * Each word under the letters that it overlaps. A card, or a lack of room, starts a new flight.
 * @type {(record: GameRecord) => Element}
 */
const staircase = (record) => {
    let end = 0;
    /** @type {(word: string, overlap: number, label: string, seat: string) => Element} */
    const stair = (word, overlap, label, seat) => {
        const column = end >= overlap && end - overlap + word.length <= stairColumns ? end - overlap : 0;
        end = word ? column + word.length : end;
        return element("li", { class: seat }, element("button",
            { type: "button", "data-act": "define " + word, "aria-label": `${written(word)}, ${label}` },
            element("span.tiles", {}, ...gaps(column), ...Array.from(word, (letter, index) =>
                element("span.tile", { class: index < overlap ? "lit" : "" }, letter))),
            element("span.note", { class: seat && "name" }, label)));
    };
    return element("ol.panel.stairs", { id: "staircase", "aria-label": tr("wholeChain") },
        stair(record.start, 0, tr("start"), ""), ...record.moves.map(({ word = "", cards = [], points }, turn) => {
            const seat = turn % record.players.length;
            const name = isolatedName(record.players[seat]);
            end = cards.length > 0 ? 0 : end;
            const label = word ? [name, ...cards.map((card) => tr(card)), signed(points)].join(" · ") : tr("passed", name);
            return stair(word, Math.sqrt(points || 0), label, seatClass(record.players, seat));
        }));
};

/** @type {GameView} */
const wrestleView = {
    entry: (record) => record.moves.length,
    apply({ record }, moved) {
        record.moves.push(moved);
        const name = isolatedName(record.players[moved.seat]);
        const cards = (moved.cards || []).map((card) => tr(card) + ", ").join("");
        tell(moved.word ? tr("played", name, cards + written(moved.word), moved.points) : tr("passed", name), "");
    },
    type(game, letter) {
        if (isOurTurn() && state.memory.unsent.length === 0 && state.memory.word.length < 64)
            state.memory.word += letter;
    },
    board(game) {
        const { record, you } = game;
        const mover = record.moves.length % record.players.length;
        const chain = afterCards((state.turn && state.turn.chain) || record.start, state.memory.cards);
        const name = isolatedName(record.players[mover]);
        const lastWord = record.moves.map((move) => move.word).filter(Boolean).pop() || record.start;
        const rows = keyboardRows();
        return [
            roundHeader(record, Math.min(record.rounds, Math.floor(record.moves.length / record.players.length) + 1)),
            element("h1.name", { class: seatClass(record.players, mover) }, tr(mover === you ? "yourTurn" : "waitingFor", name)),
            element(".words.note", { id: "scores" }, ...record.scores.map((score, seat) =>
                element("span", {}, nameTag(record.players, seat), ` ${score} `))),
            element(".panel.column.grow", {}, button(".link.note", "define " + lastWord, tr("meaningOf", written(lastWord).slice(0, 20))),
                chainPicture(chain, state.memory.word),
                messageLine(isOurTurn() ? draftText(record, chain, state.memory.word) : "", state.memory.word ? "accent" : "muted")),
            cardButtons(game, chain),
            element(".keys.column", {}, ...rows.map((row, index) => element(".tiles", {},
                ...Array.from(row, (letter) => button(".tile", "type " + letter, letter)),
                index === rows.length - 1 && button(".tile.wide", "erase", "⌫", { "aria-label": tr("erase") })))),
            element(".row.actions", {}, button("", "clear", tr("clear")),
                button(".primary", "submit", tr("playWord"), { disabled: !isOurTurn() })),
        ];
    },
    result: ({ record }) => [
        element("ol.panel", { id: "summary" }, ...ranking(record.scores).map((seat) => element("li.row", {},
            element("span", {}, `${placeOf(record.scores, seat)}. `, nameTag(record.players, seat)),
            element("b", {}, String(record.scores[seat]))))),
        element("p.note.centred", {}, tr("tapForMeaning")),
        staircase(record),
    ],
};
