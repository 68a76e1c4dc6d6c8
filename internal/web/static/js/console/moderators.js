// The admin adds and revokes moderators.

import { copiesLink, make, onSubmit } from "../dom.js";
import { SERVICE_URL } from "../paths.js";
import { sentence } from "../words.js";
import { ask, badge, button, errorLine, pagedList, timeView } from "./parts.js";
import { get, send } from "./session.js";

/** @typedef {{id: string, name: string, created_at: string, revoked_at: string | null}} Moderator */

/** @param {HTMLElement} section */
export function mount(section) {
  const name = make("input", { id: "moderator-name", required: true, autocomplete: "off", placeholder: "Name", ariaLabel: "The new moderator’s name" });
  const form = make("form", { className: "row" }, name, make("button", { className: "primary" }, "Add a moderator"));
  const links = make("div", { className: "notices", role: "status" });
  const failure = errorLine();
  const list = pagedList(async () => {
    /** @type {{moderators: Moderator[]}} */
    const { moderators } = await get("/v1/moderators");
    return { rows: moderators.map((moderator) => moderatorRow(moderator, list.reload)), next: null };
  }, "There are no moderators yet.");

  onSubmit(form, async () => {
    failure.textContent = "";
    try {
      links.append(linkView(await send("POST", "/v1/moderators", { name: name.value })));
      form.reset();
      await list.reload();
    } catch (error) {
      failure.textContent = sentence(error);
    }
  });
  section.append(make("p", { className: "muted intro" }, "Give each person their own link, so that the history names them."),
    make("div", { className: "card" }, form, failure, links, list.element));
  return list.reload;
}

/** @param {Moderator & {token: string}} moderator */
function linkView({ name, token }) {
  const link = `${SERVICE_URL}/moderate#token=${token}`;
  const copy = make("button", {}, "Copy");
  copiesLink(copy, () => link);
  return make("div", { className: "notice verified" },
    make("p", {}, "Send this link to ", make("bdi", {}, name), ", and to no one else. It is not shown again."),
    make("p", { className: "row" }, make("input", { className: "sign-in-link", readOnly: true, value: link, ariaLabel: "The sign-in link" }), copy));
}

/** @param {Moderator} moderator @param {() => unknown} revoked */
function moderatorRow({ id, name, created_at: createdAt, revoked_at: revokedAt }, revoked) {
  const question = { title: `Revoke ${name}?`, note: "Their link stops working at once. Their rulings stand.", confirm: "Revoke", danger: true };
  const revoke = async () => (await ask(question, () => send("DELETE", `/v1/moderators/${id}`))) && revoked();
  return make("li", {}, make("div", {}, make("strong", {}, make("bdi", {}, name)), make("small", {}, "Added ", timeView(createdAt))),
    revokedAt ? badge("revoked") : button("Revoke", revoke, "danger"));
}
