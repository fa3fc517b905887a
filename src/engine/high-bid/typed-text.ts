import { HOUSE_CATALOGUE } from './house-catalogue.js';
import type { HighBid } from './types.js';

type Options = HighBid['options'];

const HOUSE_NAMES = new Set(namesIn(HOUSE_CATALOGUE));

/** Ids stay, as every move names its cards by them. */
export function withoutTypedText(options: Options): Options {
  const unlessOurs = (typed: string, plain: string) => (HOUSE_NAMES.has(typed) ? typed : plain);
  const catalogue = options.catalogue.map((set, index) => ({
    ...set,
    name: unlessOurs(set.name, `Set ${index + 1}`),
    pieces: set.pieces.map((piece, place) => ({
      ...piece,
      name: unlessOurs(piece.name, `Piece ${index + 1}.${place + 1}`),
    })),
  }));
  return { ...options, catalogue };
}

export function typedNames(options: Options): string[] {
  const plain = namesIn(withoutTypedText(options).catalogue);
  return namesIn(options.catalogue).filter((name, index) => name !== plain[index]);
}

function namesIn(catalogue: Options['catalogue']): string[] {
  return catalogue.flatMap((set) => [set, ...set.pieces]).map(({ name }) => name);
}
