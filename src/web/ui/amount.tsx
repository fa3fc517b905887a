import { useState } from 'preact/hooks';
import { dollars } from '../../base/money.js';
import { readAmount } from '../read-amount.js';

/** Each has a button, which adds that many steps. */
const RAISES = [1, 2, 5];

interface Range {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** A sum of money that is being typed. `amount` is null while `fault` says what is wrong with it. */
export function useAmount(initial: number, range: Range) {
  const [text, setText] = useState(dollars(initial));
  const read = sumIn(text, range);
  const fault = faultOf(read, range);
  return { text, setText, range, read, fault, amount: fault === null ? read : null };
}

/** Where all sums are in thousands, people leave the thousands out. */
function sumIn(text: string, { step }: Range): number | null {
  const sum = readAmount(text);
  return sum !== null && step === 1000 && sum < 100 ? sum * 1000 : sum;
}

function faultOf(sum: number | null, { min, max, step }: Range): string | null {
  if (sum === null) return 'type a sum of money';
  if (sum < min) return `the least is ${dollars(min)}`;
  if (sum > max) return `the most is ${dollars(max)}`;
  return sum % step === 0 ? null : `go in steps of ${dollars(step)}`;
}

/** A field for the sum, between buttons that lower and raise it within its range. */
export function Amount({ label, sum }: { label: string; sum: ReturnType<typeof useAmount> }) {
  const { text, setText, read, amount } = sum;
  const { min, max, step } = sum.range;
  if (min >= max) return null;

  function stepBy(steps: number) {
    const from = (steps > 0 ? Math.floor : Math.ceil)((read ?? min) / step);
    const to = Math.max(min, Math.min(max, (from + steps) * step));
    const change = dollars(Math.abs(steps) * step);
    return (
      <button
        key={steps}
        type="button"
        aria-label={steps < 0 ? `${change} less` : undefined}
        aria-disabled={to === read}
        onClick={() => setText(dollars(to))}
      >
        {steps > 0 ? `+${change.slice(1).replace(',000', 'k')}` : '−'}
      </button>
    );
  }
  return (
    <div class="amount">
      {stepBy(-1)}
      <input
        aria-label={label}
        aria-invalid={amount === null}
        inputMode="numeric"
        autocomplete="off"
        maxLength={20}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onBlur={() => amount !== null && setText(dollars(amount))}
      />
      {RAISES.map(stepBy)}
    </div>
  );
}
