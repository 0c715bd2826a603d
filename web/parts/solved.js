// Which levels have been won in this browser. Where it keeps nothing, the ticks are all that is lost.

/** @param {string} link */
export function markSolved(link) {
  try {
    localStorage.setItem(`evade solved ${link}`, "yes");
  } catch {
    // Storage is switched off or full.
  }
}

/** @param {string} link */
export function isSolved(link) {
  try {
    return localStorage.getItem(`evade solved ${link}`) !== null;
  } catch {
    return false;
  }
}
