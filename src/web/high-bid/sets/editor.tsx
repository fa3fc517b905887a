import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { itemAt, range, sum } from '../../../base/lists.js';
import { counted, isolated } from '../../../base/words.js';
import { cardsNeeded, SEATS, SETS_IN_A_GAME } from '../../../engine/high-bid/components.js';
import { Choice } from '../../ui/fields.js';
import { useField } from '../../ui/form.js';
import { BLANK_ENTRY, catalogueOf, entriesOf, padded, type DraftSet, type Entry } from './draft.js';
import { earlierBoxes, isSameBox } from './kept.js';
import { Paste } from './paste.js';
import { quoted } from './reading.js';
import { repeatsIn } from './repeats.js';
import { SetFields } from './set-fields.js';
import './editor.css';

type Sets = readonly DraftSet[];

interface EditorProps {
  sets: Sets;
  buyerCards: number;
  /** Unless it `isEdit`, the box that was there can be brought back later. */
  onChange: (sets: Sets, isEdit?: boolean) => void;
}

const BLANK_SET = padded({ ...BLANK_ENTRY, pieces: [] });

export function SetsEditor({ sets, buyerCards, onChange }: EditorProps) {
  const { attributes, fault } = useField('options.catalogue');
  const [history, setHistory] = useState<readonly Sets[]>([]);
  const { root, focusNext } = useFocusAfterChange();
  const shortened = useRef<Sets>(null);
  const catalogue = catalogueOf(sets);
  const repeats = repeatsIn(sets.flatMap(entriesOf));
  const earlier = earlierBoxes().filter((box) => !isSameBox(box, sets));

  function repeatOf(entry: Entry) {
    const first = repeats.get(entry);
    const index = first ? sets.findIndex((set) => entriesOf(set).includes(first)) : -1;
    return first ? `${quoted(entry.name)} is already in set ${index + 1}.` : null;
  }

  /** For a change that discards something. `focus` is where to go, as its button may vanish. */
  function replace(next: Sets, focus: string, isEdit?: boolean) {
    setHistory([...history, sets]);
    onChange(next.length > 0 ? next : [BLANK_SET], isEdit);
    focusNext(focus);
  }
  function undo() {
    onChange(history.at(-1) ?? sets);
    setHistory(history.slice(0, -1));
    focusNext('legend');
  }
  function edit(next: Sets) {
    // Undoing after this would discard what has been typed since.
    setHistory([]);
    onChange(next, true);
  }
  const inSet = (index: number, part: string) => `.set-list > :nth-child(${index + 1}) ${part}`;

  return (
    <fieldset ref={root} class="sets-editor" tabIndex={-1} {...attributes}>
      <legend tabIndex={-1}>Your sets</legend>
      <p class="hint">{sizeOf(sets, buyerCards)} This browser keeps them for your next game.</p>
      {fault}
      <Paste sets={sets} onUse={(pasted) => replace(pasted, 'legend')} />
      <div class="set-list">
        {sets.map((set, index) => (
          <SetFields
            key={index}
            set={set}
            read={itemAt(catalogue, index)}
            index={index}
            repeatOf={repeatOf}
            onChange={(changed) => edit(sets.with(index, changed))}
            onAddPiece={() => {
              edit(sets.with(index, { ...set, pieces: [...set.pieces, BLANK_ENTRY] }));
              focusNext(inSet(index, 'li:last-child input'));
            }}
            onRemovePiece={(place) => {
              const pieces = set.pieces.toSpliced(place, 1);
              replace(sets.with(index, { ...set, pieces }), inSet(index, 'summary'), true);
            }}
            onRemove={() => {
              // Of a run of removals only the first puts the box by, or they would crowd out the others.
              const next = sets.toSpliced(index, 1);
              replace(next, '.undo', sets === shortened.current);
              shortened.current = next;
            }}
          />
        ))}
      </div>
      <div class="row">
        {sets.length < SETS_IN_A_GAME.max && (
          <button
            type="button"
            onClick={() => {
              edit([...sets, BLANK_SET]);
              focusNext(inSet(sets.length, 'input'));
            }}
          >
            Add a set
          </button>
        )}
        <button type="button" class="danger" onClick={() => replace([], inSet(0, 'input'))}>
          Clear all
        </button>
        {history.length > 0 && (
          <button type="button" class="undo" onClick={undo}>
            Undo
          </button>
        )}
      </div>
      {earlier.length > 0 && (
        <Choice
          label="Earlier boxes"
          value={sets}
          choices={[
            [sets, 'Bring one back…'],
            ...earlier.map((box) => [box, nameOfBox(box)] as const),
          ]}
          onChange={(box) => replace(box, 'legend')}
        />
      )}
    </fieldset>
  );
}

function nameOfBox(box: Sets): string {
  const names = box.map(({ name }) => isolated(name)).join(', ');
  return `${counted(box.length, 'set')}, ${counted(box.flatMap(({ pieces }) => pieces).length, 'piece')}: ${names.slice(0, 60)}`;
}

function sizeOf(sets: Sets, buyerCards: number): string {
  const cards = sum(sets.map(({ pieces }) => pieces.length));
  const size = `${counted(sets.length, 'set')}, ${counted(cards, 'piece')}`;
  const most = range(SEATS.min, SEATS.max).findLast(
    (seats) => cards >= cardsNeeded(seats, buyerCards),
  );
  if (most) return `${size}: enough for ${most} players.`;
  const needed = cardsNeeded(SEATS.min, buyerCards);
  return `${size}: ${SEATS.min} players and ${counted(buyerCards, 'Buyer')} need ${needed}.`;
}

/** Focuses the first match of a selector after the next render, and opens its set if need be. */
function useFocusAfterChange() {
  const root = useRef<HTMLFieldSetElement>(null);
  const wanted = useRef<string>(null);
  useLayoutEffect(() => {
    const target = wanted.current && root.current?.querySelector<HTMLElement>(wanted.current);
    wanted.current = null;
    if (!target) return;
    target.closest('.set-fields')?.setAttribute('open', '');
    target.focus();
  });
  return { root, focusNext: (selector: string) => void (wanted.current = selector) };
}
