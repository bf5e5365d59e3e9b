// The chat, the log and the list of people: beside the table, or on a phone over it.

import { announce, byId, make } from "./dom.js";

const MOST_LINES = 400;
const TOAST = 4000;

/**
 * It keeps to its end, unless it is scrolled back.
 * @param {HTMLElement} list
 * @param {HTMLElement} item
 */
function append(list, item) {
  const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
  list.append(item);
  while (list.children.length > MOST_LINES) list.firstElementChild?.remove();
  if (atEnd) list.scrollTop = list.scrollHeight;
}

/** @param {string} address */
export function face(address = "") {
  return Object.assign(make("img", ""), { src: address, alt: "" });
}

export class Side {
  /** @param {Record<string, string>} faces */
  constructor(faces) {
    this.faces = faces;
    this.lastLine = 0;
    this.people = "";
    this.toastTimer = 0;
    byId("open-side").onclick = () => this.open(!byId("side").classList.contains("open"));
    byId("close-side").onclick = () => this.open(false);
    byId("side").onkeydown = (event) => {
      if (event.key === "Escape") this.open(false);
    };
    for (const tab of this.tabs) tab.onclick = () => this.turnTo(tab);
  }

  get tabs() {
    return [...byId("side").querySelectorAll("button")].filter((each) => each.dataset.page);
  }

  /** @param {boolean} open */
  open(open) {
    byId("side").classList.toggle("open", open);
    byId("open-side").ariaExpanded = String(open);
    const tab = this.tabs.find((each) => each.ariaPressed === "true");
    if (open && tab) this.turnTo(tab);
    (open ? tab : byId("open-side"))?.focus();
  }

  /** On a phone it covers the cards, and so makes way unless a line is half written. @param {string} why */
  makeWay(why) {
    if (!byId("side").classList.contains("open")) return;
    byId("line", HTMLInputElement).value ? this.toast(why) : this.open(false);
  }

  /** @param {HTMLElement} chosen */
  turnTo(chosen) {
    for (const tab of this.tabs) {
      tab.ariaPressed = String(tab === chosen);
      byId(tab.dataset.page ?? "").hidden = tab !== chosen;
    }
    for (const list of [byId("chat"), byId("log")]) list.scrollTop = list.scrollHeight;
    if (byId("chat").offsetParent) byId("unread").hidden = true;
  }

  /** @param {Update} update */
  follow({ chat, fresh, room, words }) {
    for (const line of chat.filter((each) => each.number > this.lastLine)) {
      const said = line.kind === "said";
      const item = said
        ? make("li", "", make("b", "", make("bdi", "", line.name), ": "), make("bdi", "", line.text))
        : make("li", "event", line.text);
      this.lastLine = line.number;
      append(byId("chat"), item);
      if (fresh) continue;
      announce(item.textContent ?? "");
      if (said && !byId("chat").offsetParent) {
        byId("unread").hidden = false;
        this.toast(item.textContent ?? "");
      }
    }
    const people = JSON.stringify([room.people, words.remarks]);
    if (people === this.people) return;
    this.people = people;
    const items = room.people.map(({ name, picture }, place) =>
      make("li", "", face(this.faces[picture]), make("bdi", "", name), make("span", "muted", words.remarks[place] ?? "")),
    );
    byId("people").replaceChildren(...items);
  }

  /**
   * @param {Frame["log"]} lines
   * @param {boolean} again Whether they tell a hand from its start, which the log may have in part.
   */
  log(lines, again) {
    const list = byId("log");
    const heading = [...list.querySelectorAll(".heading")].at(-1);
    if (again && heading && heading.textContent === lines.find((line) => line.heading)?.text) {
      while (heading.nextElementSibling) heading.nextElementSibling.remove();
      heading.remove();
    }
    for (const line of lines) append(list, make("li", line.heading ? "heading" : "", line.text));
    if (!again) announce(lines.map((line) => line.text).join(" "));
  }

  /** @param {string} text */
  toast(text) {
    Object.assign(byId("toast"), { textContent: text, hidden: false });
    clearTimeout(this.toastTimer);
    this.toastTimer = setTimeout(() => (byId("toast").hidden = true), TOAST);
  }
}
