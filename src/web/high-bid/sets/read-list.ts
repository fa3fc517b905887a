import { sum } from '../../../base/lists.js';
import { PIECES_IN_A_SET, SET_VALUES } from '../../../engine/high-bid/components.js';
import { amountOf } from './draft.js';
import { readLine, type Line } from './read-line.js';
import {
  leftOut,
  NAME_HEADING,
  quoted,
  TOTAL,
  VALUE_HEADING,
  type Found,
  type Group,
  type Note,
} from './reading.js';

// A list gives each set and then its pieces. Indents, bullets, gaps or values show where a set begins.

interface Item extends Found, Omit<Line, 'entries'> {
  /** The empty lines above it. */
  readonly gap: number;
  readonly text: string;
}

type Block = [Item, ...Item[]];

const YEAR = /^\(?(?:19|20)(?![05]0)\d\d\)?$/;

/** A line that is null is skipped, and makes no gap. */
export function readList(lines: readonly (string | null)[], note: Note): Group[] {
  const items = withoutTitles(itemsOf(lines, note), note);
  // In a double-spaced list, one empty line means nothing.
  const gaps = items.slice(1).map(({ gap }) => gap);
  const usualGap = gaps.sort((a, b) => a - b)[(gaps.length - 1) >> 1] ?? 0;
  const blocks = split(items, (block, item, at) =>
    beginsBlock(block, item, items.slice(at, at + PIECES_IN_A_SET.min + 1), usualGap),
  ).flatMap(splitByValue);
  for (const { line, name } of blocks.flatMap(dearPieces)) {
    note(line, `${quoted(name)} was read as a piece. If it is a set, indent its pieces.`);
  }
  return blocks;
}

function itemsOf(lines: readonly (string | null)[], note: Note): Item[] {
  const commasSplit = lines.some((line) => /\p{L}"?,"?\$?\d/u.test(line ?? ''));
  const items: Item[] = [];
  let gap = 0;
  lines.forEach((text, index) => {
    if (text === null) return;
    const line = index + 1;
    const { entries, ...look } = readLine(text, commasSplit);
    if (entries.length === 0) gap++;
    for (const entry of entries) {
      const { name, value } = entry;
      const above = items.at(-1);
      if (TOTAL.test(name)) note(line, leftOut(`${name} ${value}`, 'total'));
      else if (!value && NAME_HEADING.test(name) && VALUE_HEADING.test(name)) {
        note(line, leftOut(name, 'heading'));
      } else if (above?.value === '' && /^((set )?value)?$/i.test(name)) {
        items.splice(-1, 1, { ...above, value });
        gap = 0;
      } else {
        items.push({ ...entry, ...look, line, gap, text });
        gap = 0;
      }
    }
    const [first, second] = entries;
    if (first?.bare && second && /^\p{Lu}.*\n\p{Ll}/u.test(`${first.name}\n${second.name}`)) {
      note(line, `Check that ${quoted(first.name)} and ${quoted(second.name)} are two things.`);
    }
  });
  return items;
}

/** A title has no value, or only a year, and comes before a set or another such line. */
function withoutTitles(items: readonly Item[], note: Note): Item[] {
  const firstValue = items.findIndex(({ value }) => value !== '' && !YEAR.test(value));
  return items.filter(({ line, text, name, value, gap }, at) => {
    const isAbove = at < firstValue;
    const isTitle = isAbove
      ? isDear(items, firstValue) || (!value && at < firstValue - 1)
      : !value && gap > 0 && isDear(items, at + 1);
    if (isTitle) note(line, leftOut(text, 'heading'));
    else if (isAbove && value) note(line, `Check that ${quoted(name)} is a set, and not a title.`);
    return !isTitle;
  });
}

function beginsBlock(block: Block, item: Item, rest: readonly Item[], usualGap: number): boolean {
  const [head] = block;
  if (item.line === block.at(-1)?.line) return false;
  const piece = block.find(({ line }) => line > head.line) ?? item;
  if (looksLike(item, piece) !== looksLike(item, head)) return looksLike(item, head);
  const hasEnough = block.length > PIECES_IN_A_SET.min;
  const isWholeSet = rest[PIECES_IN_A_SET.min]?.line === item.line;
  if (hasEnough && isWholeSet && amountOf(item) >= SET_VALUES.min) return true;
  const followsSet = isDear([...block.slice(-1), ...rest]);
  return item.gap > usualGap && (isDear(rest) || (hasEnough && !followsSet));
}

/** Only a block that is too long for one set is split. */
function splitByValue(block: Block): Block[] {
  if (block.length <= PIECES_IN_A_SET.max + 1) return [block];
  return split(
    block,
    (open, item, at) =>
      open.length > PIECES_IN_A_SET.min && looksLike(item, block[0]) && isDear(block, at),
  );
}

/** The pieces that look like their set, and are worth enough to be another. */
function dearPieces([head, ...pieces]: Block): Item[] {
  return pieces.filter((piece, at) => {
    const standsOut =
      isDear(pieces, at) ||
      (amountOf(piece) >= SET_VALUES.min &&
        pieces.every((other) => other === piece || amountOf(other) * 2 < amountOf(piece)));
    return standsOut && looksLike(piece, head) && !piece.otherwise;
  });
}

/** Whether an item is worth as much as a set, and more than the three after it. */
function isDear(items: readonly Item[], at = 0): boolean {
  const [first = 0, ...next] = items.slice(at, at + PIECES_IN_A_SET.min + 1).map(amountOf);
  return first >= SET_VALUES.min && next.length === PIECES_IN_A_SET.min && first > sum(next);
}

/** One space more or less is a slip, and not an indent. */
function looksLike(item: Item, other: Item): boolean {
  return Math.abs(item.indent - other.indent) < 2 && item.marker === other.marker;
}

function split(items: readonly Item[], begins: (open: Block, item: Item, at: number) => boolean) {
  const blocks: Block[] = [];
  items.forEach((item, at) => {
    const open = blocks.at(-1);
    if (open && !begins(open, item, at)) open.push(item);
    else blocks.push([item]);
  });
  return blocks;
}
