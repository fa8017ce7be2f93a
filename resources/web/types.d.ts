// The messages of the protocol, as far as the page reads them.

type Card = "remove" | "flip" | "mirror";

interface Player { name: string; kind: string; level?: number; firstEntry?: number }
interface Seat extends Player { state: "open" | "here" | "away" | "left"; rematch: boolean; colour: number; standIn?: boolean }
interface Move { word?: string; cards?: Card[]; points: number; verdict?: string }
/** A word that the player has found or may now see, or else its length. */
type Blank = string | number;
interface Round {
    rack: string; words: string[]; verdicts: string[]; points: number[]; seats: number[];
    target?: number; best?: number; listWord?: string; blanks?: Blank[]; targetWords?: Blank[]; ranks?: string[];
    written?: string; article?: string; boxes?: string; away?: number[];
}
interface Settings {
    game: "forger" | "wrestle"; rounds: number; clockSeconds?: number; fresh?: boolean;
    submissions?: number; gentle?: boolean; allWords?: boolean; spelling?: boolean;
}
interface GameRecord extends Settings {
    id: string; players: Player[]; scores: number[]; finished: boolean; ended?: string;
    dictionary?: { list?: string; use?: string }; language?: string;
    start: string; moves: Move[]; played: Round[];
}

interface TableMessage extends Settings { type: "table"; you: number; seats: Seat[]; list: string; keyboard?: string }
interface GameMessage { type: "game"; you: number; record: GameRecord }
interface PhaseMessage {
    type: "phase"; phase: "lobby" | "round" | "reveal" | "result"; round: number; paused: boolean; leftMs?: number; last?: boolean;
}
interface TurnMessage {
    type: "turn"; turn: number; seat: number | null; scores: number[]; chain?: string; blanks?: Blank[]; rank?: string;
    clue?: { text: string; length: number; found: string; say?: string };
}
interface MovedMessage extends Move { type: "moved"; turn: number; seat: number }
interface RefusedMessage { type: "refused"; turn: number; word: string; reason: string; root?: string }
interface WaitingMessage { type: "waiting"; seats: number[]; tries: number[] }
interface MeaningMessage { type: "meaning"; word: string; headword: string; senses: string[] }
interface ByeMessage { type: "bye"; reason: string; away?: string[] }
type HostMessage = { written?: Record<string, string>; masked?: string[] } & (TableMessage | GameMessage | PhaseMessage |
    TurnMessage | MovedMessage | RefusedMessage | WaitingMessage | MeaningMessage | ByeMessage |
    { type: "welcome"; token: string } | { type: "clock"; leftMs: number; running: boolean } | { type: "asked" } | { type: "pong" });

// The page's own.

/** `leftMs` is what was left at the time `at`. */
interface Countdown { leftMs: number; running: boolean; at: number }

/** A move that the host has not answered. It gets its turn's number when it is sent. */
interface Unsent { word: string; cards: Card[]; turn?: number }

/** What became of one of the player's moves. `showpiece` is a word that used every letter. */
interface Verdict { text: string; tone: string; showpiece?: string }

/** What outlives a reload. */
interface Memory {
    token: string;
    /** The game, and the round or turn of it, that the draft and the unsent moves are for. */
    game: string; entry: number;
    word: string; cards: Card[]; unsent: Unsent[];
    /** How many of the player's moves in this game have had their verdict. */
    answered: number;
    verdict: (Verdict & { at: number }) | null;
    /** The kinds of game whose rules the player has opened or been shown. */
    taught: string[];
}

type Child = Node | string | null | false | undefined;
type Attributes = Record<string, string | boolean | undefined>;

/** A screen's two halves: one above the other, or side by side when the phone is turned. */
interface Halves { name: string; head: Child[]; first: Child[]; second: Child[] }

/** All that differs between the two games. */
interface GameView {
    entry(record: GameRecord): number;
    apply(game: GameMessage, moved: MovedMessage): void;
    /** The player's moves in the whole game, in order. */
    ownMoves(game: GameMessage): Move[];
    /** Of the player's latest move. */
    verdict(game: GameMessage, move: Move): Verdict;
    type(game: GameMessage, letter: string): void;
    submit(game: GameMessage): void;
    /** What a screen reader should say when it is the player's move. */
    prompt(game: GameMessage): string;
    rules(settings: Settings): Child[];
    /** The scores by which players are placed while the game goes on. */
    standings(record: GameRecord): number[];
    board(game: GameMessage): Halves;
    result(game: GameMessage): { first: Child[]; second: Child[] };
}
