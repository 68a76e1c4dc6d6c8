// Small conveniences for the page. Nothing here parses markup, so people's words always stay text.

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
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} [properties] @param {...(Node | string | null | false)} children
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

/** Handles a form in place, one submission at a time. @param {HTMLFormElement} form @param {(event: SubmitEvent) => Promise<void>} handle */
export function onSubmit(form, handle) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    void handle(event).finally(() => (form.ariaBusy = null));
  });
}

/** Whether a key belongs to the browser, or to the field that has the focus. @param {KeyboardEvent} event */
export function isTyping({ target, ctrlKey, metaKey, altKey }) {
  const fields = "textarea, select, input:not([type=radio], [type=checkbox], [type=range], [type=file])";
  return ctrlKey || metaKey || altKey || (target instanceof Element && target.matches(fields));
}

/** Whether Space or Enter would activate the element that has the focus. @param {KeyboardEvent} event */
export function isOnControl({ target }) {
  return target instanceof Element && target.matches("a, button, summary, input:not([type=range])");
}

/** Makes a button copy a link. @param {HTMLElement} button @param {() => string} address */
export function copiesLink(button, address) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    const { href } = new URL(address(), location.href);
    try {
      await navigator.clipboard.writeText(href);
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = label), 1500);
    } catch {
      prompt("Copy this link:", href); // there is no clipboard over plain HTTP
    }
  });
}

/** @param {string} name @param {string} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
