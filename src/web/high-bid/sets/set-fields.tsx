import { dollars } from '../../../base/money.js';
import { counted } from '../../../base/words.js';
import { PIECES_IN_A_SET } from '../../../engine/high-bid/components.js';
import { Emblem } from '../cards.js';
import type { PropertySet } from '../catalogue.js';
import {
  entriesOf,
  faultsOfPiece,
  faultsOfSet,
  isFaulty,
  type DraftSet,
  type Entry,
} from './draft.js';
import { EntryFields } from './entry-fields.js';

interface SetFieldsProps {
  set: DraftSet;
  /** The same set as the game would have it. */
  read: PropertySet;
  index: number;
  /** A warning, if its name has been used before. */
  repeatOf: (entry: Entry) => string | null;
  onChange: (set: DraftSet) => void;
  onAddPiece: () => void;
  onRemovePiece: (place: number) => void;
  onRemove: () => void;
}

export function SetFields(props: SetFieldsProps) {
  const { set, read, index, repeatOf, onChange, onAddPiece, onRemovePiece, onRemove } = props;
  const { pieces } = set;
  const repeat = entriesOf(set).map(repeatOf).find(Boolean);
  const label = `Set ${index + 1}`;

  return (
    <details class="set-fields">
      <summary class="hstack">
        <Emblem set={read} />
        <span class="set-name lines">
          <bdi class="name">{read.name || label}</bdi>{' '}
          {isFaulty(set, index) ? (
            <small class="fault">Not ready</small>
          ) : (
            <small>
              {counted(pieces.length, 'piece')}, {dollars(read.value)}
            </small>
          )}
          {repeat && <small class="fault">{repeat}</small>}
        </span>
      </summary>
      <div class="stack">
        <p class="hint">The set, and what it scores when whole</p>
        <EntryFields
          label={label}
          entry={set}
          warning={repeatOf(set)}
          faults={faultsOfSet(set, index)}
          onChange={(entry) => onChange({ ...set, ...entry })}
        />
        <p class="hint">Its pieces, and the value of each</p>
        <ol class="stack">
          {pieces.map((piece, place) => (
            <li key={place}>
              <EntryFields
                label={`${label}, piece ${place + 1}`}
                entry={piece}
                warning={repeatOf(piece)}
                faults={faultsOfPiece(piece, place)}
                onChange={(entry) => onChange({ ...set, pieces: pieces.with(place, entry) })}
              >
                {pieces.length > PIECES_IN_A_SET.min && (
                  <button
                    type="button"
                    class="quiet"
                    aria-label={`Remove piece ${place + 1} of set ${index + 1}`}
                    onClick={() => onRemovePiece(place)}
                  >
                    ✕
                  </button>
                )}
              </EntryFields>
            </li>
          ))}
        </ol>
        <div class="row">
          {pieces.length < PIECES_IN_A_SET.max && (
            <button type="button" onClick={onAddPiece}>
              Add a piece
            </button>
          )}
          <button
            type="button"
            class="danger"
            onClick={({ currentTarget }) => {
              // The next set takes over this element, and should not arrive open.
              currentTarget.closest('details')?.removeAttribute('open');
              onRemove();
            }}
          >
            Remove this set
          </button>
        </div>
      </div>
    </details>
  );
}
