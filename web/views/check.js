// Check my solution: hands out inputs, takes what the student's program printed, and shows what the
// core makes of it.
import { askWorker, Cancelled } from "../parts/core.js";
import { fill, find, messageOf, showView, stamp, textElement, toast } from "../parts/dom.js";
import { checkSize, copy, readChosen, save } from "../parts/files.js";
import { addressOf, point } from "../parts/header.js";

/** @typedef {import("../parts/core.js").Interview} Interview */

/**
 * Each problem's interview so far. It outlives the view, so that Back returns from a replay to the report.
 * @type {Map<string, {outputs: string[], interview: Interview}>}
 */
const interviews = new Map();

/** @param {string} file */
function commandsFor(file) {
  return {
    "Linux or macOS": `./a.out < ${file} > output.txt`,
    "Windows, Command Prompt": `a.exe < ${file} > output.txt`,
    "Windows, PowerShell": `cmd /c "a.exe < ${file} > output.txt"`,
    "Python": `python mine.py < ${file} > output.txt`,
    "Java": `java Main.java < ${file} > output.txt`,
  };
}

/**
 * The heading, and the sentences under it.
 * @param {Interview} interview
 * @param {number} answered how many files
 */
function newsOf({ input, findings, cases, described, mostInputs }, answered) {
  const count = cases.toLocaleString("en");
  if (answered === 0) {
    return {
      heading: "Check my solution",
      lead: `Stuck on Wrong Answer? Run your program on up to ${mostInputs} inputs, and see what it gets wrong, and why. Any language will do, and nothing leaves this page.`,
    };
  }
  const next = answered + 1 === mostInputs ? "this last input" : "this next input";
  if (input) {
    return findings.length === 0
      ? { heading: "Right so far", lead: `All ${count} answers are right. Now run it on ${next}, which has other cases.` }
      : { heading: "Something is wrong", lead: `To find the cause, run the same program, unchanged, on ${next}. What is known so far is below.` };
  }
  const advice = described ? "" : " Try it on the input below, and follow what it does.";
  return findings.length === 0
    ? { heading: `All ${count} answers are right`, lead: "That is no proof, and answers do not show speed, memory or a crash at the end. If the judge still says no, look at those, and at the sizes of your arrays." }
    : { heading: "What went wrong", lead: `This rests on your program’s output for ${answered === 1 ? "one input" : `${answered} inputs`}.${advice}` };
}

/** @param {import("../parts/core.js").Finding} finding */
function findingCard({ heading, message, caveat, input, expected, got, cases, exhibit }) {
  const [reason, ...story] = `${message}\n${caveat}`.split("\n").filter(Boolean);
  const which = cases > 1 ? `The last of the input’s ${cases} cases` : "";
  const card = stamp("finding", { heading, reason, which, input, expected, got });
  find(".story", card).append(...story.map((line) => textElement("p", line)));
  if (exhibit) {
    find(".picture", card).innerHTML = exhibit.board;
    point(find(".to-why", card), addressOf(exhibit.link, "why"));
    point(find(".to-play", card), addressOf(exhibit.link));
    find(".to-play", card).hidden = !exhibit.board;
  } else find(".case", card).remove();
  find(".evidence", card).hidden = !input;
  find(".copy", card).onclick = () => toast(copy(input));
  return card;
}

/**
 * @param {import("../parts/core.js").Place} place
 * @param {AbortSignal} signal
 */
export async function showCheck(place, signal) {
  const umbrella = place.kind === "umbrella";
  const problem = umbrella ? `${place.rules} ${place.maxSide}` : "chase";

  /** @param {string[]} outputs */
  async function consult(outputs) {
    if (signal.aborted) throw new Cancelled();
    const interview = await askWorker({ doing: "Looking for the cause" }, "interview", place.link, outputs);
    interviews.set(problem, { outputs, interview });
    return draw(outputs, interview);
  }

  /**
   * @param {string[]} outputs
   * @param {Interview} interview
   */
  function draw(outputs, interview) {
    const { input, findings, remarks } = interview;
    const file = `input${outputs.length + 1}.txt`;
    const variant = umbrella
      ? `This is a variant: the guns fire ${place.rules}, and levels have up to ${place.maxSide} squares a side.`
      : "The inputs are for the judge’s own steps, not those of this link.";
    const view = showView("check", {
      ...newsOf(interview, outputs.length),
      variant: place.variant ? variant : "",
      take: outputs.length === 0 ? "Take this input" : `Take input ${outputs.length + 1}`,
      length: `${(input.split("\n").length - 1).toLocaleString("en")} lines`,
    });
    view.dataset.status = input ? "asking" : findings.length === 0 ? "right" : "wrong";
    /** @type {HTMLTextAreaElement} */
    const area = find("#check-output", view);
    /** @type {HTMLInputElement} */
    const chooser = find("[type=file]", view);

    /** @param {() => Promise<string[]>} nextOutputs */
    async function advance(nextOutputs) {
      try {
        view.inert = true;
        const next = await consult(await nextOutputs());
        find("#view").scrollTo(0, 0);
        find("h1", next).focus();
      } catch (error) {
        view.inert = false;
        if (input) fill(view, { problem: messageOf(error) });
        else if (!signal.aborted) toast(messageOf(error));
      }
    }

    /** @param {string} output */
    function withOutput(output) {
      checkSize(output.length);
      if (!output.trim()) throw new Error("That is empty. If your program prints nothing, see that it reads standard input, writes standard output, and does not crash.");
      if (output.replace(/\r/g, "").trim() === input.trim()) throw new Error("That is the input itself. Paste what your program prints when it reads it.");
      return [...outputs, output];
    }

    /** @type {HTMLTextAreaElement} */ (find("#check-input", view)).value = input;
    area.placeholder = umbrella ? "FERRET\nGARRET\n…" : "0\n1\n…";
    for (const [system, command] of Object.entries(commandsFor(file))) {
      find(".commands", view).append(textElement("dt", system), textElement("dd", command));
    }
    find(".steps", view).hidden = !input;
    find(".afterwards", view).hidden = outputs.length === 0;
    find(".copy", view).onclick = () => toast(copy(input));
    find(".save", view).onclick = () => save(file, input);
    find(".submit", view).onclick = () => advance(async () => withOutput(area.value));
    chooser.onchange = () => advance(async () => withOutput((await readChosen(chooser)).text));
    find(".take-back", view).onclick = () => advance(async () => outputs.slice(0, -1));
    find(".start-again", view).onclick = () => advance(async () => []);
    find(".findings", view).append(...findings.map(findingCard));
    find(".remarks", view).append(...remarks.map((remark) => textElement("p", remark)));
    return view;
  }

  const known = interviews.get(problem);
  if (known) draw(known.outputs, known.interview);
  else await consult([]);
}
