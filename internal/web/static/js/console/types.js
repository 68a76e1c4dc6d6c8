// The API's answers to a moderator, as far as the console reads them.

/**
 * @typedef {import("snakeproof").Run & {mode: string, season: number, code?: string, detail?: string}} Run
 * @typedef {{name: string, title: string, board: string, rules: import("snakeproof").Rules, season: number,
 *   open: boolean, flags_off: {flag: string, partly: boolean, reason: string}[]}} Mode
 * @typedef {{id: string, name: string, division: string, banned: boolean, name_locked: boolean}} Player
 * @typedef {{player: import("snakeproof").Player | null, reason: string, at: string}} Complaint
 * @typedef {{id: string, run: Run, rank: number | null, reasons: Complaint[]}} Dispute
 * @typedef {{player: import("snakeproof").Player, open_disputes: number, dispute: Dispute}} Case
 * @typedef {import("snakeproof").Ruling & {ruling_id: string, player_id?: string, run_id?: string,
 *   mode?: string, subject_name?: string, former_name?: string, undoable?: boolean, is_undo?: boolean}} Action
 * @typedef {{name: string, value: number, threshold: number}} Reading
 * @typedef {{ticks: number, points: {tick: number, apples: number}[], idling: {from: number, to: number}[]}} Pace
 * @typedef {{readings: Reading[], nearest: {run_id: string, shared_legs: number, legs: number} | null,
 *   pace: Pace}} Evidence
 */

export {};
