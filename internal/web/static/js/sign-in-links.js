// Sign-in links, which work once. The code travels in the fragment, which browsers never send, so it reaches no log.

import { randomKey } from "../../snakeproof.js";
import { copiesLink, make } from "./dom.js";
import { asAnyone } from "./identity.js";
import { SERVICE_URL } from "./paths.js";
import { readInTab, writeInTab } from "./storage.js";
import { localMinute } from "./times.js";

/**
 * @typedef {{code: string, expires_at: string}} Link
 * @typedef {{role: keyof PAGES, id: string, name: string, token: string}} Holder
 */

/** Where each kind of account signs in. */
export const PAGES = { player: `${SERVICE_URL}/account`, moderator: `${SERVICE_URL}/moderate` };

/** The code of a link that a text holds. @param {string} text */
export const codeIn = (text) => /#code=([a-z\d-]+)/i.exec(text)?.[1];

/** The lasting token in a text: a password, a saved file, or a link from an earlier release. @param {string} text */
export const tokenIn = (text) => [...text.matchAll(/sp[pm]_[a-z\d]+/g)].at(-1)?.[0];

/** @param {any} answer */
const expect = (answer) => typeof answer?.role === "string";

/** Whether this tab has asked to use a link, and had no answer. @param {string} code */
export const isHalfUsed = (code) => Boolean(readInTab(`link.${code}`));

/** The name that a link signs in. It does not use the link up. @param {string} code @param {keyof PAGES} role */
export async function previewLink(code, role) {
  /** @type {Omit<Holder, "token">} */
  const holder = await asAnyone().request("POST", "/v1/sign-ins/preview", { body: { code }, expect });
  if (holder.role !== role) throw new Error(`this is a ${holder.role}’s link: open it at ${PAGES[holder.role]}`);
  return holder;
}

/**
 * Uses a link up. The request's key is stored first, so that a lost answer does not cost the link.
 * @param {string} code @param {keyof PAGES} role @returns {Promise<Holder>}
 */
export async function useLink(code, role) {
  if (!isHalfUsed(code)) await previewLink(code, role);
  const idempotencyKey = readInTab(`link.${code}`) || randomKey();
  writeInTab(`link.${code}`, idempotencyKey);
  const holder = await asAnyone().request("POST", "/v1/sign-ins", { body: { code }, idempotencyKey, expect });
  writeInTab(`link.${code}`, "");
  return holder;
}

/** A new link, ready to copy. @param {Link} link @param {keyof PAGES} role @param {...(Node | string)} advice */
export function linkView({ code, expires_at: expiresAt }, role, ...advice) {
  const address = `${PAGES[role]}#code=${code}`;
  const field = make("input", { className: "sign-in-link", readOnly: true, value: address, ariaLabel: "The link" });
  const copy = make("button", { type: "button" }, "Copy");
  copiesLink(copy, () => address);
  return make("div", { className: "notice verified" },
    make("p", {}, ...advice, ` It works once, until ${localMinute(expiresAt)}.`),
    make("p", { className: "row" }, field, copy));
}
