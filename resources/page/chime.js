// The sound of one's turn. A browser allows it only once the page has been touched.

import { byId, remembered } from "./dom.js";

/** @type {AudioContext | undefined} */
let audio;
const sound = byId("sound", HTMLInputElement);
sound.checked = remembered("sound") !== "off";
sound.onchange = () => remembered("sound", sound.checked ? "on" : "off");
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => void (audio ??= new AudioContext()).resume());
}

/** @param {number[]} pitches In hertz, one after the other. */
export function chime(...pitches) {
  if (!sound.checked || audio?.state !== "running") return;
  navigator.vibrate?.(120);
  for (const [place, frequency] of pitches.entries()) {
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    const start = audio.currentTime + 0.11 * place;
    volume.gain.setValueAtTime(0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  }
}
