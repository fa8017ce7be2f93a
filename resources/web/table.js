// What the page knows of the table, what it keeps for a reload, and the parts that both games show.

/** Some browsers refuse storage. The page then plays on, until it is reloaded. */
const storage = {
    /** @type {(key: string) => string} */
    read(key) {
        try {
            return localStorage.getItem("wordring " + key) || "";
        } catch (refused) {
            return "";
        }
    },
    /** @type {(key: string, value: string) => boolean} */
    write(key, value) {
        try {
            localStorage.setItem("wordring " + key, value);
            return true;
        } catch (refused) {
            return false;
        }
    },
};

/** @type {() => Memory} */
const freshMemory = () => ({ token: "", game: "", entry: 0, word: "", cards: [], unsent: [], answered: 0, verdict: null, taught: [] });

const state = {
    code: (/[\w-]+/.exec(location.pathname) || [""])[0],
    name: storage.read("name"),
    memory: freshMemory(),
    /** @type {"outside" | "connecting" | "asking" | "seated" | "reconnecting" | "hostAway"} */
    status: "outside",
    /** Why the player is outside. */
    parting: "",
    /**
     * The names of the seats that the player may ask for.
     * @type {string[]}
     */
    awaySeats: [],
    /** @type {TableMessage | null} */
    table: null,
    /** @type {GameMessage | null} */
    game: null,
    /** @type {(PhaseMessage & {at: number}) | null} */
    phase: null,
    /** @type {TurnMessage | null} */
    turn: null,
    /** @type {Countdown | null} */
    clock: null,
    /** @type {WaitingMessage | null} */
    waiting: null,
    /**
     * How the host's dictionary writes the words that have come up, where that differs from their letters.
     * @type {Map<string, string>}
     */
    spellings: new Map(),
    /**
     * The offensive words that have come up.
     * @type {Set<string>}
     */
    masked: new Set(),
    /**
     * Null for a word whose meaning has been asked for and is on its way.
     * @type {Map<string, MeaningMessage | null>}
     */
    meanings: new Map(),
    /** The sheet that lies over the screen: a key of `sheets`, and after a space the word that it is about. */
    sheet: "",
    /** Why the last letter could not be typed. */
    slip: "",
};

const memoryKey = () => "table " + state.code.replace(/-/g, "").toUpperCase();
const remember = () => storage.write(memoryKey(), JSON.stringify(state.memory));

const recall = () => {
    try {
        state.memory = { ...freshMemory(), ...JSON.parse(storage.read(memoryKey())) };
    } catch (nothingKept) {
        state.memory = freshMemory();
    }
};

/**
 * A verdict stays on show until the next one, whatever the player or the others do meanwhile.
 * @type {(verdict: Verdict) => void}
 */
const tell = (verdict) => {
    state.memory.verdict = { ...verdict, at: Date.now() };
    speak(verdict.text);
};

/**
 * A word as people read it.
 * @type {(word: string) => string}
 */
const written = (word) => state.spellings.get(word) || word;

/** @type {(word: string) => string} */
const dots = (word) => "•".repeat(word.length);

/**
 * An offensive word is spelled out only for the player who played it.
 * @type {(word: string, isOwn: boolean) => boolean}
 */
const isMasked = (word, isOwn) => !isOwn && state.masked.has(word);

const isPaused = () => Boolean(state.phase && state.phase.paused);

const isOurTurn = () => Boolean(state.game && state.turn && state.turn.seat === state.game.you);

/** The letters of the game, in the rows of a keyboard. */
const keyboardRows = () => {
    const usual = { de: "qwertzuiop asdfghjkl yxcvbnm", fr: "azertyuiop qsdfghjklm wxcvbn" }[language];
    return ((state.table && state.table.keyboard) || usual || "qwertyuiop asdfghjkl zxcvbnm").split(" ");
};

/** @type {Record<number, keyof typeof english>} */
const namedLevels = { 2: "level-easy", 7: "level-medium", 9: "level-hard", 12: "level-expert" };

/** @type {(player: Player) => string} */
function nameOf(player) {
    const usual = / AI(?: (\d+))?$/.exec(player.name);
    if (!usual || !player.level)
        return player.name;
    const level = namedLevels[player.level] || "level";
    return tr(level, player.level) + (usual[1] ? ` (${usual[1]})` : "");
}

/**
 * For use inside a sentence, which a right-to-left name must not reorder.
 * @type {(name: string) => string}
 */
const isolated = (name) => "\u2068" + name + "\u2069";

/**
 * By name, since the table's seats and a game's players are in different orders around a rematch.
 * @type {(player: Player) => Seat | undefined}
 */
const seatOf = (player) => (state.table ? state.table.seats : []).find((seat) => seat.name === player.name);

/** @type {(player: Player) => string} */
const colourOf = (player) => {
    const seat = seatOf(player);
    return "seat" + (seat ? seat.colour % 8 : 7);
};

/**
 * What the others should know of a player who is not at their phone; empty if they are.
 * @type {(player: Player) => string}
 */
const absenceOf = (player) => {
    const seat = seatOf(player);
    if (seat && seat.standIn)
        return tr("ai");
    return seat && !seat.level && (seat.state === "away" || seat.state === "left") ? tr(seat.state) : "";
};

/** @type {(player: Player) => Element} */
const nameTag = (player) => element("span.who", {}, element("bdi.name", { class: colourOf(player) }, nameOf(player)),
    absenceOf(player) && element("span.tag", {}, absenceOf(player)));

/** @type {(scores: number[], seat: number) => number} */
const placeOf = (scores, seat) => 1 + scores.filter((score) => score > scores[seat]).length;

/** @type {(scores: number[], seat: number) => string} */
const placeText = (scores, seat) => tr(scores.filter((score) => score === scores[seat]).length > 1 ? "sharedPlace" : "place",
    ordinal(placeOf(scores, seat)), scores.length);

/**
 * The seats, best first.
 * @type {(scores: number[]) => number[]}
 */
const ranking = (scores) => scores.map((_, seat) => seat).sort((one, other) => scores[other] - scores[one] || one - other);

/**
 * Everyone's place and score. The player's own row stays in view however the list is scrolled.
 * @type {(game: GameMessage, scores: number[], details?: (seat: number) => Child) => Element}
 */
const standingsList = ({ record, you }, scores, details = () => null) =>
    element("ol.panel.scroll.list", { id: "standings", "aria-label": tr("standings") }, ...ranking(scores).map((seat) =>
        element("li", { class: seat === you ? "own" : "" },
            element(".row", {}, element("span.rank", {}, ordinal(placeOf(scores, seat))), nameTag(record.players[seat]),
                element("b.score", {}, String(scores[seat]))),
            details(seat))));

/** @type {(record: GameRecord, reason: string, root?: string) => string} */
const faultText = (record, reason, root) => {
    const onlyList = record.dictionary && record.dictionary.list && !record.dictionary.use;
    return reasonText(reason === "not-in-dictionary" && onlyList ? "not-on-list" : reason, root && written(root));
};

/** @type {(countdown: Countdown) => number} */
const secondsLeft = ({ leftMs, running, at }) => Math.ceil(Math.max(0, leftMs - (running ? Date.now() - at : 0)) / 1000);

/** @type {(seconds: number) => string} */
const clockText = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @type {(record: GameRecord, round: number) => Child[]} */
const roundHead = (record, round) => {
    const left = state.clock && secondsLeft(state.clock);
    return [element("b.title.muted", {}, tr(record.spelling ? "wordOf" : "round", round, record.rounds)),
        left !== null && element("span.clock", { role: "timer", class: left <= 10 ? "urgent" : "" }, clockText(left))];
};

const verdictLine = (remark = "") => {
    const { text = "", tone = "" } = state.memory.verdict || {};
    return element("p.verdict", { id: "verdict", class: tone }, text + remark);
};

/**
 * The line under the draft.
 * @type {(usual: string, tone: string) => Element}
 */
const draftLine = (usual, tone) => {
    const sending = state.memory.unsent.map((move) => move.word).filter(Boolean).join(", ");
    const [text, look] = state.slip ? [state.slip, "bad"] : sending ? [tr("sending", sending), "muted"] : [usual, tone];
    return element("p.message", { id: "message", class: look }, text);
};
