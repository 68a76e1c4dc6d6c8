// Time that moves only when a test moves it, so that a press lands on an exact tick however busy the machine is.
{
  const timers = new Map();
  const openedAt = Date.now();
  let now = 0;
  let lastId = 0;

  performance.now = () => now;
  Date.now = () => (window.epoch ?? openedAt) + now;
  window.clearTimeout = (id) => timers.delete(id);
  window.setTimeout = (run, delay = 0) => {
    timers.set(++lastId, { run, due: now + Math.max(delay, 0) });
    return lastId;
  };

  /** Lets time pass. Each timer fires lateMs after it is due, as real ones do. */
  window.advance = (ms, lateMs = 0) => {
    const end = now + ms;
    for (;;) {
      const [id, timer] = [...timers].sort(([, a], [, b]) => a.due - b.due)[0] ?? [];
      if (!timer || timer.due + lateMs > end) break;
      timers.delete(id);
      now = Math.max(now, timer.due + lateMs);
      timer.run();
    }
    now = end;
  };

  /** Lets time pass while the page is frozen. */
  window.stall = (ms) => (now += ms);
}
