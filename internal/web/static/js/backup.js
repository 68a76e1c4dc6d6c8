// Offers an account to a password manager, or as a file: a browser may clear its storage, and the token is the account.
// Managers look for a user name and a new password in a form that is submitted and then goes away.

import { download, find, onSubmit } from "./dom.js";
import { me, updateAccount } from "./identity.js";
import { PAGES } from "./sign-in-links.js";

/**
 * Brings the page's backup form to life, and returns the function that shows it for an account, or hides it.
 * @template {{name: string, token: string}} T
 * @param {keyof PAGES} role @param {(account: T, inManager: boolean) => void} saved
 */
export function passwordForm(role, saved) {
  const form = find("#backup", HTMLFormElement);
  const username = find("[name=username]", HTMLInputElement, form);
  /** @type {T | null} */
  let shown = null;
  find("#save-file").addEventListener("click", () => {
    if (!shown) return;
    const lines = [`Sign in at ${PAGES[role]}`, `Name: ${shown.name}`, `Password: ${shown.token}`];
    download(`snakeproof-${username.value}.txt`, `${lines.join("\n")}\n`);
    saved(shown, false);
  });
  onSubmit(form, async () => {
    if (!shown) return;
    const { PasswordCredential } = /** @type {any} */ (window); // only Chromium has it
    const credential = PasswordCredential && new PasswordCredential({ id: username.value, password: shown.token });
    if (credential) navigator.credentials.store(credential).catch(() => {});
    void navigator.storage?.persist?.();
    form.hidden = true;
    saved(shown, true);
  });
  return (/** @type {T | null} */ account) => {
    shown = account;
    form.hidden = !account;
    // A moderator may also play under their name, and a manager keeps one password for each name.
    username.value = !account ? "" : role === "player" ? account.name : `${account.name} (${role})`;
    find("[name=password]", HTMLInputElement, form).value = account?.token ?? "";
  };
}

/** The same for the account that plays. @param {() => void} savedInManager */
export function backupForm(savedInManager) {
  const show = passwordForm("player", (/** @type {import("./identity.js").Account} */ account, inManager) => {
    updateAccount(account, { backedUp: true });
    if (inManager) savedInManager();
  });
  return (/** @type {boolean} */ visible) => show(visible ? me() : null);
}
