// The list of competitions adds the private ones that the visitor may see, and offers a moderator the form.

import { competitionForm } from "../console/competitions.js";
import { asModerator, isModerator, signInHref } from "../console/session.js";
import { find, make, onAccountView } from "../dom.js";
import { asMe, isSignedIn } from "../identity.js";
import { href } from "../paths.js";
import { localMinute } from "../times.js";
import { count } from "../words.js";

const section = find("#new-competition");

function showForm() {
  section.hidden = !isModerator();
  find("#organise", HTMLAnchorElement).href = isModerator() ? "#new-competition" : signInHref();
}

/** @param {import("./progress.js").Competition} competition */
const row = ({ id, name, mode, rounds, ends_at: endsAt, state }) =>
  make("li", {},
    make("div", {},
      make("a", { href: href(`/competitions/${id}`) }, make("bdi", {}, name)),
      make("small", {}, `Private · ${mode} · ${count(rounds, "round")} · until ${localMinute(endsAt)}`)),
    make("span", { className: `badge state-${state}` }, state));

let readings = 0;

async function showPrivate() {
  const turn = ++readings;
  const [api, path] = isModerator() ? [asModerator(), "/v1/competitions"] : [asMe(), "/v1/me/competitions"];
  /** @type {{competitions: import("./progress.js").Competition[]} | null} */
  const page = isModerator() || isSignedIn()
    ? await api.request("GET", path, { query: { limit: 1000 } }).catch(() => null)
    : null;
  if (turn !== readings) return;
  const rows = page?.competitions.filter((competition) => competition.private).map(row) ?? [];
  find("#private-competitions").hidden = rows.length === 0;
  find("#private-competitions").replaceChildren(...rows);
}

section.append(competitionForm());
addEventListener("moderatorchange", showPrivate);
onAccountView(showPrivate);
addEventListener("moderatorchange", showForm);
showForm();
