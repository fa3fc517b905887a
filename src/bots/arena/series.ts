import { range } from '../../base/lists.js';
import { clockwiseFrom } from '../../engine/seats.js';
import type { BotLevel } from '../../match/events.js';

/** `name` is how the user wrote it. */
export type BotSpec =
  | { readonly kind: 'builtIn'; readonly name: BotLevel }
  | { readonly kind: 'module'; readonly name: string; readonly path: string }
  | { readonly kind: 'program'; readonly name: string };

/** By seat: an index into the series' `bots`. */
export type Lineup = readonly number[];

/** A schedule of games between bots. It is plain data, so any process can play any game. */
export interface Series {
  readonly type: string;
  readonly seats: number;
  readonly options: object;
  readonly seed: string;
  readonly bots: readonly BotSpec[];
  /** Each deal is played once with each of these. */
  readonly lineups: readonly Lineup[];
  readonly games: number;
  readonly timeoutSeconds: number;
  readonly withExports: boolean;
  readonly withDecisions?: boolean;
}

export interface Plan extends Omit<Series, 'lineups'> {
  /** A bot may be listed twice. The last one fills any seats that are left. */
  readonly bots: readonly BotSpec[];
  /** Rounded up to whole deals. */
  readonly games: number;
}

export function schedule(plan: Plan): Series {
  const names = plan.bots.map(({ name }) => name);
  const bots = plan.bots.filter(({ name }, index) => names.indexOf(name) === index);
  const field = names.map((name) => bots.findIndex((bot) => bot.name === name));
  while (field.length < plan.seats) field.push(...field.slice(-1));

  const everyOrder = tablesFrom(field, plan.seats).flatMap(seatingsOf);
  const lineups = [...new Map(everyOrder.map((lineup) => [lineup.join(), lineup])).values()];
  const games = Math.ceil(plan.games / lineups.length) * lineups.length;
  return { ...plan, bots, lineups, games };
}

/** The first deal uses the series' own seed, so passing a deal's seed as `--seed` replays it. */
export function dealSeedOf({ seed, lineups }: Series, game: number): string {
  const deal = Math.floor(game / lineups.length);
  return deal === 0 ? seed : `${seed}/${deal}`;
}

/** Every way to choose who plays, when there are more bots than seats. */
function tablesFrom(field: readonly number[], seats: number): number[][] {
  if (seats === 0) return [[]];
  return field.flatMap((bot, index) =>
    tablesFrom(field.slice(index + 1), seats - 1).map((rest) => [bot, ...rest]),
  );
}

/** Each bot in each seat, both ways round the table, so that none always follows the weakest. */
function seatingsOf(table: readonly number[]): Lineup[] {
  return [table, table.toReversed()].flatMap((order) =>
    range(0, order.length - 1).map((first) =>
      clockwiseFrom(first, order.length).flatMap((place) => order[place] ?? []),
    ),
  );
}
