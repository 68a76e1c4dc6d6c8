// What must be said of a replay before it plays: a stored run's status, or a file's verdict.

import { make } from "../dom.js";
import { number, sentence } from "../words.js";

/** @typedef {import("./sources.js").Source} Source */

/** @param {import("snakeproof").Run & {detail?: string}} run @returns {(Node | string)[]} */
function statusInWords({ status, history, detail }) {
  if (status === "rejected") return [`It does not follow the rules, and ranks nowhere. ${sentence(detail)}`];
  if (status === "held") return ["It ranks once a moderator has looked at it."];
  const reason = history.findLast(({ action }) => action === "disqualify")?.reason;
  return [
    "A moderator took it off the leaderboards",
    ...(reason ? [": ", make("q", {}, make("bdi", {}, reason))] : ["."]),
  ];
}

/** A line for the top of the page, or null for a stored run that ranks. @param {Source} source */
export function verdictView({ title, run, audit }) {
  if (run?.status === "verified") return null;
  const line = make("p", { className: "notice" });
  /** @param {string} status @param {(Node | string)[]} content */
  const show = (status, ...content) => {
    line.classList.add(status);
    line.replaceChildren(
      make("span", { className: `badge ${status}` }, status),
      " ",
      make("strong", {}, make("bdi", {}, title)),
      ": ",
      ...content,
    );
  };
  if (run) show(run.status, ...statusInWords(run));
  else
    void audit.then(
      (answer) =>
        answer instanceof Error ||
        show(answer.verdict, sentence(answer.detail ?? `a score of ${number(answer.result.score)}`)),
    );
  return line;
}
