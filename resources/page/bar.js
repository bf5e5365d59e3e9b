// The buttons under the table. They offer what the host has said is legal, and nothing else.

import { byId, make } from "./dom.js";

const GUARD = 400; // Milliseconds for which new buttons ignore a press that was meant for old ones.
/** @type {Record<string, string>} */
const ROLES = { check: "obvious", call: "obvious", "bring-in": "obvious", bet: "bold", raise: "bold" };

/**
 * A button whose key, if its text has `&` before one, is underlined.
 * @param {string} text
 * @param {() => void} press
 */
export function button(text, press, role = "") {
  const [before = "", after] = text.split("&");
  const made = make("button", role, before);
  if (after) {
    made.append(make("u", "", after.charAt(0)), after.slice(1));
    made.setAttribute("aria-keyshortcuts", after.charAt(0).toUpperCase());
  }
  made.addEventListener("click", press);
  return made;
}

export class Bar {
  /** @param {(turn: Turn, action: string) => void} act */
  constructor(act) {
    this.act = act;
    this.offered = "";
    this.guard = 0;
    /** @type {HTMLElement[]} The player's cards, while they are to discard. */
    this.markable = [];
    addEventListener("keydown", (event) => this.pressKey(event));
  }

  /**
   * @param {string} holding
   * @param {string} prompt
   */
  say(holding, prompt) {
    byId("holding").textContent = holding;
    byId("prompt").textContent = prompt;
    byId("prompt").classList.remove("refused");
  }

  /**
   * Buttons that are no part of a turn. They stay as they are while `key` does.
   * @param {string} key
   * @param {() => HTMLElement[]} buttons
   */
  offer(key, buttons, layout = "") {
    if (key === this.offered) return false;
    this.offered = key;
    for (const card of this.markable.splice(0)) {
      Object.assign(card, { role: "img", ariaPressed: null, onclick: null });
      card.removeAttribute("tabindex");
    }
    const hadFocus = byId("bar").contains(document.activeElement);
    byId("bar").className = layout;
    byId("sizer").hidden = layout !== "sizing";
    byId("choices").replaceChildren(...buttons());
    byId("choices").classList.add("guarded");
    clearTimeout(this.guard);
    this.guard = setTimeout(() => byId("choices").classList.remove("guarded"), GUARD);
    if (hadFocus) {
      byId("bar").tabIndex = -1; // Tab then leads to the new buttons.
      byId("bar").focus({ preventScroll: true });
    }
    return true;
  }

  /**
   * Returns whether the turn is new.
   * @param {Turn} turn
   * @param {HTMLElement[]} cards The player's own.
   */
  offerTurn(turn, cards) {
    const amounts = turn.choices.filter((each) => ROLES[each.verb] === "bold").length > 1;
    const layout = turn.sizes ? "sizing" : amounts ? "amounts" : "";
    const isNew = this.offer(`turn ${turn.id}`, () => this.choices(turn), layout);
    if (isNew && turn.sizes) this.offerSizes(turn, turn.sizes);
    if (isNew && turn.discards.length) this.offerDiscards(turn, cards);
    return isNew;
  }

  /** Fold, the call and the bet each keep their place. @param {Turn} turn */
  choices(turn) {
    const buttons = turn.choices.map((choice) => this.choice(turn, choice));
    const gap = () => make("span", "gap");
    const bets = turn.sizes || turn.choices.some((each) => ROLES[each.verb] === "bold");
    return [...(turn.choices[0]?.verb === "fold" ? [] : [gap()]), ...buttons, ...(bets ? [] : [gap()])];
  }

  /**
   * @param {Turn} turn
   * @param {Choice} choice
   */
  choice(turn, choice, role = ROLES[choice.verb]) {
    return button(choice.text, () => this.act(turn, choice.action), role);
  }

  /**
   * @param {Turn} turn
   * @param {Sizes} sizes
   */
  offerSizes(turn, { steps, presets, text, verb, base, range }) {
    const [slider, amount] = [byId("slider", HTMLInputElement), byId("amount", HTMLInputElement)];
    const [least, most] = [steps[0]?.total ?? 0, steps.at(-1)?.total ?? 0];
    const figure = (/** @type {number} */ total) => total.toLocaleString(document.documentElement.lang);
    let bet = byId("choices").appendChild(make("button", ""));
    const follow = (/** @type {number} */ total) => {
      const legal = total >= least && total <= most;
      const typed = { text: text.replace("{total}", figure(total)), action: `${verb} ${total - base}`, verb };
      const choice = steps.find((step) => step.total === total) ?? typed;
      bet.replaceWith((bet = this.choice(turn, legal ? choice : { ...typed, text: range })));
      bet.disabled = !legal;
      amount.ariaInvalid = String(!legal);
      slider.valueAsNumber = Math.max(steps.findLastIndex((step) => step.total <= total), 0);
      slider.ariaValueText = figure(total);
      buttons.forEach((each, place) => (each.ariaPressed = String(presets[place]?.total === total)));
    };
    const choose = (/** @type {number} */ total) => {
      amount.value = String(total);
      follow(total);
    };
    const buttons = presets.map((preset) => {
      const made = button(preset.text, () => choose(preset.total));
      made.ariaLabel = preset.name || null;
      return made;
    });
    byId("presets").replaceChildren(...buttons);
    slider.max = String(steps.length - 1);
    slider.oninput = () => choose(steps[slider.valueAsNumber]?.total ?? least);
    amount.oninput = () => {
      const whole = /^(\d+|\d{1,3}([.,\s]\d{3})+)$/.test(amount.value.trim());
      follow(whole ? Number(amount.value.replace(/\D/g, "")) : 0);
    };
    amount.onfocus = () => amount.select();
    amount.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      bet.focus(); // That closes a phone's keyboard, and bets nothing yet.
    };
    choose(least);
  }

  /**
   * A card can be marked while some legal discard has it with those that are.
   * @param {Turn} turn
   * @param {HTMLElement[]} cards
   */
  offerDiscards(turn, cards) {
    const marked = () => cards.filter((card) => card.ariaPressed === "true").map((card) => card.dataset.card ?? "");
    const discardOf = (/** @type {string[]} */ thrown) =>
      turn.discards.find((each) => each.cards.length === thrown.length && thrown.every((card) => each.cards.includes(card)));
    const follow = () => {
      const discard = discardOf(marked());
      byId("choices").replaceChildren(...(discard ? [this.choice(turn, discard, "obvious")] : []));
    };
    this.markable = cards.slice();
    for (const card of cards) {
      Object.assign(card, { role: "button", ariaPressed: "false", tabIndex: 0 });
      card.onclick = () => {
        const toggle = () => (card.ariaPressed = String(card.ariaPressed !== "true"));
        toggle();
        const legal = discardOf(marked());
        if (!legal) toggle();
        byId("prompt").classList.toggle("refused", !legal);
        follow();
      };
    }
    follow();
  }

  /** @param {KeyboardEvent} event */
  pressKey(event) {
    const { key, target } = event;
    const typing = target instanceof HTMLInputElement && !byId("bar").contains(target);
    const busy = byId("choices").classList.contains("guarded") || document.querySelector("dialog[open]");
    if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const focused = [" ", "Enter"].includes(key) ? this.markable.find((card) => card === target) : null;
    const meant =
      focused ??
      this.markable[Number(key) - 1] ??
      [...byId("bar").querySelectorAll("button")].findLast(
        (each) => each.getAttribute("aria-keyshortcuts") === key.toUpperCase() && each.offsetParent,
      );
    if (meant) {
      event.preventDefault();
      if (!busy) meant.click();
    } else if (/^\d$/.test(key) && !byId("sizer").hidden && target !== byId("amount")) {
      byId("amount").focus();
    }
  }
}
