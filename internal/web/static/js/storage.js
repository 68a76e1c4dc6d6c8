// What this browser remembers. Where storage is blocked or full, values last until the page closes.

import { href } from "./paths.js";

/** Services on one origin share its storage, so each key starts with the service's path. No path holds a #. */
export const PREFIX = `snakeproof${href("")}#`;

/** @type {Map<string, unknown>} */
const unstored = new Map();

/** The value under a name, or null. Anyone can edit it, so check its shape. @param {string} name @returns {any} */
export function read(name) {
  try {
    return unstored.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value */
export function write(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}

/** @param {string} name */
export function remove(name) {
  unstored.delete(name);
  if (stored().includes(name)) localStorage.removeItem(PREFIX + name);
}

/** The names in use that begin so, in order. @param {string} start */
export function names(start) {
  return [...new Set([...stored(), ...unstored.keys()])].filter((name) => name.startsWith(start)).sort();
}

/**
 * Calls back when another tab may have changed a value whose name begins so.
 * With the change known, it gives the name and the new JSON.
 * @param {string} start @param {(name?: string, json?: string | null) => void} changed
 */
export function onChangeElsewhere(start, changed) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key === null || key.startsWith(PREFIX + start)) changed(key?.slice(PREFIX.length), newValue);
  });
  // A page in the back/forward cache hears no storage events.
  addEventListener("pageshow", ({ persisted }) => persisted && changed());
}

/** A value of this tab's own, which survives a reload. @param {string} name */
export function readInTab(name) {
  try {
    return sessionStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value empty to remove it */
export function writeInTab(name, value) {
  try {
    if (value) sessionStorage.setItem(PREFIX + name, value);
    else sessionStorage.removeItem(PREFIX + name);
  } catch {
    // With storage blocked, nothing survives a reload anyway.
  }
}

function stored() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
