// Signing in: by the form, by a link, or to an account that is already on this device.

import { find, make, onAccountView, onSubmit } from "../dom.js";
import { forgetAccount, me, otherAccounts, signIn, switchTo } from "../identity.js";
import { href, nextHref } from "../paths.js";
import { fetchProfile } from "../session.js";
import { codeIn, isHalfUsed, previewLink, tokenIn, useLink } from "../sign-in-links.js";
import { hasCode } from "../words.js";
import { report } from "./report.js";

/** @typedef {import("../identity.js").Account} Account */

const UNKNOWN = "That is not the password of any account. It may have been replaced.";

let onAccept = async () => "";

/** @param {string} token @returns {Promise<Account>} */
async function accountOfToken(token) {
  const { id, name } = await fetchProfile(token).catch((error) => {
    throw hasCode(error, "unauthorized", "forbidden") ? new Error(UNKNOWN) : error;
  });
  return { id, name, token, backedUp: true };
}

/** @param {string} code @returns {Promise<Account>} */
async function accountOfLink(code) {
  const { id, name, token } = await useLink(code, "player");
  return { id, name, token };
}

const dropFragment = () => history.replaceState(null, "", location.pathname + location.search);

/** @param {Account} account */
function enter(account) {
  find("#offer").hidden = true;
  signIn(account);
  dropFragment();
  location.assign(nextHref() ?? href(`/players/${account.id}`));
  return "";
}

/**
 * Asks before using a link, since anyone can send one, and a mail scanner may open it.
 * @param {{id: string, name: string}} player @param {() => Promise<Account>} open
 */
function offer({ id, name }, open) {
  const current = me();
  const wayBack = current && current.id !== id
    ? [" You can switch back to ", make("bdi", {}, current.name), " on this page."] : [];
  find("#offer-name").textContent = name;
  find("#offer-warning").replaceChildren("Runs played here from now on will count for that player.", ...wayBack);
  find("#offer").hidden = false;
  find("#accept").focus();
  onAccept = async () => enter(await open());
  return "";
}

async function offerFromAddress() {
  const [code, token] = [codeIn(location.hash), tokenIn(location.hash)];
  if (token) {
    dropFragment();
    // The token may be replaced before the answer, and must then not take the place of the only copy of the new one.
    await report(async () => offer(await accountOfToken(token), () => accountOfToken(token)));
  } else if (code) {
    await report(async () => (isHalfUsed(code)
      ? enter(await accountOfLink(code)) : offer(await previewLink(code, "player"), () => accountOfLink(code))));
  }
}

/** @param {Account} account */
function otherAccountRow(account) {
  const question = `Remove ${account.name} from this device? Without its password, it cannot be opened again.`;
  return make("li", {}, make("bdi", {}, account.name), make("span", { className: "row" },
    make("button", { onclick: () => switchTo(account.id) }, "Switch"),
    make("button", { onclick: () => confirm(question) && forgetAccount(account) }, "Remove")));
}

onSubmit(find("#offer", HTMLFormElement), () => report(onAccept));
onSubmit(find("#sign-in", HTMLFormElement), () => report(async () => {
  const typed = find("#token", HTMLInputElement).value.replaceAll(/[\s"'‘’“”]/g, "");
  const [code, token] = [codeIn(typed) ?? /^[a-z\d-]{16,19}$/i.exec(typed)?.[0], tokenIn(typed)];
  if (token) return enter(await accountOfToken(token));
  return code ? enter(await accountOfLink(code)) : UNKNOWN;
}));
onAccountView(() => {
  find("#other-accounts").hidden = otherAccounts().length === 0;
  find("#account-list").replaceChildren(...otherAccounts().map(otherAccountRow));
});
addEventListener("hashchange", offerFromAddress);
void offerFromAddress();
