// Why: the replay, in the viewer that `evade draw` also uses.
/* global mountReplay */
import { askWorker } from "../parts/core.js";
import { find, showView } from "../parts/dom.js";

/**
 * @param {import("../parts/core.js").Place} place
 * @param {AbortSignal} signal
 */
export async function showWhy(place, signal) {
  const task = { doing: "Searching", seconds: place.seconds };
  const { heading, viewer, words = "" } = await askWorker(task, "replay", place.link);
  const holder = find(".replay", showView("why", { heading, words }));
  if (!viewer) return;
  holder.innerHTML = viewer;
  const replay = mountReplay(holder);
  signal.addEventListener("abort", () => replay.destroy());
}
