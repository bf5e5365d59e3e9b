// A guest at the table: it shows the host's frames at their pace, and sends what the guest does.

import { Bar, button } from "./bar.js";
import { chime } from "./chime.js";
import { announce, byId, make, sentence } from "./dom.js";
import { Refusal } from "./link.js";
import { face, Side } from "./side.js";
import { Table } from "./table.js";

const FAR_BEHIND = 6; // With more frames than this to show when a hand begins, they are skipped.
const NO_ANSWER = 1500; // Milliseconds after an action before the connection is called lost.

export class GuestRoom {
  /**
   * @param {import("./link.js").Link} link
   * @param {Welcome} welcome
   * @param {Record<string, string>} faces
   */
  constructor(link, welcome, faces) {
    this.link = link;
    this.welcome = welcome;
    this.faces = faces;
    this.table = new Table(welcome, faces);
    this.side = new Side(faces);
    this.bar = new Bar((turn, action) => void this.act(turn, action));
    /** @type {Frame[]} */
    this.queue = [];
    /** @type {Frame | undefined} */
    this.frame = undefined;
    /** @type {Update | undefined} */
    this.update = undefined;
    /** @type {Promise<Blob> | undefined} The hands, fetched as the table ends. */
    this.hands = undefined;
    this.received = this.pause = 0;
    this.answered = this.announced = this.farewell = "";
    this.warned = false;
    this.saying = Promise.resolve(true);
    this.connectMenu();
    byId("say").onsubmit = (event) => {
      event.preventDefault();
      void this.say();
    };
    setInterval(() => this.tick(), 200);
  }

  /** Until the table has ended or is left. Throws a Refusal if the guest is turned away. */
  async play() {
    await this.link.follow(
      (update) => this.receive(update),
      () => {
        this.hands ? this.link.close() : (byId("lost").hidden = false);
        this.refresh();
      },
    );
  }

  /** @param {Update} update */
  receive(update) {
    [this.update, this.received] = [update, performance.now()];
    byId("lost").hidden = true;
    document.documentElement.style.setProperty("--felt", update.room.felt);
    this.side.follow(update);
    if (this.hands && !update.fresh) return;
    const newHand = update.events.some((frame) => frame.hand !== this.queue.at(-1)?.hand);
    if (update.fresh || document.hidden || (newHand && this.queue.length > FAR_BEHIND)) {
      clearTimeout(this.pause);
      this.pause = 0;
      for (const frame of this.queue.splice(0)) this.show(frame);
    }
    if (update.fresh) this.answered = "";
    if (update.fresh || document.hidden) {
      for (const frame of update.events) this.show(frame, update.fresh);
    } else {
      this.queue.push(...update.events);
    }
    if (update.room.phase === "ended") this.keepHands(); // The stream goes on, for the chat.
    this.pause ? this.refresh() : this.step();
  }

  step() {
    const frame = this.queue.shift();
    this.pause = frame && !frame.turn ? setTimeout(() => this.step(), frame.pause * 1000) : 0;
    if (frame) this.show(frame);
    !this.pause && this.queue.length ? this.step() : this.refresh();
  }

  /** @param {Frame} frame */
  show(frame, again = false) {
    this.frame = frame;
    this.table.draw(frame);
    this.side.log(frame.log, again);
  }

  /** Bring the clock and the bar up to date. */
  refresh() {
    const { frame, update, bar, welcome } = this;
    if (!frame || !update) return;
    const { room, words } = update;
    const live = !this.queue.length && !this.hands && byId("lost").hidden;
    const clock = live ? room.clock : null;
    this.table.clock = clock && { ...clock, ends: this.received + clock.left * 1000 };
    Object.assign(byId("menu-sit-out"), { textContent: words.sit_out, hidden: !words.sit_out || Boolean(this.hands) });
    byId("leave").hidden = Boolean(this.hands);
    byId("say").hidden = this.link.closed;
    if (byId("headline").textContent !== words.headline) byId("headline").textContent = words.headline;
    const turn = live && String(frame.turn?.id) !== this.answered ? frame.turn : null;
    const games = clock && clock.seat === update.seat ? clock.games : [];
    const over = this.hands && !this.queue.length && !this.pause;
    const notice = room.phase === "ended" && !over ? "" : words.notice;
    if (turn ? bar.offerTurn(turn, this.table.ownCards) : games.length && this.offerGames(games, room.hands + 1)) {
      this.alert(`${frame.holding} ${turn?.prompt ?? notice}`);
    } else if (over) {
      this.showEnd(update);
    } else if (!turn && !games.length) {
      const out = room.people.some((each) => each.id === update.you && each.sitting_out) && words.sit_out;
      bar.offer(`waiting ${out}`, () => (out ? [button(out, () => this.toggleSittingOut(), "obvious")] : []));
    }
    const prompt = turn?.prompt ?? (this.farewell || notice);
    if (!turn && prompt !== this.announced) announce(prompt);
    this.announced = prompt;
    const latest = frame.banner ? "" : (byId("log").lastElementChild?.textContent ?? "");
    bar.say(over ? "" : frame.holding, prompt || latest);
    document.title = turn || games.length ? `● ${welcome.texts.yourTurn}` : `${welcome.title} – Cardsuite`;
    this.tick();
  }

  /**
   * @param {string[]} games
   * @param {number} hand
   */
  offerGames(games, hand) {
    const choose = (/** @type {string} */ game) => void this.send({ type: "choose", hand, game });
    const buttons = () => games.map((game) => button(this.welcome.games[game] ?? game, () => choose(game)));
    return this.bar.offer(`games ${hand}`, buttons, "games");
  }

  /** @param {string} words */
  alert(words) {
    const buttons = [...byId("choices").children].map((each) => each.textContent);
    announce(`${words} ${buttons.filter(Boolean).join(", ")}`);
    this.side.makeWay(this.welcome.texts.yourTurn ?? "");
    this.warned = false;
    chime(784, 1047);
    byId("stage").classList.add("flash");
    setTimeout(() => byId("stage").classList.remove("flash"), 1000);
  }

  tick() {
    const left = this.table.tick();
    if (left && !this.warned && this.table.clock?.seat === this.update?.seat) {
      this.warned = true;
      chime(392, 392, 587);
      announce(this.welcome.texts.seconds?.replace("{count}", String(left)) ?? "");
    }
  }

  /** @param {Update} update */
  showEnd({ room, words, you }) {
    const { texts } = this.welcome;
    const onward = room.standings.length
      ? button(texts.lastHand ?? "", () => {
          byId("standings").hidden = !byId("standings").hidden;
          onward.textContent = (byId("standings").hidden ? texts.result : texts.lastHand) ?? "";
        })
      : button(texts.joinAgain ?? "", () => location.reload());
    if (!this.bar.offer("over", () => [onward, button(texts.keep ?? "", () => void this.saveHands(), "obvious")])) return;
    const rows = room.standings.map(({ name, picture, hands, guest }, line) => {
      const [place = "", won = ""] = words.standings[line] ?? [];
      const cells = [place, face(this.faces[picture]), make("bdi", "", name), String(hands), won];
      return make("tr", guest === you ? "own" : "", ...cells.map((each, n) => make("td", n === 2 ? "name" : "", each)));
    });
    byId("places").replaceChildren(...rows);
    byId("ending").textContent = words.notice;
    byId("standings").hidden = !rows.length;
    byId("side").classList.remove("open");
  }

  /**
   * @param {Turn} turn
   * @param {string} action
   */
  async act(turn, action) {
    this.answered = String(turn.id);
    this.refresh();
    const slow = setTimeout(() => (byId("lost").hidden = false), NO_ANSWER);
    const taken = await this.send({ type: "act", turn: turn.id, action });
    clearTimeout(slow);
    if (taken) byId("lost").hidden = true;
    else if (this.answered === String(turn.id)) this.answered = "";
    this.refresh();
  }

  async say() {
    const field = byId("line", HTMLInputElement);
    const text = field.value.trim();
    field.value = "";
    const id = Math.floor(Math.random() * 2 ** 52);
    if (!text) return;
    this.saying = this.saying.then(() => this.send({ type: "say", id, text })); // In their order.
    if (!(await this.saying)) field.value ||= text;
  }

  toggleSittingOut() {
    const own = this.update?.room.people.find((each) => each.id === this.update?.you);
    void this.send({ type: "sitout", out: !own?.sitting_out });
  }

  /** Returns whether the host has taken it. @param {object} message */
  async send(message) {
    try {
      await this.link.send(message);
      return true;
    } catch (error) {
      this.complain(error);
      return false;
    }
  }

  /** @param {unknown} error */
  complain(error) {
    const text = error instanceof Refusal ? sentence(error.message) : (this.welcome.texts.unreachable ?? "");
    this.side.toast(text);
    announce(text);
  }

  connectMenu() {
    const { texts } = this.welcome;
    byId("open-menu").onclick = () => byId("menu", HTMLDialogElement).showModal();
    byId("menu-sit-out").onclick = () => this.toggleSittingOut();
    byId("keep").onclick = () => void this.saveHands();
    byId("leave").onclick = () => {
      if (!confirm(texts.leaveQuestion)) return;
      this.farewell = texts.left ?? "";
      void this.leave();
    };
  }

  /** The hands are fetched first, since the host keeps none for a guest who has gone. */
  async leave() {
    this.link.close();
    this.keepHands();
    this.refresh();
    await Promise.allSettled([this.hands]);
    await Promise.allSettled([this.link.send({ type: "leave" })]);
  }

  /** Now, since the host may be gone when they are wanted. */
  keepHands() {
    (this.hands ??= this.fetchHands()).catch(() => {});
  }

  async fetchHands() {
    return (await this.link.insist("/hands", undefined, 8000)).blob();
  }

  async saveHands() {
    try {
      const hands = await (this.hands ?? this.fetchHands());
      if (!hands.size) return this.side.toast(this.welcome.texts.noHands ?? "");
      const file = new Blob([hands], { type: "application/octet-stream" });
      const download = `cardsuite-${new Date().toLocaleDateString("sv")}.phhs`;
      Object.assign(make("a", ""), { href: URL.createObjectURL(file), download }).click();
    } catch (error) {
      this.complain(error);
    }
  }
}
