// Play: one level or position, which gives nothing away until the user asks.
import { ask } from "../parts/core.js";
import { find, findAll, onKeys, showView, textElement } from "../parts/dom.js";
import { addressOf, point } from "../parts/header.js";
import { mountGame } from "./game.js";
import { openNext, showLevels } from "./levels.js";

/**
 * @param {import("../parts/core.js").Place} place
 * @param {AbortSignal} signal
 */
export async function showPlay(place, signal) {
  const umbrella = place.kind === "umbrella";
  const rules = umbrella ? `The guns’ cycle of fire: ${place.rules}.` : place.rules;
  const view = showView("play", { title: place.title, lesson: place.lesson || (place.variant ? rules : "") });
  view.classList.toggle("has-lesson", Boolean(place.lesson));
  find(".choose", view).onclick = () => showLevels(place);
  find(".move-keys", view).append(...(umbrella ? ["←", "↓", "→"] : ["1–9"]).map((key) => textElement("kbd", key)));
  if (umbrella) find(".sides", view).remove();
  for (const anchor of findAll("[data-side]", view)) {
    const side = String(anchor.dataset.side);
    point(anchor, addressOf(ask("change", place.link, "as", side)), side === place.side);
  }
  const act = await mountGame(view, place, signal);
  /** @type {Record<string, () => void>} */
  const actions = { u: () => act("undo"), r: () => act("restart"), h: () => act("hint"), n: () => openNext(place) };
  onKeys(signal, (key) => actions[key]);
}
