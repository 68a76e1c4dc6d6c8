// A double tap is one action. Its first tap may move the page, so the second is dropped if it meets another control,
// or one that now says something else.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 30;

/** @type {{control: Element, label: string | null, click: MouseEvent} | undefined} */
let first;
let touching = false;

/** Browsers count a mouse's clicks, but not all count taps. @param {MouseEvent} click @param {MouseEvent} before */
function repeats(click, before) {
  if (click.detail === 0) return false; // the keyboard's, or a script's
  const near = Math.hypot(click.clientX - before.clientX, click.clientY - before.clientY) < DOUBLE_TAP_PX;
  return near && (click.detail > 1 || (touching && click.timeStamp - before.timeStamp < DOUBLE_TAP_MS));
}

addEventListener("pointerdown", ({ pointerType }) => (touching = pointerType === "touch"), { capture: true });
addEventListener("click", (click) => {
  const control = click.target instanceof Element && click.target.closest("a, button, summary, label");
  if (!control) return;
  if (first && repeats(click, first.click) && (control !== first.control || control.textContent !== first.label)) {
    click.preventDefault();
    click.stopImmediatePropagation();
  } else {
    first = { control, label: control.textContent, click };
  }
}, { capture: true });
