import { range } from '../../base/lists.js';
import type { SeatRange } from '../rules.js';

export const BID_STEP = 1000;

export const EDITION_IDS = ['gryphon', 'iello', 'ravensburger'] as const;
export type EditionId = (typeof EDITION_IDS)[number];

export const ROUNDINGS = ['down', 'up'] as const;
export type Rounding = (typeof ROUNDINGS)[number];

export interface Setup {
  readonly seats: number;
  readonly cash: number;
  /** Cards taken unseen from each deck. */
  readonly removed: number;
}

export interface Edition {
  readonly name: string;
  readonly properties: readonly number[];
  readonly checks: readonly number[];
  readonly setups: readonly Setup[];
  readonly refundRounding: Rounding;
  /** Whether a bid may equal the highest one rather than exceed it. */
  readonly bidMayMatch: boolean;
}

const thousands = (values: number[]) => values.map((value) => value * 1000);
const PAIRED_CHECKS = thousands([0, ...range(2, 15)].flatMap((value) => [value, value]));

export const EDITIONS: Readonly<Record<EditionId, Edition>> = {
  gryphon: {
    name: 'Gryphon Games',
    properties: range(1, 30),
    checks: PAIRED_CHECKS,
    setups: [
      { seats: 3, cash: 18_000, removed: 6 },
      { seats: 4, cash: 18_000, removed: 2 },
      { seats: 5, cash: 14_000, removed: 0 },
      { seats: 6, cash: 14_000, removed: 0 },
    ],
    refundRounding: 'down',
    bidMayMatch: false,
  },
  iello: {
    name: 'Iello',
    properties: range(1, 30),
    checks: PAIRED_CHECKS,
    setups: [
      { seats: 3, cash: 28_000, removed: 0 },
      { seats: 4, cash: 21_000, removed: 2 },
      { seats: 5, cash: 16_000, removed: 0 },
      { seats: 6, cash: 14_000, removed: 0 },
    ],
    refundRounding: 'down',
    bidMayMatch: false,
  },
  ravensburger: {
    name: 'Ravensburger, 1997',
    properties: range(1, 20),
    checks: thousands([0, 0, ...range(3, 20)]),
    setups: [
      { seats: 3, cash: 15_000, removed: 2 },
      { seats: 4, cash: 15_000, removed: 0 },
      { seats: 5, cash: 15_000, removed: 0 },
    ],
    refundRounding: 'up',
    bidMayMatch: true,
  },
};

export function seatRangeOf({ setups }: Edition): SeatRange {
  const counts = setups.map(({ seats }) => seats);
  return { min: Math.min(...counts), max: Math.max(...counts) };
}

export function setupFor(edition: Edition, seats: number): Setup {
  const setup = edition.setups.find((candidate) => candidate.seats === seats);
  if (!setup)
    throw new RangeError(`The ${edition.name} edition has no set-up for ${seats} players`);
  return setup;
}
