// The messages of the protocol, as far as the page reads them.

type Card = "remove" | "flip" | "mirror";

interface Player { name: string; kind: string; level?: number; firstEntry?: number }
interface Seat extends Player { state: "open" | "here" | "away" | "left"; rematch: boolean }
interface Move { word?: string; cards?: Card[]; points: number }
interface Round {
    rack: string; words: string[]; verdicts: string[]; points: number[]; seats: number[];
    target?: number; listWord?: string;
}
interface GameRecord {
    id: string; game: "forger" | "wrestle"; players: Player[]; scores: number[]; rounds: number;
    finished: boolean; ended?: string; clockSeconds?: number; dictionary?: { list?: string; use?: string };
    start: string; fresh?: boolean; moves: Move[];
    submissions: number; played: Round[];
}

interface TableMessage {
    type: "table"; game: "forger" | "wrestle"; you: number; seats: Seat[]; rounds: number; clockSeconds: number;
    list: string; language?: string; keyboard?: string; fresh?: boolean;
}
interface GameMessage { type: "game"; you: number; record: GameRecord; masked?: string[] }
interface TurnMessage {
    type: "turn"; turn: number; seat: number | null; scores: number[]; chain?: string;
    clue?: { text: string; length: number; found: string };
}
interface MovedMessage extends Move { type: "moved"; turn: number; seat: number; verdict?: string }
interface RefusedMessage { type: "refused"; word: string; cards: Card[]; reason: string; root?: string }
interface MeaningMessage { type: "meaning"; word: string; headword: string; senses: string[] }
type HostMessage = { written?: Record<string, string> } & (TableMessage | GameMessage | TurnMessage | MovedMessage | RefusedMessage | MeaningMessage |
    { type: "welcome"; token: string } | { type: "clock"; leftMs: number; running: boolean } |
    { type: "waiting"; seats: number[] } | { type: "pong" } | { type: "bye"; reason: string });

// The page's own.

/** A move that the host has not answered. It gets its turn's number when it is first sent. */
interface Unsent { word: string; cards: Card[]; turn?: number }

/** What outlives a reload. `place` names the game and entry that the draft and the unsent moves are for. */
interface Memory { token: string; place: string; word: string; cards: Card[]; unsent: Unsent[]; summaryRead: boolean }

type Child = Node | string | null | false | undefined;
type Attributes = Record<string, string | boolean | undefined>;

/** All that differs between the two games. */
interface GameView {
    entry(record: GameRecord): number;
    apply(game: GameMessage, moved: MovedMessage): void;
    type(game: GameMessage, letter: string): void;
    board(game: GameMessage): Child[];
    result(game: GameMessage): Child[];
}
