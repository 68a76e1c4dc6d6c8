// Time that moves only when a test moves it, so that a press lands on an exact tick however busy the machine is.
{
  const timers = new Map();
  const frames = new Map();
  const openedAt = Date.now();
  let now = 0;
  let lastId = 0;

  performance.now = () => now;
  Date.now = () => (window.epoch ?? openedAt) + now;
  window.clearTimeout = window.clearInterval = (id) => timers.delete(id);
  window.setTimeout = (run, delay = 0) => {
    timers.set(++lastId, { run, due: now + Math.max(delay, 0) });
    return lastId;
  };
  window.setInterval = (run, every) => {
    timers.set(++lastId, { run, due: now + every, every });
    return lastId;
  };
  window.cancelAnimationFrame = (id) => frames.delete(id);
  window.requestAnimationFrame = (draw) => {
    frames.set(++lastId, draw);
    return lastId;
  };

  /** Lets time pass, and then draws one frame. Each timer fires lateMs after it is due, as real ones do. */
  window.advance = (ms, lateMs = 0) => {
    const end = now + ms;
    for (;;) {
      const [id, timer] = [...timers].sort(([, a], [, b]) => a.due - b.due)[0] ?? [];
      if (!timer || timer.due + lateMs > end) break;
      now = Math.max(now, timer.due + lateMs);
      if (timer.every) timer.due += timer.every;
      else timers.delete(id);
      timer.run();
    }
    now = end;
    for (const [id, draw] of [...frames]) if (frames.delete(id)) draw(now);
  };

  /** Lets time pass while the page is frozen. */
  window.stall = (ms) => (now += ms);
}
