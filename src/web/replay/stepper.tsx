import { useEffect, useState } from 'preact/hooks';
import { useTimeout } from '../ui/hooks.js';

const STEP_MS = 900;

interface Props {
  step: number;
  last: number;
  /** The steps to mark on the slider. */
  marked: readonly number[];
  onChange: (step: number) => void;
}

/** Moves through steps 0 to `last`, by hand or on a timer. */
export function Stepper({ step, last, marked, onChange }: Props) {
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (step === last) setPlaying(false);
  }, [playing, step]);
  useTimeout(() => playing && step < last && onChange(step + 1), STEP_MS, [playing, step]);

  function togglePlay() {
    if (step === last) onChange(0);
    setPlaying(!playing);
  }
  return (
    <div class="amount stepper">
      <button type="button" aria-label="Step back" onClick={() => onChange(Math.max(0, step - 1))}>
        ‹
      </button>
      <div class="track">
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={`${step + 1} of ${last + 1}`}
          max={last}
          value={step}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        />
        {marked.map((at) => (
          <i key={at} class="costly-step" style={{ '--at': at / last }} />
        ))}
      </div>
      <button
        type="button"
        aria-label="Step forward"
        onClick={() => onChange(Math.min(last, step + 1))}
      >
        ›
      </button>
      <button type="button" class="primary" onClick={togglePlay}>
        {playing ? 'Pause' : 'Play'}
      </button>
    </div>
  );
}
