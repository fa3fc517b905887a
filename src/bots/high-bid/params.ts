import { sum } from '../../base/lists.js';
import { cardIdsOf, type CardId } from '../../engine/high-bid/catalogue.js';
import { BONUS, DIE_FACES, HAND_SIZE, RAINBOW_LIMIT } from '../../engine/high-bid/components.js';
import type { Options } from '../../engine/high-bid/types.js';

/** A set as the bots see it: its pieces are alike, and only their number matters. */
export interface SetInfo {
  /** Sets are numbered dearest first, which is the order in which Buyers complete them. */
  readonly index: number;
  readonly size: number;
  readonly value: number;
  /** The mean value of a piece. */
  readonly piece: number;
  /** What offering a piece brings on average, given that the bank buys it. */
  readonly proceeds: number;
}

/** Figures derived from a game's options. */
export interface GameParams {
  readonly sets: readonly SetInfo[];
  readonly cards: ReadonlyMap<CardId, SetInfo>;
  readonly marketDie: Options['marketDie'];
  readonly holdNewLot: boolean;
  /** The most pieces of one set that a player can have been dealt. */
  readonly mostDealt: number;
}

const known = new WeakMap<Options, GameParams>();

export function paramsOf(options: Options): GameParams {
  const params = known.get(options) ?? computeParams(options);
  known.set(options, params);
  return params;
}

export function setOf({ cards }: GameParams, card: CardId): SetInfo {
  const set = cards.get(card);
  if (!set) throw new RangeError(`No card ${JSON.stringify(card)} in the catalogue`);
  return set;
}

// A mask is a group of sets, with a bit for each index. `mask &= mask - 1` drops the first set.

export function firstIn(mask: number, sets: readonly SetInfo[]): SetInfo {
  return sets[31 - Math.clz32(mask & -mask)] as SetInfo;
}

export function withSet(mask: number, { index }: SetInfo, included: boolean): number {
  return (mask & ~(1 << index)) | (Number(included) << index);
}

function computeParams({
  catalogue,
  marketDie,
  holdNewLot = false,
  rainbowDeal,
}: Options): GameParams {
  const sellingFaces = Math.max(1, marketDie.filter((face) => face > 0).length);
  const rate = sum(marketDie) / 100 / sellingFaces;
  const cards = new Map<CardId, SetInfo>();
  const sets = catalogue
    .toSorted((a, b) => b.value - a.value)
    .map((entry, index) => {
      const size = entry.pieces.length;
      const piece = Math.round(sum(entry.pieces.map(({ value }) => value)) / size);
      const proceeds = Math.round(piece * rate + BONUS / DIE_FACES);
      const set = { index, size, value: entry.value, piece, proceeds };
      for (const card of cardIdsOf(entry)) cards.set(card, set);
      return set;
    });
  return { sets, cards, marketDie, holdNewLot, mostDealt: rainbowDeal ? RAINBOW_LIMIT : HAND_SIZE };
}
