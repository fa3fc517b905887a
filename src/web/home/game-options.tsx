import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../client/index.js';
import type { Kit } from '../kit.js';
import { RulesText } from '../table/rules-text.js';
import { Choice } from '../ui/fields.js';
import type { Rulesets } from './rulesets.js';

/**
 * For a form that creates games: the edition and options that its `fields` choose. Rated games
 * have the standard ones, and no fields. Key the form by `kit.type` if that can change. They begin
 * as `stored`, or else as this browser kept them.
 */
export function useGameOptions(kit: Kit, rulesets: Rulesets, rated: boolean, stored?: object) {
  const storedEdition = stored && 'edition' in stored && stored.edition;
  const first = rulesets.find((one) => one.edition === storedEdition) ?? rulesets[0];
  const [edition, setEdition] = useState(first.edition);
  const [changes, setChanges] = useState(() =>
    stored ? changesIn(stored, first) : (kit.keptChanges?.() ?? {}),
  );
  const ruleset = rulesets.find((one) => !rated && one.edition === edition) ?? rulesets[0];
  // The cast is safe: the ruleset and the changes are both of this kit's game.
  const options = { ...ruleset.defaultOptions, ...(!rated && changes) } as Game['options'];

  const fields = !rated && (
    <>
      {rulesets.length > 1 && (
        <Choice
          label="Edition"
          value={edition}
          choices={rulesets.map((one) => [one.edition, one.name])}
          onChange={(chosen) => {
            setEdition(chosen);
            setChanges({});
          }}
        />
      )}
      {kit.Options && (
        <kit.Options key={edition} ruleset={ruleset} changes={changes} onChange={setChanges} />
      )}
    </>
  );
  const isStandard = Object.keys(changesIn(options, rulesets[0])).length === 0;
  return { seatRange: ruleset.seats, options, fields, isStandard };
}

function changesIn(options: object, { defaultOptions }: Rulesets[0]): object {
  const defaults = new Map<string, unknown>(Object.entries(defaultOptions));
  const changed = Object.entries(options).filter(
    // An option that is off may be missing from the defaults.
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults.get(name) ?? false),
  );
  return Object.fromEntries(changed);
}

interface HouseRulesProps {
  isStandard: boolean;
  children: ComponentChildren;
}

/** Folded away, so it has a badge if the rules differ from the standard, as stored ones may. */
export function HouseRules({ isStandard, children }: HouseRulesProps) {
  return (
    <details class="wide">
      <summary>House rules {!isStandard && <span class="badge">In use</span>}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

export function HowToPlay({ kit, options }: { kit: Kit; options: Game['options'] }) {
  return (
    <details>
      <summary>How to play</summary>
      <div class="stack">
        <h2 class="unseen">Rules</h2>
        <RulesText kit={kit} options={options} />
      </div>
    </details>
  );
}
