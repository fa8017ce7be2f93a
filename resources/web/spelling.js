// What a race shows in place of its usual parts when each round asks for one word of a list.

/** For the first try, the second, and any later one. */
const spellingPoints = [10, 6, 3];

/**
 * The word as it is written, without its article. Until the round ends, its finder knows only its letters.
 * @type {(round: Round, letters?: string) => string}
 */
const writtenAnswer = ({ written: spelling, boxes = "", listWord = "" }, letters = listWord) => {
    const rest = Array.from(letters);
    return spelling || boxes.replace(/_/g, () => rest.shift() || "");
};

/** @type {(round: Round, letters?: string) => string} */
const entryOf = (round, letters) => (round.article || "") + writtenAnswer(round, letters);

/**
 * A wrong try with what nobody has to enter: the word's capital, spaces, hyphens and apostrophes.
 * @type {(round: Round, tried?: string) => string}
 */
const writtenTry = ({ written: spelling = "", boxes = "", listWord = "" }, tried = "") => {
    let letters = 0;
    let text = tried;
    for (const box of boxes) {
        letters += box === "_" ? 1 : 0;
        // A mark stays with the letters after it if only those are right.
        const rest = listWord.slice(letters);
        const place = !tried.startsWith(listWord.slice(0, letters)) && tried.endsWith(rest) ? tried.length - rest.length : letters;
        if (box !== "_" && place > 0 && place < tried.length)
            text = text.slice(0, place - tried.length) + box + text.slice(place - tried.length);
    }
    return /^\p{Lu}/u.test(spelling) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
};

/** @type {(round: Round, seat: number) => (Move & {word: string}) | undefined} */
const rightTry = (round, seat) => submissionsOf(round, seat).find((move) => move.verdict === "ok");

/** @type {(record: GameRecord, index: number, seat: number) => boolean} */
const wasAsked = ({ players, played }, index, seat) =>
    (players[seat].firstEntry || 0) <= index && !(played[index].away || []).includes(seat);

/** Only a voice on the device itself will do, since an online one sends the text to its maker. */
const voiceOfGame = () => {
    const code = (state.game && state.game.record.language) || "en";
    const voices = window.speechSynthesis ? speechSynthesis.getVoices() : [];
    return voices.filter((voice) => voice.localService && voice.lang.startsWith(code))[0];
};

/**
 * The host sends the word before its round ends only if it dictates.
 * @type {(game: GameMessage) => {word: string, clue: string}}
 */
const sayable = ({ record }) => {
    const round = currentRound(record);
    const { text = "", say = "", found = "" } = (state.turn && state.turn.clue) || {};
    return { word: round.listWord || found ? entryOf(round, round.listWord || found) : say, clue: text.replace(/_/g, " ") };
};

/** @type {(game: GameMessage) => void} */
const sayAloud = (game) => {
    const { word, clue } = sayable(game);
    const voice = voiceOfGame();
    const utterance = new SpeechSynthesisUtterance([word, clue, clue && word].filter(Boolean).join(". "));
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.85 });
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
};

/** @type {(game: GameMessage) => Child} */
const sayButton = (game) => {
    const { word, clue } = sayable(game);
    return Boolean(voiceOfGame() && (word || clue)) && button(".link", "say", tr(word ? "sayWord" : "sayClue"), { id: "say" });
};

/**
 * A row of tiles that wraps if it must, with the article, spaces, hyphens and apostrophes standing ready.
 * @type {(round: Round, shape: string, tileAt: (index: number, character: string) => Element, more: Attributes) => Element}
 */
const answerRow = ({ article }, shape, tileAt, more) => {
    let letters = 0;
    return element(".tiles.answer", more, article && element("span.article", {}, article), ...Array.from(shape, (character) =>
        (" -'’".includes(character) ? element("span.mark", {}, character) : tileAt(letters++, character))));
};

/** @type {(round: Round, letters?: string) => Element} */
const rightSpelling = (round, letters) => answerRow(round, writtenAnswer(round, letters),
    (_, letter) => element("span.tile.lit", {}, letter),
    { id: "spelling", class: "spelled", role: "img", "aria-label": entryOf(round, letters) });

/**
 * The draft in its boxes. A letter too many gets a box of its own, so that `untill` can be tried.
 * @type {(game: GameMessage, word: string[]) => Element}
 */
const answerBoxes = ({ record, you }, word) => {
    const round = currentRound(record);
    const { boxes = "" } = round;
    const found = rightTry(round, you);
    const extra = Math.max(0, word.length - boxes.replace(/[^_]/g, "").length);
    return found ? rightSpelling(round, found.word) : answerRow(round, boxes + "_".repeat(extra), (index) => (word[index] ?
        button(".tile.lit", "erase " + index, word[index].toUpperCase(), { "aria-label": tr("inWord", word[index].toUpperCase()) }) :
        element("span.tile.slot", {})), { id: "word" });
};

/** @type {(game: GameMessage) => string} */
const spellingStake = ({ record, you }) =>
    tr("spellFor", spellingPoints[Math.min(submissionsOf(currentRound(record), you).length, spellingPoints.length - 1)]);

/** @type {(round: Round, move: Move) => Verdict} */
const spellingVerdict = (round, { word = "", verdict, points }) => (verdict === "ok" ?
    { text: `✓ ${entryOf(round, word)} ${signed(points)}`, tone: points === spellingPoints[0] ? "great" : "good" } :
    { text: `✗ ${writtenTry(round, word)}: ${tr("misspelled")}`, tone: "bad" });

/** @type {(round: Round, seat: number) => Child[]} */
const wrongTries = (round, seat) => Array.from(
    new Set(submissionsOf(round, seat).filter((move) => move.verdict !== "ok").map((move) => move.word)),
    (word) => element("span.bad", {}, "✗ " + writtenTry(round, word)));

/**
 * The right spelling of the latest round's word, and how the player and the class did with it.
 * @type {(game: GameMessage) => Child[]}
 */
const revealedWord = (game) => {
    const { record, you } = game;
    const round = currentRound(record);
    const found = rightTry(round, you);
    const people = [...record.players.keys()]
        .filter((seat) => !record.players[seat].level && wasAsked(record, record.played.length - 1, seat));
    const clue = state.turn && state.turn.clue && state.turn.clue.text;
    return [element("b", { class: found ? "good" : "" }, found ? `${tr("gotRight")} ${signed(found.points)}` : tr("howSpelled")),
        rightSpelling(round), clue && element("p.muted", {}, clue), element(".words", {}, ...wrongTries(round, you)),
        element("p.note", { id: "class" }, tr("classGotIt", people.filter((seat) => rightTry(round, seat)).length, people.length)),
        sayButton(game)];
};

/** @type {(game: GameMessage) => {first: Child[], second: Child[]}} */
const spellingReveal = (game) => {
    const scores = totalsAfter(game.record, game.record.played.length);
    return {
        first: [ownStanding(game, scores[game.you], scores), element(".panel.column.scroll.centred", { id: "own" }, ...revealedWord(game))],
        second: [standingsList(game, scores)],
    };
};

/**
 * The rounds that the player was there for, in a game of spelling or practice.
 * @type {(game: GameMessage) => Round[]}
 */
const listRounds = ({ record, you }) => (record.game === "forger" && record.dictionary && record.dictionary.use ?
    record.played.filter((round, index) => round.listWord && wasAsked(record, index, you)) : []);

/** @type {(round: Round, seat: number) => boolean} */
const foundListWord = (round, seat) => submissionsOf(round, seat).some((move) => move.word === round.listWord);

/**
 * Empty unless the game dealt from a list.
 * @type {(game: GameMessage) => string}
 */
const listHeadline = (game) => {
    const rounds = listRounds(game);
    return rounds.length > 0 ? tr("wordsFound", rounds.filter((round) => foundListWord(round, game.you)).length, rounds.length) : "";
};

/**
 * The words that the player missed, and in spelling also those that took more than one try.
 * @type {(game: GameMessage) => {first: Child[], second: Child[]}}
 */
const wordsToLearn = (game) => {
    const { record, you } = game;
    const rounds = listRounds(game);
    const slipped = rounds.filter((round) => record.spelling && foundListWord(round, you) && wrongTries(round, you).length > 0);
    const hard = [...rounds.filter((round) => !foundListWord(round, you)), ...slipped];
    const last = currentRound(record);
    return {
        first: [ownStanding(game, record.scores[you], record.scores), element(".panel.column.scroll", { id: "learn" },
            element("p.note", {}, tr("lastWord", entryOf(last))),
            element("b", { class: hard.length > 0 ? "" : "good" }, tr(hard.length > 0 ? "toLearn" : "allRight")),
            ...hard.map((round) => element(".words", {}, button(".word", "define " + round.listWord, entryOf(round)),
                ...(record.spelling ? wrongTries(round, you) : []))),
            hard.length > 0 && element("p.note", {}, tr("tapForMeaning")))],
        second: [standingsList(game, record.scores)],
    };
};
