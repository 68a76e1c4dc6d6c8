// The pages' words for the API's values.

/** @type {Record<import("/snakeproof.js").Outcome, string>} */
export const ENDINGS = { won: "Filled the board", wall: "Hit the wall", self: "Bit itself", unfinished: "Left unfinished" };

/** @type {Record<import("/snakeproof.js").Key, string>} */
export const ARROWS = { U: "↑", R: "→", D: "↓", L: "←" };

/** @param {number} n */
export const number = (n) => n.toLocaleString("en");

/** @param {number} n @param {string} one @param {string} [many] */
export const count = (n, one, many = `${one}s`) => `${number(n)} ${n === 1 ? one : many}`;

/** @param {string} code */
export const words = (code) => code.replaceAll("_", " ");

/** One of the API's details, or an error, as a sentence. @param {unknown} detail */
export function sentence(detail) {
  const text = detail instanceof Error ? detail.message : String(detail);
  const opening = /^[a-z]+ /.test(text) ? text[0].toUpperCase() : text.slice(0, 1); // an address or a field keeps its case
  return `${opening}${text.slice(1).replace(/\.$/, "")}.`;
}
