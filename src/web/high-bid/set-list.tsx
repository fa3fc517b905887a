import { dollars } from '../../base/money.js';
import { counted } from '../../base/words.js';
import { Emblem } from './cards.js';
import type { HighBid } from './catalogue.js';

export function SetList({ options: { catalogue } }: { options: HighBid['options'] }) {
  return (
    <>
      <h3>The sets in this game</h3>
      <ul class="sets">
        {catalogue.map((set) => (
          <li key={set.id} class="hstack">
            <Emblem set={set} />
            <span class="set-name lines">
              <bdi>{set.name}</bdi> <small>{counted(set.pieces.length, 'piece')}</small>
            </span>
            <b>{dollars(set.value)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}
