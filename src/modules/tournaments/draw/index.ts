import { itemAt, range, sum } from '../../../base/lists.js';
import { nextSlice } from '../../../common/slices.js';
import type { Draws } from '../../../engine/chance.js';
import type { Round } from '../tournament.js';
import { Byes } from './byes.js';
import { gatherByPoints } from './gather.js';
import { greedyGroups, meetingsIn, roundRobinPairs } from './groups.js';
import { Meetings, type Group } from './meetings.js';
import { balanceSeats } from './seats.js';
import { evenOutMeetings } from './swaps.js';

// Who plays whom, and in which seat. It works in slices, between which other requests are served.

export interface DrawInput {
  readonly playerIds: readonly string[];
  /** Of a round's tables. Those who are left over get byes. */
  readonly sizes: readonly number[];
  /** It may name players who have since left, and lack those who came late. */
  readonly past: readonly Round[];
}

/** Players meet each other, and take each seat, as evenly as the search can make them. */
export async function drawLeague(input: DrawInput, rounds: number, draws: Draws): Promise<Round[]> {
  const draw = new Draw({ ...input, playerIds: draws.shuffle(input.playerIds) }, rounds);
  const { players, sizes } = draw;
  const isRoundRobin =
    input.past.length === 0 && players.length === 2 * sizes.length && sizes[0] === 2;
  for (const round of range(0, rounds - 1)) {
    await nextSlice();
    if (isRoundRobin) draw.add(roundRobinPairs(players.length, round));
    else draw.addGreedy(draws.shuffle(players));
  }
  await evenOutMeetings(draw.rounds, draw.meetings, draw.leastUnevenness, draws);
  return draw.seated(draws);
}

/** Avoiding a repeat meeting comes first, and then seating like with like, from the top. The players come best first. */
export async function drawSwiss(
  input: DrawInput,
  points: readonly number[],
  draws: Draws,
): Promise<Round[]> {
  const draw = new Draw(input, 1);
  draw.addGreedy(draw.players);
  await evenOutMeetings(draw.rounds, draw.meetings, draw.leastUnevenness, draws);
  await gatherByPoints(itemAt(draw.rounds, 0), draw.meetings, points, draws);
  return draw.seated(draws);
}

/** The rounds that are being drawn, with each player as their index in `playerIds`. */
class Draw {
  readonly players: readonly number[];
  readonly sizes: readonly number[];
  readonly rounds: Group[][] = [];
  readonly meetings: Meetings;
  readonly leastUnevenness: number;
  private readonly playerIds: readonly string[];
  private readonly byes: Byes;
  private readonly seatsTaken: number[][];

  constructor({ playerIds, sizes, past }: DrawInput, rounds: number) {
    this.playerIds = playerIds;
    this.players = [...playerIds.keys()];
    this.sizes = sizes;
    this.meetings = new Meetings(playerIds.length);
    this.byes = new Byes(playerIds.length);
    this.seatsTaken = playerIds.map(() => []);

    const numbers = new Map(playerIds.map((id, player) => [id, player]));
    const numbered = (ids: readonly string[]) => ids.flatMap((id) => numbers.get(id) ?? []);
    for (const { tables, byes } of past)
      this.byes.addPast(numbered(tables.flatMap((table) => table.playerIds)), numbered(byes));
    for (const table of past.flatMap(({ tables }) => tables)) {
      this.meetings.add(numbered(table.playerIds));
      for (const [seat, id] of table.playerIds.entries()) {
        const taken = this.seatsTaken[numbers.get(id) ?? -1];
        if (taken) taken[seat] = (taken[seat] ?? 0) + 1;
      }
    }
    this.leastUnevenness = this.meetings.leastUnevenness(rounds * meetingsIn(sizes));
  }

  add(round: Group[]): void {
    for (const table of round) this.meetings.add(table);
    this.rounds.push(round);
  }

  addGreedy(order: readonly number[]): void {
    const resting = this.byes.choose(order, order.length - sum(this.sizes));
    const playing = order.filter((player) => !resting.includes(player));
    this.add(greedyGroups(playing, this.sizes, this.meetings));
  }

  async seated(draws: Draws): Promise<Round[]> {
    const rounds = this.rounds.map((round) => round.map((table) => draws.shuffle(table)));
    await balanceSeats(rounds.flat(), this.seatsTaken);
    return rounds.map((round) => {
      const playing = new Set(round.flat());
      return {
        tables: round.map((table) => ({
          playerIds: table.map((player) => itemAt(this.playerIds, player)),
        })),
        byes: this.playerIds.filter((_, player) => !playing.has(player)),
      };
    });
  }
}
