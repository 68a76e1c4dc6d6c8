// A page may move or replace an element between the moment that a test finds it and the click. Like a person, the
// test then aims again. A press that misses is kept from the page, so that it does nothing else by accident.
{
  let wanted = null;

  /** Says where the next click should land. */
  window.aimAt = (selector) => {
    wanted = selector;
  };

  /** Reports whether the click has yet to land, and stops guarding. */
  window.missed = () => {
    const missed = wanted !== null;
    wanted = null;
    return missed;
  };

  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
    window.addEventListener(
      type,
      (event) => {
        if (wanted === null || !event.isTrusted) return;
        if (!event.target.closest(wanted)) {
          event.preventDefault();
          event.stopImmediatePropagation();
        } else if (type === "click") {
          wanted = null;
        }
      },
      { capture: true },
    );
  }
}
