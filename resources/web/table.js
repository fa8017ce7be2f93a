// What the page knows of the table, and what it keeps for a reload.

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
const freshMemory = () => ({ token: "", place: "", word: "", cards: [], unsent: [], summaryRead: false });

const state = {
    code: location.pathname.replace(/[^\w-]/g, ""),
    name: storage.read("name"),
    memory: freshMemory(),
    /** @type {"outside" | "connecting" | "seated" | "reconnecting" | "hostAway"} */
    status: "outside",
    /** Why the host last said goodbye. */
    parting: "",
    /** @type {TableMessage | null} */
    table: null,
    /** @type {GameMessage | null} */
    game: null,
    /** @type {TurnMessage | null} */
    turn: null,
    /** @type {{leftMs: number, running: boolean, at: number} | null} */
    clock: null,
    /**
     * The seats that have yet to finish a race's round.
     * @type {number[]}
     */
    waiting: [],
    /**
     * How the host's dictionary writes the words that have come up, where that differs from their letters.
     * @type {Map<string, string>}
     */
    spellings: new Map(),
    /** @type {MeaningMessage | null} */
    meaning: null,
    /**
     * The answer to the last thing that the player did.
     * @type {{text: string, tone: string} | null}
     */
    message: null,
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

/** @type {(text: string, tone: string) => void} */
const tell = (text, tone) => {
    state.message = { text, tone };
    speak(text);
};

/**
 * A word as people read it.
 * @type {(word: string) => string}
 */
const written = (word) => state.spellings.get(word) || word;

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
 * @type {(player: Player) => string}
 */
const isolatedName = (player) => "\u2068" + nameOf(player) + "\u2069";

/**
 * By name, so that everyone keeps their colour when a rematch turns the seats.
 * @type {(players: Player[], seat: number) => string}
 */
const seatClass = (players, seat) => "seat" + (players.filter((other) => other.name < players[seat].name).length % 8);

/** @type {(players: Player[], seat: number) => Element} */
const nameTag = (players, seat) => element("bdi.name", { class: seatClass(players, seat) }, nameOf(players[seat]));

/** @type {(scores: number[], seat: number) => number} */
const placeOf = (scores, seat) => 1 + scores.filter((score) => score > scores[seat]).length;

/**
 * The seats, best first.
 * @type {(scores: number[]) => number[]}
 */
const ranking = (scores) => scores.map((_, seat) => seat).sort((one, other) => scores[other] - scores[one] || one - other);

/** @type {(record: GameRecord, reason: string, root?: string) => string} */
const verdictText = (record, reason, root) => {
    const onlyList = record.dictionary && record.dictionary.list && !record.dictionary.use;
    return reasonText(reason === "not-in-dictionary" && onlyList ? "not-on-list" : reason, root && written(root));
};

/** @type {(record: GameRecord, round: number) => Element} */
const roundHeader = (record, round) => {
    const clock = state.clock;
    const left = clock && Math.ceil(Math.max(0, clock.leftMs - (clock.running ? Date.now() - clock.at : 0)) / 1000);
    return element(".row", {}, element("b.muted", {}, tr("round", round, record.rounds), record.fresh && " · " + tr("fresh")),
        left !== null && element("span.clock", { role: "timer", class: left <= 5 ? "bad" : "" }, tr("seconds", left)));
};

/**
 * The last answer, or else `usual`.
 * @type {(usual: string, tone: string) => Element}
 */
const messageLine = (usual, tone) => {
    const message = state.message || { text: usual, tone };
    return element("p.message", { id: "message", class: message.tone }, message.text);
};
