// What taps and keys do, and the start of the page.

/** Keeps a tap or a key that was meant for one screen from acting on the next. */
const guard = {
    /** For a finger that was already on its way. */
    leastMs: 350,
    /** For a second tap, or the first letter of a word that nobody has asked for. */
    busyMs: 600,
    /** Whoever is cut off in the middle of a word is looking at the keys, and may hesitate. */
    cutOffMs: 1200,
    scene: "",
    /** The scene, and the sheet that lies over it. */
    screen: "",
    wasDrafting: false,
    touchedAt: 0,
    pauseMs: 0,
    until: 0,
    limit: 0,
    /**
     * Told after each drawing what is on show.
     * @type {(scene: string, sheet: string, isDrafting: boolean) => void}
     */
    watch(scene, sheet, isDrafting) {
        const now = Date.now();
        const screen = scene + sheet;
        if (scene !== guard.scene && guard.scene) {
            const wanted = guard.wasDrafting ? guard.cutOffMs : now - guard.touchedAt < guard.cutOffMs ? guard.busyMs : guard.leastMs;
            guard.pauseMs = now < guard.until ? Math.max(wanted, guard.pauseMs) : wanted;
            guard.until = now + guard.pauseMs;
            guard.limit = now + 4 * guard.pauseMs;
        } else if (screen !== guard.screen && guard.screen) {
            // The player opened or closed a sheet and knows what comes, so only a double tap is dropped.
            guard.until = guard.limit = now + guard.leastMs;
        }
        Object.assign(guard, { scene, screen, wasDrafting: isDrafting });
    },
    /** Input is dropped until it has paused, but not for ever. */
    drops() {
        const now = guard.touchedAt = Date.now();
        if (now >= guard.until)
            return false;
        guard.until = Math.min(guard.limit, Math.max(guard.until, now + guard.pauseMs));
        return true;
    },
};

/** @type {(wish?: typeof link.wish) => void} */
const join = (wish = {}) => {
    // Another tab may have played on.
    recall();
    Object.assign(state, { status: "connecting", parting: "", turn: null, table: null, game: showsResult() ? state.game : null });
    Object.assign(link, { wish, lostAt: 0 });
    connect();
};

const leave = () => {
    send({ type: "leave" });
    goOutside("");
    Object.assign(state, { game: null, table: null, sheet: "" });
    remember();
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
    submit: (game) => state.memory.word && gameViews[game.record.game].submit(game),
    endRound() {
        state.sheet = state.memory.word = "";
        propose("");
    },
};

/** @type {Record<string, (value: string) => void>} */
const tableActions = {
    join: () => join(),
    joinAfresh: () => join({ fresh: true }),
    claim(name) {
        if (state.status === "seated")
            leave();
        join({ claim: name });
    },
    cancel() {
        hangUp();
        state.status = "outside";
    },
    leave,
    rematch: () => send({ type: "rematch" }),
    say: () => state.game && sayAloud(state.game),
    define(word) {
        state.sheet = "meaning " + word;
    },
    open(sheet) {
        state.sheet = sheet;
    },
    close() {
        state.sheet = "";
    },
};

/** @type {(act: string) => void} */
const perform = (act) => {
    const [name, ...values] = act.split(" ");
    state.slip = "";
    guard.wasDrafting = false;
    if (name in tableActions)
        tableActions[name](values.join(" "));
    else if (state.game && mayDraft(state.game))
        draftActions[name](state.game, ...values);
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
    const card = document.querySelector(`[data-act="card ${allCards[Number(key) - 1]}"]:enabled`);
    if (card)
        return card.getAttribute("data-act") || "";
    switch (key) {
    case "Enter":
        return isOnButton || repeat ? "" : state.sheet ? "close" : "submit";
    case " ":
        // Whoever types "ice cream" means no shuffle.
        return game.record.game === "forger" && !isOnButton && !(game.record.spelling && state.memory.word) ? "shuffle" : "";
    case "Backspace":
        return "erase";
    case "Escape":
        return state.sheet ? "close" : "clear";
    default:
        return "";
    }
};

let tabbed = false;
let afterDeadKey = false;
/**
 * The screen on which the latest press began; empty if the guard dropped that press.
 * @type {string | null}
 */
let pressedScreen = null;

document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLInputElement)
        return;
    const letters = lettersOfKey(event.key, afterDeadKey);
    const other = state.game ? actionOfKey(event, state.game) : event.key === "Escape" ? "close" : "";
    const acts = letters.map((letter) => "type " + letter).concat(other || []);
    afterDeadKey = event.key === "Dead" || (afterDeadKey && event.key === "Shift");
    tabbed = event.key === "Tab" || (tabbed && letters.length === 0);
    // A button that was last clicked still has the focus, and would take a key that is held down.
    if (acts.length > 0 || (event.key === "Enter" && event.repeat))
        event.preventDefault();
    if (acts.length === 0 || guard.drops())
        return;
    // Whoever starts typing has done with the sheet, and means the letters.
    if (state.sheet && letters.length > 0) {
        perform("close");
        guard.until = 0;
    }
    acts.forEach(perform);
});

document.addEventListener("pointerdown", () => {
    pressedScreen = guard.drops() ? "" : guard.screen;
});

document.addEventListener("click", ({ target, detail }) => {
    // A keyboard, a screen reader and an old phone click without a press.
    const isMeant = detail > 0 && pressedScreen !== null ? pressedScreen === guard.screen : !guard.drops();
    pressedScreen = null;
    const pressed = target instanceof Element && target.closest("[data-act]");
    if (pressed && isMeant)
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
// A browser keeps the socket of a page that it has put aside, so the seat would not be away for its guest to ask for.
window.addEventListener("pagehide", suspendLink);
document.addEventListener("freeze", suspendLink);
window.addEventListener("resize", fitType);
// A browser may learn of its voices only after the page has asked for them.
if (window.speechSynthesis)
    speechSynthesis.onvoiceschanged = show;
setInterval(checkLink, heartbeatMs);
setInterval(() => {
    fetchMeanings();
    if (state.clock || link.lostAt || showsReveal())
        show();
}, 250);
document.documentElement.lang = language;
recall();
if (state.memory.token)
    join();
show();
