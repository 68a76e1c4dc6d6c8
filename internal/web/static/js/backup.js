// Offers the account to a password manager: a browser may clear its storage, and the token is the account.
// Managers look for a user name and a new password in a form that is submitted and then goes away.

import { copiesLink, find, onSubmit } from "./dom.js";
import { me, updateAccount } from "./identity.js";
import { SERVICE_URL } from "./paths.js";

/** The token travels in the fragment, which browsers never send, so it reaches no log. @param {{token: string}} account */
export const privateLink = ({ token }) => `${SERVICE_URL}/account#${new URLSearchParams({ token })}`;

/** Brings the page's backup form to life, and returns the function that shows or hides it. @param {() => void} saved */
export function backupForm(saved) {
  const form = find("#backup", HTMLFormElement);
  /** @type {import("./identity.js").Account | null} */
  let shown = null;
  copiesLink(find("#copy-carry"), () => (shown ? privateLink(shown) : ""));
  onSubmit(form, async () => {
    if (!shown) return;
    const { PasswordCredential } = /** @type {any} */ (window); // only Chromium has it
    if (PasswordCredential) navigator.credentials.store(new PasswordCredential({ id: shown.name, password: shown.token })).catch(() => {});
    void navigator.storage?.persist?.();
    updateAccount(shown, { backedUp: true });
    form.hidden = true;
    saved();
  });
  return (/** @type {boolean} */ visible) => {
    shown = visible ? me() : null;
    form.hidden = !shown;
    find("[name=username]", HTMLInputElement, form).value = shown?.name ?? "";
    find("[name=password]", HTMLInputElement, form).value = shown?.token ?? "";
  };
}
