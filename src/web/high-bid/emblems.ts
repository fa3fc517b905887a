import { HOUSE_CATALOGUE } from '../../engine/high-bid/house-catalogue.js';
import { box, oval, type Drawing } from '../ui/drawing.js';

const HUES = [85, 28, 355, 320, 265, 48, 215, 190, 12, 145, 170, 240];

/** The house sets, by name in lower case. Each has a row of pieces.svg. */
export const EMBLEMS = new Map(
  HOUSE_CATALOGUE.map(({ name, pieces }, row) => [
    name.toLowerCase(),
    { row, hue: HUES[row], pieces: pieces.map((piece) => piece.name.toLowerCase()) },
  ]),
);

/**
 * Where a piece is drawn in pieces.svg, or null. It goes by names, as a custom set may reuse any id.
 * A whole set is shown by its first picture.
 */
export function cellOf(set: string, piece?: string) {
  const emblem = EMBLEMS.get(set.toLowerCase());
  const column = piece === undefined ? 0 : (emblem?.pieces.indexOf(piece.toLowerCase()) ?? -1);
  return emblem && column >= 0 ? { '--row': emblem.row, '--column': column } : null;
}

export const BUYER: Drawing = {
  navy: 'M10 58q2-15 20-15t20 15z',
  cream: oval(30, 32, 11, 12),
  black:
    box(20, 5, 20, 17) +
    box(13, 21, 34, 3) +
    'M30 37q-5-2-9 3 6 2 9-1 3 3 9 1-4-5-9-3z' +
    oval(25, 30, 0.8),
  red: box(20, 17, 20, 4) + 'M30 48l-6-3v6zM30 48l6-3v6z',
  ice: oval(35, 30, 3.5),
};
