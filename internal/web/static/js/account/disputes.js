// The account page's list of the player's disputes.

import { myDisputes, outcomeView } from "../disputes.js";
import { find, make, onAccountView } from "../dom.js";
import { isSignedIn, me } from "../identity.js";
import { href } from "../paths.js";
import { number, sentence } from "../words.js";

const PAGE_SIZE = 20;
const list = find("#dispute-list");
const more = find("#more-disputes");
/** The runs on show. Each has one line, however often it was disputed. @type {Set<string>} */
const listed = new Set();
let loads = 0;

/** @param {import("../disputes.js").Dispute} dispute */
function disputeRow(dispute) {
  const { id, player, result, mode } = dispute.run;
  const owner = player.id === me()?.id ? ["Your run"] : ["The run of ", make("bdi", {}, player.name)];
  return make("li", {},
    make("a", { href: href(`/runs/${id}`) }, ...owner, `, ${number(result.score)} on ${mode}`),
    make("span", {}, ...outcomeView(dispute)));
}

/** @param {import("../disputes.js").ErasedRun} erased */
function erasedRow({ by_moderator: byModerator }) {
  return make("li", {}, make("span", {}, "A run that you disputed"),
    make("span", {}, make("span", { className: "badge" }, "Run erased"),
      byModerator ? " A moderator deleted its player." : " Its player deleted their account."));
}

/** @param {string | null} cursor */
async function load(cursor) {
  const turn = ++loads;
  const failure = find("#disputes-error");
  failure.textContent = "";
  try {
    const page = isSignedIn() ? await myDisputes({ limit: PAGE_SIZE, cursor })
      : { disputes: [], erased: [], next_cursor: null };
    if (turn !== loads) return;
    if (!cursor) listed.clear();
    const rows = page.disputes.filter(({ run_id: id }) => !listed.has(id) && listed.add(id)).map(disputeRow);
    list.replaceChildren(...(cursor ? list.children : []), ...rows, ...(page.erased ?? []).map(erasedRow));
    more.hidden = !page.next_cursor;
    more.onclick = () => load(page.next_cursor);
  } catch (error) {
    if (turn !== loads) return;
    if (!cursor) list.replaceChildren();
    failure.textContent = sentence(error);
  }
  find("#disputes").hidden = list.childElementCount === 0 && !failure.textContent;
}

onAccountView(() => load(null));
