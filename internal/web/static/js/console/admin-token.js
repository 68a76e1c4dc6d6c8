// The admin's token cannot be revoked, so it is kept in memory alone. A browser writes sessionStorage to disk, and
// brings it back with a restored session. The token is there only while this tab goes from one of our pages to another.

import { SERVICE_URL } from "../paths.js";
import { readInTab, writeInTab } from "../storage.js";

const STORAGE_NAME = "handover";
/** If no page takes the token by then, the navigation failed, and whoever comes later must sign in. */
const HANDOVER_MS = 30_000;

let token = "";

export const adminToken = () => token;

/** @param {string} given empty to sign out */
export function setAdminToken(given) {
  token = given;
  writeInTab(STORAGE_NAME, "");
}

/** @param {string | undefined} destination */
function handOver(destination) {
  if (token && destination?.startsWith(`${SERVICE_URL}/`)) writeInTab(STORAGE_NAME, `${Date.now()} ${token}`);
}

function takeHandover() {
  const [, at, given = ""] = /^(\d+) (.*)$/.exec(readInTab(STORAGE_NAME) ?? "") ?? [];
  setAdminToken(Date.now() - Number(at) < HANDOVER_MS ? given : "");
}

// Unlike pagehide, neither event fires when the tab or the browser is closed.
const browser = /** @type {any} */ (window);
if ("onpageswap" in browser) {
  browser.addEventListener("pageswap", (/** @type {any} */ { activation }) => handOver(activation?.entry?.url));
} else {
  browser.navigation?.addEventListener("navigate", (/** @type {any} */ { destination, downloadRequest }) => {
    if (!destination.sameDocument && downloadRequest === null) handOver(destination.url);
  });
}
addEventListener("pageshow", ({ persisted }) => persisted && takeHandover());
takeHandover();
