// A player's page shows its owner their rejected runs and the way to their account, and lets anyone else add them
// as a friend.

import { find, make, onAccountView } from "./dom.js";
import "./friend-buttons.js";
import { asMe, isSignedIn, me } from "./identity.js";
import { href } from "./paths.js";
import { localMinute } from "./times.js";
import { sentence } from "./words.js";

const RUNS_PER_READING = 100;

const { id } = find("#player").dataset;
const list = find("#rejected-list");
let readings = 0;

/** @param {import("snakeproof").Run & {detail?: string}} run */
function rejectedRow(run) {
  const link = make("a", { href: href(`/runs/${run.id}`) }, `${run.mode}, ${localMinute(run.submitted_at)}`);
  return make("li", {}, make("span", {}, link, make("small", {}, sentence(run.detail))));
}

/** The server reads the history as anyone, so the owner reads it again. @param {string | null} cursor */
async function addRejected(cursor) {
  const turn = ++readings;
  /** @type {{runs: import("snakeproof").Run[], next_cursor: string | null} | null} */
  const page = await asMe()
    .request("GET", `/v1/players/${id}/runs`, { query: { limit: RUNS_PER_READING, cursor: cursor ?? undefined } })
    .catch(() => null);
  if (turn !== readings || !page) return;
  list.append(...page.runs.filter(({ status }) => status === "rejected").map(rejectedRow));
  Object.assign(find("#older-rejected"), { hidden: !page.next_cursor, onclick: () => addRejected(page.next_cursor) });
  showRejected();
}

function showRejected() {
  find("#rejected").hidden = !list.hasChildNodes();
  document.getElementById("no-runs")?.toggleAttribute("hidden", list.hasChildNodes());
}

onAccountView(() => {
  find("#manage").hidden = me()?.id !== id;
  readings++;
  list.replaceChildren();
  showRejected();
  if (isSignedIn() && me()?.id === id) void addRejected(new URLSearchParams(location.search).get("cursor"));
});
