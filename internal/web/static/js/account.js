// The account page: join, carry the account between devices, rename, export and delete.

import { copiesLink, download, find, make, onSubmit } from "./dom.js";
import { asMe, me, setMe } from "./identity.js";
import { nameForm } from "./name-form.js";
import { sentence } from "./words.js";

const message = find("#account-message");
const carryLink = find("#carry-link", HTMLInputElement);
const newName = find("#new-name", HTMLInputElement);
const tokenInput = find("#token", HTMLInputElement);

function showAccount() {
  const player = me();
  find("#join").hidden = Boolean(player);
  find("#signed-in").hidden = !player;
  find("#who").replaceChildren(...(player
    ? ["Playing as ", make("a", { href: `/players/${player.id}` }, make("bdi", {}, player.name))]
    : ["No name is needed to play, only to be ranked."]));
  // The token travels in the fragment, which browsers never send, so it reaches no log.
  carryLink.value = player ? `${location.origin}/account#${new URLSearchParams({ token: player.token })}` : "";
  newName.value = player?.name ?? "";
}

/** Runs an action, and shows its words or its failure. @param {() => Promise<string>} action */
async function report(action) {
  message.textContent = await action().catch(sentence);
  message.scrollIntoView({ block: "nearest" });
}

/** @param {(player: import("./identity.js").Identity, path: string) => Promise<string>} action */
function forPlayer(action) {
  return () => report(async () => {
    const player = me();
    return player ? action(player, `/v1/players/${encodeURIComponent(player.id)}`) : "This device has been signed out.";
  });
}

/** Asks before using a token, since anyone can send a link that holds one. @param {string} token */
async function offer(token) {
  const player = await asMe({ token }).request("GET", "/v1/me");
  const current = me();
  find("#offer-name").textContent = player.name;
  find("#offer-warning").textContent = current && current.id !== player.id
    ? "This replaces the account that is here now. Copy its private link first, or it is lost."
    : "Runs played on this device will count for that player.";
  find("#offer").hidden = false;
  find("#accept").onclick = () => {
    setMe({ ...player, token });
    location.assign(`/players/${player.id}`);
  };
  find("#accept").focus();
  return "";
}

function offerFromAddress() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  history.replaceState(null, "", "/account");
  void report(() => offer(token));
}

nameForm(() => (message.textContent = "Welcome. Your runs will now be ranked.")).hidden = false;
copiesLink(find("#copy-carry"), () => carryLink.value);
find("#reveal").addEventListener("click", () => {
  carryLink.type = carryLink.type === "text" ? "password" : "text";
  find("#reveal").textContent = carryLink.type === "text" ? "Hide" : "Show";
});
onSubmit(find("#sign-in", HTMLFormElement), () => {
  const typed = tokenInput.value.trim();
  return report(() => offer(new URLSearchParams(typed.split("#")[1]).get("token") ?? typed));
});
onSubmit(find("#rename", HTMLFormElement), forPlayer(async (player, path) => {
  const { name } = await asMe().request("PATCH", path, { body: { name: newName.value } });
  setMe({ ...player, name });
  return "Renamed.";
}));
find("#export").addEventListener("click", forPlayer(async (player, path) => {
  download(`snakeproof-${player.id}.json`, JSON.stringify(await asMe({ timeoutMs: 120_000 }).request("GET", `${path}/export`)));
  return "";
}));
find("#replace").addEventListener("click", forPlayer(async (player, path) => {
  if (!confirm("Sign out every other device, and make the old link useless?")) return "";
  setMe({ ...player, token: (await asMe().request("POST", `${path}/token`)).token });
  return "The old link no longer works. Keep a copy of the new one.";
}));
find("#forget").addEventListener("click", forPlayer(async () => {
  if (!confirm("Sign out? Without its private link, the account cannot be opened again.")) return "";
  setMe(null);
  return "Signed out.";
}));
find("#erase").addEventListener("click", forPlayer(async (_, path) => {
  if (!confirm("Erase this player with all their runs and replays? It cannot be undone.")) return "";
  await asMe().request("DELETE", path);
  setMe(null);
  return "The account has been deleted.";
}));
addEventListener("playerchange", showAccount);
addEventListener("hashchange", offerFromAddress);
showAccount();
offerFromAddress();
