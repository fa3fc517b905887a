import { ascending, itemAt } from '../../../base/lists.js';
import { nextSlice } from '../../../common/slices.js';
import type { Draws } from '../../../engine/chance.js';
import { Closeness } from './closeness.js';
import type { Group, Meetings } from './meetings.js';
import { costOf, make, randomSwap, undo, type Swap } from './swaps.js';

const TRIES_PER_SEAT = 5000;
const MAX_TRIES = 100_000;
const TRIES_PER_SLICE = 10_000;
const SWAPS_PER_SHAKE = 4;

/**
 * Seats the leaders of a Swiss round together, then the next best, and so on, as far as it can with
 * the meetings no less even. That may take several swaps at once, so it is an iterated local search:
 * shake the round, make every swap that helps, and go back if the round is then worse.
 */
export async function gatherByPoints(
  round: readonly Group[],
  meetings: Meetings,
  points: readonly number[],
  draws: Draws,
): Promise<void> {
  if (round.length < 2) return;
  const closenessOf = (tables: readonly Group[]) => new Closeness(points).addTables(tables);
  let tried = 0;
  let sliceEnd = 0;
  let made: Swap[] = [];
  const unsettled = new Set(round);
  function take(swap: Swap): void {
    make(swap, meetings);
    made.push(swap);
    unsettled.add(swap.here).add(swap.there);
  }

  async function settle(): Promise<void> {
    for (const here of unsettled) {
      unsettled.delete(here);
      if (tried >= sliceEnd) {
        await nextSlice();
        sliceEnd = tried + TRIES_PER_SLICE;
      }
      // Each unsettled table has its own turn to come.
      const others = round.filter((there) => there !== here && !unsettled.has(there));
      for (const swap of swapsFrom(here, others)) {
        tried++;
        const cost = costOf(swap, meetings);
        if (cost < 0 || (cost === 0 && gathers(swap, points))) take(swap);
      }
    }
  }

  await settle();
  let best = closenessOf(round);
  const bestFirst = ascending(round.flat());
  const tries = Math.min(MAX_TRIES, TRIES_PER_SEAT * bestFirst.length);
  const ifNoneHadMet = closenessOf(round.map(({ length }) => bestFirst.splice(0, length)));
  while (tried < tries && ifNoneHadMet.beats(best)) {
    const { unevenness } = meetings;
    made = [];
    for (let swaps = 0; swaps < SWAPS_PER_SHAKE; swaps++) take(randomSwap(round, draws));
    await settle();
    const found = closenessOf(round);
    const isWorse =
      meetings.unevenness === unevenness ? best.beats(found) : meetings.unevenness > unevenness;
    if (isWorse) undo(made, meetings);
    else best = found;
  }
}

function gathers({ here, there, one, other }: Swap, points: readonly number[]): boolean {
  if (points[one] === points[other]) return false;
  const before = new Closeness(points);
  const after = new Closeness(points);
  function replace(table: Group, leaver: number, newcomer: number): void {
    for (const mate of table) {
      if (mate === leaver) continue;
      before.addPair(mate, leaver);
      after.addPair(mate, newcomer);
    }
  }
  replace(here, one, other);
  replace(there, other, one);
  return after.beats(before);
}

/** Each is read from the tables as they are by then. */
function* swapsFrom(here: Group, others: readonly Group[]): Generator<Swap> {
  for (const there of others) {
    for (const seat of here.keys()) {
      for (const other of there) yield { here, there, one: itemAt(here, seat), other };
    }
  }
}
