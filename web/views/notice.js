// What stands in for a view that cannot be shown.
import { Cancelled } from "../parts/core.js";
import { find, messageOf, showView } from "../parts/dom.js";

/**
 * @param {string} heading
 * @param {string} reason
 * @param {boolean} worthRetrying
 */
export function showNotice(heading, reason, worthRetrying = false) {
  const retry = find(".retry", showView("notice", { heading, reason }));
  retry.hidden = !worthRetrying;
  retry.onclick = () => dispatchEvent(new HashChangeEvent("hashchange"));
}

/**
 * @param {AbortSignal} signal of the view that was waiting; once that has gone, nothing is shown
 * @returns {(error: unknown) => void}
 */
export function failureHandler(signal) {
  return (error) => {
    if (signal.aborted) return;
    if (error instanceof Cancelled) showNotice("Cancelled", "The search was stopped.", true);
    else showNotice("This cannot be shown", messageOf(error));
  };
}
