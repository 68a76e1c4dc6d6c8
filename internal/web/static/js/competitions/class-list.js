// The form that makes a class's accounts, and the sheet of sign-in slips that comes of it.

import { inOwnWords } from "../console/competitions.js";
import { send } from "../console/session.js";
import { find, make, onSubmit } from "../dom.js";
import { href } from "../paths.js";
import { PAGES } from "../sign-in-links.js";
import { localMinute } from "../times.js";
import { count, sentence } from "../words.js";
import { competitionPath } from "./progress.js";

/**
 * @typedef {import("./progress.js").Competition} Competition
 * @typedef {{player: {name: string}, external_id?: string, created: boolean,
 *   sign_in_link: import("../sign-in-links.js").Link}} Enrolled
 */

/** The service takes no larger body. */
const LARGEST_LIST = 64 * 1024;

const list = find("#class-list", HTMLTextAreaElement);
const failure = find("#class-error");

/** A file goes into the field, where a bad row can be mended. @param {File} [file] */
function load(file) {
  if (!file) return;
  if (/\.(xls[xm]?|ods|numbers)$/i.test(file.name) || file.size > 2 * LARGEST_LIST) {
    failure.textContent = "That is not a short list in a CSV file. Copy the cells with the names, and paste them here.";
    return;
  }
  const reader = new FileReader(); // Unlike file.text(), it follows a byte order mark.
  reader.addEventListener("loadend", () => {
    failure.textContent = reader.error ? "That file cannot be read." : "";
    list.value = String(reader.result ?? list.value);
  });
  reader.readAsText(file);
}

/**
 * On paper the address is short enough to type. On the screen, its link also leads on to the competition.
 * @param {Competition} competition @param {Enrolled} entrant
 */
function slip({ id, name }, { player, external_id: ownId, sign_in_link: { code, expires_at: expiresAt } }) {
  const next = new URLSearchParams({ next: href(`/competitions/${id}`) });
  return make("li", {},
    make("h3", {}, make("bdi", {}, player.name), " ", ownId ? make("small", {}, make("bdi", {}, ownId)) : null),
    make("p", {}, "Open this link, and sign in:"),
    make("p", {}, make("a", { href: `${PAGES.player}?${next}#code=${code}` },
      `${PAGES.player}#code=`, make("strong", {}, code.replace(/(.{4})(?=.)/g, "$1-")))),
    make("p", {}, "Then find ", make("q", {}, make("bdi", {}, name)), " under Competitions."),
    make("p", {}, `It works once, until ${localMinute(expiresAt)}. Keep it to yourself.`));
}

/** @param {Competition} competition @param {Enrolled[]} entrants */
function showSheet(competition, entrants) {
  const known = entrants.filter(({ created }) => !created).length;
  find("#sheet-note").textContent = [
    `${count(entrants.length, "player")} entered.`,
    known > 0 ? `${count(known, "account")} existed already, and any earlier slip for one no longer works.` : "",
    "Print the slips now. For new ones, send the same list again.",
  ].join(" ");
  find("#slips").replaceChildren(...entrants.map((entrant) => slip(competition, entrant)));
  find("#sheet").hidden = false;
  find("#sheet").focus();
}

/** @param {() => Competition} current @param {() => unknown} enrolled */
export function listenToClassList(current, enrolled) {
  const form = find("#class-form", HTMLFormElement);
  const picker = find("#class-file", HTMLInputElement);
  picker.addEventListener("change", () => {
    load(picker.files?.[0]);
    picker.value = "";
  });
  // A file that misses the field would otherwise take the page's place.
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    find("#class", HTMLDetailsElement).open = true;
    load(event.dataTransfer.files[0]);
  });
  find("#print-sheet").addEventListener("click", () => print());
  onSubmit(form, async () => {
    failure.textContent = "";
    try {
      const [path, text] = [`${competitionPath(current().id)}/class-list`, list.value];
      // No rule can tell every title from a name, so the organiser sees what was read.
      const { names } = await send("POST", `${path}?preview=true`, text);
      const question = `Enter ${count(names.length, "player")}? If one is a title, cancel and delete its line.`;
      if (!confirm(`${question}\n\n${names.join(" · ")}`)) return;
      const { entrants } = await send("POST", path, text);
      find("#class", HTMLDetailsElement).open = false;
      showSheet(current(), entrants);
      enrolled();
    } catch (error) {
      const lines = error instanceof Error && /^line \d/.test(error.message) ? error.message.split("\n") : null;
      failure.textContent = lines ? [...lines.map(sentence), "No account was made."].join("\n") : inOwnWords(error);
    }
  });
}
