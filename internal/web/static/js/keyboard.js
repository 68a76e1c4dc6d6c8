// Whom a key belongs to. A control keeps the focus after a click, but whoever clicked it means the next
// key for the page. So only a control that was reached with the keyboard gets Space, Enter and the arrows.

let pointing = false;

addEventListener("pointerdown", () => (pointing = true), { capture: true });
addEventListener("keydown", ({ key }) => key === "Tab" && (pointing = false), { capture: true });

/** Whether the pointer, and not Tab, last moved the focus. */
export const isPointing = () => pointing;

/** Whether a key belongs to the browser, or to the field that has the focus. @param {KeyboardEvent} event */
export function isTyping({ target, ctrlKey, metaKey, altKey }) {
  const fields = "textarea, input:not([type=radio], [type=checkbox], [type=range], [type=file])";
  return ctrlKey || metaKey || altKey || (target instanceof Element && target.matches(fields));
}

/** Whether a key works the control that the keyboard has reached. @param {KeyboardEvent} event */
export function worksControl({ key, target }) {
  if (pointing || !(target instanceof Element)) return false;
  if (key.startsWith("Arrow")) return target.matches("select, [type=radio]");
  return (key === " " || key === "Enter") && target.matches("a, button, summary, select, input:not([type=range])");
}

/** Keeps a key from scrolling the page, or working a control that was clicked. @param {KeyboardEvent} event */
export function takeKey(event) {
  event.preventDefault();
  if (pointing && event.target instanceof HTMLElement && event.target.matches("a, button, summary, select, input")) {
    event.target.blur();
  }
}

/**
 * A key's name in lower case. Where the layout has no Latin letters, it goes by its place on the keyboard.
 * @param {KeyboardEvent} event
 */
export function keyName({ key, code }) {
  return (/^[ -~]+$/.test(key) ? key : code.replace(/^Key/, "")).toLowerCase();
}
