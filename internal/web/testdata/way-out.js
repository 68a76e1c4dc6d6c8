// Plays careless games to their deaths, and compares the page's last way out with a search of every path.
window.compareWaysOut = async () => {
  const { Recorder } = await import("/snakeproof.js");
  const { Timeline } = await import("/static/js/watch/timeline.js");
  const { lastWayOut } = await import("/static/js/watch/way-out.js");

  const moves = (game) => [..."URDL"].flatMap((key) => {
    const next = game.clone();
    if (next.press(key) === "reverse") return [];
    next.tick();
    return next.outcome === "wall" || next.outcome === "self" ? [] : [{ key, next }];
  });
  const escapes = (game, covered = game.body.map(String)) =>
    moves(game).some(({ next }) => next.over || covered.includes(String(next.head)) || escapes(next, covered));

  const variants = [undefined, { wrap: true }, { growth: 3, grow_late: true }, { snake: [[2, 2]], solid_tail: true }];
  const found = { trapped: 0, wrong: [] };
  for (let number = 1; number <= 68; number++) {
    const recorder = new Recorder({ board: "7x6", game: number, rules: variants[number % variants.length] });
    const { game } = recorder;
    const positions = [];
    while (!game.over && game.ticks < 500) {
      positions.push(game.clone());
      const distance = ({ next: { head: [x, y] } }) => Math.abs(x - game.apple[0]) + Math.abs(y - game.apple[1]);
      recorder.press(moves(game).sort((a, b) => distance(a) - distance(b))[0]?.key ?? game.heading);
      recorder.tick();
    }
    if (game.outcome !== "wall" && game.outcome !== "self") continue;
    const [got, want] = [lastWayOut(new Timeline(recorder.replay())), positions.findLastIndex((at) => escapes(at))];
    if (want < game.ticks - 2) found.trapped++;
    if (got !== want) found.wrong.push(`game ${number}: tick ${got}, want ${want}`);
  }
  return found;
};
