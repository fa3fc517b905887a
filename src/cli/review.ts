import { Command, InvalidArgumentError } from 'commander';
import { Refusal } from '../base/refusal.js';
import { assess } from '../bots/judge.js';
import type { Seat } from '../engine/seats.js';
import { fold } from '../match/fold.js';
import { requireHindsight } from '../match/hindsight.js';
import { decisionsIn, requireFinished, showReview, type GameToReview } from '../match/review.js';
import type { Verdict } from '../match/verify/index.js';
import { logOf } from '../sim/load.js';
import { reviewLines } from './review-report.js';
import { UserError } from './user-error.js';
import { describeFault, printable, SOURCE_HELP, verdictsOn } from './verdicts.js';
import { tokenOption } from './verify-token.js';

interface Flags {
  readonly token?: string;
  readonly seat?: Seat;
  readonly json?: true;
}

export const reviewCommand = new Command('review')
  .summary("find an exported game's costliest decisions")
  .description(
    'Judge each decision of a finished game from what its seat could see: what expert would have ' +
      'done, and the chance of winning that the difference cost. Needs no server or database.',
  )
  .argument('<source...>', SOURCE_HELP)
  .option('--seat <number>', "only this seat's decisions; seats count from 0", parseSeat)
  .option('--json', 'print every decision, as the API does: one line for each game')
  .addOption(tokenOption())
  .addHelpText('after', '\nExits with 1 if a game could not be reviewed.')
  .action(async (sources: string[], flags: Flags) => {
    for await (const { place, verdict, document } of verdictsOn(sources, flags)) {
      try {
        print(place, gameIn(document, verdict), flags);
      } catch (error) {
        if (!(error instanceof Refusal || error instanceof UserError)) throw error;
        console.error(printable(`Cannot review ${place}: ${error.message}`));
        process.exitCode = 1;
      }
    }
  });

function gameIn(document: unknown, verdict: Verdict): GameToReview {
  if (verdict.status === 'unreadable') throw new UserError(verdict.message);
  if (verdict.status === 'wrong') {
    throw new UserError(`It does not verify: ${describeFault(verdict.fault)}`);
  }
  requireFinished(verdict.match);
  const { id, events, directory } = logOf(document, verdict.match);
  return { match: fold(id, events), events, directory, snapshots: [] };
}

function print(place: string, game: GameToReview, { seat, json }: Flags): void {
  const { match } = game;
  if (seat !== undefined) requireHindsight(match, seat);
  const decisions = [...decisionsIn(game)]
    .filter(({ decision }) => decision.seat === (seat ?? decision.seat))
    .map(({ decision, evidence }) => ({ ...decision, ...assess(evidence()) }));
  const review = showReview(match, { seq: match.seq, decisions });
  const text = () => reviewLines(place, game, review, seat).map(printable).join('\n');
  console.log(json ? JSON.stringify(review) : text());
}

function parseSeat(text: string): Seat {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('A seat is a whole number, from 0.');
  return Number(text);
}
