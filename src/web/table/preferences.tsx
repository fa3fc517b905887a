import { Checkbox } from '../ui/fields.js';
import { useCounter } from '../ui/hooks.js';
import { playSound } from './sounds.js';
import { isOn, setSwitch, type Switch } from './switches.js';
import { setTips, wantsTips } from './tips.js';

const SWITCHES: [Switch, string][] = [
  ['confirmMoves', 'Ask me to confirm each move'],
  ['sounds', 'Play quiet sounds'],
  ['pacing', 'Show moves and results one at a time'],
];

/** How every table behaves in this browser. */
export function Preferences() {
  const [, rerender] = useCounter();
  function flip(name: Switch, on: boolean) {
    setSwitch(name, on);
    if (name === 'sounds') playSound('turn');
    rerender();
  }
  function flipTips(on: boolean) {
    setTips(on);
    rerender();
  }
  return (
    <fieldset>
      <legend>At every table, on this device</legend>
      {SWITCHES.map(([name, label]) => (
        <Checkbox key={name} value={isOn(name)} onChange={(on) => flip(name, on)}>
          {label}
        </Checkbox>
      ))}
      <Checkbox value={wantsTips()} onChange={flipTips}>
        Show a tip at each new kind of decision
      </Checkbox>
    </fieldset>
  );
}
