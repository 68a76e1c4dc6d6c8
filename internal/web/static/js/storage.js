// What this browser remembers. Where storage is blocked or full, values last until the page closes.

const PREFIX = "snakeproof.";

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

/** The names in use, in order. */
export function names() {
  return [...new Set([...stored(), ...unstored.keys()])].sort();
}

function stored() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
