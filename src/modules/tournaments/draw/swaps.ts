import { itemAt, sum } from '../../../base/lists.js';
import { nextSlice } from '../../../common/slices.js';
import type { Draws } from '../../../engine/chance.js';
import type { Group, Meetings } from './meetings.js';

// Both searches swap players between the tables of a round, in place, and keep `meetings` in step.

const TRIES_PER_SEAT = 20_000;
const MAX_TRIES = 1_000_000;
const TRIES_PER_SLICE = 10_000;
/** One in this many of the least harmful swaps is taken, at first, to get out of a dead end. */
const ODDS_OF_A_STEP_BACK = { first: 20, last: 20_000 };

/** Simulated annealing. It stops early if the unevenness comes down to `target`. */
export async function evenOutMeetings(
  rounds: readonly Group[][],
  meetings: Meetings,
  target: number,
  draws: Draws,
): Promise<void> {
  const tables = itemAt(rounds, 0).length;
  if (tables < 2) return;
  const tries = Math.min(MAX_TRIES, TRIES_PER_SEAT * rounds.flat(2).length);
  const { first, last } = ODDS_OF_A_STEP_BACK;
  const pick = <Item>(items: readonly Item[]) => itemAt(items, draws.below(items.length));

  let unevenness = meetings.unevenness();
  let best = unevenness;
  const sinceBest: Swap[] = [];
  for (let tried = 0; tried < tries && best > target; tried += TRIES_PER_SLICE) {
    await nextSlice();
    const odds = Math.round(first * (last / first) ** (tried / tries));
    for (let step = 0; step < TRIES_PER_SLICE && best > target; step++) {
      const round = pick(rounds);
      const [here, there] = [pick(round), pick(round)];
      if (here === there) continue;
      const swap = { here, there, one: pick(here), other: pick(there) };
      const cost = costOf(swap, meetings);
      if (cost > 2 || (cost > 0 && draws.below(odds) > 0)) continue;
      make(swap, meetings);
      unevenness += cost;
      if (unevenness > best) sinceBest.push(swap);
      else [best, sinceBest.length] = [unevenness, 0];
    }
  }
  for (const swap of sinceBest.reverse())
    make({ ...swap, one: swap.other, other: swap.one }, meetings);
}

/** Brings players with like points together, by swaps that leave the meetings no less even. */
export async function gatherByPoints(
  round: readonly Group[],
  meetings: Meetings,
  points: readonly number[],
): Promise<void> {
  const gapsTo = (player: number, table: Group, leaver: number) =>
    sum(
      table.map((at) => (at === leaver ? 0 : (itemAt(points, player) - itemAt(points, at)) ** 2)),
    );
  const narrows = ({ here, there, one, other }: Swap) =>
    gapsTo(other, here, one) + gapsTo(one, there, other) <
    gapsTo(one, here, one) + gapsTo(other, there, other);

  for (let improved = true; improved;) {
    improved = false;
    await nextSlice();
    for (const swap of swapsIn(round)) {
      if (costOf(swap, meetings) > 0 || !narrows(swap)) continue;
      make(swap, meetings);
      improved = true;
    }
  }
}

/** `one` sits `here`, and `other` sits `there`. */
interface Swap {
  readonly here: Group;
  readonly there: Group;
  readonly one: number;
  readonly other: number;
}

/** Each is read from the tables as they are by then. */
function* swapsIn(round: readonly Group[]): Generator<Swap> {
  for (const [index, here] of round.entries()) {
    for (const there of round.slice(index + 1)) {
      for (const seat of here.keys()) {
        for (const other of there) yield { here, there, one: itemAt(here, seat), other };
      }
    }
  }
}

function costOf({ here, there, one, other }: Swap, meetings: Meetings): number {
  return meetings.costOfReplacing(here, one, other) + meetings.costOfReplacing(there, other, one);
}

function make({ here, there, one, other }: Swap, meetings: Meetings): void {
  meetings.replace(here, one, other);
  meetings.replace(there, other, one);
}
