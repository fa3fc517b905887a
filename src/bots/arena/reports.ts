import { itemAt } from '../../base/lists.js';
import { shareOfWin } from '../../engine/standings.js';
import { exportOf } from '../../match/export.js';
import type { GameView } from '../../match/view.js';
import type { StoredGame } from '../offline-match.js';
import type { ArenaBot } from './arena-bot.js';
import { BotFailure, playGame, type PlayedGame } from './play-game.js';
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
  /** Lines of JSON, if the series is `withDecisions`. */
  readonly decisions: readonly string[];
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
  const { type, options, lineups, withExports, withDecisions } = series;
  const seed = dealSeedOf(series, index);
  const rotation = index % lineups.length;
  const lineup = itemAt(lineups, rotation);
  const deal = { type, options, seed, rotation };
  const seated = lineup.map((bot) => itemAt(bots, bot));

  try {
    const played = await playGame({ ...deal, bots: seated, withDecisions });
    return {
      seats: seatReports(played, lineup),
      export: withExports ? exportLine(played.table.stored) : null,
      decisions: withDecisions ? decisionLines(played, seated) : [],
    };
  } catch (error) {
    if (!(error instanceof BotFailure)) throw error;
    return { fault: { bot: error.bot, message: error.message, seed, game: error.game } };
  }
}

function exportLine({ match, events, directory }: StoredGame): string {
  return JSON.stringify(exportOf(match, events, directory));
}

function seatReports({ result, thinking }: PlayedGame, lineup: Lineup): SeatReport[] {
  return result.standings.map(({ seat, total }) => {
    const { moves, ms } = itemAt(thinking, seat);
    return { bot: itemAt(lineup, seat), win: shareOfWin(result, seat), total, moves, ms };
  });
}

function decisionLines({ decisions, result }: PlayedGame, bots: readonly ArenaBot[]): string[] {
  const outcomes = result.standings
    .toSorted((a, b) => a.seat - b.seat)
    .map(({ seat, rank, total }) => ({ win: shareOfWin(result, seat), rank, total }));
  return decisions.map(({ seat, game, action }) =>
    JSON.stringify({
      gameId: game.id,
      type: game.type,
      seq: game.seq,
      seat,
      bot: itemAt(bots, seat).name,
      view: game.state,
      legal: game.you?.prompt?.legal,
      action,
      outcome: itemAt(outcomes, seat),
    }),
  );
}
