// The service may be served under a prefix, such as /snake. Every address that a script makes goes through here.

/** The service's address, with no slash at its end. */
export const SERVICE_URL = new URL("../..", import.meta.url).href.slice(0, -1);

const PREFIX = SERVICE_URL.slice(location.origin.length);

/** @param {string} path from the service's root, such as "/account" */
export const href = (path) => PREFIX + path;

/** An address relative to this page, or null if it is none. @param {string} text */
export function parseURL(text) {
  try {
    return new URL(text, location.href);
  } catch {
    return null;
  }
}

/**
 * The game page, for a race with a run's ghost or for practice from one of its ticks. A replay that is not stored
 * travels in the address.
 * @param {{replay: import("snakeproof").Replay, runId?: string}} run @param {number} [tick]
 */
export function practiceHref({ replay, runId = "" }, tick) {
  const query = tick === undefined ? `race=${runId}` : `practise=${runId}&tick=${tick}`;
  const inline = new URLSearchParams({ replay: JSON.stringify({ ...replay, claim: undefined }) });
  return href(`/?${query}${runId ? "" : `#${inline}`}`);
}

/** The account page, which comes back to this one after the player joins or signs in. */
export const accountHref = () => href(`/account?${new URLSearchParams({ next: location.pathname + location.search })}`);

/** The page that accountHref was made on, or null. A link from outside may name any address, so only ours count. */
export function nextHref() {
  const next = new URLSearchParams(location.search).get("next");
  const address = next?.startsWith(href("/")) ? parseURL(next) : null;
  return address?.origin === location.origin ? address.href : null;
}
