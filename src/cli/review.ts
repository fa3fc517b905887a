import { setImmediate as nextTurn } from 'node:timers/promises';
import { Command, InvalidArgumentError, Option } from 'commander';
import { Refusal } from '../base/refusal.js';
import { listed } from '../base/words.js';
import { estimateChances } from '../bots/chances.js';
import { assess } from '../bots/judge.js';
import type { Seat } from '../engine/seats.js';
import { pointAt, roundStart, type ChancePoint } from '../match/chances.js';
import { fold } from '../match/fold.js';
import { requireHindsight } from '../match/hindsight.js';
import {
  decisionsIn,
  requireFinished,
  showReview,
  stepsIn,
  type GameToReview,
} from '../match/review.js';
import type { Verdict } from '../match/verify/index.js';
import { showSeats } from '../match/view.js';
import { logOf } from '../sim/load.js';
import { interruptible } from './interruptible.js';
import { Losses } from './review-losses.js';
import { reviewLines, type ReviewedGame } from './review-report.js';
import { UserError } from './user-error.js';
import { describeFault, printable, SOURCE_HELP, verdictsOn } from './verdicts.js';
import { tokenOption } from './verify-token.js';

interface Flags {
  readonly token?: string;
  readonly seat?: Seat;
  readonly player?: string;
  readonly json?: true;
}

const MOST_NAMES_OFFERED = 12;

const HELP = `
Examples:
  outcry review game.json --seat 0
  outcry review games.jsonl --player ./my-bot.ts

With --player, Ctrl-C sums up the games so far.
Exits with 1 if a game could not be reviewed, or none has that player.`;

export const reviewCommand = new Command('review')
  .summary("find an exported game's costliest decisions")
  .description(
    'Judge each decision of a finished game from what its seat could see: the best move that ' +
      "expert's search finds, and what the difference cost. Also names the rounds in which the " +
      'chances of winning moved most. Needs no server or database.',
  )
  .argument('<source...>', SOURCE_HELP)
  .option('--seat <number>', "only this seat's decisions; seats count from 0", parseSeat)
  .addOption(
    new Option(
      '--player <name>',
      "only this bot's or person's decisions, in any seat; then sum up its losses",
    ).conflicts('seat'),
  )
  .option('--json', 'print the whole review, as the API does: one line for each game')
  .addOption(tokenOption())
  .addHelpText('after', HELP)
  .action((sources: string[], flags: Flags) => {
    const { player } = flags;
    return player === undefined
      ? reviewSeats(sources, flags)
      : interruptible((signal) => reviewPlayer(player, sources, flags, signal));
  });

function reviewSeats(sources: readonly string[], flags: Flags): Promise<void> {
  const { seat } = flags;
  return forEachGame(sources, flags, (place, game) => {
    if (seat !== undefined) requireHindsight(game.match, seat);
    const seats = seat === undefined ? [...game.match.occupants.keys()] : [seat];
    print(judge(place, game, seats, chancesIn(game)), flags);
  });
}

async function reviewPlayer(
  player: string,
  sources: readonly string[],
  flags: Flags,
  signal: AbortSignal,
): Promise<void> {
  const byType = new Map<string, Losses>();
  const names = new Set<string>();
  function review(place: string, game: GameToReview): void {
    const seats: Seat[] = [];
    for (const { seat, level, name } of showSeats(game.match.occupants, game.directory)) {
      // The arena calls a built-in bot by its level, and a game calls it "steady bot 2".
      if (level === player || name === player) seats.push(seat);
      if (names.size < MOST_NAMES_OFFERED) names.add(`"${level ?? name}"`);
    }
    if (seats.length === 0) return;
    // The sum has no use for the chances, which would slow it.
    const reviewed = judge(place, game, seats, []);
    print(reviewed, flags);
    const { type } = game.match.rules;
    const losses = byType.get(type) ?? new Losses(type);
    losses.add(reviewed);
    byType.set(type, losses);
  }
  await forEachGame(sources, flags, review, signal);

  const losses = [...byType.values()];
  if (signal.aborted) {
    if (!flags.json) console.log('Interrupted, so only the games above are summed up.\n');
  } else if (losses.length === 0) {
    const hint = names.size > 0 ? ` Their players include ${listed([...names])}.` : '';
    throw new UserError(printable(`"${player}" is in none of these games.${hint}`));
  }
  if (flags.json) console.log(JSON.stringify({ player, interrupted: signal.aborted, losses }));
  else for (const one of losses) printLines(one.lines(player));
}

/** A game that cannot be reviewed is reported, and the rest go on. */
async function forEachGame(
  sources: readonly string[],
  flags: Flags,
  review: (place: string, game: GameToReview) => void,
  signal?: AbortSignal,
): Promise<void> {
  for await (const { place, verdict, document } of verdictsOn(sources, flags)) {
    try {
      review(place, gameIn(document, verdict));
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof UserError)) throw error;
      console.error(printable(`Cannot review ${place}: ${error.message}`));
      process.exitCode = 1;
    }
    // Judging never yields, and a Ctrl-C or a closed pipe should be noticed after each game.
    await nextTurn();
    if (signal?.aborted) return;
  }
}

function gameIn(document: unknown, verdict: Verdict): GameToReview {
  if (verdict.status === 'unreadable') throw new UserError(verdict.message);
  if (verdict.status === 'wrong') {
    throw new UserError(`It does not verify: ${describeFault(verdict.fault)}`);
  }
  requireFinished(verdict.match);
  const { id, events, directory } = logOf(document, verdict.match);
  return { match: fold(id, events), events, directory, snapshots: [] };
}

function judge(
  place: string,
  game: GameToReview,
  seats: readonly Seat[],
  chances: readonly ChancePoint[],
): ReviewedGame {
  const decisions = [...decisionsIn(game)]
    .filter(({ decision }) => seats.includes(decision.seat))
    .map(({ decision, evidence }) => ({ ...decision, ...assess(evidence()) }));
  return {
    place,
    game,
    seats,
    review: showReview(game, { seq: game.match.seq, decisions, chances }),
  };
}

function chancesIn(game: GameToReview): ChancePoint[] {
  return [...stepsIn(game)].flatMap(({ beforeRound: past }) =>
    past ? pointAt(game, past, estimateChances(roundStart(game, past))) : [],
  );
}

function print(reviewed: ReviewedGame, { json }: Flags): void {
  if (json) console.log(JSON.stringify(reviewed.review));
  else printLines(reviewLines(reviewed));
}

function printLines(lines: readonly string[]): void {
  console.log(lines.map(printable).join('\n'));
}

function parseSeat(text: string): Seat {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('A seat is a whole number, from 0.');
  return Number(text);
}
