// The API reference: buttons that copy requests, and links that open the route that they name.

import { find, make } from "./dom.js";

/** @param {HTMLButtonElement} button @param {HTMLElement} request */
async function copy(button, request) {
  try {
    await navigator.clipboard.writeText(request.textContent ?? "");
    button.textContent = "Copied";
  } catch {
    getSelection()?.selectAllChildren(request); // there is no clipboard over plain HTTP
    button.textContent = "Selected";
  }
  setTimeout(() => (button.textContent = "Copy"), 1500);
}

function openTarget() {
  const target = document.getElementById(location.hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
}

for (const figure of document.querySelectorAll(".request")) {
  const button = make("button", { type: "button", className: "quiet" }, "Copy");
  button.addEventListener("click", () => copy(button, find("pre", HTMLPreElement, figure)));
  find("figcaption", HTMLElement, figure).append(button);
}

addEventListener("hashchange", openTarget);
openTarget();
