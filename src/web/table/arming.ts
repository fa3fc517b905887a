import { useLayoutEffect, useState } from 'preact/hooks';

/** A new button ignores clicks for this long: they were meant for the button that it replaced. */
export const ARMING_MS = 350;
/** The second tap of a slow double tap comes within this. */
export const SLOW_TAP_MS = 900;

let held: Promise<unknown> | undefined;

/** For a press that may put another decision's buttons under the same finger. */
export function holdButtons(): void {
  held = delay(SLOW_TAP_MS);
}

export function useIsArmed(): boolean {
  const [isArmed, setArmed] = useState(false);
  useLayoutEffect(() => void Promise.all([held, delay(ARMING_MS)]).then(() => setArmed(true)), []);
  return isArmed;
}

function delay(ms: number) {
  return new Promise((done) => setTimeout(done, ms));
}
