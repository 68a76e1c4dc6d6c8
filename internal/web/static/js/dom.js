// Small conveniences for the page. Nothing here parses markup, so people's words always stay text.

import { href } from "./paths.js";

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * The element that a template is known to hold.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector @param {new () => T} [type] @param {ParentNode} [within] @returns {T}
 */
export function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`the page has no ${selector}`);
  return /** @type {T} */ (element);
}

/**
 * A new element. Children that are null or false are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string | null | false)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child !== null && child !== false));
  return element;
}

/** The rows of a description list. @param {[term: string, value: Node | string][]} facts */
export function factRows(facts) {
  return facts.map(([term, value]) => make("div", {}, make("dt", {}, term), make("dd", {}, value)));
}

/**
 * Handles a form in place, one submission at a time.
 * @param {HTMLFormElement} form @param {(event: SubmitEvent) => Promise<void>} handle
 */
export function onSubmit(form, handle) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    void handle(event).finally(() => (form.ariaBusy = null));
  });
}

/**
 * Draws something that depends on the account: now, when that changes, and when Back restores the page.
 * @param {() => unknown} draw
 */
export function onAccountView(draw) {
  addEventListener("playerchange", draw);
  addEventListener("pageshow", ({ persisted }) => persisted && draw());
  draw();
}

/** @param {import("snakeproof").Player} player */
export function playerLink({ id, name }) {
  return make("a", { href: href(`/players/${encodeURIComponent(id)}`) }, make("bdi", {}, name));
}

/** Makes a button copy a link. @param {HTMLElement} button @param {() => string} address */
export function copiesLink(button, address) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    const link = new URL(address(), location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = label), 1500);
    } catch {
      prompt("Copy this link:", link); // there is no clipboard over plain HTTP
    }
  });
}

/** @param {string} name @param {string} content */
export function download(name, content) {
  const address = URL.createObjectURL(new Blob([content]));
  make("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
