// Drawing a frame: the seats, the cards and the pot.

import { byId, make } from "./dom.js";
import { places, ROOMY } from "./places.js";

const HURRY = 10; // The last seconds, which are counted down in figures.
const HAND_SIZES = ["pair", "pair", "pair", "four", "four", "five", "seven", "seven"];

/** The parts of one seat, which stay from frame to frame. */
function newSeat() {
  const [name, cash, label] = [make("p", "name"), make("p", "cash"), make("span", "label")];
  const [cards, markers, face] = [make("div", "cards"), make("div", "markers"), make("img", "face")];
  const [words, clock] = [make("div", "plate", name, cash), make("div", "clock", make("span", ""))];
  const bet = make("p", "stake pill");
  const item = make("li", "", make("div", "who", cards, words, face, clock, make("p", "under", label), markers), bet);
  name.dir = "auto";
  face.alt = "";
  words.role = "img";
  for (const part of [label, markers, clock, bet]) part.ariaHidden = "true";
  return { item, name, cash, label, cards, markers, face, words, clock, bet, number: -1 };
}

export class Table {
  /**
   * @param {Welcome} welcome
   * @param {Record<string, string>} faces The address of each picture.
   */
  constructor(welcome, faces) {
    this.welcome = welcome;
    this.faces = faces;
    /** @type {ReturnType<typeof newSeat>[]} */
    this.seats = [];
    /** @type {{seat: number, ends: number, whole: number} | null} */
    this.clock = null;
    new ResizeObserver(() => this.arrange()).observe(byId("stage"));
  }

  /** The player's own, from the left. */
  get ownCards() {
    return [...document.querySelectorAll(".own .card")].filter((card) => card instanceof HTMLElement);
  }

  /** @param {Frame} frame */
  draw(frame) {
    if (frame.seats.length !== this.seats.length) {
      this.seats = frame.seats.map(newSeat);
      byId("seats").replaceChildren(...this.seats.map((seat) => seat.item));
      this.arrange();
    }
    byId("game").textContent = frame.game;
    byId("stakes").textContent = frame.stakes.join(" · ");
    byId("pot").textContent = frame.pot;
    byId("banner").textContent = frame.banner;
    byId("table").classList.toggle("no-board", !frame.places && !frame.board.length);
    const empty = Array(Math.max(frame.places - frame.board.length, 0)).fill(null);
    this.layOut(byId("board"), [...frame.board, ...empty], frame.winning, []);
    frame.seats.forEach((seat, place) => this.drawSeat(seat, place, frame.winning));
  }

  /**
   * @param {Seat} seat
   * @param {number} place
   * @param {string[]} winning
   */
  drawSeat(seat, place, winning) {
    const parts = this.seats[place];
    if (!parts) return;
    parts.number = seat.seat;
    parts.item.className = ["seat", place ? "" : "first", ...seat.marks].join(" ");
    parts.name.textContent = seat.name;
    parts.cash.textContent = seat.cash;
    parts.label.textContent = seat.label;
    parts.bet.textContent = seat.bet;
    parts.words.ariaLabel = seat.words;
    const picture = this.faces[seat.picture];
    if (picture && parts.face.src !== picture) parts.face.src = picture;
    parts.markers.replaceChildren(
      ...(seat.dealer ? [make("span", "dealer", "D")] : []),
      ...(seat.blind ? [make("span", ...seat.blind)] : []),
    );
    parts.cards.className = `cards ${HAND_SIZES[seat.cards.length]}`;
    this.layOut(parts.cards, seat.cards, winning, seat.up);
  }

  /**
   * A card that lies where it did keeps its element, and so its focus and its mark.
   * @param {HTMLElement} row
   * @param {(string | null)[]} cards An empty place is null.
   * @param {string[]} winning
   * @param {string[]} up
   */
  layOut(row, cards, winning, up) {
    while (row.children.length > cards.length) row.lastElementChild?.remove();
    cards.forEach((card, place) => {
      let element = row.children[place];
      if (!(element instanceof HTMLElement) || element.dataset.card !== (card ?? undefined)) {
        const made = this.newCard(card);
        element ? element.replaceWith(made) : row.append(made);
        element = made;
      }
      element.classList.toggle("loses", Boolean(card && winning.length && !winning.includes(card)));
      element.classList.toggle("up", up.includes(card ?? ""));
    });
  }

  /** @param {string | null} card */
  newCard(card) {
    if (card === null) return make("div", "card place");
    const made = make("div", card ? "card" : "card down");
    made.dataset.card = card;
    made.role = "img";
    made.ariaLabel = this.welcome.cards[card] ?? "";
    // The host's sheet has a row for each suit, and the back in a fifth.
    made.style.setProperty("--column", String(card ? "A23456789TJQK".indexOf(card.charAt(0)) : 2));
    made.style.setProperty("--row", String(card ? "cdhs".indexOf(card.charAt(1)) : 4));
    return made;
  }

  arrange() {
    const { clientWidth, clientHeight } = byId("stage");
    const wide = clientWidth > 1.05 * clientHeight;
    byId("table").classList.toggle("wide", wide);
    byId("table").classList.toggle("roomy", !wide && this.seats.length <= ROOMY);
    byId("table").classList.toggle("crowded", this.seats.length > (wide ? 7 : 8));
    places(this.seats.length, wide).forEach(({ x, y, betX, betY }, place) => {
      const lean = x < 0.16 ? 0 : x > 0.84 ? 1 : 0.5; // What is wider than its plate keeps to the screen.
      for (const [name, share] of Object.entries({ x, y, lean, "bet-x": betX, "bet-y": betY })) {
        this.seats[place]?.item.style.setProperty(`--${name}`, String(share));
      }
    });
  }

  /** Draw the clock as it stands. Returns the seconds left once they are few, and else 0. */
  tick() {
    const { seat = -1, ends = 0, whole = 1 } = this.clock ?? {};
    const left = Math.min(Math.max((ends - performance.now()) / 1000, 0), whole);
    const hurry = this.clock && left <= Math.min(HURRY, whole / 2) ? Math.ceil(left) : 0;
    for (const { clock, number } of this.seats) {
      clock.className = number === seat ? `clock runs ${hurry ? "hurry" : ""}` : "clock";
      if (number !== seat) continue;
      clock.style.setProperty("--left", String(left / whole));
      clock.firstElementChild?.replaceChildren(hurry ? String(hurry) : "");
    }
    return hurry;
  }
}
