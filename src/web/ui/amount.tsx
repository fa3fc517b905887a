import { dollars } from '../../base/money.js';
import type { FieldProps } from './fields.js';

interface Props extends FieldProps<number> {
  label: string;
  range: { min: number; max: number; step: number };
}

/** A sum of money, chosen by slider or a step at a time. It cannot leave its range. */
export function Amount({ label, value, range: { min, max, step }, onChange }: Props) {
  if (min >= max) return null;
  return (
    <div class="amount">
      <button
        type="button"
        aria-label={`${dollars(step)} less`}
        aria-disabled={value <= min}
        onClick={() => onChange(Math.max(min, value - step))}
      >
        −
      </button>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={dollars(value)}
        min={min}
        max={max}
        step={step}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <button
        type="button"
        aria-label={`${dollars(step)} more`}
        aria-disabled={value >= max}
        onClick={() => onChange(Math.min(max, value + step))}
      >
        +
      </button>
    </div>
  );
}
