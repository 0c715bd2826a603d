// The first screen: both games, ready to be played.
import { ask } from "../parts/core.js";
import { find, showView } from "../parts/dom.js";
import { mountGame } from "./game.js";

/**
 * @param {import("../parts/core.js").Place} _
 * @param {AbortSignal} signal
 */
export async function showHome(_, signal) {
  const view = showView("home");
  await Promise.all(["chase=3", "umbrella=SOLO/OOOS/OOOO/OOOO/GPPP"].map((link) => {
    const place = ask("open", link);
    return mountGame(find(`[data-game=${place.kind}]`, view), { ...place, next: place.next ?? "umbrella" }, signal);
  }));
}
