import { useEffect, useState } from 'preact/hooks';
import { useTimeout } from '../ui/hooks.js';

const STEP_MS = 900;

interface Props {
  step: number;
  last: number;
  /** The steps to mark on the slider. */
  marked: readonly number[];
  /** The steps that open a round, in order. */
  rounds: readonly number[];
  onChange: (step: number) => void;
}

/** Moves through steps 0 to `last`, by hand, by round or on a timer. */
export function Stepper({ step, last, marked, rounds, onChange }: Props) {
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (step === last) setPlaying(false);
  }, [playing, step]);
  useTimeout(() => playing && step < last && onChange(step + 1), STEP_MS, [playing, step]);

  function togglePlay() {
    if (step === last) onChange(0);
    setPlaying(!playing);
  }
  const jump = (label: string, sign: string, to: number) => (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-disabled={to === step}
      onClick={() => onChange(to)}
    >
      {sign}
    </button>
  );
  return (
    <div class="stepper">
      <div class="track">
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={`${step + 1} of ${last + 1}`}
          max={last}
          value={step}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        />
        {rounds.map((at) => (
          <i key={`round ${at}`} class="round-step" style={{ '--at': at / last }} />
        ))}
        {marked.map((at) => (
          <i key={at} class="costly-step" style={{ '--at': at / last }} />
        ))}
      </div>
      {jump('Round back', '«', rounds.findLast((at) => at < step) ?? 0)}
      {jump('Step back', '‹', Math.max(0, step - 1))}
      <button type="button" class="primary" onClick={togglePlay}>
        {playing ? 'Pause' : 'Play'}
      </button>
      {jump('Step forward', '›', Math.min(last, step + 1))}
      {jump('Round forward', '»', rounds.find((at) => at > step) ?? last)}
    </div>
  );
}
