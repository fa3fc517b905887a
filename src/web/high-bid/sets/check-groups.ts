import { sum } from '../../../base/lists.js';
import { dollars } from '../../../base/money.js';
import { counted } from '../../../base/words.js';
import { PIECE_VALUES, PIECES_IN_A_SET, SET_VALUES } from '../../../engine/high-bid/components.js';
import { readAmount } from '../../read-amount.js';
import {
  amountOf,
  faultsOfPiece,
  faultsOfSet,
  isAllowed,
  padded,
  type DraftSet,
  type Entry,
} from './draft.js';
import { leftOut, quoted, type Found, type Group, type Note } from './reading.js';
import { repeatsIn } from './repeats.js';

/** A sum or a count within a name, or what may be the start of another cell. */
const MAY_BE_SEVERAL = /[$€£]\s?\d|\d00\b.*\p{L}|\b(?:x ?\d|\dx)\b|[;|×]|,(?! "?\p{Ll})/u;

/** Turns what was found into sets, and notes each thing in them that is wrong or surprising. */
export function checkGroups(found: readonly Group[], note: Note): DraftSet[] {
  const groups = found.filter(([{ line, name, value }, ...pieces]) => {
    const isHeading = pieces.length === 0 && value === '';
    if (isHeading) note(line, leftOut(name, 'heading'));
    return !isHeading;
  });
  const entries = groups.flat();
  const bareIsUsual = entries.filter(({ bare }) => bare).length * 2 >= entries.length;
  const named: Found[] = [];

  const sets = groups.map((group, index) => {
    const [head] = group;
    const [set = head, ...pieces] = group.map((one, at) => {
      const say = (words: string) => note(one.line, words);
      const entry = chooseReading(one, at === 0 ? SET_VALUES : PIECE_VALUES, bareIsUsual, say);
      // Too many pieces get one note, below.
      const { name, value } = at === 0 ? faultsOfSet(entry, index) : faultsOfPiece(entry, 0);
      const fault = name ?? value;
      if (fault) say(`${quoted(`${entry.name} ${entry.value}`)}: ${fault}`);
      named.push({ ...entry, line: one.line });
      return entry;
    });
    const doubt = doubtAbout(set, pieces);
    if (doubt) note(head.line, `${quoted(set.name)} ${doubt}`);
    return padded({ ...set, pieces });
  });
  for (const [{ line, name }, first] of repeatsIn(named)) {
    note(line, `${quoted(name)} is repeated from line ${first.line}.`);
  }
  return sets;
}

function doubtAbout(set: Entry, pieces: readonly Entry[]): string | null {
  const { min, max } = PIECES_IN_A_SET;
  const amounts = pieces.map(amountOf);
  if (pieces.length < min || pieces.length > max) {
    const remedy = pieces.length > max ? ' In a list, indent the pieces of each set.' : '';
    return `has ${counted(pieces.length, 'piece')}, and a set needs ${min} to ${max}.${remedy}`;
  }
  if (amountOf(set) >= SET_VALUES.min && amountOf(set) <= sum(amounts)) {
    return 'is worth no more than its pieces. Check that it is a set, and has its own value.';
  }
  return pieces.length > min && sum(amounts) > 0 && sum(amounts) === 2 * (amounts.at(-1) ?? 0)
    ? 'ends with the sum of its other pieces. Check that this is not a total.'
    : null;
}

/** Picks between two readings only if just one is allowed. A value in doubt is left empty. */
function chooseReading(
  found: Found,
  range: typeof SET_VALUES,
  bareIsUsual: boolean,
  say: (words: string) => void,
): Entry {
  const { bare, otherwise } = found;
  const fits = (entry: Entry) => isAllowed(amountOf(entry), range);
  if (otherwise && fits(otherwise) === fits(found)) {
    const text = `${found.name} ${found.value}`;
    say(
      `${quoted(text)} could be ${described(found)} or ${described(otherwise)}. Put a $ just before the value.`,
    );
    return { name: text, value: '' };
  }
  const entry = otherwise && fits(otherwise) ? otherwise : found;
  if (otherwise ?? (bare && !bareIsUsual) ?? false) say(`Check that this is ${described(entry)}.`);
  else if (MAY_BE_SEVERAL.test(entry.name)) {
    say(`${quoted(entry.name)} was read as one name. If it is more, give each its own line.`);
  }
  return { name: entry.name, value: shown(entry.value) };
}

function described({ name, value }: Entry): string {
  return `${quoted(name)} at ${shown(value)}`;
}

function shown(value: string): string {
  const amount = readAmount(value);
  return amount === null ? value : dollars(amount);
}
