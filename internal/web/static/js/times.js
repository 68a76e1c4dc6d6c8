// Times in the visitor's zone. The server does not know it, and writes them in UTC.

/** @type {Intl.DateTimeFormatOptions} */
const DAY = { day: "numeric", month: "short", year: "numeric" };
const days = new Intl.DateTimeFormat("en-GB", DAY);
const minutes = new Intl.DateTimeFormat("en-GB", { ...DAY, hour: "2-digit", minute: "2-digit", timeZoneName: "short" });

/** @param {string} instant */
export const localMinute = (instant) => minutes.format(new Date(instant));

/** Rewrites the times that the server has put in the page. */
export function showLocalTimes() {
  for (const time of document.querySelectorAll("time")) {
    time.textContent = (time.dataset.shows === "day" ? days : minutes).format(new Date(time.dateTime));
  }
}
