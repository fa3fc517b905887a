import { Alert } from '../ui/layout.js';
import type { PropertySet } from './catalogue.js';
import { setNames } from './wording.js';

/** Says which whole sets a `deed` in a trade would break, if any. */
export function BreakWarning({ deed, sets }: { deed: string; sets: PropertySet[] }) {
  if (sets.length === 0) return null;
  return (
    <Alert>
      {deed} breaks {setNames(sets)}.
    </Alert>
  );
}
