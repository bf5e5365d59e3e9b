// What the host sends: see `messages.py`, `host/page_view.py` and `server/page.py` in the network package.

interface Welcome {
  language: string;
  title: string;
  felt: string;
  people: string[];
  taken: string[];
  terms: string;
  noSeat: string;
  longestName: number;
  longestLine: number;
  games: Record<string, string>;
  cards: Record<string, string>;
  faces: Record<string, string>;
  texts: Record<string, string>;
}

interface Choice {
  /** With `&` before its key. */
  text: string;
  action: string;
  verb: string;
}

interface Sizes {
  steps: (Choice & { total: number })[];
  presets: { text: string; name: string; total: number }[];
  text: string;
  verb: string;
  base: number;
  range: string;
}

interface Turn {
  id: [number, number];
  prompt: string;
  choices: Choice[];
  sizes: Sizes | null;
  discards: (Choice & { cards: string[] })[];
}

interface Seat {
  seat: number;
  name: string;
  picture: string;
  cash: string;
  bet: string;
  label: string;
  marks: string[];
  dealer: boolean;
  blind: [string, string] | null;
  /** An empty one is face down. */
  cards: string[];
  up: string[];
  words: string;
}

interface Frame {
  hand: number;
  game: string;
  stakes: string[];
  /** Clockwise, from the one at the bottom. */
  seats: Seat[];
  board: string[];
  places: number;
  pot: string;
  winning: string[];
  banner: string;
  holding: string;
  turn: Turn | null;
  log: { text: string; heading: boolean }[];
  pause: number;
}

interface Clock {
  seat: number;
  left: number;
  whole: number;
  games: string[];
}

interface Room {
  felt: string;
  hands: number;
  phase: string;
  people: { id: number; name: string; picture: string; sitting_out: boolean }[];
  clock: Clock | null;
  standings: { name: string; picture: string; hands: number; guest: number | null }[];
}

interface ChatLine {
  number: number;
  kind: string;
  name: string;
  text: string;
}

interface Update {
  you: number;
  seat: number | null;
  fresh: boolean;
  room: Room;
  chat: ChatLine[];
  events: Frame[];
  words: { headline: string; notice: string; sit_out: string; remarks: string[]; standings: [string, string][] };
}
