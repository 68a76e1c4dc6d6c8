// The account page: join, keep the account safe, rename, export and delete.

import { backupForm } from "../backup.js";
import { download, find, make, onAccountView, onSubmit, playerLink } from "../dom.js";
import { asMe, forgetAccount, isSignedIn, me, updateAccount } from "../identity.js";
import { nameForm } from "../join.js";
import { discardRuns, waitingRuns } from "../outbox.js";
import { nextHref } from "../paths.js";
import { checkAccount, deleteAccount, playerPath, replaceToken } from "../session.js";
import { linkView } from "../sign-in-links.js";
import { hasCode } from "../words.js";
import "./disputes.js";
import { moveToBots } from "./division.js";
import { report, say } from "./report.js";
import "./sign-in.js";

/** @typedef {import("../identity.js").Account} Account */

const EXPORT_TIMEOUT_MS = 120_000;
const newName = find("#new-name", HTMLInputElement);
const showBackup = backupForm(() => say("If your password manager did not offer to save it, save it as a file."));

/** The account that the page shows. Its buttons act on no other. @type {Account | null} */
let shown = null;

function showAccount() {
  const account = me();
  if (account?.id !== shown?.id) say("");
  if (account?.name !== shown?.name) newName.value = account?.name ?? "";
  if (account?.token !== shown?.token || account?.name !== shown?.name) showBackup(Boolean(account));
  if (account?.token !== shown?.token) find("#new-link").replaceChildren();
  shown = account;
  find("#join").hidden = isSignedIn();
  find("#signed-in").hidden = !isSignedIn();
  find("#forget").hidden = !account;
  if (!account) find("#who").textContent = "No name is needed to play, only to be ranked.";
  else
    find("#who").replaceChildren(
      ...(account.refused ? ["Signed out of ", make("bdi", {}, account.name)] : ["Playing as ", playerLink(account)]),
    );
}

/** @param {(account: Account) => Promise<string>} action */
function forShownAccount(action) {
  return () => report(async () => {
    const account = me();
    if (!account || account.id !== shown?.id) {
      showAccount();
      return "The account was changed in another tab, so nothing was done.";
    }
    return action(account).catch(async (error) => {
      if (hasCode(error, "unauthorized")) await checkAccount();
      throw error;
    });
  });
}

/** @param {Account} account */
async function rename(account) {
  const { name } = await asMe({ token: account.token }).request("PATCH", playerPath(account), {
    body: { name: newName.value }, expect: (answer) => answer?.id === account.id,
  });
  updateAccount(account, { name, formerName: undefined });
  return "Renamed.";
}

/** @param {Account} account */
async function exportData(account) {
  const button = find("#export", HTMLButtonElement);
  button.disabled = true;
  say("Gathering your data. With many runs this takes a while…");
  const data = await asMe({ token: account.token, timeoutMs: EXPORT_TIMEOUT_MS })
    .request("GET", `${playerPath(account)}/export`, { expect: (answer) => Array.isArray(answer?.runs) })
    .finally(() => (button.disabled = false));
  download(`snakeproof-${account.id}.json`, JSON.stringify(data));
  return "Your data has been downloaded.";
}

/** @param {Account} account */
async function makeLink(account) {
  const link = await asMe({ token: account.token }).request("POST", `${playerPath(account)}/sign-in-link`, {
    expect: (answer) => typeof answer?.code === "string",
  });
  const advice = ["Open this link on the other device, or type ", make("code", {}, link.code), " under Sign in."];
  if (account.token === shown?.token) find("#new-link").replaceChildren(linkView(link, "player", ...advice));
  return "";
}

/** @param {Account} account */
async function replace(account) {
  if (!confirm(`Sign ${account.name} out of every other device, and make the old password useless?`)) return "";
  await replaceToken(account);
  return "The old password no longer works. Save the new one.";
}

/** @param {Account} account */
async function signOut(account) {
  if (!confirm(`Sign out of ${account.name}? Without its password, the account cannot be opened again.`)) return "";
  forgetAccount(account);
  return "Signed out.";
}

/** @param {Account} account */
async function erase(account) {
  if (!confirm(`Erase ${account.name}, with all their runs and replays? It cannot be undone.`)) return "";
  await deleteAccount(account);
  discardRuns(waitingRuns().filter(({ owner }) => owner === account.id));
  return "The account has been deleted.";
}

nameForm(() => {
  const next = nextHref();
  if (next) location.assign(next);
  else say("Welcome. Your runs will now be ranked.");
}).hidden = false;
onSubmit(find("#rename", HTMLFormElement), forShownAccount(rename));
const actions = { export: exportData, carry: makeLink, replace, forget: signOut, erase };
for (const [id, action] of Object.entries(actions)) {
  find(`#${id}`).addEventListener("click", forShownAccount(action));
}
find("#move").addEventListener("click", forShownAccount(moveToBots));
onAccountView(showAccount);
if (location.hash === "#division") find("#division").scrollIntoView(); // It was hidden when the browser looked for it.
