// Registers a player. The request's key is stored first, so that a lost answer never strands the name.

import { randomKey, SnakeproofError } from "../../snakeproof.js";
import { find, onSubmit } from "./dom.js";
import { asAnyone, isSignedIn, me, signIn } from "./identity.js";
import { reassignRuns, waitingRuns } from "./outbox.js";
import { names, read, remove, write } from "./storage.js";
import { hasCode, sentence } from "./words.js";

const PENDING = "joining.";
const NEWCOMER = "newcomer";

/** The id of the player who has played here since choosing their name, or null. Signing in makes no newcomer. */
export const newcomer = () => (read(NEWCOMER) === me()?.id ? (me()?.id ?? null) : null);

/** @param {string} a @param {string} b */
const isSameName = (a, b) => a.trim().localeCompare(b.trim(), "en", { sensitivity: "base" }) === 0;

/** @param {string} name */
async function join(name) {
  // Whoever tries another name no longer wants the first.
  names(PENDING).filter((key) => !isSameName(key.slice(PENDING.length), name)).forEach(remove);
  const idempotencyKey = read(PENDING + name) ?? randomKey();
  write(PENDING + name, idempotencyKey);
  try {
    const player = await asAnyone().register(name, "human", { idempotencyKey });
    write(NEWCOMER, player.id);
    reassignRuns(waitingRuns().filter(({ owner }) => owner === null), player.id);
    signIn({ id: player.id, name: player.name, token: player.token });
  } catch (error) {
    if (error instanceof SnakeproofError && !error.temporary && error.code !== "http_error") remove(PENDING + name);
    if (hasCode(error, "name_taken")) await finishJoining(); // perhaps by this player, in another spelling
    if (!isSignedIn()) throw error;
  }
}

addEventListener("playerchange", () => {
  if (isSignedIn()) names(PENDING).forEach(remove);
  if (!newcomer()) remove(NEWCOMER);
});

/** Asks again for the answer to a registration that an earlier page never got. */
export async function finishJoining() {
  const [pending] = names(PENDING);
  if (pending && !isSignedIn()) await join(pending.slice(PENDING.length)).catch(() => {});
}

/** Brings the page's name form to life, and returns it. Hide it while `isSignedIn()`. @param {() => void} [joined] */
export function nameForm(joined = () => {}) {
  const form = find("#name-form", HTMLFormElement);
  const failure = find("#name-error");
  onSubmit(form, async () => {
    failure.textContent = "";
    try {
      if (!isSignedIn()) await join(find("#name", HTMLInputElement).value);
      joined();
    } catch (error) {
      failure.textContent = sentence(error);
    }
  });
  return form;
}
