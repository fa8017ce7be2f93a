// The link to the host. A move is kept, with its turn's number, until the host has answered, so that none is lost and
// none counts twice.

const heartbeatMs = 3000;
const silenceMs = 8000;
const retryMs = 1000;

const link = {
    /** @type {WebSocket | null} */
    socket: null,
    heardAt: 0,
    retry: 0,
    /** Whether this socket has carried the first of the unsent moves. */
    hasSent: false,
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

const retryLater = () => {
    hangUp();
    state.status = state.status === "seated" ? "reconnecting" : state.status;
    if (state.clock && state.clock.running)
        state.clock = { leftMs: state.clock.leftMs - (Date.now() - state.clock.at), running: false, at: 0 };
    link.retry = setTimeout(connect, retryMs);
    show();
};

const connect = () => {
    hangUp();
    link.heardAt = Date.now();
    link.socket = new WebSocket(`ws://${location.host}/`);
    link.socket.onclose = retryLater;
    link.socket.onopen = () => send({ type: "hello", protocol: 1, code: state.code, name: state.name,
        token: state.memory.token || undefined, games: Object.keys(gameViews) });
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
    else if (state.status === "seated")
        send({ type: "ping" });
};

const sendNextMove = () => {
    const { unsent } = state.memory;
    if (!state.turn)
        return;
    if (unsent[0] && unsent[0].turn !== undefined && unsent[0].turn < state.turn.turn) {
        unsent.shift();
        link.hasSent = false;
    }
    if (!isOurTurn())
        unsent.length = 0;
    if (unsent[0] && !link.hasSent) {
        unsent[0].turn = state.turn.turn;
        link.hasSent = true;
        remember();
        send({ type: "move", ...unsent[0] });
    }
};

/**
 * A draft and unsent moves belong to one round or turn.
 * @type {(game: GameMessage) => void}
 */
const followPlace = ({ record }) => {
    const place = `${record.id} ${gameViews[record.game].entry(record)}`;
    if (place !== state.memory.place) {
        state.memory = { ...freshMemory(), token: state.memory.token, place };
        state.clock = null;
        link.hasSent = false;
        if (record.game === "forger")
            state.message = null;
    }
};

/** @type {(reason: string) => void} */
const part = (reason) => {
    if (["suspended", "silent", "flood"].includes(reason)) {
        state.status = reason === "suspended" ? "hostAway" : state.status;
        retryLater();
    } else if (reason === "unknown-seat") {
        state.memory = freshMemory();
        state.game = null;
        connect();
    } else {
        hangUp();
        state.status = "outside";
        state.parting = reason;
        // Another tab's seat can be taken back; any other is gone.
        if (reason !== "replaced" && reason !== "too-many-tries")
            state.memory = freshMemory();
        speak(reasonText(reason));
    }
};

/** @type {(game: GameMessage, refused: RefusedMessage) => void} */
const noteRefusal = (game, refused) => {
    // The move was sent twice, and the answer to the first is on its way.
    if (refused.reason === "not-your-turn")
        return;
    state.memory.unsent.shift();
    link.hasSent = false;
    tell(`${written(refused.word)}: ${verdictText(game.record, refused.reason, refused.root)}. ${tr("noCost")}`, "bad");
    sendNextMove();
};

/** @type {(message: HostMessage) => void} */
const receive = (message) => {
    const { game } = state;
    for (const [word, spelling] of Object.entries(message.written || {}))
        state.spellings.set(word, spelling);
    switch (message.type) {
    case "welcome":
        Object.assign(state, { status: "seated", parting: "", clock: null });
        state.memory.token = message.token;
        link.hasSent = false;
        break;
    case "table":
        state.table = message;
        break;
    case "game":
        if (game && game.record.id !== message.record.id)
            state.message = state.meaning = null;
        state.game = message;
        followPlace(message);
        if (message.record.finished) {
            state.turn = state.clock = null;
            speak(outcomeOf(message));
        }
        break;
    case "moved":
        if (game) {
            gameViews[game.record.game].apply(game, message);
            followPlace(game);
        }
        break;
    case "turn":
        state.turn = message;
        if (game)
            game.record.scores = message.scores;
        sendNextMove();
        break;
    case "refused":
        if (game)
            noteRefusal(game, message);
        break;
    case "clock":
        state.clock = { ...message, at: Date.now() };
        state.memory.summaryRead = state.memory.summaryRead || message.running;
        break;
    case "waiting":
        state.waiting = message.seats;
        break;
    case "meaning":
        state.meaning = message;
        speak(`${written(message.headword)}: ${message.senses[0] || tr("noMeaning")}`);
        break;
    case "bye":
        part(message.reason);
        break;
    default:
    }
};
