// A run's link, and a clip of the ticks that the visitor chooses.

import { copiesLink, find, onSubmit } from "../dom.js";
import { copiesField } from "./copy.js";

const form = find("#clip-form", HTMLFormElement);
const from = find("#clip-from", HTMLInputElement);
const to = find("#clip-to", HTMLInputElement);
const image = find("#clip img", HTMLImageElement);
const state = find("#clip-state");
const longest = Number(form.dataset.longest);
const lastTick = Number(to.max);

/** @param {HTMLInputElement} field @param {number} least @param {number} most */
function keepWithin(field, least, most) {
  if (field.value !== "" && least <= most) field.valueAsNumber = Math.min(Math.max(field.valueAsNumber, least), most);
}

// One end follows the other, so that the two always make a clip.
const moveEnd = () => keepWithin(to, from.valueAsNumber, Math.min(from.valueAsNumber + longest, lastTick));
const moveStart = () => keepWithin(from, Math.max(to.valueAsNumber - longest, 0), to.valueAsNumber);

async function showClip() {
  image.src = `${form.action}?from=${from.valueAsNumber}&to=${to.valueAsNumber}`;
  find("#download-clip", HTMLAnchorElement).href = image.src;
  find("#clip").hidden = true;
  state.textContent = "Drawing the clip…";
  try {
    await image.decode();
    find("#clip").hidden = false;
    state.textContent = "";
  } catch {
    state.textContent = "The clip could not be drawn right now. Try again in a moment.";
  }
}

from.addEventListener("change", moveEnd);
to.addEventListener("change", moveStart);
find("#clip-here").addEventListener("click", () => {
  from.valueAsNumber = Math.min(find("#tick", HTMLInputElement).valueAsNumber || 0, lastTick);
  moveEnd();
});
onSubmit(form, showClip);
copiesField(find("#copy-link"), find("#run-link", HTMLInputElement));
copiesLink(find("#copy-clip"), () => image.src);
