import { Command, InvalidArgumentError } from 'commander';
import type { Match } from '../match/match.js';
import type { Verdict } from '../match/verify/index.js';
import { hasOtherOffsets } from '../match/verify/zone-data.js';
import { EXIT_CLOSED_PIPE } from './failed-output.js';
import { describeFault, printable, SOURCE_HELP, verdictsOn, type SourceFlags } from './verdicts.js';
import { tokenOption } from './verify-token.js';

type Tally = Record<Verdict['status'], number>;

const EXIT_WRONG = 1;
const EXIT_UNREADABLE = 2;

export const verifyCommand = new Command('verify')
  .summary('check an exported game')
  .description(
    'Play an exported game again from its seed, and check the commitment, the deal, every roll, ' +
      'every move and the result. Needs no server or database.',
  )
  .argument('<source...>', SOURCE_HELP)
  .addOption(tokenOption())
  .option(
    '--commitment <hex>',
    'the commitment that you noted before the game began',
    parseCommitment,
  )
  .addHelpText(
    'after',
    `\nExits with 0 if every game is verified, ${EXIT_WRONG} if one is wrong, and otherwise ` +
      `${EXIT_UNREADABLE} if one could not be read.\nExits with ${EXIT_CLOSED_PIPE} if its output was closed early, as by head.`,
  )
  .action(async (sources: string[], flags: SourceFlags) => {
    const tally: Tally = { verified: 0, wrong: 0, unreadable: 0 };
    for await (const { place, verdict } of verdictsOn(sources, flags)) {
      tally[verdict.status]++;
      report(place, verdict);
    }
    if (tally.verified + tally.wrong + tally.unreadable > 1) {
      console.log(
        `${tally.verified} verified, ${tally.wrong} wrong, ${tally.unreadable} unreadable.`,
      );
    }
    if (tally.wrong > 0) process.exitCode = EXIT_WRONG;
    else if (tally.unreadable > 0) process.exitCode = EXIT_UNREADABLE;
  });

function report(place: string, verdict: Verdict): void {
  if (verdict.status === 'verified')
    console.log(printable(`Verified ${place}: ${describeGame(verdict.match)}`));
  else if (verdict.status === 'wrong')
    console.log(printable(`WRONG ${place}: ${describeFault(verdict.fault)}`));
  else console.error(printable(`Cannot verify ${place}: ${verdict.message}`));
}

function describeGame(match: Match): string {
  const { rules, seq, result, terms } = match;
  const winners = result?.standings
    .filter(({ rank }) => rank === 1)
    .map(({ seat, total }) => `seat ${seat} with ${rules.words.score(total)}`);
  const ending = winners ? `won by ${winners.join(' and ') || 'nobody'}` : 'cancelled';
  const caveat = terms.chosenSeed
    ? ' Its creator chose the seed, and so could know the cards.'
    : '';
  const zone = hasOtherOffsets(match)
    ? " Its quiet hours went by other time zone data than this computer's."
    : '';
  return `${rules.name}, ${seq} events, ${ending}. Commitment ${terms.commitment}.${caveat}${zone}`;
}

function parseCommitment(text: string): string {
  const hex = text.trim().toLowerCase();
  if (!/^[0-9a-f]{64}$/.test(hex))
    throw new InvalidArgumentError('A commitment is 64 hexadecimal digits.');
  return hex;
}
