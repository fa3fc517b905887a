import { useState } from 'preact/hooks';
import type { Schemas } from '../../client/index.js';
import { MARKETS, MAX_BUYER_CARDS } from '../../engine/high-bid/components.js';
import type { OptionsProps } from '../kit.js';
import { Choice, numbersFrom, Checkbox } from '../ui/fields.js';
import { catalogueOf, draftOf, type DraftSet } from './sets/draft.js';
import { SetsEditor } from './sets/editor.js';
import { keepChanges, keepSets, keptSets, type Changes } from './sets/kept.js';

const FACES = ([0, ...MARKETS] as const).map((face) => [face, String(face)] as const);

export function Options({ ruleset, changes, onChange }: OptionsProps) {
  const defaults = ruleset.defaultOptions as Schemas['HighBidOptions'];
  const options = { ...defaults, ...changes };
  const { catalogue: ownSets, ...others }: Changes = changes;
  const [sets, setSets] = useState(() => {
    const kept = keptSets() ?? draftOf(defaults.catalogue);
    // A tournament that is being edited brings its own.
    return ownSets && JSON.stringify(ownSets) !== JSON.stringify(catalogueOf(kept))
      ? draftOf(ownSets)
      : kept;
  });

  function choose(next: Changes) {
    keepChanges(next);
    onChange(next);
  }
  function playWith(next: readonly DraftSet[], isEdit = false) {
    setSets(next);
    keepSets(next, isEdit ? sets : undefined);
    choose({ ...changes, catalogue: catalogueOf(next) });
  }
  return (
    <>
      <Checkbox
        value={options.holdNewLot ?? false}
        onChange={(on) => choose({ ...changes, holdNewLot: on, rainbowDeal: on })}
      >
        Tournament rules{' '}
        <small>
          (you cannot sell the piece that you have just won, and nobody is dealt three of a set)
        </small>
      </Checkbox>
      <Choice
        label="Buyer cards"
        value={options.buyerCards}
        choices={numbersFrom(0, MAX_BUYER_CARDS)}
        onChange={(buyerCards) => choose({ ...changes, buyerCards })}
      />
      <fieldset class="die-faces wide">
        <legend>The market die</legend>
        {options.marketDie.map((face, index) => (
          <Choice
            key={index}
            label={`Face ${index + 1}`}
            value={face}
            choices={FACES}
            onChange={(value) =>
              choose({ ...changes, marketDie: options.marketDie.with(index, value) })
            }
          />
        ))}
      </fieldset>
      <Choice
        label="Sets"
        value={ownSets !== undefined}
        choices={[
          [false, "Outcry's twelve"],
          [true, 'My own'],
        ]}
        onChange={(isOwn) => (isOwn ? playWith(sets) : choose(others))}
      />
      {ownSets && <SetsEditor sets={sets} buyerCards={options.buyerCards} onChange={playWith} />}
    </>
  );
}
