// Signing in: by the form, by a private link, or to an account that is already on this device.

import { find, make, onAccountView, onSubmit } from "../dom.js";
import { forgetAccount, me, otherAccounts, signIn, switchTo } from "../identity.js";
import { href, nextHref } from "../paths.js";
import { fetchProfile } from "../session.js";
import { hasCode } from "../words.js";
import { report } from "./report.js";

/** @typedef {import("../identity.js").Account} Account */

/** @param {string} token @returns {Promise<Account>} */
async function accountOf(token) {
  const unknown = new Error("That is not the password or private link of any account. It may have been replaced.");
  if (!/^[!-~]+$/.test(token)) throw unknown; // no header could carry it
  const { id, name } = await fetchProfile(token).catch((error) => Promise.reject(hasCode(error, "unauthorized", "forbidden") ? unknown : error));
  return { id, name, token, backedUp: true };
}

/** @param {Account} account */
function enter(account) {
  find("#offer").hidden = true;
  signIn(account);
  location.assign(nextHref() ?? href(`/players/${account.id}`));
}

/** Asks before using a link's token, since anyone can send a link that holds one. @param {string} token */
async function offer(token) {
  const account = await accountOf(token);
  const current = me();
  find("#offer-name").textContent = account.name;
  find("#offer-warning").replaceChildren("Runs played here from now on will count for that player.",
    ...(current && current.id !== account.id ? [" You can switch back to ", make("bdi", {}, current.name), " on this page."] : []));
  find("#offer").hidden = false;
  // The token may have been replaced since, and must not take the place of the only copy of the new one.
  find("#accept").onclick = () => report(async () => {
    enter(await accountOf(token));
    return "";
  });
  find("#accept").focus();
  return "";
}

function offerFromAddress() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  history.replaceState(null, "", href("/account"));
  void report(() => offer(token));
}

/** @param {Account} account */
function otherAccountRow(account) {
  const forget = () => confirm(`Remove ${account.name} from this device? Without its password or private link, it cannot be opened again.`) && forgetAccount(account);
  return make("li", {}, make("bdi", {}, account.name), make("span", { className: "row" },
    make("button", { onclick: () => switchTo(account.id) }, "Switch"), make("button", { onclick: forget }, "Remove")));
}

onSubmit(find("#sign-in", HTMLFormElement), () => report(async () => {
  const typed = find("#token", HTMLInputElement).value.replaceAll(/[\s"'‘’“”]/g, "");
  enter(await accountOf(new URLSearchParams(typed.split("#")[1]).get("token") ?? typed));
  return "";
}));
onAccountView(() => {
  find("#other-accounts").hidden = otherAccounts().length === 0;
  find("#account-list").replaceChildren(...otherAccounts().map(otherAccountRow));
});
addEventListener("hashchange", offerFromAddress);
offerFromAddress();
