// The link to the host. A move is kept, with its turn's number, until the host has answered, so that none is lost and
// none counts twice.

const heartbeatMs = 3000;
const silenceMs = 8000;
const retryMs = 1000;
/** After this long without the host, the page stops promising and says what to try. */
const patienceMs = 30000;
/** A verdict that is younger than this stays on show into the next round. */
const readingMs = 5000;

const link = {
    /** @type {WebSocket | null} */
    socket: null,
    heardAt: 0,
    /** When a seated player's link broke. */
    lostAt: 0,
    retry: 0,
    /** Whether this socket has carried the first of the unsent moves. */
    hasSent: false,
    /**
     * Which seat a player without a token wants.
     * @type {{claim?: string, fresh?: boolean}}
     */
    wish: {},
};

/** @type {(message: object) => void} */
const send = (message) => {
    if (link.socket && link.socket.readyState === WebSocket.OPEN)
        link.socket.send(JSON.stringify(message));
};

const hangUp = () => {
    clearTimeout(link.retry);
    if (link.socket) {
        link.socket.onclose = link.socket.onmessage = null;
        link.socket.close();
    }
    link.socket = null;
};

/**
 * Stops trying to reach the table. A result stays on show.
 * @type {(reason: string) => void}
 */
const goOutside = (reason) => {
    hangUp();
    Object.assign(state, { status: "outside", parting: reason });
    // Another tab's seat can be taken back; any other is gone.
    if (reason !== "replaced" && reason !== "too-many-tries")
        state.memory.token = "";
    if (reason)
        speak(reasonText(reason));
};

/** @type {(status?: "hostAway") => void} */
const retryLater = (status) => {
    hangUp();
    if (!state.memory.token) {
        goOutside("no-answer");
    } else if (state.status !== "seated" && state.phase && state.phase.last && showsResult()) {
        goOutside("closed");
    } else {
        link.lostAt = link.lostAt || Date.now();
        state.status = status || (state.status === "seated" ? "reconnecting" : state.status);
        // A race goes on without the player, but Word Wrestle waits.
        if (state.clock && state.game && (status || state.game.record.game === "wrestle"))
            state.clock = { leftMs: secondsLeft(state.clock) * 1000, running: false, at: 0 };
        link.retry = setTimeout(connect, retryMs);
    }
    show();
};

const connect = () => {
    hangUp();
    link.heardAt = Date.now();
    link.socket = new WebSocket(`ws://${location.host}/`);
    link.socket.onclose = () => retryLater();
    link.socket.onopen = () => send({ type: "hello", protocol: 1, code: state.code, name: state.name, phases: true,
        ask: true, games: Object.keys(gameViews), ...(state.memory.token ? { token: state.memory.token } : link.wish) });
    link.socket.onmessage = (event) => {
        link.heardAt = Date.now();
        receive(JSON.parse(event.data));
        show();
    };
};

/** A phone that has slept may still believe in a socket that the host gave up long ago. */
const checkLink = () => {
    if (link.socket && Date.now() - link.heardAt > silenceMs)
        retryLater();
    else if (state.status === "seated" || state.status === "asking")
        send({ type: "ping" });
};

/** The link is made again once the page's timers run. */
const suspendLink = () => {
    if (link.socket && state.memory.token)
        retryLater();
};

/** @type {(word: string) => void} */
const askMeaning = (word) => {
    if (state.status === "seated" && !state.meanings.has(word)) {
        state.meanings.set(word, null);
        send({ type: "define", word });
    }
};

/** Gets the meanings of a result while the table is still open, a few at a time to stay within the host's limit. */
const fetchMeanings = () => {
    const buttons = showsResult() ? Array.from(document.querySelectorAll("[data-act^='define ']")) : [];
    const words = new Set(buttons.map((each) => (each.getAttribute("data-act") || "").split(" ")[1]));
    [...words].filter((word) => !state.meanings.has(word)).slice(0, 10).forEach(askMeaning);
};

/** The player can no longer move, so whatever is still on its way has not counted. */
const dropUnsent = () => {
    const late = state.memory.unsent.splice(0).map((move) => move.word).filter(Boolean);
    link.hasSent = false;
    if (late.length > 0)
        tell({ text: tr("tooLate", late.join(", ")), tone: "bad" });
};

const sendNextMove = () => {
    const [move] = state.memory.unsent;
    if (move && state.turn && isOurTurn() && !link.hasSent && state.status === "seated" && !isPaused()) {
        move.turn = state.turn.turn;
        link.hasSent = true;
        remember();
        send({ type: "move", ...move });
    }
};

/** @type {(word: string) => void} */
const propose = (word) => {
    state.memory.unsent.push({ word, cards: [...state.memory.cards] });
    sendNextMove();
};

/**
 * Gives the verdicts that are due, and drops a draft whose round or turn is over. The verdicts are read from the record,
 * so that one still comes when its own message was lost with the link.
 * @type {(game: GameMessage) => void}
 */
const followGame = (game) => {
    const { record } = game;
    const view = gameViews[record.game];
    if (state.memory.game !== record.id)
        state.memory = { ...freshMemory(), token: state.memory.token, taught: state.memory.taught, game: record.id };
    const { memory } = state;
    const moves = view.ownMoves(game);
    const news = moves.slice(memory.answered);
    memory.answered = moves.length;
    if (news.some((move) => move.word) && memory.unsent[0] && memory.unsent[0].turn !== undefined) {
        memory.unsent.shift();
        link.hasSent = false;
    }
    if (news.length > 0)
        tell(view.verdict(game, news[news.length - 1]));
    if (view.entry(record) !== memory.entry || record.finished) {
        dropUnsent();
        Object.assign(memory, { entry: view.entry(record), word: "", cards: [] });
        Object.assign(state, { turn: null, clock: null, waiting: null, slip: "" });
        const wasRead = (state.phase && state.phase.phase === "reveal") || (memory.verdict && Date.now() - memory.verdict.at > readingMs);
        if (record.game === "forger" && !record.finished && wasRead)
            memory.verdict = null;
    }
};

/** @type {(game: GameMessage) => void} */
const noteGame = (game) => {
    const before = state.game;
    state.game = game;
    followGame(game);
    if (game.record.finished)
        speak(outcomeOf(game));
    else if (before && before.record.finished && before.record.id !== game.record.id)
        tell({ text: tr("lastGame", outcomeOf(before)), tone: "muted" });
};

/** @type {(game: GameMessage, refused: RefusedMessage) => void} */
const noteRefusal = (game, refused) => {
    const [move] = state.memory.unsent;
    // Otherwise this answers the second copy of a move that has counted.
    if (!move || move.turn !== refused.turn)
        return;
    link.hasSent = false;
    if (refused.reason !== "not-your-turn") {
        state.memory.unsent.shift();
        const cost = game.record.allWords ? "" : " " + tr("noCost");
        tell({ text: `✗ ${written(refused.word)}: ${faultText(game.record, refused.reason, refused.root)}${cost}`, tone: "bad" });
    } else if (state.turn && state.turn.turn === refused.turn) {
        // The game is paused, or the round is over. The next message says which.
        return;
    }
    sendNextMove();
};

/** @type {(bye: ByeMessage) => void} */
const part = ({ reason, away = [] }) => {
    state.awaySeats = away;
    if (["suspended", "silent", "flood"].includes(reason)) {
        retryLater(reason === "suspended" ? "hostAway" : undefined);
    } else if (reason === "unknown-seat" && !showsResult()) {
        state.memory = freshMemory();
        Object.assign(state, { status: "connecting", game: null, table: null });
        connect();
    } else {
        goOutside(reason === "unknown-seat" ? "closed" : reason);
    }
};

/** @type {(token: string) => void} */
const noteWelcome = (token) => {
    if (token !== state.memory.token) {
        state.memory = { ...freshMemory(), token, taught: state.memory.taught };
        Object.assign(state, { game: null, table: null, phase: null, turn: null });
    }
    Object.assign(state, { status: "seated", parting: "", awaySeats: [], clock: null });
    Object.assign(link, { hasSent: false, lostAt: 0, wish: {} });
    state.meanings = new Map([...state.meanings].filter(([, meaning]) => meaning));
};

/** @type {(message: HostMessage) => void} */
const receive = (message) => {
    const { game } = state;
    for (const [word, spelling] of Object.entries(message.written || {}))
        state.spellings.set(word, spelling);
    for (const word of message.masked || [])
        state.masked.add(word);
    switch (message.type) {
    case "asked":
        state.status = "asking";
        break;
    case "welcome":
        noteWelcome(message.token);
        break;
    case "table":
        state.table = message;
        break;
    case "phase":
        state.phase = { ...message, at: Date.now() };
        if (message.phase === "reveal")
            state.clock = null;
        sendNextMove();
        break;
    case "game":
        noteGame(message);
        break;
    case "moved":
        if (game) {
            gameViews[game.record.game].apply(game, message);
            followGame(game);
        }
        break;
    case "turn":
        state.turn = message;
        if (game)
            game.record.scores = message.scores;
        if (!isOurTurn() && !isPaused())
            dropUnsent();
        sendNextMove();
        break;
    case "refused":
        if (game)
            noteRefusal(game, message);
        break;
    case "clock":
        state.clock = { ...message, at: Date.now() };
        break;
    case "waiting":
        state.waiting = message;
        break;
    case "meaning":
        state.meanings.set(message.word, message);
        break;
    case "bye":
        part(message);
        break;
    default:
    }
};
