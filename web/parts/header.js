// The address, and the links at the top of the page that follow it.
import { findAll } from "./dom.js";

/** @typedef {import("./core.js").Place} Place */

/** @type {Record<string, string>} */
const gameNames = { umbrella: "The Umbrella Problem", chase: "If I Catch You" };
/** @type {Record<string, string>} */
const viewNames = { play: "Play", why: "Why", edit: "Edit", check: "Check my solution" };
/** @type {Record<string, string>} */
const lastLinks = { umbrella: "umbrella", chase: "chase=4" };

/**
 * @param {string} link
 * @param {string} view
 */
export function addressOf(link, view = "play") {
  return view === "play" ? `#${link}` : `#${link}&view=${view}`;
}

/**
 * @param {Element} anchor
 * @param {string} address
 * @param {boolean} current
 */
export function point(anchor, address, current = false) {
  anchor.setAttribute("href", address);
  anchor.setAttribute("aria-current", String(current));
}

/** @param {Place} [place] nothing for a link that could not be read */
export function showPlace(place) {
  const game = place && place.kind in gameNames ? place : undefined;
  document.body.classList.toggle("in-game", game !== undefined);
  document.title = game ? `${viewNames[game.view]} · ${game.title} · ${gameNames[game.kind]}` : "evade: two contest games";
  if (game) lastLinks[game.kind] = game.link;
  for (const anchor of findAll("#games a")) {
    const kind = String(anchor.dataset.game);
    point(anchor, addressOf(lastLinks[kind], game?.view), kind === game?.kind);
  }
  if (!game) return;
  for (const anchor of findAll("#tabs a")) {
    point(anchor, addressOf(game.link, anchor.dataset.view), anchor.dataset.view === game.view);
  }
}
