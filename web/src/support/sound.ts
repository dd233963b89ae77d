import { createKeptStore } from "./store";

export const soundOn = createKeptStore("sound", false);

/** Pitches in hertz. */
const TUNES = { card: [880], chip: [1320, 1760], drop: [196, 147], win: [523, 659, 784, 1047], lose: [330, 262, 196] };
const NOTE_SECONDS = 0.06;

let audio: AudioContext | undefined;

export function playSound(tune: keyof typeof TUNES): void {
  if (!soundOn.get()) return;
  audio ??= new AudioContext();
  const end = audio.currentTime + TUNES[tune].length * NOTE_SECONDS;
  const voice = new OscillatorNode(audio, { type: "square" });
  const volume = new GainNode(audio, { gain: 0.03 });
  for (const [index, pitch] of TUNES[tune].entries()) {
    voice.frequency.setValueAtTime(pitch, audio.currentTime + index * NOTE_SECONDS);
  }
  volume.gain.linearRampToValueAtTime(0, end);
  voice.connect(volume).connect(audio.destination);
  voice.start();
  voice.stop(end);
}
