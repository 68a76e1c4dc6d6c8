// A few synthesised notes, if the player asks for them.

import { find } from "../dom.js";
import { read, write } from "../storage.js";

const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16];
const toggle = find("#sound", HTMLInputElement);

/** @type {AudioContext | undefined} */
let audio;

toggle.checked = read("sound") === true;
toggle.addEventListener("change", () => {
  write("sound", toggle.checked);
  soundApple(0);
});

/** Each apple is a step up the scale. @param {number} apples */
export function soundApple(apples) {
  play([PENTATONIC[apples % PENTATONIC.length]]);
}

/** @param {boolean} won */
export function soundEnd(won) {
  play(won ? PENTATONIC : [-10, -14, -22]);
}

/** @param {number[]} semitones above C5, one after another */
function play(semitones) {
  if (!toggle.checked) return;
  audio ??= new AudioContext();
  for (const [i, semitone] of semitones.entries()) {
    const at = audio.currentTime + 0.09 * i;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 523.25 * 2 ** (semitone / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.15, at).exponentialRampToValueAtTime(0.001, at + 0.18);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.2);
  }
}
