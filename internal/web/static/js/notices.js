// What every page tells a player about their account and their unsent runs.

import { find, make, onAccountView } from "./dom.js";
import { accountWithId, isSignedIn, me, updateAccount } from "./identity.js";
import { discardRuns, flush, reassignRuns, waitingRuns } from "./outbox.js";
import { accountHref, href } from "./paths.js";
import { count } from "./words.js";

/** The service tells of no more accepted runs than this. */
const MOST_TOLD = 20;

/** @param {string} id @param {...(Node | string | null | false)} content */
const notice = (id, ...content) => make("p", { id, className: "notice" }, ...content);
/** @param {string} text */
const bdi = (text) => make("bdi", {}, text);
/** @param {string} label */
const accountLink = (label) => location.pathname !== href("/account") && make("a", { href: accountHref() }, label);
/** @param {() => void} onclick @param {...(Node | string)} label */
const action = (onclick, ...label) => make("button", { className: "quiet", onclick }, ...label);

/** @param {import("./identity.js").Account} account */
function accountNotices(account) {
  const { name, refused, banned, banReason, formerName, accepted } = account;
  if (refused) {
    const cause =
      refused === "replaced"
        ? ["This device is signed out of ", bdi(name), ", because the account’s password was replaced. "]
        : [
            "The service does not know ",
            bdi(name),
            " at the moment. The account was deleted, or the service has a fault; this device keeps it in case. ",
          ];
    return [notice("refused-notice", ...cause, accountLink("Sign in, or choose a new name"))];
  }
  return [
    banned && notice("ban-notice", "A moderator has banned ", bdi(name), ", so your runs rank nowhere. ",
      ...(banReason ? ["The reason: ", make("q", {}, bdi(banReason))] : ["No reason was given."])),
    accepted && notice("accepted-notice", "A moderator has accepted ",
      make("a", { href: href(`/players/${account.id}`) },
        `${accepted.runs < MOST_TOLD ? accepted.runs : "many"} of your rejected runs`),
      ", at the score that the rules give: ", make("q", {}, bdi(accepted.reason)), " ",
      action(() => updateAccount(account, { accepted: undefined, toldUntil: accepted.at }), "OK")),
    formerName && notice("rename-notice", "Your name has changed from ", bdi(formerName), " to ", bdi(name), ". ",
      action(() => updateAccount(account, { formerName: undefined }), "OK")),
  ];
}

/** Runs that no account on this device can send pass to the one that plays only if it says so. */
function runNotice() {
  const account = me();
  const stranded = waitingRuns().filter(({ owner }) => {
    const sender = owner ? accountWithId(owner) : null;
    return owner !== account?.id && (!sender || sender.refused);
  });
  if (stranded.length === 0) return null;
  const runs = `${count(stranded.length, "run")} ${stranded.length === 1 ? "is" : "are"} waiting to be sent`;
  const nameless = stranded.every(({ owner }) => owner === null);
  if (!account || !isSignedIn()) {
    return notice("runs-notice", `${runs}. `, accountLink(nameless ? "Choose a name to be ranked" : "Sign in"));
  }
  const send = () => {
    reassignRuns(stranded, account.id);
    flush();
  };
  return notice("runs-notice", `${runs}, played ${nameless ? "before you signed in" : "under another account"}. `,
    action(send, "Send as ", bdi(account.name)), " or ", action(() => discardRuns(stranded), "discard"), "?");
}

function showNotices() {
  const account = me();
  const all = [...(account ? accountNotices(account) : []), runNotice()];
  find("#notices").replaceChildren(...all.filter((element) => element instanceof Node));
}

addEventListener("outboxchange", showNotices);
onAccountView(showNotices);
