// The admin's webhooks: each with its last result, and a form for another.

import { make, onSubmit } from "../dom.js";
import { copiesField } from "../share/copy.js";
import { hasCode, number, sentence } from "../words.js";
import { badge, button, errorLine } from "./parts.js";
import { get, send } from "./session.js";

/**
 * @typedef {object} Webhook
 * @property {string} id
 * @property {string} url
 * @property {string[]} events
 * @property {string} format
 * @property {string} [secret]
 * @property {{at: string, event: string, ok: boolean, status?: number, error?: string} | null} last_result
 * @property {number} failures
 * @property {string | null} retry_at
 * @property {boolean} disabled
 * @property {boolean} testing
 * @property {{at: string, reason: string} | null} last_skip
 */

/** @type {Record<string, string>} */
const EVENTS = {
  "record.set": "A record is set",
  "dispute.opened": "A dispute is opened",
  "dispute.closed": "A dispute is closed",
  "competition.final": "A competition is final",
};
const REFRESH_MS = 3000;

/** @param {string} instant */
const when = (instant) => new Date(instant).toLocaleString();

/** The end of an address is often its secret, which a shared screen should not show. @param {string} url */
const shortened = (url) =>
	url.replace(/\/\/[^/]*@/, "//").replace(/(?<=[^/][/?=])[^/?=]{20,}/g, (long) => `${long.slice(0, 4)}…`);

/** @param {Webhook} webhook */
function lastResult({ last_result: last, testing }) {
  if (testing) return "A test is on its way.";
  if (!last) return "Nothing has been sent yet.";
  const what = last.event === "webhook.test" ? "the test" : last.event;
  if (last.ok) return `Delivered ${what} at ${when(last.at)}: the receiver answered ${last.status}.`;
  return `Could not deliver ${what} at ${when(last.at)}. ${sentence(last.error)}`;
}

/** @param {Webhook} webhook */
function nextStep({ failures, retry_at: retryAt, disabled }) {
  if (disabled) return "Events wait until you turn it on.";
  if (!retryAt) return "";
  const count = failures === 1 ? "once" : `${number(failures)} times`;
  return `An event has failed ${count}. The next attempt is at ${when(retryAt)}.`;
}

/** @param {Webhook} webhook @param {(method: string, path: string) => unknown} act */
function webhookItem(webhook, act) {
  const { id, url, events, format, failures, disabled, last_skip: skip } = webhook;
  const path = `/v1/webhooks/${id}`;
  const question = `Delete the webhook to ${shortened(url)}? What it has yet to deliver is dropped.`;
  const isHeldUp = disabled || failures > 0;
  return make("li", {},
    make("div", {},
      make("bdi", {}, shortened(url)), " ", make("span", { className: "badge" }, format), " ",
      isHeldUp && badge("rejected", disabled ? "off" : "failing"),
      make("small", {}, events.join(", ")),
      make("small", { className: "result" }, `${lastResult(webhook)} ${nextStep(webhook)}`),
      skip !== null && make("small", {}, `At ${when(skip.at)}, ${skip.reason}.`)),
    make("div", { className: "row" },
      isHeldUp && button(disabled ? "Turn on" : "Try again now", () => act("POST", `${path}/retry`), "try-again"),
      button("Send a test", () => act("POST", `${path}/test`), "test"),
      button("Delete", () => confirm(question) && act("DELETE", path), "danger")));
}

/** @param {string} secret */
function secretView(secret) {
  const field = make("input", { id: "webhook-secret", value: secret, readOnly: true, ariaLabel: "The signing secret" });
  const copy = make("button", { id: "copy-webhook-secret" }, "Copy the secret");
  copiesField(copy, field);
  return [make("p", {}, "Give the receiver this secret, with which it checks the signatures. It is not shown again."),
	make("p", { className: "row" }, field, copy)];
}

/** @param {(webhook: Webhook) => Promise<void>} added */
function addForm(added) {
  const url = make("input", { id: "webhook-url", type: "url", required: true,
	autocomplete: "off", placeholder: "https://" });
  const format = make("select", { id: "webhook-format" },
	make("option", { value: "standard" }, "Standard: JSON for a program"),
	make("option", { value: "discord" }, "Discord: a message in a channel"));
  const boxes = Object.keys(EVENTS).map((value) =>
	make("input", { type: "checkbox", value, defaultChecked: !value.startsWith("dispute.") }));
  const failure = make("p", { id: "webhook-error", className: "error", role: "alert" });
  const form = make("form", { id: "webhook-form" },
    make("label", { className: "field" }, "The receiver’s address", url),
    make("label", { className: "field" }, "Format", format),
    make("fieldset", {}, make("legend", {}, "Post when"),
	...boxes.map((box) => make("label", { className: "check" }, box, EVENTS[box.value]))),
    make("button", { className: "primary" }, "Add the webhook"), failure);
  url.addEventListener("input", () =>
	/^https:\/\/(\w+\.)?discord(app)?\.com\/api\//.test(url.value) && (format.value = "discord"));
  onSubmit(form, async () => {
    failure.textContent = "";
    try {
      const webhook = await send("POST", "/v1/webhooks", { url: url.value, format: format.value,
	events: boxes.filter((box) => box.checked).map((box) => box.value) });
      form.reset();
      await added(webhook);
    } catch (error) {
      failure.textContent = sentence(error);
    }
  });
  return form;
}

/** @param {HTMLElement} element */
export function mount(element) {
  const list = make("ul", { id: "webhook-list", className: "items" });
  // A change's failure has its own line, which the next read must not erase.
  const [readFailure, changeFailure] = [errorLine(), errorLine()];
  const secret = make("div", { role: "status" });
  let secretOwner = "";
  let shown = "";
  let reads = 0;
  let isReading = false;

  async function refresh() {
    const turn = ++reads;
    isReading = true;
    /** @type {{webhooks: Webhook[]} | string} */
    const answer = await get("/v1/webhooks").catch(sentence);
    if (turn !== reads) return;
    isReading = false;
    readFailure.textContent = typeof answer === "string" ? answer : "";
    if (typeof answer === "string") return;
    const { webhooks } = answer;
    if (!webhooks.some(({ id }) => id === secretOwner)) secret.replaceChildren();
    if (shown === JSON.stringify(webhooks)) return; // drawing it again would take the focus away
    shown = JSON.stringify(webhooks);
    list.replaceChildren(...(webhooks.length > 0
	? webhooks.map((webhook) => webhookItem(webhook, act))
	: [make("li", { className: "muted" }, "There are no webhooks yet.")]));
  }

  /** @param {string} method @param {string} path */
  async function act(method, path) {
    changeFailure.textContent = "";
    try {
      await send(method, path);
    } catch (error) {
      if (!hasCode(error, "not_found")) changeFailure.textContent = sentence(error); // or another tab has deleted it
    }
    await refresh();
  }

  const form = addForm((webhook) => {
    secretOwner = webhook.id;
    secret.replaceChildren(...(webhook.format === "standard" && webhook.secret ? secretView(webhook.secret) : []));
    return refresh();
  });
  element.append(make("div", { className: "narrow" },
    make("div", { className: "card" }, make("h2", {}, "Webhooks"), readFailure, changeFailure, list),
    make("div", { className: "card" }, make("h2", {}, "Add a webhook"), form, secret)));
  const timer = setInterval(() => {
    if (!element.isConnected) clearInterval(timer);
    else if (!isReading && !document.hidden && element.offsetParent) void refresh();
  }, REFRESH_MS);
  return refresh;
}
