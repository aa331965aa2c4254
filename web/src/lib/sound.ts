import { settings } from "./settings";

/** Each sound is a few plucked notes: a pitch in hertz, a start and a length in seconds. */
const SOUNDS = {
  place: [
    [210, 0, 0.09],
    [640, 0, 0.035],
  ],
  lift: [
    [440, 0, 0.08],
    [587, 0.06, 0.1],
  ],
  refuse: [[140, 0, 0.14]],
  end: [
    [392, 0, 0.35],
    [494, 0.11, 0.35],
    [587, 0.22, 0.6],
  ],
} satisfies Record<string, [number, number, number][]>;

let audio: AudioContext | undefined;

/** Plays a sound after `delay` seconds, if sound has been turned on. */
export function playSound(name: keyof typeof SOUNDS, delay = 0) {
  if (!settings.get().sound) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") void audio.resume();
  for (const [frequency, offset, length] of SOUNDS[name]) {
    const start = audio.currentTime + delay + offset;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.22, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
