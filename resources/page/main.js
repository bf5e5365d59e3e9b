// The way in: back to the seat that this browser has, or else by the invitation's key.

import { byId, make, remembered, sentence } from "./dom.js";
import { Link, Refusal } from "./link.js";
import { GuestRoom } from "./room.js";
import { face } from "./side.js";

const key = /[0-9a-f]*/.exec(location.hash.slice(1).toLowerCase())?.[0] ?? "";

/** @param {unknown} error */
function refuse(error) {
  if (!(error instanceof Refusal)) throw error;
  byId("door").hidden = false;
  byId("room").hidden = true;
  byId("refusal").textContent = sentence(error.message);
}

/** Returns the link, and whether it has a place already. */
async function knock() {
  for (const token of [remembered("secret"), key].slice(remembered("secret") ? 0 : 1)) {
    try {
      const link = new Link(token);
      const welcome = /** @type {Welcome} */ (await (await link.insist("/welcome")).json());
      return { link, welcome, isBack: token !== key };
    } catch (error) {
      if (token === key || !(error instanceof Refusal)) throw error;
      remembered("secret", "");
    }
  }
  throw new Error("The key is always tried.");
}

/** @param {Welcome} welcome */
function fillInTexts({ language, title, felt, texts, longestName, longestLine }) {
  document.documentElement.lang = language;
  document.documentElement.style.setProperty("--felt", felt);
  document.title = `${title} – Cardsuite`;
  byId("title").textContent = title;
  for (const element of document.querySelectorAll("[data-text], [data-label]")) {
    const [text, label] = [element.getAttribute("data-text"), element.getAttribute("data-label")];
    if (text) element.textContent = texts[text] ?? "";
    if (label) element.ariaLabel = texts[label] ?? "";
  }
  byId("name", HTMLInputElement).maxLength = longestName;
  Object.assign(byId("line"), { maxLength: longestLine, placeholder: texts.say });
}

/** @param {Link} link */
async function loadCards(link) {
  const address = URL.createObjectURL(await (await link.insist("/cards")).blob());
  document.documentElement.style.setProperty("--sheet", `url("${address}")`);
}

/** Returns the address of each. @param {Link} link */
async function loadFaces(link) {
  const drawings = /** @type {Record<string, string>} */ (await (await link.insist("/faces")).json());
  const addressOf = (/** @type {string} */ svg) => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  return Object.fromEntries(Object.entries(drawings).map(([name, svg]) => [name, addressOf(svg)]));
}

/**
 * @param {Welcome} welcome
 * @param {Record<string, string>} faces
 */
function fillInForm(welcome, faces) {
  const free = Object.keys(faces).slice(1).filter((picture) => !welcome.taken.includes(picture));
  const chosen = faces[remembered("face")] ? remembered("face") : free[Math.floor(Math.random() * free.length)];
  for (const [value, ariaLabel] of Object.entries(welcome.faces)) {
    const radio = Object.assign(make("input", ""), { type: "radio", name: "face", value, ariaLabel });
    radio.checked = value === chosen;
    byId("faces").append(make("label", "", radio, face(faces[value])));
  }
  const names = welcome.people.join(", ");
  byId("here").textContent = names && (welcome.texts.here?.replace("{names}", () => names) ?? "");
  byId("name", HTMLInputElement).value = remembered("name");
  byId("terms").textContent = welcome.terms;
  byId("no-seat").textContent = welcome.noSeat;
  byId("join").hidden = false;
}

/**
 * It settles once the host has let the guest in.
 * @param {Link} link
 * @param {Welcome} welcome
 */
function join(link, welcome) {
  const form = byId("join", HTMLFormElement);
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const secret = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return new Promise((resolve) => {
    form.onsubmit = async (event) => {
      event.preventDefault();
      const name = remembered("name", byId("name", HTMLInputElement).value);
      const picture = remembered("face", String(new FormData(form).get("face") ?? "stranger"));
      const watch = event.submitter === byId("watch");
      try {
        await link.insist("/join", { secret: remembered("secret", secret), name, picture, watch }, 8000);
        resolve((link.token = secret));
      } catch (error) {
        error instanceof Refusal ? refuse(error) : (byId("refusal").textContent = welcome.texts.unreachable ?? "");
      }
    };
  });
}

async function main() {
  const { link, welcome, isBack } = await knock();
  fillInTexts(welcome);
  const cards = loadCards(link);
  const faces = await loadFaces(link);
  if (!isBack) {
    fillInForm(welcome, faces);
    await join(link, welcome);
  }
  await cards;
  byId("door").hidden = byId("join").hidden = true;
  byId("room").hidden = false;
  await new GuestRoom(link, welcome, faces).play();
}

addEventListener("hashchange", () => location.reload());
main().catch(refuse);
