// The screens around a game: joining, the lobby and the result.

const gameViews = { forger: raceView, wrestle: wrestleView };

/** @type {(game: GameMessage) => string} */
const outcomeOf = ({ record, you }) => {
    const winners = ranking(record.scores).filter((seat) => placeOf(record.scores, seat) === 1);
    if (record.ended === "quit")
        return tr("endedEarly");
    if (winners.length > 1)
        return tr("sharedWin");
    return winners[0] === you ? tr("youWin") : tr("wins", isolatedName(record.players[winners[0]]));
};

const logo = () => element(".tiles", { role: "img", "aria-label": "Wordring" },
    ...Array.from("WORDRING", (letter, index) => element("span.tile.lit", { class: index < 4 ? "warm" : "cool" }, letter)));

const joinScreen = () => [element("form.grow", {}, logo(),
    element("p.message.bad", { id: "message" }, reasonText(state.parting)),
    element("label", { for: "name" }, tr("yourName")),
    element("input", { id: "name", value: state.name, maxlength: "40", required: true, autocomplete: "nickname",
        enterkeyhint: "go", autofocus: true }),
    (!state.code || state.parting === "wrong-code") && element(".column", {},
        element("label", { for: "code" }, tr("joinCode")),
        element("input", { id: "code", value: state.code, maxlength: "40", required: true, autocomplete: "off",
            autocapitalize: "characters", spellcheck: "false" })),
    element("button.primary", { id: "join" }, tr("join")))];

/** @type {(table: TableMessage) => Child[]} */
const lobbyScreen = (table) => {
    const facts = [tr(table.game), tr("roundCount", table.rounds), table.clockSeconds && tr("seconds", table.clockSeconds)];
    const rows = table.seats.map((seat, index) => seat.state !== "open" && element("li.row", {}, nameTag(table.seats, index),
        element("span.note", {}, index === table.you ? tr("you") : seat.level ? tr("ai") : seat.state !== "here" && tr("away"))));
    return [
        element("h1.accent", {}, tr("youAreIn")),
        element("p.muted", {}, [...facts, table.list].filter(Boolean).join(" · ")),
        element("p", {}, tr(table.game === "forger" ? "forgerRules" : "wrestleRules")),
        table.fresh && element("p", {}, tr("freshRule")),
        element("h2", {}, tr("players")),
        element("ul.panel", { id: "seats" }, ...rows),
        element(".grow", {}),
        element(".column.actions", {}, element("p.banner.centred", {}, tr("waitForStart")), button(".link", "leave", tr("leave"))),
    ];
};

/** @type {(game: GameMessage) => Child[]} */
const resultScreen = (game) => {
    const seat = state.table && state.table.seats[state.table.you];
    const choice = state.status === "outside" ? button(".primary", "join", tr("joinAgain")) :
        seat && seat.rematch ? element("p.banner.grow.centred", {}, tr("waitForRematch")) :
            button(".primary", "rematch", tr("playAgain"));
    return [element("h1.accent", { id: "outcome" }, outcomeOf(game)), ...gameViews[game.record.game].result(game),
        element(".grow", {}), element(".row.actions", {}, choice)];
};

/** @type {(meaning: MeaningMessage) => Element} */
const meaningSheet = (meaning) => element(".panel.sheet.column", { id: "meaning", role: "dialog", "aria-label": written(meaning.word) },
    element(".row", {}, element("h1", {}, written(meaning.headword)), button(".link", "closeMeaning", tr("close"))),
    ...(meaning.senses.length > 0 ? meaning.senses : [tr("noMeaning")]).map((sense) => element("p", {}, sense)));

const currentScreen = () => {
    const { game, table, status } = state;
    if (game && game.record.finished)
        return resultScreen(game);
    if (status === "outside")
        return joinScreen();
    if (game)
        return gameViews[game.record.game].board(game);
    return table ? lobbyScreen(table) : [element(".column.grow", {}, logo())];
};

/** What a screen reader should say when it is the player's move; empty while it isn't. */
const turnSentence = () => {
    const { game, turn } = state;
    if (!game || !turn || !isOurTurn())
        return "";
    if (turn.chain)
        return `${tr("yourTurn", state.name)}. ${tr("chainEnds", spelled(afterCards(turn.chain, state.memory.cards).slice(-6)))}`;
    return showsSummary(game) ? tr("roundOver", game.record.played.length - 1) :
        `${tr("yourLetters", spelled(currentRound(game.record).rack))}. ${turn.clue ? turn.clue.text : ""}`;
};

let spokenTurn = "";

const show = () => {
    const { status, game, meaning } = state;
    const closed = status === "outside" && game && game.record.finished ? reasonText(state.parting) : "";
    const notice = status === "seated" || status === "outside" ? closed : tr(status);
    document.body.className = game ? game.record.game : state.table ? state.table.game : "";
    updateChildren(/** @type {Element} */ (document.getElementById("page")), element("main", {},
        notice && element("p.banner", { id: "notice", role: "alert" }, notice),
        element(".column.grow", {}, ...currentScreen()), meaning && meaningSheet(meaning)));
    // The tab that has the seat now keeps the memory.
    if (state.parting !== "replaced")
        remember();
    const sentence = turnSentence();
    if (sentence && sentence !== spokenTurn)
        speak(sentence);
    spokenTurn = sentence;
};
