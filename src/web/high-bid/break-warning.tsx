import { Alert } from '../ui/layout.js';
import type { PropertySet } from './catalogue.js';
import { setNames } from './wording.js';

/** Says which whole sets a `action` in a trade would break, if any. */
export function BreakWarning({ action, sets }: { action: string; sets: PropertySet[] }) {
  if (sets.length === 0) return null;
  return (
    <Alert>
      {action} breaks {setNames(sets)}.
    </Alert>
  );
}
