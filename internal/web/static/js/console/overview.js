// What the console opens on: who plays, what waits for a moderator, and what is being rejected.

import { make } from "../dom.js";
import { count, number } from "../words.js";
import { badge, pagedList, runTitle, timeView } from "./parts.js";
import { rejectionList } from "./rejections.js";
import { get } from "./session.js";

/** @typedef {{day: string, players: number, runs: number, rejected: number}} Day */

const CASES_SHOWN = 3;

/** @param {string} day */
const dayName = (day) => new Date(day).toLocaleDateString("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });

/**
 * A bar for each day, of parts that are stacked from the top. The caption reads out the day that is pointed at.
 * @param {string} title @param {Day[]} days @param {("players" | "runs" | "rejected")[]} parts
 * @param {(day: Day) => string} describe
 */
function chart(title, days, parts, describe) {
  const most = Math.max(...days.map((day) => parts.reduce((sum, part) => sum + day[part], 0)));
  const reading = make("span");
  const bars = days.map((day, i) => {
    const text = `${i === days.length - 1 ? "Today" : dayName(day.day)}: ${describe(day)}`;
    reading.textContent = text;
    return make("li", { onpointerenter: () => (reading.textContent = text) },
      make("span", { className: "unseen" }, text),
      ...parts.filter((part) => day[part] > 0).map((part) => {
        const bar = make("span", { className: `bar ${part}` });
        bar.style.height = `${(100 * day[part]) / most}%`;
        return bar;
      }));
  });
  return make("figure", {},
    make("figcaption", { className: "axis" }, make("span", { className: "eyebrow" }, title), reading),
    make("ol", { className: "bars" }, ...bars),
    make("p", { className: "axis muted" },
      ...[dayName(days[0].day), `Peak: ${number(most)}`, "Today (UTC)"].map((text) => make("span", {}, text))));
}

async function readActivity() {
  /** @type {{days: Day[]}} */
  const { days } = await get("/v1/activity");
  const charts = make("li", { className: "charts" },
    chart("Players", days, ["players"], ({ players }) => count(players, "player")),
    chart("Runs", days, ["rejected", "runs"],
      ({ runs, rejected }) => count(runs, "run") + (rejected > 0 ? ` and ${number(rejected)} rejected` : "")));
  return { rows: [charts], next: null };
}

async function readWaiting() {
  /** @type {{cases: import("./types.js").Case[], next_cursor: string | null}} */
  const { cases, next_cursor: more } = await get("/v1/cases", { limit: CASES_SHOWN });
  const rows = cases.map(({ player, open_disputes: open, dispute: { run } }) =>
    make("li", {},
      make("div", {}, make("strong", {}, make("bdi", {}, player.name)), `, ${runTitle(run)} `,
        badge("held", run.status === "held" ? "held" : "disputed"),
        make("small", {}, `${count(open, "open dispute")} · `, timeView(run.submitted_at)))));
  const link = make("a", { href: "#cases", className: "button primary" }, "Open the cases");
  if (rows.length > 0 || more) rows.push(make("li", {}, make("span", {}, more ? "More are waiting." : ""), link));
  return { rows, next: null };
}

/** @param {HTMLElement} section */
export function mount(section) {
  const lists = {
    "The last 30 days": pagedList(readActivity, ""),
    "Waiting for a moderator": pagedList(readWaiting, "Nothing is waiting."),
    "Rejections, by version and likely cause": rejectionList(),
  };
  section.append(...Object.entries(lists).map(([title, { element }]) =>
    make("section", { className: "card" }, make("h2", {}, title), element)));
  return () => Promise.all(Object.values(lists).map(({ reload }) => reload()));
}
