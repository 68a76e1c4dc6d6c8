// Keeps this device's copy of an account in step with the service. Each write stores its
// Idempotency-Key first, so that an answer lost even to a reload can be asked for again.

import { randomKey } from "../../snakeproof.js";
import { accountWithId, asAnyone, asMe, forgetAccount, me, updateAccount } from "./identity.js";
import { hasCode } from "./words.js";

/**
 * @typedef {import("./identity.js").Account} Account
 * @typedef {{id: string, name: string, division: string, banned: boolean, ban_reason?: string,
 *   accepted?: import("snakeproof").Ruling[], stats: {mode: string, season: number, best: number}[]}} Profile
 */

/** @type {Profile | null} */
let latestProfile = null;
let checks = 0;

/**
 * What the service said of the account that plays, or null if the last check failed. "accountcheck" fires after each.
 */
export const profile = () => (latestProfile?.id === me()?.id ? latestProfile : null);

/** @param {Account} account */
export const playerPath = ({ id }) => `/v1/players/${encodeURIComponent(id)}`;

/** @param {string} token @param {number} [attempts] @returns {Promise<Profile>} */
export const fetchProfile = (token, attempts = 3) =>
  asMe({ token, attempts }).request("GET", "/v1/me", { expect: (answer) => Array.isArray(answer?.stats) });

/** Asks the service about the account that plays. It never rejects. */
export async function checkAccount() {
  const account = me();
  if (!account) return;
  const check = ++checks;
  const answer = await fetchProfile(account.token, 1).catch(async (error) => {
    if (hasCode(error, "unauthorized")) await noteRefusal(account);
    return null;
  });
  if (check !== checks) return;
  latestProfile = answer;
  if (answer) {
    const renamedElsewhere = answer.name !== account.name && accountWithId(account.id)?.name === account.name;
    const names = renamedElsewhere && { name: answer.name, formerName: account.name };
    const toldUntil = Date.parse(accountWithId(account.id)?.toldUntil ?? "") || 0;
    const news = (answer.accepted ?? []).filter(({ at }) => Date.parse(at) > toldUntil);
    updateAccount(account, {
      ...names,
      accepted: news[0] && { runs: news.length, reason: news[0].reason, at: news[0].at },
      refused: undefined,
      banned: answer.banned || undefined,
      banReason: answer.ban_reason,
    });
  }
  dispatchEvent(new Event("accountcheck"));
}

/**
 * Finds out why a token got a 401. It is never erased for that: the service may have lost its data only for now.
 * @param {Account} account
 */
export async function noteRefusal(account) {
  const { replaceKey, deleteKey } = accountWithId(account.id) ?? {};
  // The cause may be this device's own request, whose answer was lost.
  for (const repeat of [...(deleteKey ? [deleteAccount] : []), ...(replaceKey ? [replaceToken] : [])]) {
    if (await repeat(account).then(() => true, (error) => !hasCode(error, "unauthorized"))) return;
  }
  const refused = await asAnyone({ attempts: 1 }).request("GET", playerPath(account)).then(
    () => /** @type {const} */ ("replaced"),
    (error) => (hasCode(error, "not_found", "deleted") ? /** @type {const} */ ("unknown") : null));
  if (refused) updateAccount(account, { refused });
}

/** @param {Account} account */
export async function replaceToken(account) {
  const { token } = await asMe({ token: account.token }).request("POST", `${playerPath(account)}/token`, {
    idempotencyKey: storedKey(account, "replaceKey"), expect: (answer) => typeof answer?.token === "string",
  });
  updateAccount(account, {
    token,
    refused: undefined,
    backedUp: undefined,
    replaceKey: undefined,
    deleteKey: undefined,
  });
}

/** @param {Account} account */
export async function deleteAccount(account) {
  await asMe({ token: account.token }).request("DELETE", playerPath(account), {
    idempotencyKey: storedKey(account, "deleteKey"), expect: (answer) => answer === "",
  });
  forgetAccount(account);
}

/** @param {Account} account @param {"replaceKey" | "deleteKey"} field */
function storedKey(account, field) {
  const key = accountWithId(account.id)?.[field] ?? randomKey();
  updateAccount(account, { [field]: key });
  return key;
}
