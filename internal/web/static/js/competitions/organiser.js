// The organiser's tools on a competition's page. "competitionchange" fires on the window after each change.

import { editForm, inOwnWords } from "../console/competitions.js";
import { get, send } from "../console/session.js";
import { copiesLink, download, find, make, onSubmit, playerLink } from "../dom.js";
import { href, SERVICE_URL } from "../paths.js";
import { count } from "../words.js";
import { listenToClassList } from "./class-list.js";
import { competitionPath, isEnterable } from "./progress.js";

const ADVICE = {
  upcoming: "It cannot be played yet.",
  open: "Once it has ended and every dispute in it is settled, you can make it final.",
  ended: "It has ended. Once you make it final, no later ruling will move the standings.",
  final: "It is final.",
  cancelled: "",
};

const path = competitionPath(find("#competition").dataset.id ?? "");
const failure = find("#organiser-error");
const invitation = find("#invitation-link", HTMLInputElement);
const entrants = find("#entrants", HTMLDetailsElement);
/** @type {import("./progress.js").Competition} */
let competition;

const announce = () => dispatchEvent(new Event("competitionchange"));

/** @param {() => unknown} action */
async function attempt(action) {
  failure.textContent = "";
  try {
    await action();
  } catch (error) {
    failure.textContent = inOwnWords(error);
    failure.scrollIntoView({ block: "nearest" });
  }
  announce();
}

/** What each button does, by its id. @type {Record<string, () => unknown>} */
const ACTIONS = {
  "make-final": () => confirm("Make these standings final? This cannot be undone.") && send("POST", `${path}/final`),
  "end-now": () =>
    confirm("End it now? Attempts that are under way can still finish, and no other can start.") &&
    send("PATCH", path, { ends_at: "now" }),
  cancel: () => confirm("Cancel it? It will have no standings, and this cannot be undone.") && send("DELETE", path),
  edit() {
    const editor = find("#editor");
    if (editor.firstChild) return;
    editor.append(editForm(competition, () => {
      editor.replaceChildren();
      find("#edit").focus();
      announce();
    }));
    find("[name=name]", HTMLInputElement, editor).focus();
  },
  async "grade-sheet"() {
    const name = competition.name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? competition.id;
    // Reading the text took away the byte order mark, which Excel needs.
    download(`snakeproof-${name}.csv`, `\uFEFF${await get(`${path}/standings`, { format: "csv" })}`);
  },
};

/** @param {{id: string, name: string}} player */
function removeButton({ id, name }) {
  const question = `Remove ${name} from this competition? They are not banned, but they cannot come back to it.`;
  const onclick = () => confirm(question) && attempt(async () => {
    await send("DELETE", `${path}/entrants/${id}`);
    await showEntrants();
  });
  return make("button", { className: "quiet remove", ariaLabel: `Remove ${name}`, onclick }, "Remove");
}

/** @param {string} [cursor] */
async function showEntrants(cursor) {
  if (!entrants.open) return;
  /** @type {{entrants: {id: string, name: string}[], next_cursor: string | null}} */
  const { entrants: players, next_cursor: next } = await get(`${path}/entrants`, { limit: 500, cursor });
  const rows = players
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((player) => make("li", {}, playerLink(player), removeButton(player)));
  if (cursor) find("#entrant-list").append(...rows);
  else find("#entrant-list").replaceChildren(...(rows.length > 0 ? rows : [make("li", {}, "No one has entered yet.")]));
  const more = find("#more-entrants");
  more.hidden = !next;
  more.onclick = () => {
    more.hidden = true;
    void attempt(() => showEntrants(next ?? undefined));
  };
}

/** @param {string[]} runs */
function showBlockers(runs) {
  const notice = find("#blockers");
  if (notice.dataset.runs === String(runs)) return; // A link keeps its focus.
  notice.dataset.runs = String(runs);
  notice.replaceChildren(...(runs.length === 0 ? [] : [
    `It cannot be made final until you rule on ${count(runs.length, "run")}, held or disputed: `,
    ...runs.map((id, i) => make("a", { href: href(`/runs/${id}`) }, `Run ${i + 1}`)),
    make("a", { id: "settle", href: href("/moderate#cases") }, "All cases"),
  ]));
}

export async function show() {
  competition = await get(path);
  const { id, state, invite, blocked_by: blockers = [] } = competition;
  const takesEntrants = state === "upcoming" || isEnterable(competition);
  const sharing = invite ? "Share the invitation link, or add a class." : "Share this page’s link.";
  find("#organiser").hidden = state === "cancelled";
  find("#organiser-advice").textContent = `${takesEntrants ? sharing : ""} ${ADVICE[state]}`.trim();
  const link = invite && takesEntrants ? `${SERVICE_URL}/competitions/${id}#invite=${invite}` : "";
  if (invitation.value !== link) invitation.value = link;
  find("#invitation").hidden = !link;
  find("#make-final").hidden = state !== "ended";
  find("#end-now").hidden = !isEnterable(competition);
  find("#class").hidden = !takesEntrants;
  find("#cancel").hidden = entrants.hidden = state === "final";
  showBlockers(blockers);
  for (const row of document.querySelectorAll("tr[data-player]:not(:has(.remove))")) {
    const player = { id: row.getAttribute("data-player") ?? "", name: row.querySelector("bdi")?.textContent ?? "" };
    if (state !== "final") row.querySelector("th")?.append(removeButton(player));
  }
}

onSubmit(find("#organiser-actions", HTMLFormElement), ({ submitter }) => attempt(ACTIONS[submitter?.id ?? "edit"]));
copiesLink(find("#copy-invitation"), () => invitation.value);
entrants.addEventListener("toggle", () => attempt(showEntrants));
listenToClassList(() => competition, () => attempt(showEntrants));
