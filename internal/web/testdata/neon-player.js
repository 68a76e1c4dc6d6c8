// Plays a tick of the canvas example by its keys, from what the canvas shows. It eats, and then circles until it dies.
{
  const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
  const fillText = CanvasRenderingContext2D.prototype.fillText;
  let heading = 1;

  window.words = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    window.words.push(text);
    fillText.call(this, text, ...rest);
  };

  const find = (colour) => {
    const { data } = document.querySelector("canvas").getContext("2d").getImageData(0, 0, 480, 360);
    for (let cell = 0; cell < 300; cell++) {
      const x = cell % 20, y = Math.floor(cell / 20), at = 4 * ((y * 24 + 12) * 480 + x * 24 + 12);
      if (String(data.slice(at, at + 3)) === colour) return [x, y];
    }
    return [];
  };

  /** Returns what is written on the canvas after the tick. */
  window.playTick = () => {
    if (window.words.length > 0) {
      heading = 1;
    } else if (!document.querySelector("#score").textContent.startsWith("0")) {
      heading = (heading + 1) % 4;
    } else {
      // The board wraps, so going right and then down reaches any cell.
      const [headX] = find("0,255,255"), [foodX] = find("255,0,255");
      heading = headX !== undefined && headX === foodX ? 2 : 1;
    }
    document.dispatchEvent(new KeyboardEvent("keydown", { key: ARROWS[heading] }));
    window.words = [];
    window.advance(90);
    return window.words.join("\n");
  };
}
