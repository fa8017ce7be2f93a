// What taps and keys do, and the start of the page.

const join = () => {
    recall();
    Object.assign(state, { status: "connecting", parting: "", game: null, table: null, turn: null });
    connect();
};

/** @type {(word: string) => void} */
const propose = (word) => {
    state.memory.unsent.push({ word, cards: [...state.memory.cards] });
    sendNextMove();
};

/** @type {(game: GameMessage) => void} */
const submit = (game) => {
    const { word, unsent } = state.memory;
    if (game.record.game === "forger" && word && triesLeft(game) > 0) {
        state.memory.word = "";
        propose(word);
    } else if (game.record.game === "wrestle" && word && isOurTurn() && unsent.length === 0) {
        // The word stays on show until it is played, and after a refusal.
        propose(word);
    }
};

/**
 * These change the draft, and each takes the words that follow its name in `data-act`.
 * @type {Record<string, (game: GameMessage, ...values: string[]) => void>}
 */
const draftActions = {
    type(game, letter, tile) {
        if (!state.memory.word)
            tappedTiles.length = 0;
        if (tile)
            tappedTiles.unshift(Number(tile));
        gameViews[game.record.game].type(game, letter);
    },
    erase(game, place = "-1") {
        const letters = Array.from(state.memory.word);
        letters.splice(Number(place), 1);
        state.memory.word = letters.join("");
    },
    clear() {
        Object.assign(state.memory, state.memory.word ? { word: "" } : { cards: [] });
    },
    begin(game, letters) {
        state.memory.word = letters;
    },
    card(game, name) {
        const card = /** @type {Card} */ (name);
        const { cards } = state.memory;
        state.memory.cards = cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card];
    },
    shuffle: (game) => shuffleRack(game.record),
    submit,
    endRound: () => propose(""),
    nextRound() {
        state.memory.summaryRead = true;
    },
};

/** @type {Record<string, (value: string) => void>} */
const tableActions = {
    join,
    leave() {
        send({ type: "leave" });
        hangUp();
        Object.assign(state, { status: "outside", memory: freshMemory(), table: null });
    },
    rematch: () => send({ type: "rematch" }),
    define: (word) => send({ type: "define", word }),
    closeMeaning() {
        state.meaning = null;
    },
};

/** @type {(act: string) => void} */
const perform = (act) => {
    const [name, ...values] = act.split(" ");
    if (name in tableActions) {
        tableActions[name](values[0]);
    } else if (state.game && !state.game.record.finished) {
        state.message = state.meaning = null;
        draftActions[name](state.game, ...values);
    }
    show();
};

/**
 * The letters that a key types, with any accent folded that the alphabet lacks. After a dead key a browser may report
 * only the plain letter, which then stands for the alphabet's accented one.
 * @type {(key: string, afterDeadKey: boolean) => string[]}
 */
const lettersOfKey = (key, afterDeadKey) => {
    const alphabet = Array.from(keyboardRows().join(""));
    const typed = key.length === 1 ? key.toLowerCase() : "";
    const accented = afterDeadKey && alphabet.find((letter) => letter !== typed && letter.normalize("NFD")[0] === typed);
    if (accented || alphabet.includes(typed))
        return [accented || typed];
    const plain = { ß: "ss", æ: "ae", œ: "oe" }[typed] || typed.normalize("NFD").charAt(0);
    return Array.from(plain).filter((letter) => alphabet.includes(letter));
};

/**
 * The action of any other key; empty if it has none.
 * @type {(event: KeyboardEvent, game: GameMessage) => string}
 */
const actionOfKey = ({ key, repeat }, game) => {
    // A button that was reached with Tab answers Enter and Space itself.
    const isOnButton = tabbed && document.activeElement instanceof HTMLButtonElement;
    const race = game.record.game === "forger";
    const card = document.querySelector(`[data-act="card ${allCards[Number(key) - 1]}"]:enabled`);
    if (card)
        return card.getAttribute("data-act") || "";
    switch (key) {
    case "Enter":
        if (isOnButton || repeat)
            return "";
        // A second Enter, meant for the last word, must not skip the summary.
        return race && showsSummary(game) ? (!awaitsClock(game) && Date.now() - typedAt > 600 ? "nextRound" : "") : "submit";
    case " ":
        return race && !isOnButton ? "shuffle" : "";
    case "Backspace":
        return "erase";
    case "Escape":
        return state.meaning ? "closeMeaning" : "clear";
    default:
        return "";
    }
};

let tabbed = false;
let typedAt = 0;
let afterDeadKey = false;

document.addEventListener("keydown", (event) => {
    if (!state.game || state.status === "outside" || event.ctrlKey || event.metaKey || event.altKey)
        return;
    const ignored = state.game.record.finished && event.key !== "Escape";
    const letters = ignored ? [] : lettersOfKey(event.key, afterDeadKey);
    const acts = letters.map((letter) => "type " + letter).concat(ignored ? [] : actionOfKey(event, state.game) || []);
    afterDeadKey = event.key === "Dead" || (afterDeadKey && event.key === "Shift");
    tabbed = event.key === "Tab" || (tabbed && letters.length === 0);
    for (const act of acts) {
        typedAt = Date.now();
        event.preventDefault();
        perform(act);
    }
});

document.addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element && target.closest("[data-act]");
    if (pressed)
        perform(pressed.getAttribute("data-act") || "");
});

document.addEventListener("submit", (event) => {
    event.preventDefault();
    /** @type {(id: string) => string} */
    const valueOf = (id) => {
        const field = document.getElementById(id);
        return field instanceof HTMLInputElement ? field.value.trim() : "";
    };
    state.name = valueOf("name");
    state.code = valueOf("code").replace(/[^\w-]/g, "") || state.code;
    storage.write("name", state.name);
    history.replaceState(null, "", "/" + state.code);
    perform("join");
});

document.addEventListener("visibilitychange", checkLink);
setInterval(checkLink, heartbeatMs);
setInterval(() => state.clock && state.clock.running && show(), 250);
document.documentElement.lang = language;
recall();
if (state.memory.token)
    join();
show();
