// The queue, with a card for each player who has open disputes. A change in one card never redraws another.

import { make } from "../dom.js";
import { count, hasCode, sentence } from "../words.js";
import { button, errorLine, runBadges, runTitle, statusLine, timeView } from "./parts.js";
import { onPlayerChange, playerTools } from "./player-tools.js";
import { complaintsView, runPanel, runsOf } from "./run-panel.js";
import { get } from "./session.js";

/** @typedef {import("./types.js").Dispute} Dispute */

const CASES_PER_PAGE = 10;
/** One player's disputes can leave many pages empty. This many are read for one press of More. */
const MOST_PAGES = 25;
const DISPUTES_LISTED = 20;
/** Where the service stops counting a case's disputes. */
const MOST_COUNTED = 1000;

/** @param {HTMLElement} section */
export function mount(section) {
  const cards = make("div");
  const failure = errorLine();
  const allClear = make("section", { id: "all-clear", className: "card empty", hidden: true },
    make("h2", {}, "No open cases"), make("p", { className: "muted" }, "Flags and players’ disputes appear here."),
    make("a", { href: "#top" }, "Review the top runs"));
  const more = button("", () => load(cursor));
  more.hidden = true;
  /** The open cards, by their players' ids. @type {Map<string, HTMLElement>} */
  const open = new Map();
  /** @type {string | null} */
  let cursor = null;

  /** @param {string | null} from a cursor, or null to look for new cases from the head of the queue */
  async function load(from) {
    failure.textContent = "";
    try {
      for (let pages = 0, added = 0; pages === 0 || (from !== null && added === 0 && pages < MOST_PAGES); pages++) {
        /** @type {{cases: import("./types.js").Case[], next_cursor: string | null}} */
        const page = await get("/v1/cases", { limit: CASES_PER_PAGE, cursor: from });
        for (const one of page.cases.filter(({ player }) => !open.has(player.id))) {
          const card = caseCard(one, (isOpen) => follow(one.player.id, card, isOpen));
          open.set(one.player.id, cards.appendChild(card));
          added++;
        }
        cursor = from = page.next_cursor;
      }
    } catch (error) {
      failure.textContent = sentence(error);
    }
    allClear.hidden = open.size > 0 || cursor !== null || failure.textContent !== "";
    more.textContent = failure.textContent ? "Try again" : cursor ? "More cases" : "Look for new cases";
    more.hidden = false;
  }

  /**
   * A card may close, and open again after a move or an undo.
   * @param {string} id @param {HTMLElement} card @param {boolean} isOpen
   */
  function follow(id, card, isOpen) {
    if ((open.get(id) ?? card) !== card) return card.remove(); // The player has a newer card.
    if (isOpen) {
      open.set(id, card);
      allClear.hidden = true;
    } else if (open.delete(id) && open.size === 0) {
      void load(null);
    }
  }

  section.append(make("p", { className: "muted intro" },
    "One case for each player. Held runs and ranked players’ complaints come first. A flag is evidence, not proof."),
    cards, allClear, failure, make("p", { id: "more-cases", className: "row pages" }, more));
  return () => open.size === 0 && load(null);
}

/** @param {import("./types.js").Case} one @param {(isOpen: boolean) => unknown} changed */
function caseCard({ player, dispute, open_disputes: total }, changed) {
  const [status, failure] = [statusLine(), errorLine()];
  const [current, rest] = [make("div"), make("div", { className: "other-disputes" })];
  const allRuns = runsOf(player.id, "All of this player’s runs");
  const card = make("article", { className: "card case" },
    playerTools(player), status, failure, current, rest, allRuns);
  card.dataset.player = player.id;
  /** @type {{id: string, panel: ReturnType<typeof runPanel>} | null} */
  let shown = null;
  let reads = 0;

  /** @param {(Node | string)[]} outcome */
  function settled(outcome) {
    status.replaceChildren(...outcome);
    status.focus({ preventScroll: true });
    shown = null;
    current.replaceChildren();
    if (card.getBoundingClientRect().top < 0) card.scrollIntoView();
  }

  /** @param {Dispute[]} disputes @param {string} howMany @param {string} [wanted] the id of the one to examine */
  function draw(disputes, howMany, wanted = shown?.id) {
    const chosen = disputes.find(({ id }) => id === wanted) ?? disputes[0];
    const others = disputes.filter((other) => other !== chosen);
    if (shown?.id !== chosen.id) {
      shown = { id: chosen.id, panel: runPanel({ run: chosen.run, dispute: chosen }, { settled }) };
      current.replaceChildren(shown.panel.element);
    }
    shown.panel.update({ run: chosen.run, dispute: chosen }, others);
    rest.replaceChildren(...(others.length === 0 ? [] : [
      make("h3", { className: "eyebrow" }, `Also in this case, which has ${howMany}`),
      make("ul", { className: "items" }, ...others.map((other) => make("li", {},
        make("div", {}, make("strong", {}, runTitle(other.run)), " ", runBadges(other.run),
          make("small", {}, `Game #${other.run.game} · `, timeView(other.run.submitted_at)), ...complaintsView(other)),
        button("Examine", () => {
          draw(disputes, howMany, other.id);
          card.scrollIntoView();
        })))),
    ]));
  }

  async function refresh() {
    const turn = ++reads;
    failure.replaceChildren();
    try {
      /** @type {{disputes: Dispute[], next_cursor: string | null}} */
      const { disputes, next_cursor: next } = await get("/v1/disputes", { player: player.id, limit: DISPUTES_LISTED })
        .catch((error) => (hasCode(error, "not_found") ? { disputes: [] } : Promise.reject(error)));
      if (turn !== reads) return;
      // The total is as old as the card.
      const many = turn === 1 ? count(total, "open dispute") + (total === MOST_COUNTED ? " or more" : "")
        : `more than ${DISPUTES_LISTED} open disputes`;
      const isOpen = disputes.length > 0;
      if (isOpen && card.classList.contains("closed")) status.textContent = "This case is open again.";
      if (isOpen) {
        draw(disputes, next ? many : count(disputes.length, "open dispute"));
      } else if (shown) {
        [status.textContent, shown] = ["This player has no open dispute any more.", null];
        current.replaceChildren();
      }
      rest.hidden = allRuns.hidden = !isOpen;
      card.classList.toggle("closed", !isOpen);
      changed(isOpen);
    } catch (error) {
      failure.append(sentence(error), " ", button("Try again", refresh, "quiet"));
    }
  }

  draw([dispute], "");
  if (total > 1) void refresh();
  onPlayerChange(player.id, card, refresh);
  return card;
}
