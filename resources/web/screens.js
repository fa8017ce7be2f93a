// The screens around a game, the sheets that lie over them, and which of them is on show.

const gameViews = { forger: raceView, wrestle: wrestleView };

const showsResult = () => Boolean(state.game && state.game.record.finished);

/** A new round's `game` comes just before its `phase`. */
const showsReveal = () => Boolean(state.game && state.phase && !showsResult() && state.phase.phase === "reveal" &&
    state.phase.round === state.memory.entry);

/**
 * In Word Wrestle the draft is the word on its way, so it is locked until the host has answered.
 * @type {(game: GameMessage) => boolean}
 */
const mayDraft = (game) => state.status !== "outside" && isOurTurn() && !isPaused() &&
    (game.record.game === "forger" ? triesLeft(game) > 0 : state.memory.unsent.length === 0);

/** @type {(game: GameMessage) => string} */
const outcomeOf = (game) => {
    const { record, you } = game;
    const winners = ranking(record.scores).filter((seat) => placeOf(record.scores, seat) === 1);
    if (listHeadline(game))
        return listHeadline(game);
    if (record.ended === "quit")
        return tr("endedEarly");
    if (winners.length > 1)
        return tr("sharedWin");
    return winners[0] === you ? tr("youWin") : tr("wins", isolated(nameOf(record.players[winners[0]])));
};

const logo = () => element(".tiles", { role: "img", "aria-label": "Wordring" },
    ...Array.from("WORDRING", (letter, index) => element("span.tile.lit", { class: index < 4 ? "warm" : "cool" }, letter)));

/** @type {(name: string) => Element} */
const claimButton = (name) => button(".claim", "claim " + name, tr("iAm", isolated(name)));

/** @type {() => Halves} */
const joinScreen = () => {
    const { parting, awaySeats } = state;
    const form = element("form", {}, element("label", { for: "name" }, tr("yourName")),
        element("input", { id: "name", value: state.name, maxlength: "40", required: true, autocomplete: "nickname",
            enterkeyhint: "go", autofocus: true }),
        (!state.code || parting === "wrong-code") && element(".column", {},
            element("label", { for: "code" }, tr("joinCode")),
            element("input", { id: "code", value: state.code, maxlength: "40", required: true, autocomplete: "off",
                autocapitalize: "characters", spellcheck: "false" })),
        element("button.primary", { id: "join" }, tr("join")));
    const claims = element(".column.scroll", { id: "claims" }, element("p", {}, tr("wereYouHere")), ...awaySeats.map(claimButton));
    return {
        name: "join", head: [],
        first: [logo(), element("p.message", { id: "message", class: parting === "seat-away" ? "" : "bad" }, reasonText(parting))],
        second: [awaySeats.length > 0 && claims, parting === "seat-away" ? button("", "joinAfresh", tr("someoneElse")) : form],
    };
};

/** @type {() => Halves} */
const knockingScreen = () => ({
    name: "knocking", head: [], first: [logo()],
    second: [element("p.banner", { id: "notice", role: "alert" }, noticeText() || tr("connecting")), button("", "cancel", tr("cancel"))],
});

/** @type {(settings: Settings) => string} */
const gameName = (settings) => tr(settings.game) +
    [settings.allWords && tr("allWords"), settings.spelling && tr("spelling"), settings.fresh && tr("fresh")]
        .map((option) => (option ? " · " + option : "")).join("");

/** @type {(table: TableMessage) => Halves} */
const lobbyScreen = (table) => {
    const facts = [gameName(table), tr("roundCount", table.rounds), table.clockSeconds && tr("clockOf", clockText(table.clockSeconds))];
    const rows = table.seats.map((seat, index) => seat.state !== "open" && element("li.row", { class: index === table.you ? "own" : "" },
        nameTag(seat), element("span.note", {}, index === table.you ? tr("you") : Boolean(seat.level) && !seat.standIn && tr("ai"))));
    const hasBegun = state.phase && state.phase.phase !== "lobby";
    return {
        name: "lobby", head: [element("h1.title.accent", {}, tr("youAreIn"))],
        first: [element(".column.scroll", {}, element("p.muted", {}, [...facts, table.list].filter(Boolean).join(" · ")),
            ...gameViews[table.game].rules(table))],
        second: [element("ul.panel.scroll.list", { id: "seats", "aria-label": tr("players") }, ...rows),
            element("p.banner.foot", { id: "phase" }, tr(hasBegun ? "waitForNextGame" : "waitForStart"))],
    };
};

/**
 * The board is hidden, since the clock stands still.
 * @type {(game: GameMessage) => Halves}
 */
const pauseScreen = (game) => ({
    name: "pause", head: gameViews[game.record.game].board(game).head,
    first: [element("h1.accent", { id: "phase" }, tr("paused")), element("p", {}, tr("pausedByHost")), verdictLine()],
    second: [standingsList(game, gameViews[game.record.game].standings(game.record))],
});

/** @type {(game: GameMessage, phase: PhaseMessage & {at: number}) => Halves} */
const revealScreen = (game, { round, paused, leftMs, at }) => {
    const { first, second } = roundSummary(game);
    const next = paused ? tr("pausedByHost") : leftMs === undefined ? tr("hostGoesOn") :
        tr("nextRoundIn", secondsLeft({ leftMs, running: true, at }));
    return { name: "reveal", head: roundHead(game.record, round), first,
        second: [...second, element("p.banner.foot", { id: "phase", role: "timer" }, next)] };
};

/** What the player can do after a game. */
const resultFoot = () => {
    const { table, phase, status, parting } = state;
    if (phase && phase.last)
        return element("p.banner.foot", { id: "phase" }, tr("thanks"));
    if (status === "outside")
        return element(".row.foot", {}, element("p.note", { id: "phase" }, reasonText(parting)), button("", "join", tr("joinAgain")));
    if (phase && (phase.phase === "round" || phase.phase === "reveal"))
        return element("p.banner.foot", { id: "phase" }, tr("waitForNextGame"));
    if (table && table.seats[table.you].rematch)
        return element("p.banner.foot", { id: "phase" }, tr("waitForRematch"));
    return element(".row.foot", {}, button(".primary", "rematch", tr("playAgain"), { disabled: status !== "seated" }));
};

/** @type {(game: GameMessage) => Halves} */
const resultScreen = (game) => {
    const { first, second } = gameViews[game.record.game].result(game);
    return { name: "result", head: [element("h1.title.accent", { id: "outcome" }, outcomeOf(game))], first,
        second: [...second, resultFoot()] };
};

const currentScreen = () => {
    const { game, table, phase, status } = state;
    if (game && showsResult() && state.awaySeats.length === 0)
        return resultScreen(game);
    if (status === "outside")
        return joinScreen();
    if (!game)
        return table ? lobbyScreen(table) : knockingScreen();
    if (phase && showsReveal())
        return revealScreen(game, phase);
    return isPaused() ? pauseScreen(game) : gameViews[game.record.game].board(game);
};

/** Who is at the table, and the way out. A newcomer who has not moved yet may be one of those who are away. */
const tableSheet = () => {
    const { game, table, status } = state;
    const mayClaim = status === "seated" && state.memory.answered === 0 && !showsResult();
    const away = mayClaim && table ? table.seats.filter((seat) => seat.state === "away") : [];
    return [
        away.length > 0 && element("p", {}, tr("wereYouHere")), ...away.map((seat) => claimButton(seat.name)),
        game && standingsList(game, game.record.finished || showsReveal() ? game.record.scores :
            gameViews[game.record.game].standings(game.record)),
        game && game.record.game === "wrestle" && button("", "open moves", tr("allMoves")),
        status !== "outside" && button("", game && !showsResult() ? "open leave" : "leave", tr("leave")),
    ];
};

/** @type {(word: string) => {title: string, body: Child[]}} */
const meaningSheet = (word) => {
    askMeaning(word);
    const meaning = state.meanings.get(word);
    const missing = tr(meaning ? "noMeaning" : state.status === "outside" ? "meaningGone" : "lookingUp");
    return { title: written(meaning ? meaning.headword : word),
        body: (meaning && meaning.senses.length > 0 ? meaning.senses : [missing]).map((sense) => element("p", {}, sense)) };
};

/** @type {Record<string, (settings: Settings, word: string) => {title: string, body: Child[], foot?: Child}>} */
const sheets = {
    meaning: (settings, word) => meaningSheet(word),
    help: (settings) => ({ title: tr("howToPlay"), body: gameViews[settings.game].rules(settings) }),
    table: () => ({ title: tr("players"), body: tableSheet() }),
    lastWord: ({ rounds }) => ({ title: tr("wordOf", rounds, rounds),
        body: [state.game && element(".column.centred", {}, ...revealedWord(state.game))] }),
    moves: () => ({ title: tr("allMoves"), body: [state.game && staircase(state.game)] }),
    leave: (settings) => ({ title: tr("leave"), body: [element("p", {}, tr(settings.game === "forger" ? "leaveRace" : "leaveWrestle"))],
        foot: button("", "leave", tr("leaveNow")) }),
    endRound: () => ({ title: tr("endRound"), body: [element("p", {}, tr("endRoundAsk"))], foot: button("", "endRound", tr("endRound")) }),
};

/** @type {(settings: Settings) => Element} */
const sheetOverlay = (settings) => {
    const [name, word] = state.sheet.split(" ");
    const { title, body, foot } = sheets[name](settings, word);
    return element(".overlay", {}, element(".backdrop", { "data-act": "close" }),
        element(".panel.sheet.column", { id: name, role: "dialog", "aria-label": title, tabindex: "-1" }, element("h1", {}, title),
            element(".column.scroll", { "aria-live": "polite" }, ...body),
            element(".row", {}, foot, button(".primary", "close", tr(foot ? "playOn" : name === "help" ? "gotIt" : "close")))));
};

/** What is wrong with the link; empty if nothing is. */
const noticeText = () => {
    const { status } = state;
    if (status === "seated" || status === "outside")
        return "";
    if (link.lostAt && Date.now() - link.lostAt > patienceMs)
        return tr(status === "hostAway" ? "hostLongAway" : "hostLost");
    return tr(status === "reconnecting" && showsResult() ? "connecting" : status);
};

/** What was on show at the last drawing. */
const shown = { scene: "", screen: "", sheet: "" };

/**
 * When the table moves on, a sheet makes way and a screen reader is told. The others' turns in Word Wrestle are one scene.
 * @type {(screen: Halves) => void}
 */
const followScene = ({ name }) => {
    const { game, memory } = state;
    const isOurMove = Boolean(game) && name === "board" && isOurTurn();
    const scene = [name, memory.game, isOurMove && memory.entry].join();
    if (scene !== shown.scene) {
        state.sheet = "";
        if (game && isOurMove)
            speak(gameViews[game.record.game].prompt(game));
        else if (name === "pause" || name === "reveal")
            speak(name === "pause" ? tr("paused") : tr("roundOver", memory.entry));
        // A race's rules are short, and stand on its board.
        if (game && isOurMove && game.record.game === "wrestle" && !memory.taught.includes("wrestle"))
            state.sheet = "help";
        // The last word is revealed like every other, over the result.
        if (game && name === "result" && game.record.spelling && game.record.ended !== "quit" &&
            shown.scene.startsWith("board," + memory.game))
            state.sheet = "lastWord";
    }
    shown.scene = scene;
    if (game && state.sheet === "help" && !memory.taught.includes(game.record.game))
        memory.taught.push(game.record.game);
};

/** @type {Element | null} */
let sheetOpener = null;

/**
 * A sheet takes the focus, so that a screen reader reads it, and gives it back.
 * @type {(focused: Element | null) => void}
 */
const moveFocus = (focused) => {
    sheetOpener = shown.sheet ? sheetOpener : focused;
    const next = document.querySelector(".sheet") || sheetOpener;
    if (next instanceof HTMLElement)
        next.focus({ preventScroll: true });
};

const show = () => {
    const { game, table, memory } = state;
    const screen = currentScreen();
    followScene(screen);
    const settings = screen.name === "join" ? null : game ? game.record : table;
    const notice = settings && noticeText();
    const page = /** @type {Element} */ (document.getElementById("page"));
    const inert = Boolean(settings && state.sheet);
    document.body.className = settings ? settings.game + (settings.allWords ? " all-words" : "") : "";
    page.className = screen.name;
    const focused = document.activeElement;
    // What is kept from one screen or sheet to the next would keep its scroll position too.
    if (screen.name !== shown.screen)
        page.textContent = "";
    else if (state.sheet !== shown.sheet)
        page.querySelectorAll(".overlay").forEach((overlay) => overlay.replaceWith(""));
    updateChildren(page, element("main", {},
        element("section.first", { inert },
            settings && element("header.row", {}, ...screen.head, button(".icon", "open help", "?", { "aria-label": tr("howToPlay") }),
                button(".icon", "open table", "☰", { "aria-label": tr("players") })),
            notice && element("p.banner.notice", { id: "notice", role: "alert" }, notice), ...screen.first),
        element("section.second", { inert }, ...screen.second),
        settings && state.sheet && sheetOverlay(settings)));
    fitType();
    if (state.sheet !== shown.sheet)
        moveFocus(focused);
    if (screen.name !== shown.screen)
        fetchMeanings();
    Object.assign(shown, { screen: screen.name, sheet: state.sheet });
    const isDrafting = screen.name === "board" && isOurTurn() && Boolean(memory.word) && memory.unsent.length === 0;
    guard.watch(shown.scene, state.sheet, isDrafting);
    // The tab that has the seat now keeps the memory.
    if (state.parting !== "replaced")
        remember();
};
