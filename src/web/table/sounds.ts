import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game } from '../../client/index.js';
import type { Recap } from '../kit.js';
import { isOn } from './switches.js';

const VOLUME = 0.05;

/** Each sound is a few plucked notes: their pitches in hertz, and the seconds that each one rings. */
const SOUNDS = {
  move: { pitches: [1320], ring: 0.06 },
  gavel: { pitches: [210, 170], ring: 0.12 },
  coins: { pitches: [1760, 2350, 2090], ring: 0.1 },
  turn: { pitches: [660, 880], ring: 0.3 },
  win: { pitches: [523, 659, 784, 1047], ring: 0.6 },
};
const NOTE_SECONDS = 0.11;

let audio: AudioContext | undefined;

export function playSound(name: keyof typeof SOUNDS): void {
  // A browser holds back what is played before the first tap, and then plays it all at once.
  if (!isOn('sounds') || !navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  void audio.resume();
  const { pitches, ring } = SOUNDS[name];
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + ring);
    const note = new OscillatorNode(audio, { type: 'triangle', frequency });
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + ring);
  }
}

/** Sounds each change to what the table shows. A hidden tab only calls its player to their turn. */
export function useTableSounds({ seq, status, you }: Game, recap: Recap | undefined): void {
  const prompt = you?.prompt?.id;
  const shown = useRef({ seq, prompt });
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = { seq, prompt };
    if (prompt && prompt !== before.prompt) playSound('turn');
    else if (document.hidden || status !== 'active') return;
    else if (recap) playSound(recap.kind === 'auction' ? 'gavel' : 'coins');
    else if (seq > before.seq) playSound('move');
  }, [seq, recap?.seq]);
}
