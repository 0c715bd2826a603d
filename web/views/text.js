// The editor's level as text in the judge's format: to paste, open, copy or save.
import { ask } from "../parts/core.js";
import { dialog, fill, find, messageOf, showDialog, stamp, textElement } from "../parts/dom.js";
import { checkSize, copy, readChosen, save } from "../parts/files.js";

/** @type {Record<string, string>} */
const textAdvice = {
  umbrella: "Paste the judge’s format or a bare grid: L lemming, S gun, G grass, P lava, O air.",
  chase: "The judge’s format is a count, then each n. It holds only official starts: to keep any other position, copy the link.",
};

/**
 * @param {import("../parts/core.js").Place} place
 * @param {string} text
 * @param {(link: string) => void} take gets the level that is chosen
 * @param {boolean} useAtOnce
 */
export function showText(place, text, take, useAtOnce = false) {
  const body = stamp("text", { advice: textAdvice[place.kind] });
  /** @type {HTMLTextAreaElement} */
  const area = find("textarea", body);
  /** @type {HTMLInputElement} */
  const chooser = find("[type=file]", body);

  /** @param {string} message */
  function say(message, bad = false) {
    fill(body, { problem: message });
    find(".problem", body).classList.toggle("bad", bad);
  }

  /** @param {string} link */
  function choose(link) {
    take(link);
    dialog().close();
  }

  /** @param {() => Promise<{name: string, text: string}>} source */
  async function use(source) {
    find(".several", body).replaceChildren();
    try {
      const { name, text } = await source();
      checkSize(text.length);
      area.value = text;
      const links = ask("readText", place.link, text, name);
      if (links.length === 1) return choose(links[0]);
      say(`There are ${links.length} levels in it. Which one?`);
      find(".several", body).append(...links.map((link, index) => {
        const button = textElement("button", place.kind === "chase" ? link.replace("chase=", "n = ") : String(index + 1));
        button.onclick = () => choose(link);
        return button;
      }));
    } catch (error) {
      say(messageOf(error).replace(/^:(\d+):(\d+):/, "Line $1, column $2:"), true);
    }
  }

  find(".copy", body).onclick = () => say(copy(area.value));
  find(".save", body).onclick = () => save(`${place.kind}.in`, area.value);
  find(".use", body).onclick = () => use(async () => ({ name: "", text: area.value }));
  chooser.onchange = () => use(() => readChosen(chooser));
  showDialog("As text", body);
  if (useAtOnce) use(async () => ({ name: "", text }));
  else area.value = text;
}
