// The admin adds and revokes moderators.

import { make, onSubmit } from "../dom.js";
import { linkView } from "../sign-in-links.js";
import { sentence } from "../words.js";
import { ask, badge, button, errorLine, pagedList, timeView } from "./parts.js";
import { get, send } from "./session.js";

/**
 * @typedef {{id: string, name: string, created_at: string, revoked_at: string | null, suspended?: boolean}} Moderator
 */
/** @typedef {(moderator: Moderator, link: import("../sign-in-links.js").Link) => void} ShowLink */

/** @param {HTMLElement} section */
export function mount(section) {
  const name = make("input", {
    id: "moderator-name",
    required: true,
    autocomplete: "off",
    placeholder: "Name",
    ariaLabel: "The new moderator’s name",
  });
  const form = make("form", { className: "row" }, name, make("button", { className: "primary" }, "Add a moderator"));
  const links = make("div", { className: "notices", role: "status" });
  const failure = errorLine();
  const list = pagedList(async () => {
    /** @type {{moderators: Moderator[]}} */
    const { moderators } = await get("/v1/moderators");
    return { rows: moderators.map((moderator) => moderatorRow(moderator, list.reload, showLink)), next: null };
  }, "There are no moderators yet.");

  /** @type {ShowLink} */
  function showLink({ id, name: holder }, link) {
    const view = linkView(link, "moderator", "Send this link to ", make("bdi", {}, holder), ", and to no one else.");
    links.querySelector(`#link-${id}`)?.remove(); // the new link ends it
    links.append(Object.assign(view, { id: `link-${id}` }));
  }

  onSubmit(form, async () => {
    failure.textContent = "";
    try {
      const added = await send("POST", "/v1/moderators", { name: name.value });
      showLink(added, added.sign_in_link);
      form.reset();
      await list.reload();
    } catch (error) {
      failure.textContent = sentence(error);
    }
  });
  section.append(
    make("p", { className: "muted intro" }, "Give each person their own link, so that the history names them."),
    make("div", { className: "card" }, form, failure, links, list.element),
  );
  return list.reload;
}

/** @param {Moderator} moderator @param {() => unknown} changed @param {ShowLink} showLink */
function moderatorRow(moderator, changed, showLink) {
  const { id, name, created_at: createdAt, revoked_at: revokedAt, suspended } = moderator;
  const revoke = async () =>
    (await ask(
      {
        title: `Revoke ${name}?`,
        note: "They are signed out at once. Their rulings stand.",
        confirm: "Revoke",
        danger: true,
      },
      () => send("DELETE", `/v1/moderators/${id}`),
    )) && changed();
  const newLink = () => ask({
    title: `Make a new link for ${name}?`, note: "Using it replaces their password.", confirm: "Make a link",
  }, async () => showLink(moderator, await send("POST", `/v1/moderators/${id}/sign-in-link`)));
  const resume = async () => (await ask({
    title: `Turn ${name} on?`, confirm: "Turn on",
    note: "A restore suspended them, because they may have been revoked since the backup.",
  }, () => send("POST", `/v1/moderators/${id}/resume`))) && changed();
  return make("li", {},
    make("div", {}, make("strong", {}, make("bdi", {}, name)), " ",
      suspended === true && !revokedAt && badge("held", "suspended"), make("small", {}, "Added ", timeView(createdAt))),
    revokedAt ? badge("revoked")
      : make("span", { className: "row" },
        suspended ? button("Turn on", resume, "resume") : button("New link", newLink),
        button("Revoke", revoke, "danger")));
}
