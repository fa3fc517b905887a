import { useState } from 'preact/hooks';
import { Tick } from '../ui/fields.js';
import { setPacing, wantsPacing } from './pacing.js';
import { setTips, wantsTips } from './tips.js';

/** How every table behaves in this browser. */
export function Preferences() {
  const [, setChanges] = useState(0);
  const storing = (store: (wanted: boolean) => void) => (wanted: boolean) => {
    store(wanted);
    setChanges((count) => count + 1);
  };
  return (
    <fieldset>
      <legend>On this device</legend>
      <Tick value={wantsPacing()} onChange={storing(setPacing)}>
        Show moves and results one at a time
      </Tick>
      <Tick value={wantsTips()} onChange={storing(setTips)}>
        Show a tip at each new kind of decision
      </Tick>
    </fieldset>
  );
}
