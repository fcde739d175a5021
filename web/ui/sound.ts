// Sounds, made on the spot from a few tones.

import { preference } from "../app/memory";

export const muted = preference("muted", false);

/** Each tone is its pitch in hertz, its start and length in seconds, and the pitch that it slides to. */
// prettier-ignore
const SOUNDS: Record<string, {wave: OscillatorType, volume: number, tones: number[][]}> = {
  step: { wave: "sine", volume: 0.12, tones: [[420, 0, 0.08, 320]] },
  flight: { wave: "sine", volume: 0.08, tones: [[260, 0, 0.35, 620]] },
  good: { wave: "sine", volume: 0.12, tones: [[660, 0, 0.12], [880, 0.07, 0.18]] },
  card: { wave: "triangle", volume: 0.08, tones: [[900, 0, 0.06, 500]] },
  dice: { wave: "triangle", volume: 0.12, tones: [[700, 0, 0.04, 400], [900, 0.06, 0.04, 500], [620, 0.13, 0.04, 350], [800, 0.19, 0.04, 450]] },
  tick: { wave: "square", volume: 0.03, tones: [[1100, 0, 0.04]] },
  thud: { wave: "triangle", volume: 0.22, tones: [[170, 0, 0.16, 90]] },
  alarm: { wave: "sawtooth", volume: 0.05, tones: [[220, 0, 0.3, 330], [220, 0.35, 0.3, 330]] },
  blast: { wave: "sawtooth", volume: 0.08, tones: [[150, 0, 0.55, 45], [158, 0, 0.5, 50]] },
  triumph: { wave: "triangle", volume: 0.13, tones: [[523, 0, 0.3], [659, 0.11, 0.3], [784, 0.22, 0.3], [1047, 0.33, 0.7]] },
  defeat: { wave: "triangle", volume: 0.15, tones: [[311, 0, 0.45], [262, 0.3, 0.45], [196, 0.6, 1.1]] },
  call: { wave: "sine", volume: 0.12, tones: [[587, 0, 0.2], [784, 0.14, 0.4]] },
  refuse: { wave: "sine", volume: 0.1, tones: [[200, 0, 0.15, 160]] },
};

let audio: AudioContext | undefined;

// Browsers let a page make sound only once it has been touched.
function startAudio() {
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}
for (const touch of ["click", "keyup"]) addEventListener(touch, startAudio, { capture: true });

export function playSound(sound: string | undefined) {
  if (!sound || muted.peek() || audio?.state !== "running") return;
  const { wave, volume, tones } = SOUNDS[sound];
  for (const [pitch, delay, length, slide = pitch] of tones) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: wave });
    const loudness = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(slide, start + length);
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.01);
    loudness.gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
