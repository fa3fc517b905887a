import { Checkbox } from '../ui/fields.js';
import { useCounter } from '../ui/hooks.js';
import { setPacing, wantsPacing } from './pacing.js';
import { setTips, wantsTips } from './tips.js';

/** How every table behaves in this browser. */
export function Preferences() {
  const [, rerender] = useCounter();
  const storing = (store: (wanted: boolean) => void) => (wanted: boolean) => {
    store(wanted);
    rerender();
  };
  return (
    <fieldset>
      <legend>On this device</legend>
      <Checkbox value={wantsPacing()} onChange={storing(setPacing)}>
        Show moves and results one at a time
      </Checkbox>
      <Checkbox value={wantsTips()} onChange={storing(setTips)}>
        Show a tip at each new kind of decision
      </Checkbox>
    </fieldset>
  );
}
