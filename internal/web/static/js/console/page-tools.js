// The moderator's tools on a player's or a run's page.

import { make } from "../dom.js";
import { href } from "../paths.js";
import { readInTab, writeInTab } from "../storage.js";
import { hasCode, sentence } from "../words.js";
import { historyOf } from "./history.js";
import { statusLine } from "./parts.js";
import { onPlayerChange, playerTools } from "./player-tools.js";
import { loadSubject, runPanel, runsOf } from "./run-panel.js";
import { get, signInHref, whoAmI } from "./session.js";

/** Moves the page's own viewer. @param {number} tick */
function seek(tick) {
  const scrubber = document.getElementById("scrubber");
  if (!(scrubber instanceof HTMLInputElement)) return;
  scrubber.value = String(tick);
  scrubber.dispatchEvent(new Event("input"));
  document.getElementById("screens")?.scrollIntoView({ block: "nearest" });
}

/** @param {string} runId */
async function runTools(runId) {
  const subject = await loadSubject(runId);
  return { player: subject.run.player, panel: runPanel(subject, { seek }).element };
}

/** @param {HTMLElement} section */
export async function mount(section) {
  const { run: runId, player: playerId } = section.dataset;
  const title = make("p", { className: "eyebrow" }, "Moderation · ", make("a", { href: href("/moderate") }, "Console"));
  try {
    await whoAmI();
    const { player, panel } = runId
      ? await runTools(runId)
      : { player: await get(`/v1/players/${playerId}`), panel: null };
    section.replaceChildren(
      title,
      outcomeView(),
      make(
        "div",
        {},
        playerTools(player),
        panel,
        runsOf(player.id, runId ? "All of this player’s runs" : "Rule on a run"),
        historyOf(player.id),
      ),
    );
    onPlayerChange(player.id, section, () => reloadWithOutcome(section));
  } catch (error) {
    section.replaceChildren(title, hasCode(error, "unauthorized", "forbidden")
      ? make("p", {}, "Your sign-in no longer works. ", make("a", { href: signInHref() }, "Sign in again"))
      : make("p", { className: "error" }, sentence(error)));
  }
}

/**
 * The service draws the rest of the page, so that shows a change only once it is loaded again.
 * @param {HTMLElement} section
 */
function reloadWithOutcome(section) {
  const said = [...section.querySelectorAll(".decision [role=status]")].map((status) => status.textContent).join("");
  writeInTab(outcomeName(), said || "The change was made.");
  location.reload();
}

const outcomeName = () => `outcome.${location.pathname}`;

function outcomeView() {
  const status = statusLine();
  status.textContent = readInTab(outcomeName());
  writeInTab(outcomeName(), "");
  return status;
}
