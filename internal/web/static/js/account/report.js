// The account page's one line of feedback.

import { find } from "../dom.js";
import { sentence } from "../words.js";

const message = find("#account-message");

/** @param {string} text */
export function say(text) {
  message.textContent = text;
  if (text) message.scrollIntoView({ block: "nearest" });
}

/** Runs an action, and shows its words or its failure. @param {() => Promise<string>} action */
export async function report(action) {
  say(await action().catch(sentence));
}
