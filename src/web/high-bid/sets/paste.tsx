import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { counted } from '../../../base/words.js';
import { recallText, remember } from '../../storage.js';
import {
  faultsOfPiece,
  faultsOfSet,
  isBlank,
  type DraftSet,
  type Entry,
  type Faults,
} from './draft.js';
import { readText, writeText } from './read-text.js';

const KEPT_TEXT = 'highBid.pasted';
const MOST_NOTES = 40;
const EXAMPLE = 'Fans $1,500\n  Lace fan $200\n  Paper fan $100\n  Feather fan $300';

interface PasteProps {
  sets: readonly DraftSet[];
  onUse: (sets: readonly DraftSet[]) => void;
}

/** Takes a list as text, and shows how it was read before anything is changed. */
export function Paste({ sets, onUse }: PasteProps) {
  const [text, setText] = useState(() => recallText(KEPT_TEXT));
  const [open, setOpen] = useState(text !== '');
  const { sets: read, notes } = useMemo(() => readText(text), [text]);
  const field = useRef<HTMLTextAreaElement>(null);
  // An unused list blocks the form, or the game would start with sets other than those previewed.
  const isPending = read.length > 0 && text !== writeText(sets);
  useLayoutEffect(
    () => field.current?.setCustomValidity(isPending ? 'Use this list first, or clear it.' : ''),
    [isPending],
  );

  function type(typed: string) {
    setText(typed);
    remember(KEPT_TEXT, typed);
  }
  function use(next: readonly DraftSet[]) {
    onUse(next);
    type('');
    setOpen(false);
  }
  const these = read.length === 1 ? 'this set' : `these ${read.length} sets`;
  return (
    <details class="paste" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Paste or copy a list</summary>
      <div class="stack">
        <label class="field">
          <span>A line for each set and each piece, or a table with headings</span>
          <textarea
            ref={field}
            rows={7}
            spellcheck={false}
            placeholder={EXAMPLE}
            value={text}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </label>
        {text === '' && (
          <button type="button" onClick={() => type(writeText(sets))}>
            Show my sets as text
          </button>
        )}
        <p class="hint" role="status">
          {read.length > 0 && `Read as ${counted(read.length, 'set')}. Nothing has changed yet.`}
        </p>
        {notes.length > 0 && (
          <ul class="callout stack" aria-label="To check">
            {notes.slice(0, MOST_NOTES).map((note, index) => (
              <li key={index}>{note}</li>
            ))}
            {notes.length > MOST_NOTES && <li>And {notes.length - MOST_NOTES} more.</li>}
          </ul>
        )}
        {read.length > 0 && (
          <>
            <Preview sets={read} />
            <div class="row">
              <button type="button" class="primary" onClick={() => use(read)}>
                Use {these}
              </button>
              <button
                type="button"
                onClick={() => use([...sets.filter((set) => !isBlank(set)), ...read])}
              >
                Add to my others
              </button>
            </div>
          </>
        )}
      </div>
    </details>
  );
}

function Preview({ sets }: { sets: readonly DraftSet[] }) {
  return (
    <ol class="preview" aria-label="As it was read">
      {sets.map((set, index) => (
        <li key={index}>
          <PreviewRow entry={set} faults={faultsOfSet(set, index)} />
          <ol>
            {set.pieces.map((piece, place) => (
              <li key={place}>
                <PreviewRow entry={piece} faults={faultsOfPiece(piece, place)} />
              </li>
            ))}
          </ol>
        </li>
      ))}
    </ol>
  );
}

function PreviewRow({ entry: { name, value }, faults }: { entry: Entry; faults: Faults }) {
  const fault =
    name === '' && value === ''
      ? 'A piece is missing.'
      : [faults.name, faults.value].filter(Boolean).join(' ');
  return (
    <p>
      <bdi>{name}</bdi> <span>{value}</span> {fault && <small class="fault">{fault}</small>}
    </p>
  );
}
