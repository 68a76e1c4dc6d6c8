// The console's sections, in the order of their tabs. A section's address is /moderate#id.

/**
 * @typedef {object} Section
 * @property {string} id
 * @property {string} title
 * @property {boolean} [adminOnly]
 * @property {() => Promise<{mount: (element: HTMLElement) => (() => unknown) | void}>} load
 *   The module's mount fills an empty element, once. If it returns a function, that is called each time the section is
 *   shown.
 */

/** @type {Section[]} */
export const SECTIONS = [
  { id: "overview", title: "Overview", load: () => import("./overview.js") },
  { id: "cases", title: "Cases", load: () => import("./cases.js") },
  { id: "top", title: "Top runs", load: () => import("./top.js") },
  { id: "find", title: "Players", load: () => import("./find.js") },
  { id: "history", title: "History", load: () => import("./history.js") },
  { id: "competitions", title: "Competitions", load: () => import("./competitions.js") },
  { id: "modes", title: "Modes", adminOnly: true, load: () => import("./modes.js") },
  { id: "moderators", title: "Moderators", adminOnly: true, load: () => import("./moderators.js") },
  { id: "webhooks", title: "Webhooks", adminOnly: true, load: () => import("./webhooks.js") },
];
