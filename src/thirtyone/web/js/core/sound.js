// Quiet sounds, made on the spot.

import { prefs } from "./prefs.js";
import { wakeVoice } from "./speech.js";

/** Notes as [start in seconds, pitch, length, loudness]. */
const SOUNDS = {
  card: [[0, 520, 0.05, 0.04]],
  knock: [
    [0, 130, 0.11, 0.5],
    [0.16, 115, 0.11, 0.5],
  ],
  turn: [
    [0, 660, 0.12, 0.05],
    [0.1, 880, 0.2, 0.05],
  ],
  penny: [
    [0, 2100, 0.15, 0.03],
    [0.07, 2640, 0.25, 0.03],
  ],
  win: [
    [0, 523, 0.2, 0.06],
    [0.13, 659, 0.2, 0.06],
    [0.26, 784, 0.2, 0.06],
    [0.39, 1047, 0.5, 0.06],
  ],
};

/** @type {AudioContext | undefined} */
let audio;

// An iPhone allows sound only if it starts in a tap, and suspends it again when the screen locks.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (prefs.muted || !window.AudioContext) return;
    if (!audio) wakeVoice();
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  });
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (prefs.muted || audio?.state !== "running") return;
  for (const [delay, pitch, length, loudness] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
