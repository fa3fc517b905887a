import { itemAt } from '../../engine/lists.js';
import { exportOf } from '../../match/export.js';
import type { GameView } from '../../match/view.js';
import type { ArenaBot } from './arena-bot.js';
import { BotFailure, playGame, type GameOutcome } from './play-game.js';
import { playQuickly } from './quick-game.js';
import { dealSeedOf, type Lineup, type Series } from './series.js';

export interface SeatReport {
  /** An index into the series' `bots`. */
  readonly bot: number;
  /** 1 for a win, a part of 1 for a shared one. */
  readonly win: number;
  readonly total: number;
  readonly moves: number;
  readonly ms: number;
}

export interface GameReport {
  readonly seats: readonly SeatReport[];
  /** One line of JSON, if the series is `withExports`. */
  readonly export: string | null;
}

/** A bot hung, died or played an illegal move. */
export interface Fault {
  readonly bot: string;
  /** Worded to follow the bot's name. */
  readonly message: string;
  /** A series with this seed reaches the same position in its first deal. */
  readonly seed: string;
  readonly game: GameView;
}

export type Report = GameReport | { readonly fault: Fault };

/** Plays game number `index` of a series, from 0. `bots` is in the order of `series.bots`. */
export async function reportOn(
  series: Series,
  index: number,
  bots: readonly ArenaBot[],
): Promise<Report> {
  const { type, options, lineups, withExports } = series;
  const seed = dealSeedOf(series, index);
  const rotation = index % lineups.length;
  const lineup = itemAt(lineups, rotation);
  const deal = { type, options, seed, rotation };
  const seated = lineup.map((bot) => itemAt(bots, bot));
  const levels = seated.map(({ level }) => level);

  const isQuick = !withExports && levels.every((level) => level !== null);
  // A quick game with an illegal move is replayed in full, to report the bot and the move.
  const finish = isQuick ? playQuickly(deal, levels) : null;
  if (finish) return { seats: seatReports(finish, lineup), export: null };

  try {
    const played = await playGame({ ...deal, bots: seated });
    const record = withExports ? exportOf(played.match, played.events, played.directory) : null;
    return { seats: seatReports(played, lineup), export: record && JSON.stringify(record) };
  } catch (error) {
    if (!(error instanceof BotFailure)) throw error;
    return { fault: { bot: error.bot, message: error.message, seed, game: error.game } };
  }
}

function seatReports({ result, thinking }: GameOutcome, lineup: Lineup): SeatReport[] {
  return result.standings.map(({ seat, rank, total }) => {
    const { moves, ms } = itemAt(thinking, seat);
    const win = rank === 1 ? 1 / result.winners.length : 0;
    return { bot: itemAt(lineup, seat), win, total, moves, ms };
  });
}
