// The players whom this player follows. They are kept with the account, and in the browser until there is one.

import { asAnyone, asMe, isSignedIn, me } from "./identity.js";
import { read, remove, write } from "./storage.js";
import { hasCode } from "./words.js";

/** @typedef {import("snakeproof").Player} Player */

/** A leaderboard takes 200 ids, the player's own among them. */
const MOST_FRIENDS = 199;

/** @returns {string[]} */
function localIds() {
  const saved = read("friends");
  return Array.isArray(saved) ? saved.filter((id) => typeof id === "string") : [];
}

/** @param {string[]} ids */
const setLocalIds = (ids) => (ids.length > 0 ? write("friends", ids.slice(-MOST_FRIENDS)) : remove("friends"));

/** @param {string} id */
const friendPath = (id) => `/v1/me/friends/${encodeURIComponent(id)}`;

/** Moves the browser's friends to the account. Those that cannot be moved now stay for the next time. */
export async function uploadFriends() {
  if (!isSignedIn()) return;
  const api = asMe({ attempts: 1 });
  for (const id of localIds()) {
    const settled =
      id === me()?.id ||
      (await api.request("PUT", friendPath(id)).then(
        () => true,
        (error) => hasCode(error, "not_found", "deleted", "invalid_parameter"),
      ));
    if (!settled) return;
    setLocalIds(localIds().filter((other) => other !== id));
  }
}

/** @returns {Promise<Player[]>} */
export async function friends() {
  if (isSignedIn()) {
    await uploadFriends();
    return (await asMe().request("GET", "/v1/me/friends", { expect: (answer) => Array.isArray(answer?.friends) }))
      .friends;
  }
  const players = await Promise.all(
    localIds().map((id) =>
      asAnyone()
        .request("GET", `/v1/players/${encodeURIComponent(id)}`)
        .catch((error) => (hasCode(error, "not_found", "deleted") ? [] : Promise.reject(error))),
    ),
  );
  return players.flat();
}

export const friendIds = async () => (isSignedIn() ? (await friends()).map(({ id }) => id) : localIds());

/** @param {string} id @param {boolean} isFriend */
export async function setFriend(id, isFriend) {
  const others = localIds().filter((other) => other !== id);
  if (isSignedIn()) await asMe().request(isFriend ? "PUT" : "DELETE", friendPath(id));
  setLocalIds(isFriend && !isSignedIn() ? [...others, id] : others);
}
