// Who plays in this browser, and the API as that player.

import { Client } from "/snakeproof.js";
import { read, remove, write } from "./storage.js";

/** @typedef {import("/snakeproof.js").Player & {token: string}} Identity */

/** @returns {Identity | null} */
export function me() {
  const saved = read("player");
  return typeof saved?.id === "string" && typeof saved.token === "string" ? saved : null;
}

/** @param {Identity | null} player */
export function setMe(player) {
  if (player) write("player", { id: player.id, name: player.name, token: player.token });
  else remove("player");
  dispatchEvent(new Event("playerchange"));
}

/** The API with the player's token. @param {ConstructorParameters<typeof Client>[1]} [options] */
export function asMe(options) {
  return new Client(location.origin, { token: me()?.token, attempts: 3, ...options });
}

/** The API for public reads, which a stale token must not spoil. @param {ConstructorParameters<typeof Client>[1]} [options] */
export function asAnyone(options) {
  return new Client(location.origin, { attempts: 3, ...options });
}

/** The ids of the players whom this browser follows. @returns {string[]} */
export function friends() {
  const saved = read("friends");
  return Array.isArray(saved) ? saved : [];
}

/** @param {string[]} ids */
export function setFriends(ids) {
  write("friends", ids.slice(-199)); // a leaderboard takes 200 ids, the player's own among them
}
